"""A stored run, as the Kubernetes API reads it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from django.conf import settings
from django.utils import timezone

from playground.environment import limit_variable
from playground.kube.clock import Clock
from playground.kube.cluster import History
from playground.kubeconfigs.models import IssuedKubeconfig
from playground.runs.answers import answer
from playground.runs.history import stored_changes
from playground.runs.models import Run
from playground.runs.moments import listing_at_hand, state_after, state_at_hand
from playground.runs.reports import FINDINGS
from playground.storage.packing import unpack
from scheduler_core.history.listing import Listing
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Cause, Causes, undetermined
from scheduler_core.model.changes import Change

T = TypeVar("T")


@dataclass(frozen=True)
class StoredCluster:
    run: Run
    link: str
    at: int
    playing: IssuedKubeconfig | None = None

    @property
    def how_to_change(self) -> str:
        return (
            f"To change it, fork the run: open {self.link} and edit the scenario, "
            f"or POST /api/v1/runs/{self.run.pk}/fork/. The fork has a kubeconfig of its own."
        )

    def clock(self) -> Clock:
        speed, started = (self.playing.speed, _start(self.playing).timestamp()) if self.playing else (0, 0)
        return Clock.of_run(self.at, speed, started, self.run.reached, self.run.is_final)

    def read(self, function: Callable[[History], T]) -> T:
        return answer(_read, self.run, function)


def _start(playing: IssuedKubeconfig) -> datetime:
    """Whichever web process is asked first starts it for all."""
    if playing.started is None:
        IssuedKubeconfig.objects.filter(pk=playing.pk, started=None).update(started=timezone.now())
        playing.refresh_from_db(fields=["started"])
    assert playing.started
    return playing.started


def _read(run: Run, function: Callable[[History], T]) -> T:
    return function(_StoredHistory(run))


class _StoredHistory:
    def __init__(self, run: Run) -> None:
        self._run, self.now = run, run.now
        self.most_bytes = settings.LIMITS.answer_bytes
        self.limit_name = limit_variable("answer_bytes")

    def listing(self, at: int) -> Listing:
        return listing_at_hand(self._run, at)

    def state_after(self, seq: int) -> State:
        return state_after(self._run, seq)

    def changes(self, after: int) -> Iterator[Change]:
        return map(Change.from_json, stored_changes(self._run, after))

    def undetermined_in_the_end(self) -> Causes:
        for packed in self._run.reports.filter(name=FINDINGS).values_list("packed", flat=True):
            found = unpack(packed).get("undetermined", {})
            return {ref: tuple(Cause(**cause) for cause in causes) for ref, causes in found.items()}
        return undetermined(state_at_hand(self._run, self._run.reached))
