"""What a client asks once: who it is here, and what can be simulated."""

from dataclasses import asdict
from functools import cache
from importlib.metadata import version

from django.conf import settings
from django.http import HttpResponseBase
from django.http.request import split_domain_port
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

import scheduler_core
from playground.access.callers import caller_of
from playground.access.cookies import remember_browser
from playground.api.fields import Serializer, objects_field
from playground.api.formats import packed_response
from playground.storage.packing import pack
from scheduler_core.manifests.schema.catalogue import describe_kinds
from scheduler_core.releases import DEFAULT_RELEASE, OFFERED_RELEASES, RECORDED_RELEASES, SWITCHES, resolve_release
from scheduler_core.releases.switch import version_name
from scheduler_core.scheduler.conf.catalogue import catalogue
from scheduler_core.simulation.engine import plugin_versions


class SessionSerializer(Serializer):
    user = serializers.CharField(allow_null=True)
    loginRequired = serializers.BooleanField()
    login = serializers.ChoiceField(["off", "accounts", "proxy"])
    loopback = serializers.BooleanField(help_text="True when others cannot open this instance's links.")
    version = serializers.CharField()
    engine = serializers.CharField()
    limits = serializers.DictField(child=serializers.IntegerField())


class CatalogueSerializer(Serializer):
    defaultRelease = serializers.CharField()
    releases = serializers.ListField(child=serializers.CharField(), help_text="Those recorded on real Volcano.")
    offeredReleases = serializers.ListField(
        child=serializers.CharField(), help_text="Those, and the newest of each minor; newest first."
    )
    switches = objects_field(
        "Each has name, summary, reference, concerns, since, which is null for a proposed one, "
        "and releases, which says in words where it is on."
    )
    defaultConfiguration = serializers.CharField(help_text="That of the default release.")
    scheduler = serializers.DictField(help_text="The actions, plugins, flags and arguments.")
    engine = serializers.CharField()
    plugins = serializers.DictField(
        child=serializers.CharField(), help_text="The version of all installed code from outside, named as in a run."
    )
    kinds = objects_field("Each has name, apiVersion, kind and a JSON Schema of the fields that are read.")


class SessionView(APIView):
    @extend_schema(responses=SessionSerializer, tags=["instance"])
    def get(self, request: Request) -> Response:
        """Who you are here, and this instance's limits. Sets a browser's cookies."""
        host, _ = split_domain_port(request.get_host())
        response = Response(
            {
                "user": caller_of(request).user,
                "loginRequired": settings.LOGIN != "off",
                "login": settings.LOGIN,
                "loopback": not settings.PUBLIC_URL and host in settings.LOOPBACK_HOSTS,
                "version": _version(),
                "engine": scheduler_core.ENGINE_VERSION,
                "limits": asdict(settings.INPUT_LIMITS) | asdict(settings.LIMITS),
            }
        )
        remember_browser(request._request, response)
        return response


class CatalogueView(APIView):
    @extend_schema(responses=CatalogueSerializer, tags=["instance"])
    def get(self, request: Request) -> HttpResponseBase:
        """The releases, switches, actions, plugins, kinds and fields that are simulated."""
        return packed_response(request, _packed_catalogue())


@cache
def _version() -> str:
    return version("volcano-playground")


@cache
def _packed_catalogue() -> bytes:
    switches = [
        {
            "name": switch.name,
            "summary": switch.summary,
            "reference": switch.reference,
            "since": version_name(switch.since[0]) if switch.since else None,
            "releases": switch.releases,
            "concerns": switch.concerns,
        }
        for _, switch in sorted(SWITCHES.items())
    ]
    return pack(
        {
            "defaultRelease": DEFAULT_RELEASE,
            "releases": RECORDED_RELEASES,
            "offeredReleases": OFFERED_RELEASES,
            "switches": switches,
            "defaultConfiguration": resolve_release().contents.default_configuration,
            "scheduler": catalogue(),
            "engine": scheduler_core.ENGINE_VERSION,
            "plugins": plugin_versions(),
            "kinds": describe_kinds(),
        }
    )
