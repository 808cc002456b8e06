"""In front of Django, which reads a whole body before it looks at anything: proxies, rates, sockets and size."""

import threading
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from playground.api.errors import error_body
from playground.environment import limit_variable
from playground.kube.protocol import StatusError
from playground.kube.streaming import send_answer
from playground.kubeconfigs.watches import is_watch
from playground.process.clients import disconnected
from playground.process.stopping import STOPPING, Stopping, stopping
from playground.storage.database import DISK_FULL, is_disk_full
from playground.web.addresses import is_among, one_machine
from playground.web.middleware import error_page
from playground.web.monitoring import OPEN_SOCKETS
from playground.web.rates import RequestRate

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

TOO_MANY_SOCKETS = 4429


class _Overflow(Exception):
    pass


class RequestGuard:
    def __init__(self, application: Application) -> None:
        self._application = application
        admit: Any = self._admit
        self._forwarded: Any = ProxyHeadersMiddleware(admit, settings.TRUSTED_PROXIES)
        self._rate = RequestRate()
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._application(scope, receive, send)
        if not is_among(_address(scope), settings.TRUSTED_PROXIES):
            user_header = settings.PROXY_USER_HEADER.lower().encode()
            scope["headers"] = [pair for pair in scope["headers"] if pair[0].replace(b"_", b"-") != user_header]
        await self._forwarded(scope, receive, send)

    async def _admit(self, scope: Message, receive: Receive, send: Send) -> None:
        seconds = self._rate.seconds_to_wait(one_machine(_address(scope)))
        excess = _over("requests_per_minute", "requests a minute from one address") if seconds else None
        if scope["type"] == "websocket":
            await self._hold_socket(scope, receive, send, excess)
        elif excess and scope["path"] != "/healthz":  # a supervisor would take the refusal for death
            await _refuse(scope, send, 429, excess, (b"retry-after", b"%d" % seconds))
        elif is_watch(scope):
            await self._hold_watch(scope, receive, send)
        else:
            await self._count_body(scope, receive, send)

    async def _hold_socket(self, scope: Message, receive: Receive, send: Send, excess: str | None) -> None:
        with self._counted_as_open(scope) as too_many:
            if excess := excess or too_many:
                await receive()
                await send({"type": "websocket.accept"})
                await send({"type": "websocket.close", "code": TOO_MANY_SOCKETS, "reason": excess})
            else:
                await self._application(scope, receive, send)

    async def _hold_watch(self, scope: Message, receive: Receive, send: Send) -> None:
        with self._counted_as_open(scope) as too_many:
            if too_many:
                await send_answer(StatusError(429, too_many).answer(), send)
            else:
                await self._count_body(scope, receive, send)

    @contextmanager
    def _counted_as_open(self, scope: Message) -> Iterator[str | None]:
        """A watch counts as a socket. Gives the limit that this one passes, if any."""
        client = one_machine(_address(scope))
        self._sockets[client] += 1
        try:
            with OPEN_SOCKETS.track_inprogress():
                yield _excess(self._sockets.total(), "sockets", "open sockets") or _excess(
                    self._sockets[client], "sockets_per_client", "open sockets from one address"
                )
        finally:
            self._sockets -= Counter([client])

    async def _count_body(self, scope: Message, receive: Receive, send: Send) -> None:
        limit = settings.INPUT_LIMITS.input_bytes
        arrived, left = 0, threading.Event()
        disconnected.set(left)

        async def counting() -> Message:
            nonlocal arrived
            message = await receive()
            if message["type"] == "http.disconnect":
                left.set()
            arrived += len(message.get("body", b""))
            if arrived > limit:
                raise _Overflow
            if message.get("more_body") and stopping.is_set():
                raise Stopping
            return message

        try:
            if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
                raise _Overflow
            await self._application(scope, counting, send)
        except _Overflow:
            detail = f"The upload is over the limit on upload size, {limit:,} bytes ({limit_variable('input_bytes')})."
            await _refuse(scope, send, 413, detail)
        except Stopping:
            await _refuse(scope, send, 503, STOPPING)
        except OSError as error:
            if not is_disk_full(error):
                raise
            await _refuse(scope, send, 507, DISK_FULL)


def _address(scope: Message) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def _excess(count: int, limit: str, what: str) -> str | None:
    return _over(limit, what) if count > getattr(settings.LIMITS, limit) else None


def _over(limit: str, what: str) -> str:
    return f"Over the limit of {getattr(settings.LIMITS, limit):,} {what} ({limit_variable(limit)})."


async def _refuse(scope: Message, send: Send, status: int, detail: str, *headers: tuple[bytes, bytes]) -> None:
    is_page = b"text/html" in dict(scope["headers"]).get(b"accept", b"") and not scope["path"].startswith("/api/")
    body, content_type = error_body(detail), b"application/json"
    if is_page:
        body, content_type = error_page(detail, scope["query_string"].decode("latin-1")).encode(), b"text/html"
    described = [(b"content-type", content_type), (b"content-length", b"%d" % len(body)), *headers]
    await send({"type": "http.response.start", "status": status, "headers": described})
    await send({"type": "http.response.body", "body": body})
