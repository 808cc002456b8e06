"""The reference, watching each plugin's answers for one that its own promise has ruled out."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import Problem
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.amounts import TOLERANCE
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.shortcuts import Runnable, Shortcuts
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.plugin import Plugin, Refusal, Shields, Vote


class Audit(Shortcuts):
    """A broken promise becomes an error among the run's problems, once for each plugin."""

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self._watched: set[Plugin] = set()
        self._broken: set[tuple[str, str]] = set()
        self._order_keys: dict[Job, list[Any]] = {}

    def open(self, cycle: Cycle, changed: Collection[Job]) -> None:
        super().open(cycle, changed)
        self._changed: Collection[Job] | None = changed

    def run(self, action: Runnable) -> None:
        if self._changed is not None:  # the plugins have opened, and no action has run
            self._check_job_order(self._changed)
            self._changed = None
        super().run(action)

    def _check_job_order(self, changed: Collection[Job]) -> None:
        plugins = [plugin for plugin in self.cycle.tiers.at["job_order"] if plugin.stable_job_order]
        before, self._order_keys = self._order_keys, {job: [p.job_order(job) for p in plugins] for job in self.backlog}
        for job in (job for job in self._order_keys if job in before and job not in changed):
            for plugin, old, new in zip(plugins, before[job], self._order_keys[job], strict=True):
                if old != new:
                    self._report(plugin, "stable_job_order", f"its key for {job.ref} has changed, and the job has not")

    def layout_changed(self, tiers: Tiers) -> None:
        super().layout_changed(tiers)
        checks: dict[str, Callable[..., Any]] = {
            "enqueue_vote": self._enqueue_vote,
            "refuse_allocation": self._refuse_allocation,
            "refuse_reclaim": self._refuse_reclaim,
            "job_ready": self._job_ready,
            "job_starving": self._job_starving,
            "filter": self._filter,
            "job_pipelined": self._job_pipelined,
            "shield_from_preempt": partial(self._shield, "shield_from_preempt"),
            "shield_from_reclaim": partial(self._shield, "shield_from_reclaim"),
        }
        for plugin in set(tiers.plugins) - self._watched:
            self._watched.add(plugin)
            for stage, check in checks.items():
                setattr(plugin, stage, partial(check, plugin, getattr(plugin, stage)))

    def _enqueue_vote(self, plugin: Plugin, vote_on: Callable[[Job], Vote | Reason], job: Job) -> Vote | Reason:
        beyond = [name for name, need in job.min_asked.items() if need > plugin.enqueue_room(job.queue, name)]
        vote = vote_on(job)
        if not isinstance(vote, Vote | Reason):
            self._report(plugin, "to return a Vote", f"enqueue_vote gives {vote!r}, which counts as abstaining")
        elif beyond and vote in (Vote.PERMIT, Vote.ABSTAIN):
            self._report(plugin, "enqueue_room", f"it has too little {beyond[0]} for {job.ref}, yet does not reject it")
        return vote

    def _refuse_allocation(
        self, plugin: Plugin, refuse: Callable[[Task, int], Reason | None], task: Task, after: int = 0
    ) -> Reason | None:
        refusal = refuse(task, after)
        if not refusal:
            self._check_room(plugin, "allocation_room", task)
        return refusal

    def _refuse_reclaim(
        self, plugin: Plugin, refuse: Callable[..., Reason | None], queue: QueueInfo, tasks: Sequence[Task]
    ) -> Reason | None:
        refusal = refuse(queue, tasks)
        if plugin.reclaim_obeys_room and not refusal:
            self._check_room(plugin, "reclaim_obeys_room", tasks[0])
        return refusal

    def _check_room(self, plugin: Plugin, promise: str, task: Task) -> None:
        for name, need in task.shape.asked.items():
            if need > plugin.allocation_room(task.job.queue, name):
                self._report(plugin, promise, f"it has too little {name} for {task.pod.ref}, yet does not refuse it")

    def _job_ready(self, plugin: Plugin, is_ready: Callable[[Job], bool], job: Job) -> bool:
        ready = is_ready(job)
        if ready and plugin.needs_minimum and not job.is_ready:
            self._report(plugin, "needs_minimum", f"it calls {job.ref} ready below its minimum")
        return ready

    def _job_starving(self, plugin: Plugin, is_starving: Callable[[Job], bool], job: Job) -> bool:
        starving = is_starving(job)
        if plugin.starves_below_minimum and not (starving or job.is_pipelined):
            self._report(plugin, "starves_below_minimum", f"it does not call {job.ref} starving below its minimum")
        return starving

    def _filter(self, plugin: Plugin, refuse: Callable[[Task], Sequence[Refusal]], task: Task) -> Sequence[Refusal]:
        refusals = refuse(task)
        if plugin.skips_pre_filter(task) and any(one.from_pre_filter or not one.resolvable for one in refusals):
            self._report(plugin, "skips_pre_filter", f"it gives {task.pod.ref} such a refusal")
        return refusals

    def _job_pipelined(self, plugin: Plugin, vote_on: Callable[[Job], Vote], job: Job) -> Vote:
        vote = vote_on(job)
        if not isinstance(vote, Vote):
            self._report(plugin, "to return a Vote", f"job_pipelined gives {vote!r}, which counts as abstaining")
        elif vote is not Vote.REJECT and plugin.needs_minimum and not job.is_pipelined:
            self._report(plugin, "needs_minimum", f"it lets {job.ref} keep its places below its minimum")
        return vote

    def _shield(
        self, stage: str, plugin: Plugin, shield: Callable[..., Shields], preemptor: Task, candidates: Sequence[Task]
    ) -> Shields:
        protected = dict(shield(preemptor, candidates))
        offered: defaultdict[QueueInfo, list[Task]] = defaultdict(list)
        for task in (task for task in candidates if task not in protected):
            job = task.job
            offered[job.queue].append(task)
            is_covered = job is not preemptor.job or len({one.pod.template for one in job.tasks}) == 1
            if is_covered and plugin.protects_all(stage, preemptor.job.priority, job.queue, job.priority):
                self._report(plugin, "protects_all", f"it gives up {task.pod.ref} to {preemptor.pod.ref}")
        for queue, tasks in offered.items() if stage == "shield_from_reclaim" else ():
            if plugin.protects_all_now(queue):
                self._report(plugin, "protects_all_now", f"it gives up {tasks[0].pod.ref} to {preemptor.pod.ref}")
            if allowance := plugin.reclaim_allowance(queue):
                amounts = [task.shape.request.get(allowance[0], 0) for task in tasks]
                if sum(amounts) - max(amounts) > allowance[1] - TOLERANCE:
                    self._report(plugin, "reclaim_allowance", f"it gives up more {allowance[0]} of {queue.ref}")
        return protected.items()

    def _report(self, plugin: Plugin, promise: str, how: str) -> None:
        if (plugin.name, promise) not in self._broken:
            self._broken.add((plugin.name, promise))
            cluster = self.ledger.cluster
            message = f"{plugin.name} breaks its promise {promise}: at {format_duration(cluster.now)} {how}"
            cluster.warn(Problem("error", "broken-promise", message))
