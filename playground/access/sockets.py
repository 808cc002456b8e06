"""A socket passes the same checks as a request: host, origin and login."""

from io import BytesIO
from typing import Any

from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse

from playground.access.callers import from_own_origin, identify


def handshake_of(scope: dict[str, Any]) -> HttpRequest | None:
    """The request that opened the socket, with its caller; None if another site's page sent it."""
    scheme = "https" if scope.get("scheme") == "wss" else "http"
    request = ASGIRequest(scope | {"method": "GET", "scheme": scheme}, BytesIO())
    try:
        request.get_host()
    except DisallowedHost:
        return None
    if not from_own_origin(request):
        return None
    SessionMiddleware(lambda _: HttpResponse()).process_request(request)
    request.META["playground.caller"] = identify(request)
    return request
