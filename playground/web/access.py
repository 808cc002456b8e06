"""Identifies the caller of every view, and turns away those who are not admitted."""

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.clickjacking import xframe_options_exempt
from rest_framework.permissions import SAFE_METHODS

from playground.access.callers import from_own_origin, identify
from playground.access.models import digest
from playground.api.deleted import asks_for_deleted
from playground.api.errors import NOT_FOUND, error_response, storage_error_response
from playground.process.clients import Client, current_client
from playground.web.addresses import one_machine
from playground.web.middleware import wants_page

_BEFORE_LOGIN = ("login", "logout", "asset", "kubernetes")  # the last admits for itself, as it has tokens of its own


def _ask_for_login(request: HttpRequest) -> HttpResponse:
    if request.path.startswith(("/api/", "/metrics")) and not wants_page(request):
        response = error_response(401, "This instance requires login. Sign in, or send an API token.")
    elif request.path.startswith("/embed/"):
        link = request.get_full_path().replace("/embed/", "/r/", 1)
        response = xframe_options_exempt(render)(request, "web/signed_out.html", {"link": link}, status=401)
    elif settings.LOGIN == "accounts":
        return redirect_to_login(request.get_full_path())
    else:
        response = render(request, "web/signed_out.html", status=401)
    response["WWW-Authenticate"] = "Bearer"
    return response


def _refuse_token(request: HttpRequest) -> HttpResponse:
    if asks_for_deleted(request):
        return error_response(404, NOT_FOUND)
    response = error_response(401, "The token is unknown here. It may have been revoked, or its scenario deleted.")
    response["WWW-Authenticate"] = 'Bearer error="invalid_token"'
    return response


def _refusal(request: HttpRequest) -> HttpResponse | None:
    caller = request.META["playground.caller"] = identify(request)
    current_client.set(Client(digest(one_machine(request.META.get("REMOTE_ADDR", ""))), caller.known_as))
    if caller.admitted or (request.resolver_match and request.resolver_match.url_name in _BEFORE_LOGIN):
        return None
    return _refuse_token(request) if caller.unknown_token else _ask_for_login(request)


class AccessMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        if request.method not in SAFE_METHODS and not from_own_origin(request):
            return error_response(403, "CSRF check failed: the request came from another site's page.")
        try:
            return _refusal(request)
        except (OperationalError, InterfaceError) as error:  # process_exception hears only of the view's
            return storage_error_response(error)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return storage_error_response(error)
