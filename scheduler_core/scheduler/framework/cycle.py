"""One scheduling cycle, which Volcano calls a session: what its actions share, and what they leave for its close."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Mask
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.statuses import PENDING
from scheduler_core.scheduler.framework.backlog import Backlog
from scheduler_core.scheduler.framework.evidence import Evidence
from scheduler_core.scheduler.framework.fit_errors import FitError, FitErrors, explain_no_fit
from scheduler_core.scheduler.framework.predicates import Predicates, Refusals, Refuser, passing, unresolvable
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.framework.victims import Victims
from scheduler_core.scheduler.framework.window import Window
from scheduler_core.scheduler.policies import BestEffort


class Placement(NamedTuple):
    status: str  # Allocated or Pipelined
    node: str
    after_eviction: bool  # onto room that this cycle made for it


class Cycle:
    def __init__(
        self,
        ledger: Ledger,
        tiers: Tiers,
        actions: Sequence[str],
        backlog: Backlog,
        predicates: Predicates,
        window: Window,
        evidence: Evidence,
    ) -> None:
        self.ledger, self.tiers, self.actions, self.backlog = ledger, tiers, actions, backlog
        self.predicates, self.window, self.evidence = predicates, window, evidence
        self.nodes, self.policies, self.now = ledger.nodes, ledger.policies, ledger.cluster.now
        self._window_start = window.start
        self.enqueued: list[Job] = []
        self.placed: dict[Task, bool] = {}  # allocated, pipelined or binding; true where someone was evicted for it
        self.ungated: dict[Task, None] = {}  # their allocation gates are lifted as the cycle closes
        self.rolled_back: dict[Task, Placement] = {}  # each task's last, unless it has since been placed for good
        self.evictions: list[tuple[Task, Reason[codes.Evicted]]] = []
        self.preemptors: dict[Job, None] = {}  # for which someone has been evicted, even if that was rolled back
        self.fit_errors: defaultdict[Job, FitErrors] = defaultdict(FitErrors)
        self.pre_filtered: dict[Task, Refusals] = {}  # each nominated task's, from when an action last tried it
        self.hidden: dict[Task, None] = {}  # victims that were spared, and that Kubernetes' filters still take for gone

    @cached_property
    def victims(self) -> Victims:
        return Victims.of(self.tiers, self.policies.evictions)

    def enqueue(self, job: Job) -> None:
        job.phase = "Inqueue"
        self.backlog.update(job)
        self.enqueued.append(job)
        self.evidence.step("enqueue", job)

    def spare(self, victim: Task, status: str) -> None:
        """Rolls its eviction back."""
        if self.tiers.loses_victims:
            self.hidden[victim] = None
        self.ledger.move(victim, status, victim.node, victim in self.hidden)

    def start_over(self) -> None:
        """Undoes every placement and eviction, committed or not."""
        for task in self.placed:
            self.ledger.move(task, PENDING, None)
        for victim in (*(victim for victim, _ in self.evictions), *self.hidden):
            self.ledger.move(victim, victim.pod.status_from_phase(), victim.node)
        for left in self.placed, self.rolled_back, self.preemptors, self.fit_errors, self.pre_filtered, self.hidden:
            left.clear()
        self.evictions.clear()
        self.window.start = self._window_start

    def valid(self, jobs: Iterable[Job]) -> list[Job]:
        """Those that have pending tasks, and members enough to be scheduled at all."""
        return [job for job in jobs if job.pending and not self.tiers.job_invalid(job)]

    def starving_jobs(self) -> list[Job]:
        """Those that may have others evicted."""
        starving = []
        for job in self.valid(self.backlog.to_allocate):
            if self.tiers.job_starving(job):
                starving.append(job)
            else:
                facts: codes.NotStarving = {"started": job.started, "minimum": job.minimum}
                self.evidence.no_eviction(job, codes.NOT_STARVING(self.evidence.action, facts))
        return starving

    def is_held_back(self, task: Task) -> bool:
        return self.policies.gated_pods_wait and task.gated

    def awaits_queue(self, task: Task) -> bool:
        """Whether allocate lifts its gate once its queue has room."""
        template = task.pod.template
        opted_in = template.has_only_allocation_gate and template.wants_allocation_gate
        return opted_in and self.policies.lifts_allocation_gates and not task.shape.best_effort

    def may_evict_for(self, task: Task) -> bool:
        return task.may_preempt or not self.policies.evictions.honours_never

    def pending_tasks(self, job: Job) -> list[Task]:
        """In task order, without those behind a scheduling gate."""
        return self.tiers.in_task_order([task for task in job.pending if not (task.gated and self.is_held_back(task))])

    def tasks_to_allocate(self, job: Job) -> list[Task]:
        """The pending tasks that are not left to backfill, in an order that no rollback has shuffled."""
        takes_best_effort = self.policies.best_effort is BestEffort.ALLOCATED
        pending = [t for t in job.tasks if t in job.pending and (takes_best_effort or not t.shape.best_effort)]
        return [task for task in pending if not (task.gated and self.is_held_back(task)) or self.awaits_queue(task)]

    def pre_filter(self, task: Task) -> Refusals:
        """The dynamic filters' refusals, for an action that is about to try the task."""
        refusals = self.predicates.dynamic(task)
        if task.pod.nominated_node:
            self.pre_filtered[task] = refusals
        return refusals

    def fit_error(self, task: Task, refusals: Refusals, free: Integers | None, within: Mask | None = None) -> FitError:
        """`refusals` are the dynamic ones. `free` is None for a task that is placed without a look at resources."""
        found = [*self.predicates.static(task).refusals, *refusals]
        places: dict[Refuser, int] = {plugin: place for place, plugin in enumerate(self.tiers.plugins)}
        found.sort(key=lambda one: places.get(one[0], len(places)))
        return explain_no_fit(self.nodes, self.ledger.cluster.nodes, task, found, free, within, self.evidence.action)

    def no_node_for(self, task: Task, error: FitError) -> None:
        self.fit_errors[task.job].add(task, error)
        self.evidence.task_refused(task, error.reason)

    def nodes_where_eviction_may_help(self, task: Task) -> Mask:
        """Without those that allocate has found hopeless."""
        nodes = self.predicates.static(task).resolvable
        if refusals := self.pre_filter(task):
            nodes = passing(nodes, unresolvable(refusals))
        error = self.fit_errors[task.job].by_task.get(task)
        return nodes if error is None or error.unresolvable is None else nodes & ~error.unresolvable

    def window_for_victims(self, task: Task, place: int) -> Indices:
        """Those of them that one search finds, in its order. `place` is the task's in its job's turn."""
        return self.window.for_victims(self.nodes_where_eviction_may_help(task).nonzero()[0], self.nodes.count, place)
