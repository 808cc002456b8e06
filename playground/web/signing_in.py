"""Signing in and out. Whatever goes wrong on the way, a browser is given a page that leads on."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from playground.access.callers import from_own_origin

_STALE = "That form had expired, or this browser blocks cookies. Sign in again."
_ELSEWHERE = (
    "That form came from another address than this playground's. "
    "If this is its usual address, its host needs to set PLAYGROUND_URL to it."
)


class SignIn(LoginView):
    template_name = "web/login.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        return super().dispatch(request, *args, **kwargs) if settings.LOGIN == "accounts" else redirect("app")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**kwargs) | _who_and_where(self)


@never_cache
def sign_out(request: HttpRequest) -> HttpResponse:
    """Only a POST does it. It is no error to be signed out already."""
    if request.method == "POST":
        auth.logout(request)
    return redirect("app")


@never_cache
def refuse_stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Django's answer to a failed CSRF check. Signing in changes the token, so a second tab's form is out of date."""
    view = SignIn()
    view.setup(request)
    known = _who_and_where(view)
    if not (request.resolver_match and request.resolver_match.url_name == "login"):
        if not known["signed_in"]:
            return redirect("app")
        return render(
            request, "web/problem.html", {"detail": "That page was out of date, so nothing was done."}, status=403
        )
    if settings.LOGIN != "accounts" or known["signed_in"] == request.POST.get("username", ""):
        return redirect(known["onward"])
    form = AuthenticationForm(request, initial={"username": request.POST.get("username", "")})
    problem = _STALE if from_own_origin(request) else _ELSEWHERE
    return render(request, view.template_name, known | {"form": form, "next": known["onward"], "problem": problem})


def _who_and_where(view: SignIn) -> dict[str, Any]:
    return {"signed_in": auth.get_user(view.request).get_username() or None, "onward": view.get_success_url()}
