"""The threads of the stand-ins, which end with their run."""

import threading
from collections.abc import Callable
from contextlib import suppress

from conformance.facts import Object
from conformance.recorder.api import Api, Refused
from conformance.recorder.processes import ClusterFault


class Background:
    def __init__(self, api: Api, lifetime: int) -> None:
        self._api, self._lifetime = api, lifetime
        self._stopped = threading.Event()
        self._failure: Exception | None = None

    def __enter__(self) -> "Background":
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()

    def require_working(self) -> None:
        """A failure would otherwise be recorded as, say, pods that never started."""
        if self._failure:
            raise ClusterFault(f"a stand-in failed: {self._failure!r}")

    def later(self, delay: float, action: Callable[[], object]) -> None:
        def act() -> None:
            try:
                if not self._stopped.wait(delay):
                    with suppress(Refused):  # its object has gone meanwhile
                        action()
            except Exception as error:
                self._failure = error

        threading.Thread(target=act, daemon=True).start()

    def watch(self, kind: str, changed: Callable[[Object], None]) -> None:
        """Passes on each object of that kind that is added or modified."""

        def follow() -> None:
            for event in self._api.watch(kind, self._lifetime):
                if self._stopped.is_set():
                    return
                if event["type"] != "DELETED":
                    with suppress(Refused):  # or else the watch would end unnoticed
                        changed(event["object"])
            raise ClusterFault(f"the watch of each {kind} ended")

        self.later(0, follow)
