"""Every point at which a run may skip work. This form skips none, and is the reference for the one that does."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Protocol

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.arrays import Indices, Mask
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.backlog import Backlog, JobsByQueue
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.node_picker import NodePicker
from scheduler_core.scheduler.framework.predicates import Predicates
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.placement.job_topology import JobTopology
from scheduler_core.scheduler.placement.load import Load

Search = Callable[[], Reason | None]


class Runnable(Protocol):
    name: ClassVar[str]
    arguments: Mapping[str, Any]

    def run(self) -> None: ...


class Shortcuts:
    skips_idle_cycles = False  # whether the clock may jump over cycles that would repeat the last
    keeps_totals = False  # whether the ledger, and all that is worked out from it, outlasts a cycle

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.backlog = Backlog()

    # For the scheduler.

    def layout_changed(self, tiers: Tiers) -> None:
        self.predicates = Predicates(tiers, self.ledger.nodes)

    def open(self, cycle: Cycle, changed: Collection[Job]) -> None:
        self.cycle = cycle
        self.evictions = EvictionShortcuts(cycle)  # for the action that is running

    def run(self, action: Runnable) -> None:
        action.run()

    def jobs_to_update(self) -> Iterable[Job]:
        """Besides those that have changed, been enqueued, held a place or lost a pod."""
        return self.ledger.jobs.values()

    def close(self, held_places: Iterable[Job]) -> None:
        pass

    # For the actions.

    def jobs_to_enqueue(self) -> JobsByQueue:
        return JobsByQueue(self.cycle.tiers, self.backlog.to_enqueue)

    def jobs_to_allocate(self) -> JobsByQueue:
        return JobsByQueue(self.cycle.tiers, self.cycle.valid(self.backlog.to_allocate))

    def worth_a_turn(self) -> Callable[[Job], bool]:
        """For an allocate whose order hangs on every job's turn: says whether a job's first could come to anything."""
        return lambda job: True

    def jobs_to_backfill(self) -> Iterable[Job]:
        return self.backlog.to_allocate

    def node_picker(self, task: Task, within: Mask | None = None, by_resources: bool = True) -> NodePicker:
        return NodePicker(self.cycle, task, within, by_resources)

    def place_whole_gang(
        self, topology: JobTopology, tasks: deque[Task], allocate_tasks: Callable[..., Statement | None]
    ) -> Statement | None:
        """What the search of all HyperNodes would give, if it would allocate all the tasks. None leaves it to that."""
        return None

    def starving_jobs(self) -> Mapping[QueueInfo, Sequence[Job]]:
        """Each queue's, in job order."""
        jobs = JobsByQueue(self.cycle.tiers, self.cycle.starving_jobs())
        return {queue: list(jobs.drain(queue)) for queue in jobs.queues()}


class EvictionShortcuts:
    """For one run of preempt or reclaim."""

    def __init__(self, cycle: Cycle) -> None:
        self.cycle = cycle

    def worth_evicting_for(self, jobs: Iterable[Job]) -> Iterable[Job]:
        """Of one queue's jobs, one by one as their turns come, those for which evicting others might leave a trace."""
        return jobs

    def worth_preempting_within(self, jobs: Iterable[Job]) -> Iterable[Job]:
        """The same for evicting their own pods."""
        return jobs

    def ends_turn(self, statement: Statement) -> bool:
        """Ask after a search for victims has failed. True where those for the job's other tasks are sure to."""
        return False

    def search_once(self, search: Search, task: Task, statement: Statement) -> Reason | None:
        """Has the action search for the task's victims, unless that is sure to fail as it just has."""
        return search()

    def nodes_to_search(self, task: Task, nodes: Indices, statement: Statement) -> Iterable[int]:
        """Those of the nodes on which the search for victims might come to something, in the same order."""
        in_order: list[int] = nodes.tolist()
        return in_order

    def nodes_by_score(self, task: Task, nodes: Indices, statement: Statement, within_job: bool) -> Iterable[int]:
        """The same, the best first."""
        scores = self.cycle.tiers.total_scores(task, Load(self.cycle.nodes, nodes, task.shape))
        in_order: list[int] = nodes[(-scores).argsort(kind="stable")].tolist()
        return in_order
