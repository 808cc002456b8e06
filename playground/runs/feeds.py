"""One reader for each run or scenario in a process, however many sockets follow it."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import orjson
from channels import DEFAULT_CHANNEL_LAYER
from channels.db import DatabaseSyncToAsync
from channels.layers import channel_layers
from django.conf import settings
from django.db import DatabaseError, InterfaceError
from redis import RedisError

from playground.packing import unpack
from playground.runs.history import with_text
from playground.runs.models import Chunk, Run
from playground.work.sending import WAKE_GROUP

logger = logging.getLogger(__name__)
T = TypeVar("T")

SLOWEST_POLL_SECONDS = 0.5
PAGES_KEPT = 64

# Left alone, Channels would run the queries of every socket on one thread.
_threads = ThreadPoolExecutor(4, "socket-queries")


async def query(function: Callable[..., T], *arguments: Any) -> T:
    """Waits out a database that is away, so that the socket outlives it."""
    while True:
        try:
            return await DatabaseSyncToAsync(function, thread_sensitive=False, executor=_threads)(*arguments)
        except (DatabaseError, InterfaceError) as error:
            logger.warning("a socket waits for the database: %s", error)
            await asyncio.sleep(1)


class Feed:
    """Follows the newest run whose `field` (its id, or its scenario) has this value."""

    def __init__(self, field: str, value: str) -> None:
        self.followers = 0
        self.woken = asyncio.Event()
        self._runs = Run.objects.filter(**{field: value}).select_related("scenario")
        self._run: Run | None = None
        self._version = 0
        self._news = asyncio.Condition()
        self._pages: OrderedDict[tuple[int, int], asyncio.Task[tuple[int, str]]] = OrderedDict()
        self.reader = asyncio.create_task(self._read())

    async def versions(self) -> AsyncIterator[Run | None]:
        """The run as it is now, then again whenever it has moved on. None means that it is gone."""
        seen = 0
        while True:
            async with self._news:
                while self._version == seen:
                    await self._news.wait()
            seen = self._version
            yield self._run

    async def page(self, run: Run, after: int) -> tuple[int, str]:
        """The rest of the chunk that follows change `after`, as a message, and its last number."""
        key = (run.generation, after)
        if key not in self._pages:
            self._pages[key] = asyncio.create_task(query(_page, run, after))
            if len(self._pages) > PAGES_KEPT:
                self._pages.popitem(last=False)
        return await asyncio.shield(self._pages[key])

    async def _read(self) -> None:
        pause = settings.SOCKET_POLL_SECONDS
        while True:
            self.woken.clear()
            run = await query(self._runs.all().first)
            if not self._version or _mark(run) != _mark(self._run):
                pause = settings.SOCKET_POLL_SECONDS
                async with self._news:
                    self._run, self._version = run, self._version + 1
                    self._news.notify_all()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.woken.wait(), pause)
            pause = min(pause * 1.1, SLOWEST_POLL_SECONDS)


def _mark(run: Run | None) -> object:
    return run and (run.pk, run.status, run.generation, run.last_seq, run.reached)


def _page(run: Run, after: int) -> tuple[int, str]:
    chunk = Chunk.objects.filter(run=run, run__generation=run.generation, last__gt=after).first()
    if chunk is None:
        return after, ""  # it was deleted or started afresh, which the reader is about to find
    changes = [with_text(change) for change in unpack(chunk.packed)[after + 1 - chunk.first :]]
    return chunk.last, orjson.dumps({"type": "changes", "changes": changes}).decode()


class Feeds:
    def __init__(self) -> None:
        self._feeds: dict[tuple[str, str], Feed] = {}

    @contextmanager
    def follow(self, field: str, value: str) -> Iterator[Feed]:
        key = (field, value)
        feed = self._feeds[key] = self._feeds.get(key) or Feed(field, value)
        feed.followers += 1
        try:
            yield feed
        finally:
            feed.followers -= 1
            if not feed.followers:
                self._feeds.pop(key).reader.cancel()

    async def wake_on_messages(self) -> None:
        """Sockets do not touch the channel layer themselves, so they outlive it."""
        layer = channel_layers[DEFAULT_CHANNEL_LAYER]
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(WAKE_GROUP, channel)
                while True:
                    changed = (await layer.receive(channel))["id"]
                    for key in self._feeds.keys() & {("id", changed), ("scenario", changed)}:
                        self._feeds[key].woken.set()
            except (RedisError, OSError) as error:
                logger.warning("the channel layer is away: %s", error)
                await asyncio.sleep(1)


feeds = Feeds()
