"""Sockets and watches ask again and again whether what admitted them still holds."""

import asyncio
from collections.abc import Callable, Collection
from typing import Generic, TypeVar

from playground.storage.database import query

T = TypeVar("T")

RECHECK_SECONDS = 2.0


class SharedCheck(Generic[T]):
    """One check at a time in each process, for all who have asked since the last one began."""

    def __init__(self, valid_among: Callable[[set[T]], set[T]]) -> None:
        self._valid_among = valid_among
        self._asked: set[T] = set()
        self._latest: asyncio.Task[set[T]] | None = None

    async def are_valid(self, things: Collection[T]) -> bool:
        if self._latest is None or self._latest.done() or not self._asked:
            self._latest = asyncio.create_task(self._check_after(self._latest))
        self._asked.update(things)
        return (await asyncio.shield(self._latest)).issuperset(things)

    async def _check_after(self, previous: asyncio.Task[set[T]] | None) -> set[T]:
        if previous and not previous.done():
            await asyncio.wait([previous])
        asked, self._asked = self._asked, set()
        return await query(self._valid_among, asked)


async def next_beat() -> None:
    """All who wait for it wake together, so that one check serves them."""
    await asyncio.sleep(RECHECK_SECONDS - asyncio.get_running_loop().time() % RECHECK_SECONDS)
