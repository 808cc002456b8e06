"""What a search for fixes is after, and the first such aim: that a job starts."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.replays import Interval, Replay, replay
from scheduler_core.analysis.targets import GangStatus, UnknownObject, belongs, subject_of
from scheduler_core.analysis.why.blockers import blocker_of
from scheduler_core.history.records import WAITING
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Cause, causes_of
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.wording.phrases import counted

Heartbeat = Callable[[], None]


class Gain(NamedTuple):
    """What an edit that meets the aim has brought."""

    text: str
    starts_at: int | None = None
    leaves_pods: bool = False  # the job starts, but some of its pods wait on


class Aim(ABC):
    baseline: Replay  # the run without any edit
    ref: str  # the job that each replay watches
    served: Sequence[str] = ()  # the jobs whose fate is the gain, and so is no cost
    deadline: int | None = None  # a replay that far shows whether it is met; None for the end of the run
    most_evictions = math.inf  # a replay is given up beyond that
    needs_all_pods = False
    is_of_one_job = True  # so an edit's title may call it "it"

    @abstractmethod
    def first_case(self, scenario: Scenario, heartbeat: Heartbeat) -> Case | None:
        """What to propose edits from."""

    @abstractmethod
    def next_case(self, scenario: Scenario, run: Replay, heartbeat: Heartbeat) -> Case | None:
        """What to propose further edits from, after a replay that has not met it."""

    @abstractmethod
    def is_met(self, run: Replay) -> bool: ...

    @abstractmethod
    def doubts(self, run: Replay) -> Sequence[Cause]:
        """Why we cannot tell, though the replay seems to meet it."""

    @abstractmethod
    def gain(self, run: Replay) -> Gain:
        """Of a whole replay that meets it."""


class Start(Aim):
    """That one wait of one job ends, or ends sooner."""

    def __init__(self, baseline: Replay, ref: str, wait: Interval, at: int | None = None) -> None:
        self.baseline, self.ref, self.served, self._wait = baseline, ref, [ref], wait
        self._status = wait.status or GangStatus.WAITING
        self._moment = baseline.moment_to_explain(ref, wait) if at is None else at
        self.needs_all_pods = self._status is GangStatus.PARTIAL
        self.deadline = None if wait.end is None else max(wait.start, wait.end - 2 * SECOND)  # one cycle is no gain

    def first_case(self, scenario: Scenario, heartbeat: Heartbeat) -> Case | None:
        run = self.baseline
        if self._moment is not None:
            run = replay(scenario, (), self._moment, heartbeat, like=self.baseline)
        return self.next_case(scenario, run, heartbeat)

    def next_case(self, scenario: Scenario, run: Replay, heartbeat: Heartbeat) -> Case | None:
        return case_of(scenario, run.state, self.ref, self._wait, self.baseline)

    def is_met(self, run: Replay) -> bool:
        return run.start(self.ref, self._status, self.deadline) is not None

    def doubts(self, run: Replay) -> Sequence[Cause]:
        return causes_of(run.state, self.ref)

    def gain(self, run: Replay) -> Gain:
        starts_at = run.start(self.ref, self._status, self.deadline)
        assert starts_at is not None
        text = f"{'has all its pods placed' if self.needs_all_pods else 'starts'} at {format_duration(starts_at)}"
        if self.baseline.start(self.ref, self._status, starts_at) is not None:  # so that start is not the edit's doing
            if placed := self._new_pods_placed(run.state):
                starts_at, when = max(placed), "at" if min(placed) == max(placed) else "by"
                text = f"has {counted(len(placed), 'new pod')} placed {when} {format_duration(starts_at)}"
            else:
                text += " and keeps running"
        leaves_pods = run.intervals[self.ref][-1].status is GangStatus.PARTIAL
        if leaves_pods:
            left = sum(pod.state in WAITING for pod in subject_of(run.state, self.ref).pods)
            text += f", with {counted(left, 'pod')} still pending" if left else ", without all its pods"
        return Gain(text, starts_at, leaves_pods)

    def _new_pods_placed(self, state: State) -> list[int]:
        """When those were bound that it made once the wait had begun: of a rollout, but not of a later one."""
        pods = (*state.records["pod"].values(), *(one for one in state.gone.values() if one.kind == "pod"))
        new = [pod for pod in pods if pod.created >= self._wait.start and belongs(state, pod, self.ref)]
        first = min(new, key=lambda pod: pod.created, default=None)
        return [pod.bound for pod in new if first and pod.owner == first.owner and pod.bound is not None]


def case_of(scenario: Scenario, state: State, ref: str, wait: Interval, whole: Replay) -> Case | None:
    """None unless the job waits in that state. `whole` is a run to the end."""
    try:
        subject = subject_of(state, ref)
    except UnknownObject:
        return None
    blocker, until = blocker_of(state, subject), whole.state.at if wait.end is None else wait.end
    starters = {job.ref for job in whole.jobs.values() if job.started is not None}
    return Case(scenario, state, subject, blocker, wait.start, until, starters) if blocker else None
