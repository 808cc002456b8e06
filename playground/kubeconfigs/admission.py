"""Access is the link's. A kubeconfig's own token admits its holder here alone, and to its run alone."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

from playground.access.callers import caller_of
from playground.access.credentials import Credential, valid_among
from playground.api.deleted import asks_for_deleted
from playground.api.errors import NOT_FOUND
from playground.kube.kubeconfig import OVER_TLS_ONLY
from playground.kube.protocol import StatusError
from playground.kubeconfigs.models import in_force
from playground.runs.models import Run

_TOKEN_ENDED = (
    "The token is unknown here. A kubeconfig's lasts a day, and ends with its run and with the login or token that "
    "fetched it. Fetch the kubeconfig again."
)


class Admission(NamedTuple):
    """All that must stay for a watch to go on."""

    run: str
    credentials: tuple[Credential, ...]
    kubeconfigs: tuple[str, ...] = ()


def admit(request: HttpRequest, run: str) -> Admission:
    """Raises StatusError."""
    caller = caller_of(request)
    if caller.admitted:
        return Admission(run, caller.credentials)
    if not caller.token_digest:
        raise StatusError(401, f"This instance requires login. {_how_to_send_a_token(request)}")
    if issued := in_force().filter(run=run, token_digest=caller.token_digest).first():
        credentials = tuple(map(Credential._make, issued.credentials))
        if valid_among(credentials).issuperset(credentials):
            return Admission(run, credentials, (issued.pk,))
    raise StatusError(404, NOT_FOUND) if asks_for_deleted(request) else StatusError(401, _TOKEN_ENDED)


def _how_to_send_a_token(request: HttpRequest) -> str:
    if request.is_secure() or settings.SECURE_SSL_REDIRECT:
        return "Fetch a kubeconfig while you are signed in, or with an API token."
    return OVER_TLS_ONLY


def still_admitted(admissions: set[Admission]) -> set[Admission]:
    """A few queries, however many there are."""
    runs = set(Run.objects.filter(pk__in={one.run for one in admissions}).values_list("pk", flat=True))
    credentials = valid_among({credential for one in admissions for credential in one.credentials})
    asked = {pk for one in admissions for pk in one.kubeconfigs}
    kubeconfigs = set(in_force().filter(pk__in=asked).values_list("pk", flat=True))
    return {
        one
        for one in admissions
        if one.run in runs and credentials.issuperset(one.credentials) and kubeconfigs.issuperset(one.kubeconfigs)
    }
