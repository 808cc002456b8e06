"""The sockets that follow a run or a scenario. They only send, and all that they send comes from the database."""

import asyncio
import time
from typing import Any

import orjson
from django.urls import re_path
from rest_framework import serializers

from playground.access.callers import caller_of
from playground.api.fields import PlaceField, Serializer
from playground.api.runs.serializers import run_json
from playground.runs.expiry import note_use
from playground.runs.models import Run
from playground.sockets.admission import BAD_QUERY, ENDED, GONE, Socket
from playground.sockets.feeds import feeds
from playground.sockets.news import Subject
from playground.storage.database import query

PROGRESS_SECONDS = 0.5


class FeedSocket(Socket):
    async def note_use(self, run: Run) -> None:
        if run.draft:
            await query(note_use, run, caller_of(self.request))

    async def send_run(self, kind: str, run: Run, **more: Any) -> None:
        message = {"type": kind, "run": run_json(run, self.request), **more}
        await self.send(orjson.dumps(message, option=orjson.OPT_UTC_Z).decode())


class RunSocketQuery(Serializer):
    after = PlaceField("The number of the last change you have.")
    changes = serializers.BooleanField(default=True)


class RunSocket(FeedSocket):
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
                if told is None:
                    told = run
                    await self.note_use(run)
                    await self.send_run("status", run)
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


class ScenarioSocket(FeedSocket):
    async def stream(self, pk: str) -> int:
        told = None
        with feeds.follow(Subject("scenario", pk)) as feed:
            async for run in feed.versions():
                if run is None:
                    break
                if run.pk != told:
                    told = run.pk
                    await self.note_use(run)
                    await self.send_run("run", run, revision=run.revision)
        return GONE


class UnknownSocket(Socket):
    async def stream(self, pk: str) -> int:
        return GONE


_ROUTES: dict[str, Any] = {
    r"^ws/runs/(?P<pk>[\w-]+)/?$": RunSocket,
    r"^ws/scenarios/(?P<pk>[\w-]+)/?$": ScenarioSocket,
    "": UnknownSocket,
}
urlpatterns: list[Any] = [re_path(pattern, socket.as_asgi()) for pattern, socket in _ROUTES.items()]
