"""When a job held nodes, going by every pod that it ever had."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean
from typing import Literal

from scheduler_core.model.durations import SECOND
from scheduler_core.traces.dumps.times import PodLife
from scheduler_core.traces.history import Attempt, Ending


@dataclass(eq=False)
class Stay:
    """A pod's part in its job."""

    pod: PodLife
    deleted: int | None
    evicted: bool
    replaces: "Stay | None" = None
    is_replaced: bool = False

    @property
    def left(self) -> int | None:
        return self.deleted if self.pod.ended is None else self.pod.ended

    @property
    def succeeded(self) -> bool:
        return self.pod.ended is not None and not self.pod.exit_code

    @property
    def failed(self) -> bool:
        return bool(self.pod.exit_code) and not self.evicted

    @property
    def lost(self) -> int | None:
        """When its gang came to be without it. A pod that has ended counts until it has to run again."""
        if self.succeeded:
            return self.deleted if self.is_replaced else None
        return self.left if self.evicted or self.is_replaced else None

    @property
    def first_created(self) -> int:
        stay = self
        while stay.replaces:
            stay = stay.replaces
        return stay.pod.created


def find_replacements(stays: Sequence[Stay]) -> None:
    """A new pod replaces the one of its name, or else, as names may be generated, the first that left unfinished."""
    by_age = sorted(stays, key=lambda stay: stay.pod.created)
    by_name: dict[str, Stay] = {}
    for stay in by_age:
        if earlier := by_name.get(name := stay.pod.body["metadata"]["name"]):
            stay.replaces, earlier.is_replaced = earlier, True
        by_name[name] = stay
    unfinished = (stay for stay in by_age if stay.left is not None and not stay.succeeded and not stay.is_replaced)
    waiting = deque(sorted(unfinished, key=lambda stay: stay.left or 0))
    for stay in by_age:
        first = waiting[0] if waiting and not stay.replaces else None
        if first and first.pod.created < stay.pod.created >= (first.left or 0) - SECOND:  # timestamps are whole seconds
            stay.replaces, waiting.popleft().is_replaced = first, True


def attempts_of(stays: Sequence[Stay], minimum: int, ended: int | None, ending: Ending | None) -> list[Attempt]:
    """Each lasts from when the gang is whole until it is no longer. At least one pod has had a node."""
    placed = [(stay.pod.bound, stay) for stay in stays if stay.pod.bound is not None]
    first = min(bound for bound, _ in placed)
    minimum = min(minimum, sum(stay.pod.created <= first for _, stay in placed)) or 1  # tasks may come in stages
    moves = [(bound, True, stay) for bound, stay in placed]
    moves += [(max(lost, bound + 1), False, stay) for bound, stay in placed if (lost := stay.lost) is not None]
    attempts: list[Attempt] = []
    held: dict[Stay, None] = {}
    started = None
    for (at, joins), alike in groupby(sorted(moves, key=lambda move: move[:2]), key=lambda move: move[:2]):
        moved = dict.fromkeys(stay for _, _, stay in alike)
        before, held = held, held | moved if joins else {stay: None for stay in held if stay not in moved}
        if started is None and len(held) >= minimum:
            started = at
        elif started is not None and len(held) < minimum:
            attempts.append(_attempt(started, at, "Failed" if any(one.failed for one in moved) else "Evicted", before))
            started = None
    if started is not None or not attempts:
        return [*attempts, _attempt(started or first, ended, ending, held or [stay for _, stay in placed])]
    if ending == "Completed":  # it did without the pod that it lost
        attempts[-1] = attempts[-1]._replace(ended=ended, how=ending)
    return attempts


def _attempt(started: int, ended: int | None, how: Ending | Literal["Evicted"] | None, gang: Iterable[Stay]) -> Attempt:
    pods = [stay.pod for stay in gang]
    start_takes = round(fmean(pod.start_takes for pod in pods))
    nodes = tuple(dict.fromkeys(pod.node for pod in pods))
    return Attempt(started, ended and max(ended, started), how, start_takes, nodes)
