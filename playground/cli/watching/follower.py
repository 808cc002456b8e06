"""Keeps the journal up to date with one source: lists it, watches it, and recovers when the watch fails."""

import threading
from collections.abc import Mapping
from contextlib import suppress

from playground.cli.errors import CommandError
from playground.cli.kubectl import Kubectl
from playground.cli.watching.api import Calls, NoAnswerError, Source
from playground.cli.watching.journal import Journal, packed, wall_clock
from scheduler_core.manifests.reading.entries import conf_key
from scheduler_core.model.objects import Body
from scheduler_core.traces.watched.keeping import kept
from scheduler_core.traces.watched.scheduler import is_scheduler

_PAGE = 500
_WATCH_SECONDS = 900
_TRIAL_SECONDS = 1  # of a watch that is to show whether watching works, which otherwise only an event does
_FIRST_PAUSE, _LONGEST_PAUSE, _LONGEST_PAUSE_IF_REFUSED = 0.5, 15, 300
_ESSENTIAL = ("node", "pod")


class Follower(threading.Thread):
    def __init__(self, kubectl: Kubectl, source: Source, journal: Journal, scout: "Follower | None" = None) -> None:
        """While `scout` is lost too, this leaves the trying to it: one kubectl that asks for a login is enough."""
        super().__init__(name=str(source), daemon=True)
        self.source, self._journal, self._scout = source, journal, scout
        self._calls = Calls(kubectl, source)
        self._version = ""  # the resourceVersion to go on from
        self._heard = wall_clock()
        self._has_watched = False
        self._pause = _FIRST_PAUSE
        self.schedulers: Mapping[str, Body] = {}  # by uid. Other threads read it, so it is replaced and never changed
        self.has_listed = self.is_lost = False
        self.error: Exception | None = None

    def stop(self) -> None:
        self._calls.stop()

    def run(self) -> None:
        try:
            while not self._calls.stopped.is_set():
                try:
                    self._follow()
                except NoAnswerError:
                    self._lose()
        except Exception as error:  # such as a full disk; the command ends with it
            self.error = error

    def _follow(self) -> None:
        if self.is_lost and self._version:
            self._resume()
        if not self._version:
            self._list()
        began = wall_clock()
        self._watch(_WATCH_SECONDS)
        # A proxy that ends every watch at once must not make this spin.
        self._calls.stopped.wait(min(1 - (wall_clock() - began) / 1000, 1))

    def _list(self) -> None:
        objects: dict[str, bytes] = {}
        schedulers: dict[str, Body] = {}
        token = ""
        while True:
            page = self._calls.page(_PAGE, token)
            for body in filter(None, map(self._kept, page.get("items") or ())):
                objects[body["metadata"]["uid"]] = packed(body)
                schedulers |= {body["metadata"]["uid"]: body} if is_scheduler(body) else {}
            if not (token := page["metadata"].get("continue")):
                break
        self._journal.listed(self.name, objects)
        self._version, self.schedulers = page["metadata"]["resourceVersion"], schedulers
        self._heard = wall_clock()
        self.has_listed, self.is_lost = True, False

    def _resume(self) -> None:
        """Forgets its version if the server answers and yet does not go on from there."""
        self._try_watching()
        if self.is_lost and self._version:
            self._calls.page(1)
            self._try_watching()  # the server may have come back only just now
        if self.is_lost and self._version:
            self._version = ""
            if not self._has_watched and self.source.kind.name in _ESSENTIAL and not self._calls.stopped.is_set():
                raise CommandError(f"kubectl can list {self.source}, and cannot watch them")

    def _try_watching(self) -> None:
        with suppress(NoAnswerError):
            self._watch(_TRIAL_SECONDS)

    def _watch(self, seconds: int) -> None:
        for event in self._calls.events(self._version, seconds):
            item = event["object"]
            if event.get("type") == "ERROR":
                if item.get("code") == 410:  # the server no longer has the changes since that version
                    self._version = ""
                raise NoAnswerError
            self._hear()
            if event["type"] != "BOOKMARK":
                self._take(item["metadata"]["uid"], self._kept(item), event["type"] == "DELETED")
            self._version = item["metadata"]["resourceVersion"]
        self._hear()

    def _hear(self) -> None:
        if self.is_lost:
            self._journal.resumed(self.name)
        self._heard, self._pause = wall_clock(), _FIRST_PAUSE
        self._has_watched, self.is_lost, self._calls.quiet = True, False, False

    def _take(self, uid: str, body: Body | None, is_deleted: bool) -> None:
        if body:  # also as it goes, since that may be the first to show when it was asked to
            self._journal.seen(self.name, body)
        if is_deleted or not body:
            self._journal.deleted(self.name, uid)
        elif is_scheduler(body):
            self.schedulers = {**self.schedulers, uid: body}
            return
        if uid in self.schedulers:
            self.schedulers = {other: pod for other, pod in self.schedulers.items() if other != uid}

    def _kept(self, item: Body) -> Body | None:
        kind = self.source.kind
        item |= {"apiVersion": self.source.api_version, "kind": kind.api_kind}  # which a list's items may lack
        return kept(kind, item) if kind.name != "configmap" or conf_key(item) else None

    def _lose(self) -> None:
        if self._calls.stopped.wait(0.1):  # Ctrl-C reaches kubectl first
            return
        if not self.has_listed and self.source.kind.name in _ESSENTIAL:
            raise CommandError(f"kubectl cannot list {self.source}")
        self._journal.lost(self.name, self._heard)
        self.is_lost, self._calls.quiet = True, self._scout is not None
        self._calls.stopped.wait(self._pause)
        while self._scout and self._scout.is_lost and not self._calls.stopped.wait(_FIRST_PAUSE):
            pass
        self._pause = min(2 * self._pause, _LONGEST_PAUSE if self.has_listed else _LONGEST_PAUSE_IF_REFUSED)
