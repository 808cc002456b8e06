"""The app's one page, with a title and summary for each link, since a chat's preview runs no script."""

import re

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.text import Truncator
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from playground.access.callers import caller_of
from playground.access.cookies import remember_browser
from playground.api.errors import NOT_FOUND, error_response
from playground.plans.models import Plan
from playground.runs.expiry import note_use
from playground.runs.models import Run, present_runs
from playground.runs.reports import headline
from playground.web.middleware import NONCE_MARK, wants_page

PRODUCT = "Volcano Playground"
_SUMMARY = "Replay Volcano, the Kubernetes batch scheduler, on your own manifests, and see why a job waits."


def _page(request: HttpRequest, title: str = "", summary: str = _SUMMARY, status: int = 200) -> HttpResponse:
    try:
        page = (settings.FRONTEND_DIR / "index.html").read_text("utf-8")
    except FileNotFoundError:
        page = render_to_string("web/unbuilt.html")
    page = page.replace(NONCE_MARK, request.META.get("playground.nonce", ""))
    preview = {"product": PRODUCT, "title": title, "summary": Truncator(" ".join(summary.split())).chars(300)}
    head = render_to_string("web/preview.html", preview)
    return HttpResponse(re.sub("<title>.*?</title>", lambda _: head, page, count=1), status=status)


def _run_page(request: HttpRequest, run: Run | None) -> HttpResponse:
    if run is None:
        return _page(request, "Not found", NOT_FOUND, 404)
    note_use(run, caller_of(request))
    return _page(request, run.title, f"{headline(run)} {run.description}")


def _for_browser(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    remember_browser(request, response)
    return response


@require_safe
def app(request: HttpRequest) -> HttpResponse:
    return _for_browser(request, _page(request))


@require_safe
def shared_run(request: HttpRequest, pk: str) -> HttpResponse:
    return _for_browser(request, _run_page(request, Run.objects.filter(pk=pk).first()))


@require_safe
def shared_plan(request: HttpRequest, pk: str) -> HttpResponse:
    found = Plan.objects.filter(pk=pk).values_list("run__title", "summary").first()
    page = _page(request, f"A plan for {found[0]}", found[1]) if found else _page(request, "Not found", NOT_FOUND, 404)
    return _for_browser(request, page)


@require_safe
def followed_scenario(request: HttpRequest, pk: str) -> HttpResponse:
    return _for_browser(request, _run_page(request, present_runs().filter(scenario=pk).first()))


@require_safe
@xframe_options_exempt
def embedded_run(request: HttpRequest, pk: str) -> HttpResponse:
    return _run_page(request, Run.objects.filter(pk=pk).first())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith(("/api/", "/static/")):
        return error_response(404, "There is no such route or file; /api/v1/docs/ lists the routes.")
    if settings.LOGIN == "accounts" and wants_page(request) and not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    return _page(request, "Not found", NOT_FOUND, 404)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(400, "The request is malformed, or names a host that is not in PLAYGROUND_HOSTS.")


def server_error(request: HttpRequest) -> HttpResponse:
    return error_response(500, "A fault in the playground. The server's log has the details.")


@require_safe
def api_docs(request: HttpRequest) -> HttpResponse:
    return _for_browser(request, render(request, "web/api.html"))
