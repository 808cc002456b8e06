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
from playground.access.credentials import valid_among
from playground.api.deleted import asks_for_deleted
from playground.storage.database import query
from playground.storage.shared_check import SharedCheck, next_beat

logger = logging.getLogger(__name__)

ENDED, FAULT, BAD_QUERY, LOGIN_REQUIRED, GONE = 1000, 4500, 4400, 4401, 4404

_checks = SharedCheck(valid_among)


class _Revoked(Exception):
    pass


class Socket(AsyncWebsocketConsumer):
    """It only sends. Its credentials are checked before each message, and every few seconds while it is idle."""

    channel_layer_alias = "none"  # playground.sockets.feeds listens for all of them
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
        await self._check_credentials()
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
            return await self._refusal()
        tasks = [asyncio.create_task(self.stream(self.scope["url_route"]["kwargs"].get("pk", "")))]
        if caller.credentials:
            tasks.append(asyncio.create_task(self._keep_checking()))
        try:
            return await next(iter(asyncio.as_completed(tasks)))
        except _Revoked:
            pass
        finally:
            for task in tasks:
                task.cancel()
        return await self._refusal()

    async def _refusal(self) -> int:
        request = await query(handshake_of, dict(self.scope))  # as a new socket would be answered
        deleted = await query(asks_for_deleted, request) if request else False
        return GONE if deleted else LOGIN_REQUIRED

    async def _keep_checking(self) -> int:
        while True:
            await next_beat()
            await self._check_credentials()

    async def _check_credentials(self) -> None:
        credentials = caller_of(self.request).credentials
        if credentials and not await _checks.are_valid(credentials):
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
