"""A socket passes the same checks as a request: host, origin and login. It ends with its login or token."""

import asyncio
import logging
from io import BytesIO
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse

from playground.access.callers import caller_of, from_own_origin, identify
from playground.access.credentials import Credential, valid_among
from playground.database import query

logger = logging.getLogger(__name__)

ENDED, FAULT, BAD_QUERY, LOGIN_REQUIRED, GONE = 1000, 4500, 4400, 4401, 4404
RECHECK_SECONDS = 2.0


class _Checks:
    """One check at a time in each process, for all the sockets that have asked since the last one began."""

    def __init__(self) -> None:
        self._asked: set[Credential] = set()
        self._next: asyncio.Task[set[Credential]] | None = None
        self._turn = asyncio.Lock()

    async def is_valid(self, credential: Credential) -> bool:
        self._asked.add(credential)
        self._next = self._next or asyncio.create_task(self._check())
        return credential in await asyncio.shield(self._next)

    async def _check(self) -> set[Credential]:
        async with self._turn:
            asked, self._asked, self._next = self._asked, set(), None
            return await query(valid_among, asked)


_checks = _Checks()


class _Revoked(Exception):
    pass


class Socket(AsyncWebsocketConsumer):
    """It only sends. Its credential is checked before each message, and every few seconds while it is idle."""

    channel_layer_alias = "none"  # playground.runs.feeds listens for all of them
    request: HttpRequest
    _sender: asyncio.Task[None] | None = None

    async def stream(self, pk: str) -> int:
        """Sends all there is to send, and returns the code to close with."""
        raise NotImplementedError

    async def connect(self) -> None:
        request = await query(handshake_of, dict(self.scope))
        if request is None:
            return await self.close()
        self.request = request
        await self.accept()
        self._sender = asyncio.create_task(self._send_all())

    async def disconnect(self, code: int) -> None:
        if self._sender:
            self._sender.cancel()

    async def send(self, *args: Any, **options: Any) -> None:
        await self._check_credential()
        await super().send(*args, **options)

    async def _send_all(self) -> None:
        try:
            await self.close(await self._stream_while_admitted())
        except OSError:
            pass  # the other end has gone
        except Exception:
            logger.exception("a socket failed")
            await self.close(FAULT)

    async def _stream_while_admitted(self) -> int:
        caller = caller_of(self.request)
        if not caller.admitted:
            return LOGIN_REQUIRED
        tasks = [asyncio.create_task(self.stream(self.scope["url_route"]["kwargs"].get("pk", "")))]
        if caller.credential:
            tasks.append(asyncio.create_task(self._keep_checking()))
        try:
            return await next(iter(asyncio.as_completed(tasks)))
        except _Revoked:
            return LOGIN_REQUIRED
        finally:
            for task in tasks:
                task.cancel()

    async def _keep_checking(self) -> int:
        while True:
            # On a beat that all sockets share, so that one check serves them.
            await asyncio.sleep(RECHECK_SECONDS - asyncio.get_running_loop().time() % RECHECK_SECONDS)
            await self._check_credential()

    async def _check_credential(self) -> None:
        credential = caller_of(self.request).credential
        if credential and not await _checks.is_valid(credential):
            raise _Revoked


def handshake_of(scope: dict[str, Any]) -> HttpRequest | None:
    """The request that opened the socket, with its caller; None if another site's page sent it."""
    scheme = "https" if scope.get("scheme") == "wss" else "http"
    request = ASGIRequest(scope | {"method": "GET", "scheme": scheme}, BytesIO())
    try:
        request.get_host()
    except DisallowedHost:
        return None
    if not from_own_origin(request):
        return None
    SessionMiddleware(lambda _: HttpResponse()).process_request(request)
    request.META["playground.caller"] = identify(request)
    return request
