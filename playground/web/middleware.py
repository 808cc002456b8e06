"""The headers of every answer, the form of an API's path, and that of an error in a browser."""

import secrets
from collections.abc import Callable

import orjson
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control

Respond = Callable[[HttpRequest], HttpResponse]

NONCE_MARK = "CSP_NONCE"  # in the app's page, for the editor, which writes its own style sheets
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; worker-src 'self'; base-uri 'none'; "
    "form-action 'self'"
)


def set_content_security_policy(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        nonce = request.META["playground.nonce"] = secrets.token_urlsafe()
        response = respond(request)
        policy = _POLICY.format(nonce=nonce)
        embeddable = getattr(response, "xframe_options_exempt", False)
        response["Content-Security-Policy"] = policy if embeddable else f"{policy}; frame-ancestors 'none'"
        return response

    return middleware


def wants_page(request: HttpRequest) -> bool:
    """A browser is going to this address; scripts, also those of a page, accept anything or JSON."""
    return "text/html" in request.headers.get("Accept", "")


def error_page(detail: str, query: str) -> str:
    return render_to_string("web/problem.html", {"detail": detail, "query": query})


def show_errors_as_pages(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        is_error = response.status_code >= 400 and response.get("Content-Type") == "application/json"
        if is_error and wants_page(request) and not request.path_info.startswith("/api/"):
            response.content = error_page(orjson.loads(response.content)["detail"], request.GET.urlencode())
            response["Content-Type"], response["Content-Length"] = "text/html; charset=utf-8", len(response.content)
        return response

    return middleware


def supply_final_slash(respond: Respond) -> Respond:
    """Django would redirect, which curl shows as no answer at all, and follows with a GET."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith("/api/") and not request.path_info.endswith("/"):
            request.path_info += "/"
        return respond(request)

    return middleware


def keep_out_of_caches(respond: Respond) -> Respond:
    """One address gives its owner comments and ids that it gives no one else."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if request.path_info.startswith("/api/"):
            patch_cache_control(response, private=True, no_store=True)
        return response

    return middleware
