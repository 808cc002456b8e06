"""The route that gives a run's kubeconfig."""

from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request

from playground.access.callers import Caller, caller_of
from playground.access.models import digest, new_secret
from playground.access.tokens import account_of
from playground.api.fields import DurationField, Serializer, checked, parsed
from playground.api.formats import file_response
from playground.api.runs.moments import ended, known_moment
from playground.api.runs.views import UnderRun
from playground.kube.clock import parse_speed
from playground.kube.kubeconfig import Kubeconfig, context_name
from playground.kubeconfigs.models import LIFETIME, IssuedKubeconfig
from playground.kubeconfigs.views import PLAYING
from playground.process.clients import current_client
from playground.runs.models import Run
from scheduler_core.model.durations import format_duration

MOST_OF_AN_ADDRESS = 2000  # they are not charged to a quota, so the oldest give way


class KubeconfigQuery(Serializer):
    at = DurationField("The moment; the run's end unless given, or its start if there is a speed.", required=False)
    speed = serializers.CharField(
        required=False, help_text="Plays the run from that moment, at so many simulated seconds in a real one."
    )

    def validate_speed(self, text: str) -> float:
        return parsed(parse_speed, text)


class KubeconfigViewSet(UnderRun):
    @extend_schema(parameters=[KubeconfigQuery], responses={(200, "application/yaml"): OpenApiTypes.OBJECT})
    @action(detail=True)
    def kubeconfig(self, request: Request, pk: str) -> HttpResponse:
        """A kubeconfig for a read-only Kubernetes API over the run."""
        query, run, caller = checked(KubeconfigQuery, request.query_params), self.get_object(), caller_of(request)
        speed = query.get("speed", 0)
        at = known_moment(ended(run), query.get("at", 0)) if speed else known_moment(run, query.get("at"))
        moment, token = format_duration(at), new_secret() if caller.user else ""
        if speed or token:
            issued = _issue(run, at=at, speed=speed, **_held_by(caller, token))
            moment = f"{PLAYING}{issued.pk}" if speed else moment
        path = reverse("kubernetes", kwargs={"pk": run.pk, "moment": moment, "path": ""})
        server = f"{settings.PUBLIC_URL}{path}" if settings.PUBLIC_URL else request.build_absolute_uri(path)
        text = Kubeconfig(context_name(run.pk, at), server, token).text()
        return file_response(text, "application/yaml; charset=utf-8", "kubeconfig.yaml")


def _held_by(caller: Caller, token: str) -> dict[str, Any]:
    if not caller.user:
        return {}
    credentials = [list(credential) for credential in caller.credentials]
    return {"user": account_of(caller.user), "token_digest": digest(token), "credentials": credentials}


def _issue(run: Run, **fields: Any) -> IssuedKubeconfig:
    issued, address = IssuedKubeconfig.objects, current_client.get().address
    issued.filter(created__lt=timezone.now() - LIFETIME).delete()
    oldest = issued.filter(address=address).order_by("-created").values_list("pk", flat=True)[MOST_OF_AN_ADDRESS - 1 :]
    issued.filter(pk__in=list(oldest)).delete()
    return issued.create(run=run, address=address, **fields)
