"""One reader in each process, for all the runs and scenarios that its sockets follow."""

import asyncio
import logging
import math
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager, suppress

import orjson
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.conf import settings
from redis import RedisError

from playground.runs.history import with_text
from playground.runs.models import Chunk, Run
from playground.sockets.news import UNREAD, Mark, Subject, mark_of, read_news
from playground.storage.database import query
from playground.storage.packing import unpack
from playground.work.sending import WAKE_GROUP

logger = logging.getLogger(__name__)

SLOWEST_POLL_SECONDS = 0.5
PAGES_KEPT = 64


class Feed:
    """Follows one run, or a scenario's newest."""

    def __init__(self) -> None:
        self.followers = 0
        self.mark: Mark = UNREAD
        self.due = 0.0  # when it is next looked at, unless a message comes first
        self._pause = settings.SOCKET_POLL_SECONDS
        self._next: asyncio.Future[None] = asyncio.Future()
        self._run: Run | None = None
        self._pages: OrderedDict[int, asyncio.Task[tuple[int, str]]] = OrderedDict()

    async def versions(self) -> AsyncIterator[Run | None]:
        """The run as it is now, then again whenever it has moved on. None means that it is gone."""
        if self.mark is UNREAD:
            await asyncio.shield(self._next)
        while True:
            following = self._next
            yield self._run
            await asyncio.shield(following)

    def publish(self, run: Run | None, mark: Mark) -> None:
        self._run, self.mark, self._pause = run, mark, settings.SOCKET_POLL_SECONDS
        self._next.set_result(None)
        self._next = asyncio.Future()

    def look_again_later(self, now: float) -> None:
        """On a beat that all feeds share, so that one query serves them."""
        beat = settings.SOCKET_POLL_SECONDS
        self.due = (math.floor(now / beat) + round(self._pause / beat)) * beat
        self._pause = min(self._pause * 1.1, SLOWEST_POLL_SECONDS)

    async def page(self, run: Run, after: int) -> tuple[int, str]:
        """The rest of the chunk that follows change `after`, as a message, and its last number."""
        if after not in self._pages:
            self._pages[after] = asyncio.create_task(query(_page, run, after))
            if len(self._pages) > PAGES_KEPT:
                self._pages.popitem(last=False)
        return await asyncio.shield(self._pages[after])


def _page(run: Run, after: int) -> tuple[int, str]:
    chunks = Chunk.objects.filter(run=run, last__gt=after)
    chunk = chunks.values_list("first", "last", "packed").first()
    if chunk is None:
        return after, ""  # it was deleted, which the reader is about to find
    first, last, packed = chunk
    changes = [with_text(change) for change in unpack(packed)[after + 1 - first :]]
    return last, orjson.dumps({"type": "changes", "changes": changes}).decode()


class Feeds:
    def __init__(self) -> None:
        self._feeds: dict[Subject, Feed] = {}
        self._woken: set[Subject] = set()
        self._waking: asyncio.Event
        self._reader: asyncio.Task[None]

    @contextmanager
    def follow(self, subject: Subject) -> Iterator[Feed]:
        if not self._feeds:
            self._waking = asyncio.Event()
            self._reader = asyncio.create_task(self._read())
        if subject not in self._feeds:
            self._feeds[subject] = Feed()
            self._wake(subject)
        feed = self._feeds[subject]
        feed.followers += 1
        try:
            yield feed
        finally:
            feed.followers -= 1
            if not feed.followers:
                del self._feeds[subject]
                self._woken.discard(subject)
            if not self._feeds:
                self._reader.cancel()

    def _wake(self, subject: Subject) -> None:
        if subject in self._feeds:
            self._woken.add(subject)
            self._waking.set()

    async def _read(self) -> None:
        """The busier the process, the more feeds share each query."""
        while True:
            self._waking.clear()
            woken, self._woken, now = self._woken, set(), time.monotonic()
            due = {subject: feed for subject, feed in self._feeds.items() if subject in woken or feed.due <= now}
            try:
                await self._look_at(due, woken)
            except Exception:
                logger.exception("reading for the sockets failed")  # and every socket depends on the next try
            for feed in due.values():
                feed.look_again_later(time.monotonic())
            with suppress(TimeoutError):
                async with asyncio.timeout(min(feed.due for feed in self._feeds.values()) - time.monotonic()):
                    await self._waking.wait()

    async def _look_at(self, due: Mapping[Subject, Feed], woken: set[Subject]) -> None:
        if not due:
            return
        known = {subject: UNREAD if subject in woken else feed.mark for subject, feed in due.items()}
        for subject, run in (await query(read_news, known)).items():
            if (mark := mark_of(subject, run)) != due[subject].mark:
                due[subject].publish(run, mark)

    async def wake_on_messages(self) -> None:
        """Sockets do not touch the channel layer themselves, so they outlive it."""
        layer = channel_layers[DEFAULT_CHANNEL_LAYER]
        while True:
            try:
                async with asyncio.timeout(settings.REDIS_SECONDS):
                    channel = await layer.new_channel()
                    await layer.group_add(WAKE_GROUP, channel)
                while True:
                    changed = (await layer.receive(channel))["id"]
                    self._wake(Subject("run", changed))
                    self._wake(Subject("scenario", changed))
            except (RedisError, OSError) as error:
                logger.warning("the channel layer is away: %s", str(error) or "timed out")
                await asyncio.sleep(1)


feeds = Feeds()
