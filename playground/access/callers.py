"""Who sent a request or opened a socket."""

from dataclasses import dataclass
from typing import Protocol

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest

from playground.access.credentials import Credential
from playground.access.models import ApiToken, digest, new_secret

OWNER_COOKIE = "playground_owner"


class Owned(Protocol):
    @property
    def owner(self) -> str: ...

    @property
    def token_digest(self) -> str: ...


@dataclass(frozen=True)
class Caller:
    owner: str  # what marks the things they make: their name, or the digest of their cookie
    user: str | None = None
    token_digest: str = ""
    new_cookie: str = ""  # for a browser that came without one
    former_owner: str = ""  # what a user's browser went by before the instance required login
    credential: Credential | None = None  # none for a proxy's user, whose login we cannot see

    @property
    def owners(self) -> list[str]:
        return list(filter(None, [self.owner, self.former_owner]))

    @property
    def admitted(self) -> bool:
        return settings.LOGIN == "off" or self.user is not None

    def holds_token_of(self, thing: Owned) -> bool:
        return self.token_digest == thing.token_digest

    def owns(self, thing: Owned) -> bool:
        return thing.owner in self.owners or self.holds_token_of(thing)


def identify(request: HttpRequest) -> Caller:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    token_digest = digest(token.strip()) if scheme.lower() in ("bearer", "token") else ""
    cookie = request.COOKIES.get(OWNER_COOKIE)
    user, credential = _user(request, token_digest)
    if user:
        return Caller(f"user:{user}", user, token_digest, "", digest(cookie) if cookie else "", credential)
    new_cookie = "" if cookie else new_secret()
    return Caller(digest(cookie or new_cookie), None, token_digest, new_cookie)


def caller_of(request: HttpRequest) -> Caller:
    caller: Caller = request.META["playground.caller"]
    return caller


def _user(request: HttpRequest, token_digest: str) -> tuple[str | None, Credential | None]:
    if settings.LOGIN == "off":
        return None, None
    if token_digest:
        tokens = ApiToken.objects.filter(digest=token_digest, user__is_active=True)
        if name := tokens.values_list("user__username", flat=True).first():
            return name, Credential("api-token", token_digest)
    if settings.LOGIN == "proxy":
        # playground.web.gate has removed this header unless a trusted proxy sent it.
        return request.headers.get(settings.PROXY_USER_HEADER, "")[:150] or None, None
    return auth.get_user(request).get_username() or None, Credential("session", request.session.session_key or "")


def from_own_origin(request: HttpRequest) -> bool:
    """Browsers name the page behind every write and every socket; other clients name none."""
    origin = request.headers.get("Origin")
    return origin is None or origin in (f"{request.scheme}://{request.get_host()}", settings.PUBLIC_URL)
