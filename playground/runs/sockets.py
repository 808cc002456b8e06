"""The sockets that follow a run or a scenario. They only send, and all that they send comes from the database."""

import asyncio
import logging
import time
from typing import Any

import orjson
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import HttpRequest
from django.urls import re_path
from rest_framework import serializers

from playground.access.callers import caller_of
from playground.access.sockets import handshake_of
from playground.api.fields import Serializer
from playground.runs.feeds import feeds, query
from playground.runs.models import Run
from playground.runs.news import Subject
from playground.runs.serializers import run_json

logger = logging.getLogger(__name__)

ENDED, FAULT, BAD_QUERY, LOGIN_REQUIRED, GONE = 1000, 4500, 4400, 4401, 4404
PROGRESS_SECONDS = 0.5


class Socket(AsyncWebsocketConsumer):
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

    async def send_run(self, kind: str, run: Run, **more: Any) -> None:
        message = {"type": kind, "run": run_json(run, self.request), **more}
        await self.send(orjson.dumps(message, option=orjson.OPT_UTC_Z).decode())

    async def _send_all(self) -> None:
        try:
            pk = self.scope["url_route"]["kwargs"].get("pk", "")
            await self.close(await self.stream(pk) if caller_of(self.request).admitted else LOGIN_REQUIRED)
        except OSError:
            pass  # the other end has gone
        except Exception:
            logger.exception("a socket failed")
            await self.close(FAULT)


class RunSocketQuery(Serializer):
    after = serializers.IntegerField(min_value=0, default=0)
    changes = serializers.BooleanField(default=True)


class RunSocket(Socket):
    async def stream(self, pk: str) -> int:
        options = RunSocketQuery(data=self.request.GET.dict())
        if not options.is_valid():
            return BAD_QUERY
        after, wants_changes = options.validated_data["after"], options.validated_data["changes"]
        told: Run | None = None
        told_at = 0.0
        with feeds.follow(Subject("run", pk)) as feed:
            async for run in feed.versions():
                if run is None:
                    break
                if told is None or run.generation != told.generation:
                    told = run
                    await self.send_run("status", run)
                    # On a new socket, what the client has may be from before the run was started afresh.
                    if after and run.generation:
                        after = 0
                        await self.send('{"type":"reset"}')
                while wants_changes and after < run.last_seq:
                    after, page = await feed.page(run, after)
                    if not page:
                        break
                    await self.send(page)
                    await asyncio.sleep(0)  # a page at hand does not yield, and others are waiting
                else:
                    due = run is not told and time.monotonic() - told_at > PROGRESS_SECONDS
                    if due or run.ended or run.status != told.status:
                        told, told_at = run, time.monotonic()
                        await self.send_run("status", run)
                    if run.ended:
                        return ENDED
        return GONE


class ScenarioSocket(Socket):
    async def stream(self, pk: str) -> int:
        told = None
        with feeds.follow(Subject("scenario", pk)) as feed:
            async for run in feed.versions():
                if run is None:
                    break
                if run.pk != told:
                    if told and not await self._still_admitted():
                        return LOGIN_REQUIRED
                    told = run.pk
                    await self.send_run("run", run, revision=run.revision)
        return GONE

    async def _still_admitted(self) -> bool:
        """This socket may stay open for days, and so outlast its login or token."""
        request = self.request if settings.LOGIN == "off" else await query(handshake_of, dict(self.scope))
        return request is not None and caller_of(request).admitted


class UnknownSocket(Socket):
    async def stream(self, pk: str) -> int:
        return GONE


_ROUTES: dict[str, Any] = {
    r"^ws/runs/(?P<pk>[\w-]+)/?$": RunSocket,
    r"^ws/scenarios/(?P<pk>[\w-]+)/?$": ScenarioSocket,
    "": UnknownSocket,
}
urlpatterns: list[Any] = [re_path(pattern, socket.as_asgi()) for pattern, socket in _ROUTES.items()]
