"""The short cuts of a run that is not `plain`, behind the interface that the scheduler and its actions call."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from scheduler_core.scheduler.cache.arrays import Mask
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.backlog import JobsByQueue
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.node_picker import NodePicker
from scheduler_core.scheduler.framework.shortcuts import EvictionShortcuts, Runnable, Shortcuts
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.placement.job_topology import JobTopology
from scheduler_core.scheduler.shortcuts.batch_picker import BatchPicker
from scheduler_core.scheduler.shortcuts.cached_predicates import CachedPredicates
from scheduler_core.scheduler.shortcuts.dry_runs import WholeGang, may_skip_dry_runs
from scheduler_core.scheduler.shortcuts.evictable import EvictableTotals
from scheduler_core.scheduler.shortcuts.eviction_bounds import PREEMPT, RECLAIM, EvictionBounds
from scheduler_core.scheduler.shortcuts.evictions import BoundedEvictions, Knowledge
from scheduler_core.scheduler.shortcuts.load_scores import LoadScores
from scheduler_core.scheduler.shortcuts.nominated import NominatedJobs, PassedOverError
from scheduler_core.scheduler.shortcuts.promises import Promises
from scheduler_core.scheduler.shortcuts.shortfall import Shortfalls
from scheduler_core.scheduler.shortcuts.sleeping import Sleeping, SleepingBacklog
from scheduler_core.scheduler.shortcuts.waiting import PodsByJob, StarvingJobs


class AllShortcuts(Shortcuts):
    skips_idle_cycles = True
    keeps_totals = True

    backlog: SleepingBacklog
    predicates: CachedPredicates

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self.backlog = SleepingBacklog()

    def layout_changed(self, tiers: Tiers) -> None:
        nodes = self.ledger.nodes
        self.predicates, self._promises = CachedPredicates(tiers, nodes), Promises(tiers)
        self._shortfalls = Shortfalls(tiers, self.predicates, nodes, self._promises)
        self._pods = PodsByJob()
        self._nominated = NominatedJobs(self._pods, self._promises)
        self._sleeping = Sleeping(self.backlog, self._promises, self._shortfalls, self._nominated)
        self._known = Knowledge(
            self.backlog.for_allocate, self._shortfalls, self._pods, self._nominated, LoadScores(tiers, nodes)
        )
        # These are kept up only once an action has needed them.
        self._evictable: EvictableTotals | None = None
        self._starving: StarvingJobs | None = None

    def open(self, cycle: Cycle, changed: Collection[Job]) -> None:
        super().open(cycle, changed)
        self._sleeping.open(cycle, changed)
        self._begin()
        for job in changed:
            self.predicates.job_changed(job)
            self._pods.pop(job, None)
            if self._evictable:
                self._evictable.job_changed(job)
            if self._starving:
                self._starving.job_changed(job)

    def _begin(self) -> None:
        self._nominated.open(self.cycle)
        self._picker: BatchPicker | None = None
        self._begun: list[Runnable] = []
        self._put_off: list[tuple[Runnable, BoundedEvictions | None]] = []

    def run(self, action: Runnable) -> None:
        self._begun.append(action)
        try:
            self._run(action)
        except PassedOverError as passed_over:
            again = [action for action in self._begun if action.name != "enqueue"]
            self.backlog.for_allocate.wake(passed_over.job)
            self.cycle.start_over()
            self._begin()
            for action in again:
                self.run(action)

    def _run(self, action: Runnable) -> None:
        """An action that can only hold places is put off, as it matters only to a later one that does more."""
        if action.name == "backfill" and not (self.ledger.shapes.any_best_effort or self.cycle.evidence.trace):
            return
        self._nominated.preempts_to_come -= action.name == "preempt"
        evictions = self._eviction_shortcuts(action)
        self._put_off.append((action, evictions))
        if evictions and evictions.changes_nothing():
            return
        while self._put_off:
            action, evictions = self._put_off.pop(0)
            self.evictions = evictions or EvictionShortcuts(self.cycle)
            action.run()

    def jobs_to_update(self) -> Iterable[Job]:
        return self._sleeping.tried if self._promises.stable_conditions else super().jobs_to_update()

    def close(self, held_places: Iterable[Job]) -> None:
        for job in held_places:
            self.backlog.for_allocate.wake(job)

    def jobs_to_enqueue(self) -> JobsByQueue:
        return self._sleeping.jobs_to_enqueue()

    def jobs_to_allocate(self) -> JobsByQueue:
        return self._sleeping.jobs_to_allocate()

    def worth_a_turn(self) -> Callable[[Job], bool]:
        return self._sleeping.worth_a_turn()

    def jobs_to_backfill(self) -> Iterable[Job]:
        """A job that has a pod for backfill never sleeps."""
        return self.backlog.for_allocate.awake

    def node_picker(self, task: Task, within: Mask | None = None, by_resources: bool = True) -> NodePicker:
        if not (self._picker and self._picker.serves(task, within, by_resources)):
            self._picker = BatchPicker(self.cycle, task, within, by_resources)
        return self._picker

    def place_whole_gang(
        self, topology: JobTopology, tasks: deque[Task], allocate_tasks: Callable[..., Statement | None]
    ) -> Statement | None:
        if may_skip_dry_runs(self.cycle, self._promises, topology.job, tasks):
            return WholeGang(self.cycle, topology, allocate_tasks).run(tasks)
        return None

    def starving_jobs(self) -> Mapping[QueueInfo, Sequence[Job]]:
        promises = self._promises
        if self.cycle.evidence.detailed or not (promises.stable_job_order and promises.starves_below_minimum):
            return super().starving_jobs()
        self._starving = self._starving or StarvingJobs(self.cycle)
        return self._starving.by_queue(self.cycle)

    def _eviction_shortcuts(self, action: Runnable) -> BoundedEvictions | None:
        if action.name not in ("preempt", "reclaim"):
            return None
        if self._evictable is None:
            self._evictable = EvictableTotals(self.ledger)
            self.ledger.on_move.append(self._evictable.moved)
        wait_list, stage = self.backlog.for_allocate, PREEMPT if action.name == "preempt" else RECLAIM
        wait_list.wake_those_with_room()
        bounds = EvictionBounds(self.cycle, stage, self._evictable, self._promises)
        return BoundedEvictions(action, bounds, self._known)
