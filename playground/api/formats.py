"""JSON in and out, whatever the request's headers say: curl's defaults must work."""

import asyncio
import gzip
from collections.abc import AsyncIterator
from io import BytesIO
from typing import IO, Any

import orjson
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.http import content_disposition_header
from rest_framework import negotiation, pagination, parsers, renderers
from rest_framework.exceptions import ParseError

from playground.api.errors import TooLarge
from playground.environment import limit_variable
from playground.storage.packing import inflate

_MOST_OPENED_AT_ONCE = 500_000


class JSONParser(parsers.BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        limit = settings.LIMITS.json_bytes
        data = stream.read(limit + 1)
        if len(data) > limit:
            raise TooLarge(f"The body is over the limit of {limit:,} bytes ({limit_variable('json_bytes')}).")
        try:
            value = orjson.loads(data)
        except orjson.JSONDecodeError as error:
            raise ParseError(f"The body is not JSON: {error}") from error
        if not isinstance(value, dict):
            raise ParseError("The body must be a JSON object.")
        _refuse_deep_nesting(value)
        return value


def _refuse_deep_nesting(value: Any) -> None:
    limit = settings.INPUT_LIMITS.nesting
    level = [value]
    for _ in range(limit):
        inner = (item for parent in level for item in (parent.values() if isinstance(parent, dict) else parent))
        level = [item for item in inner if isinstance(item, dict | list)]
    if level:
        raise ParseError(f"The body is nested deeper than the limit of {limit} ({limit_variable('nesting')}).")


class JSONRenderer(renderers.BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None) -> bytes:
        return b"" if data is None else orjson.dumps(data, option=orjson.OPT_UTC_Z)


class FirstChoice(negotiation.BaseContentNegotiation):
    def select_parser(self, request: Any, parsers: Any) -> Any:
        return parsers[0]

    def select_renderer(self, request: Any, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


class Pagination(pagination.LimitOffsetPagination):
    default_limit = 100
    max_limit = 1000


def json_response(body: bytes) -> HttpResponse:
    return HttpResponse(body, "application/json")


def packed_response(request: HttpRequest, packed: bytes) -> HttpResponseBase:
    """Stored JSON, sent without being opened where the client takes gzip. Much of it is never held whole."""
    response: HttpResponseBase
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response = HttpResponse(packed, "application/json", headers={"Content-Encoding": "gzip"})
    elif len(packed) > _MOST_OPENED_AT_ONCE:
        response = StreamingHttpResponse(_inflated(packed), "application/json")
    else:
        response = json_response(inflate(packed))
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


async def _inflated(packed: bytes) -> AsyncIterator[bytes]:
    with gzip.open(BytesIO(packed)) as stream:
        while piece := await asyncio.to_thread(stream.read, 1 << 20):
            yield piece


def file_response(content: str | bytes, content_type: str, name: str) -> HttpResponse:
    disposition = str(content_disposition_header(as_attachment=True, filename=name))
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
