"""Every request of a kubeconfig's client. Django admits it, and playground.kube answers."""

from http import HTTPStatus

import orjson
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt

from playground.access.callers import caller_of
from playground.api.errors import handle_exception, storage_error_response
from playground.api.fields import DurationField
from playground.api.runs.moments import known_moment
from playground.kube.api import respond
from playground.kube.protocol import LONGEST_BODY, Answer, Request, StatusError
from playground.kube.watching import Watch
from playground.kubeconfigs.admission import Admission, admit
from playground.kubeconfigs.models import in_force
from playground.kubeconfigs.stored import StoredCluster
from playground.process.clients import current_client
from playground.runs.expiry import note_use
from playground.runs.models import Run

ROUTE = r"runs/(?P<pk>[\w-]+)/kubernetes/(?P<moment>[\w.-]{1,40})(?P<path>(?:/.*)?)$"  # below /api/v1/
HAND_OVER = "playground.hand_over_watch"  # in the ASGI scope: takes a watch, to be sent once Django is done
PLAYING = "playing-"


@csrf_exempt  # nothing is written
def serve(request: HttpRequest, pk: str, moment: str, path: str) -> HttpResponse:
    path = path.rstrip("/")
    try:
        answer = _answer(request, pk, moment, path)
    except Exception as error:
        if (status := status_of(error)) is None:
            raise
        answer = status.answer(path)
    response = HttpResponse(answer.body, status=answer.code, headers=answer.headers())
    if answer.code == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def status_of(error: Exception) -> StatusError | None:
    """What the rest of the API would say of it. None for a fault."""
    if isinstance(error, StatusError):
        return error
    response = handle_exception(error, {}) or storage_error_response(error)
    return StatusError(response.status_code, orjson.loads(response.content)["detail"]) if response else None


def _answer(request: HttpRequest, pk: str, moment: str, path: str) -> Answer:
    cluster, admission = _cluster(request, admit(request, pk), moment)
    # kubectl has no cookie, and a class shares an address: without this, all its viewers would wait in one line.
    client = current_client.get()
    current_client.set(client := client._replace(owner=client.owner or f"{pk}/{moment}"))
    query, accept = request.META.get("QUERY_STRING", ""), request.headers.get("Accept", "")
    body, command = request.read(LONGEST_BODY), request.headers.get("Kubectl-Command", "")
    answer = respond(Request(str(request.method), path, query, accept, body, command), cluster)
    if isinstance(answer, Watch):
        request.scope[HAND_OVER](answer, cluster, admission, client)  # type: ignore[attr-defined]
        return Answer(b"")
    return answer


def _cluster(request: HttpRequest, admission: Admission, moment: str) -> tuple[StoredCluster, Admission]:
    run = Run.objects.select_related("scenario").get(pk=admission.run)
    note_use(run, caller_of(request))
    page = reverse("shared-run", kwargs={"pk": run.pk})
    link = f"{settings.PUBLIC_URL}{page}" if settings.PUBLIC_URL else request.build_absolute_uri(page)
    if not moment.startswith(PLAYING):
        at = DurationField("The moment.").run_validation(moment)
        return StoredCluster(run, link, known_moment(run, at)), admission
    if not (playing := in_force().filter(run=run, pk=moment.removeprefix(PLAYING), speed__gt=0).first()):
        raise StatusError(404, "A kubeconfig that has a speed lasts a day. Fetch it again.")
    admission = admission._replace(kubeconfigs=(*admission.kubeconfigs, playing.pk))
    return StoredCluster(run, link, playing.at, playing), admission
