"""What admitted a caller, and whether it still would."""

from collections.abc import Callable, Collection
from typing import Literal, NamedTuple

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.utils import timezone

from playground.access.models import ApiToken
from playground.scenarios.models import Scenario

Kind = Literal["api-token", "scenario-token", "session"]


class Credential(NamedTuple):
    kind: Kind
    key: str  # a token's digest, or a session's key


def valid_among(credentials: Collection[Credential]) -> set[Credential]:
    """A few queries, however many there are."""
    return {
        Credential(kind, key)
        for kind, valid in _CHECKS.items()
        if (keys := {credential.key for credential in credentials if credential.kind == kind})
        for key in valid(keys)
    }


def _api_tokens(digests: set[str]) -> Collection[str]:
    return ApiToken.objects.filter(digest__in=digests, user__is_active=True).values_list("digest", flat=True)


def _scenario_tokens(digests: set[str]) -> Collection[str]:
    return Scenario.objects.filter(token_digest__in=digests).values_list("token_digest", flat=True)


def _sessions(keys: set[str]) -> Collection[str]:
    """As Django decides for a request: a session ends with its user, and with a change of password."""
    sessions = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    logins = {session.pk: session.get_decoded() for session in sessions}
    users = User.objects.filter(pk__in={login.get(SESSION_KEY, 0) for login in logins.values()}, is_active=True)
    current = {(str(user.pk), user.get_session_auth_hash()) for user in users}
    return [key for key, login in logins.items() if (login.get(SESSION_KEY), login.get(HASH_SESSION_KEY)) in current]


_CHECKS: dict[Kind, Callable[[set[str]], Collection[str]]] = {
    "api-token": _api_tokens,
    "scenario-token": _scenario_tokens,
    "session": _sessions,
}
