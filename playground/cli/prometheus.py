"""Prometheus's HTTP API. Only the command line asks it, and no message holds a token or a password."""

import base64
import os
import re
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import unquote, urlencode, urlsplit
from urllib.request import Request, urlopen

import msgspec

from playground.cli.errors import CommandError
from scheduler_core.model.durations import SECOND
from scheduler_core.traces.prometheus.queries import Series, TooMuchError

TOKEN, USER, PASSWORD = "PROMETHEUS_TOKEN", "PROMETHEUS_USER", "PROMETHEUS_PASSWORD"
_TIMEOUT_SECONDS = 300
_TOO_MUCH = (422, 503, 504)  # too many samples; out of time, by Prometheus's limit or a proxy's


class _Result(msgspec.Struct):
    metric: dict[str, str]
    value: tuple[float, str] | None = None
    values: list[tuple[float, str]] = []


class _Data(msgspec.Struct):
    result: list[_Result] = []


class _Answer(msgspec.Struct):
    status: str
    data: _Data = msgspec.field(default_factory=_Data)
    error: str = ""
    warnings: list[str] = []


class Prometheus:
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_valid = False
        # It is not quoted: with a / or a # in a password, any part of it may be the password.
        if not is_valid or parts.query or parts.fragment or "@" in parts.path:
            raise CommandError(
                f"write --prometheus like https://prometheus.example.org:9090; a password goes in {PASSWORD}"
            )
        self._url = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}".rstrip("/").removesuffix(
            "/api/v1"
        )
        user = unquote(parts.username or "") or os.environ.get(USER, "")
        password = unquote(parts.password or "") or os.environ.get(PASSWORD, "")
        basic = base64.b64encode(os.fsencode(f"{user}:{password}")).decode() if user else ""
        token = os.environ.get(TOKEN, "").strip()
        if not re.fullmatch("[!-~]*", token):
            raise CommandError(f"{TOKEN} must hold the token alone, without spaces or line breaks")
        if token and basic:
            raise CommandError(f"give either {TOKEN} or a user and a password")
        self._authorization = f"Bearer {token}" if token else basic and f"Basic {basic}"
        self._secrets = list(filter(None, (token, basic, password)))

    def query(self, expression: str, at: int) -> list[Series]:
        return self._ask("query", query=expression, time=at // SECOND)

    def query_range(self, expression: str, start: int, end: int, step: int) -> list[Series]:
        return self._ask("query_range", query=expression, start=start // SECOND, end=end // SECOND, step=step // SECOND)

    def _ask(self, route: str, **query: object) -> list[Series]:
        request = Request(f"{self._url}/api/v1/{route}?{urlencode(query)}")
        if self._authorization:  # not for wherever a redirect leads
            request.add_unredirected_header("Authorization", self._authorization)
        try:
            with urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
                answer = _parsed(response.read())
        except HTTPError as error:
            raise self._refused(error) from None
        except TimeoutError:
            raise TooMuchError(f"no answer in {_TIMEOUT_SECONDS} s") from None
        except (OSError, ValueError, HTTPException) as error:
            raise CommandError(self._safe(f"cannot reach {self._url}: {getattr(error, 'reason', error)}")) from None
        if answer is None or answer.status != "success":
            raise CommandError(f"{self._url} does not answer as Prometheus does; is it a login page, or another path?")
        if answer.warnings:  # such as a store that did not answer, without which jobs would be missing
            raise CommandError(self._safe(f"Prometheus may have left something out: {answer.warnings[0]}"))
        return [
            Series(
                one.metric,
                [(round(at * SECOND), float(text)) for at, text in ([one.value] if one.value else one.values)],
            )
            for one in answer.data.result
        ]

    def _refused(self, error: HTTPError) -> Exception:
        with error:
            answer = _parsed(error.read())
        said = self._safe(f"{error.code} {answer.error if answer and answer.error else error.reason}")
        if error.code in _TOO_MUCH:
            return TooMuchError(said)
        hint = f"; set {TOKEN}, or {USER} and {PASSWORD}" * (error.code in (401, 403))
        return CommandError(f"{self._url} answers {said}{hint}")

    def _safe(self, text: str) -> str:
        """A server may quote what it was sent."""
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return text[:500]


def _parsed(body: bytes) -> _Answer | None:
    try:
        return msgspec.json.decode(body, type=_Answer)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None
