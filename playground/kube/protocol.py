"""Requests, answers and errors, in the form that Kubernetes gives them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl

import orjson

Json = dict[str, Any]

JSON = "application/json"
LONGEST_BODY = 65_536  # only a review is read
_MOST_DIGITS = 18
_REASONS = {
    400: "BadRequest",
    401: "Unauthorized",
    403: "Forbidden",
    404: "NotFound",
    406: "NotAcceptable",
    409: "Conflict",
    410: "Expired",
    413: "RequestEntityTooLarge",
    429: "TooManyRequests",
    503: "ServiceUnavailable",
}


class StatusError(Exception):
    """What a client is told in place of an answer."""

    def __init__(self, code: int, message: str, details: Json | None = None) -> None:
        super().__init__(code, message, details)
        self.code, self.message, self.details = code, message, details

    def to_json(self) -> Json:
        status = {"kind": "Status", "apiVersion": "v1", "metadata": {}, "status": "Failure", "code": self.code}
        said = {"reason": _REASONS.get(self.code, "InternalError"), "message": self.message}
        return status | said | {"details": self.details or {}}

    def answer(self, path: str = "") -> "Answer":
        """kubectl drops the message of an error that it meets during discovery, but it prints a warning."""
        is_discovery = path in ("/api", "/apis") or path.startswith("/openapi/")
        return Answer(orjson.dumps(self.to_json()), self.code, warnings=(self.message,) * is_discovery)


@dataclass(frozen=True)
class Request:
    method: str
    path: str  # below the kubeconfig's server
    query_string: str = ""
    accept: str = ""
    body: bytes = b""
    command: str = ""  # the header Kubectl-Command

    @cached_property
    def query(self) -> Mapping[str, str]:
        """As in Kubernetes, the first value counts, and a parameter that is not known is ignored."""
        return dict(reversed(parse_qsl(self.query_string)))

    def flag(self, name: str) -> bool:
        return self.query.get(name, "false").lower() not in ("false", "0")

    def number(self, name: str) -> int:
        text = self.query.get(name, "0")
        if not (text.isascii() and text.isdecimal() and len(text) <= _MOST_DIGITS):
            raise StatusError(400, f"{name} must be a whole number, not {text[:40]!r}")
        return int(text)

    def form(self, *offered: tuple[str, str]) -> tuple[str, str] | None:
        """The first of those kinds and versions that the client accepts; None if it prefers plain JSON."""
        for accepted in (self.accept or JSON).replace(" ", "").split(","):
            media_type, *parameters = accepted.split(";")
            named = dict(parameter.partition("=")[::2] for parameter in parameters)
            if media_type in (JSON, "application/*", "*/*"):
                if "as" not in named:
                    return None
                if (form := (named["as"], f"{named.get('g')}/{named.get('v')}")) in offered:
                    return form
        raise StatusError(406, f"only {JSON} is served")


@dataclass(frozen=True)
class Answer:
    body: bytes
    code: int = 200
    content_type: str = JSON
    warnings: tuple[str, ...] = ()

    def headers(self) -> dict[str, str]:
        headers = {"Content-Type": self.content_type, "Cache-Control": "private, no-store"}
        return headers | ({"Warning": _warning_header(self.warnings)} if self.warnings else {})


_LONGEST_WARNING = 600
_ROOM_FOR_WARNINGS = 2400  # nginx gives up on an answer whose headers pass 4 kB
_MORE_WARNINGS = "and more: `volcano-playground run` lists all that cannot be told or was refused"


def _warning_header(warnings: Iterable[str]) -> str:
    values: list[str] = []
    for value in map(_warning, warnings):
        if sum(map(len, values)) + len(value) > _ROOM_FOR_WARNINGS:
            return ", ".join([*values, _warning(_MORE_WARNINGS)])
        values.append(value)
    return ", ".join(values)


def _warning(text: str) -> str:
    plain = text.encode("unicode_escape").decode()
    if len(plain) > _LONGEST_WARNING:
        plain = f"{plain[:_LONGEST_WARNING]}..."
    return f"299 - {orjson.dumps(plain).decode()}"
