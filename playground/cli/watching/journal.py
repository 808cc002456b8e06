"""Writes the files of `watch`: one for each day and each start, compressed as it goes."""

import gzip
import os
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

import msgspec
from filelock import FileLock, Timeout

from playground.cli.errors import CommandError
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body
from scheduler_core.traces.watched import lines

_DAY = 24 * 3600 * SECOND


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def packed(body: Body) -> bytes:
    """As the journal holds an object, which takes a fraction of the room."""
    return msgspec.json.encode(body, order="sorted")


class Journal:
    """Any thread may write to it. It holds the objects that exist now, and nothing of the past."""

    def __init__(self, folder: Path, context: str, clock: Callable[[], int] = wall_clock) -> None:
        self._folder, self._context, self._clock = folder, context, clock
        self._lock = threading.Lock()
        self._objects: dict[str, dict[str, bytes]] = {}  # by source and uid
        self._lost: dict[str, int] = {}
        self._written = self._flushed = 0
        self.changes = 0

    def __enter__(self) -> Self:
        self._folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            try:
                stack.enter_context(FileLock(self._folder / ".lock", blocking=False))
            except Timeout:
                raise CommandError(f"another `watch` is writing to {self._folder}") from None
            self._open(self._clock())
            self._held = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock, self._held:
            self._close(lines.Alive(self._clock()))

    def listed(self, source: str, objects: dict[str, bytes]) -> None:
        with self._lock:
            self._objects[source] = objects
            self._lost.pop(source, None)
            self._write_listing(self._clock(), source)

    def seen(self, source: str, body: Body) -> None:
        uid, now_is = body["metadata"]["uid"], packed(body)
        with self._lock:
            if self._objects[source].get(uid) != now_is:
                self._objects[source][uid] = now_is
                self._write(lines.Seen(self._clock(), source, body))
                self.changes += 1

    def deleted(self, source: str, uid: str) -> None:
        with self._lock:
            if self._objects[source].pop(uid, None):
                self._write(lines.Deleted(self._clock(), source, uid))
                self.changes += 1

    def lost(self, source: str, since: int) -> None:
        with self._lock:
            if source not in self._lost:
                self._lost[source] = since
                self._write(lines.Lost(self._clock(), source, since))

    def resumed(self, source: str) -> None:
        with self._lock:
            if self._lost.pop(source, None) is not None:
                self._write(lines.Resumed(self._clock(), source))

    def dropped(self, source: str) -> None:
        with self._lock:
            self._objects.pop(source, None)
            self._lost.pop(source, None)
            self._write(lines.Dropped(self._clock(), source))

    def tick(self) -> None:
        """Call it every second or so. What was written before it survives a kill."""
        with self._lock:
            now = self._clock()
            if now // _DAY > self._opened // _DAY:
                self._close(lines.Rotated(now))
                self._open(now)
            elif abs(now - self._written) >= lines.HEARTBEAT:
                self._write(lines.Alive(now))
            if self._flushed != self._file.tell():
                self._file.flush()
                self._flushed = self._file.tell()

    def _open(self, now: int) -> None:
        stamp = datetime.fromtimestamp(now // SECOND, UTC).strftime("%Y%m%dT%H%M%S")
        self._file = gzip.GzipFile(self._folder / f"{stamp}.{now % SECOND:03}Z.jsonl.gz", "xb", compresslevel=6)
        self._opened, self._flushed = now, 0
        self._write(lines.Opened(now, lines.FORMAT, self._context))
        for source in self._objects:
            self._write_listing(now, source)
        for source, since in self._lost.items():
            self._write(lines.Lost(now, source, since))
        self._file.flush()

    def _close(self, last: lines.Line) -> None:
        with self._file:
            self._write(last)
            self._file.flush()
            os.fsync(self._file.fileno())

    def _write_listing(self, now: int, source: str) -> None:
        self._write(lines.Listing(now, source))
        for body in self._objects[source].values():
            self._write(lines.Seen(now, source, msgspec.json.decode(body)))
        self._write(lines.Listed(now, source))

    def _write(self, line: lines.Line) -> None:
        self._file.write(msgspec.json.encode(line) + b"\n")
        self._written = line.at
