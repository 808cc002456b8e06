"""Who sent a request or opened a socket."""

import re
from dataclasses import dataclass
from typing import Protocol

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest

from playground.access.credentials import Credential, valid_among
from playground.access.models import ApiToken, digest, new_secret

OWNER_COOKIE = "playground_owner"

# What a proxy passes on from its own login. Our tokens are hexadecimal.
_JWT = re.compile(r"eyJ[\w=-]*(\.[\w=-]*){2,4}")
_OPAQUE_TOKEN = re.compile(r"(?![0-9a-f]+$)\S{32,}")


class Owned(Protocol):
    @property
    def owner(self) -> str: ...

    @property
    def token_digest(self) -> str: ...

    @property
    def made_with(self) -> str: ...


@dataclass(frozen=True)
class Caller:
    owner: str  # what marks the things they make: their name, or the digest of their cookie
    user: str | None = None
    token_digest: str = ""
    new_cookie: str = ""  # for a browser that came without one
    former_owner: str = ""  # what a user's browser went by before the instance required login
    credentials: tuple[Credential, ...] = ()  # a proxy's login is not among them: we cannot see it end
    unknown_token: bool = False  # never issued, or revoked

    @property
    def owners(self) -> list[str]:
        return list(filter(None, [self.owner, self.former_owner]))

    @property
    def known_as(self) -> str:
        """What their next request will go by too, if anything."""
        return self.token_digest if self.new_cookie else self.owner

    @property
    def scenario_token(self) -> str:
        """Its digest. Without login, such a token also stands for the scenarios that were made with it."""
        return self.token_digest if settings.LOGIN == "off" else ""

    @property
    def lacks_login(self) -> bool:
        return settings.LOGIN != "off" and self.user is None

    @property
    def admitted(self) -> bool:
        return not (self.lacks_login or self.unknown_token)

    def holds_token_of(self, thing: Owned) -> bool:
        return bool(self.token_digest) and self.token_digest in (thing.token_digest, thing.made_with)

    def owns(self, thing: Owned) -> bool:
        return thing.owner in self.owners or self.holds_token_of(thing)


def identify(request: HttpRequest) -> Caller:
    token_digest = _token_digest(request)
    user, token = _look_up(token_digest) if token_digest else (None, None)
    session = None
    if settings.LOGIN == "off":
        user = None
    elif user is None:
        user, session = _signed_in(request)
    cookie = request.COOKIES.get(OWNER_COOKIE, "")
    new_cookie = "" if cookie or user else new_secret()
    return Caller(
        owner=f"user:{user}" if user else digest(cookie or new_cookie),
        user=user,
        token_digest=token_digest,
        new_cookie=new_cookie,
        former_owner=digest(cookie) if user and cookie else "",
        credentials=tuple(filter(None, [token, session])),
        unknown_token=bool(token_digest) and token is None,
    )


def caller_of(request: HttpRequest) -> Caller:
    caller: Caller = request.META["playground.caller"]
    return caller


def _token_digest(request: HttpRequest) -> str:
    """Empty if the request has no token that is meant for us."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    token = token.strip()
    from_proxy = _JWT.fullmatch(token) or (_proxy_user(request) and _OPAQUE_TOKEN.fullmatch(token))
    return digest(token) if scheme.lower() in ("bearer", "token") and not from_proxy else ""


def _look_up(token_digest: str) -> tuple[str | None, Credential | None]:
    """An API token's user, and the token if it is valid."""
    tokens = ApiToken.objects.filter(digest=token_digest, user__is_active=True)
    if user := tokens.values_list("user__username", flat=True).first():
        return user, Credential("api-token", token_digest)
    return None, next(iter(valid_among([Credential("scenario-token", token_digest)])), None)


def _signed_in(request: HttpRequest) -> tuple[str | None, Credential | None]:
    if settings.LOGIN == "accounts" and (user := auth.get_user(request).get_username()):
        return user, Credential("session", request.session.session_key or "")
    return _proxy_user(request), None


def _proxy_user(request: HttpRequest) -> str | None:
    # playground.web.guard has removed this header unless a trusted proxy sent it.
    named = request.headers.get(settings.PROXY_USER_HEADER, "") if settings.LOGIN == "proxy" else ""
    return named[:150] or None


def from_own_origin(request: HttpRequest) -> bool:
    """Browsers name the page behind every write and every socket; other clients name none."""
    origin = request.headers.get("Origin")
    return origin is None or origin in (f"{request.scheme}://{request.get_host()}", settings.PUBLIC_URL)
