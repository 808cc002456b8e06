"""How the plugins' opinions combine: in order for sorting, by tier for votes and victims."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.durations import SECOND
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.arrays import Scores
from scheduler_core.scheduler.cache.hypernodes import HyperNode
from scheduler_core.scheduler.cache.jobs import Job, SubGroup, Task
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.framework.flags import STAGE_FLAGS
from scheduler_core.scheduler.placement.job_topology import HyperNodeSearch
from scheduler_core.scheduler.placement.load import Load
from scheduler_core.scheduler.plugin import Plugin, Shields, Vote


class VictimVote(NamedTuple):
    allowed: list[Task]
    shields: dict[Task, Reason]
    answers: dict[Plugin, dict[Task, Reason]]  # whom each plugin that was asked protects; the last one's tier decided
    overruled: dict[Task, Reason]  # the shields that left nobody, before a later plugin started afresh


class Tiers:
    def __init__(self, tiers: Sequence[Sequence[Plugin]]) -> None:
        self.plugins = [plugin for tier in tiers for plugin in tier]
        self.numbers = {plugin: number for number, tier in enumerate(tiers, 1) for plugin in tier}
        self.loses_victims = any(plugin.loses_victims for plugin in self.plugins)
        self.by_tier: dict[str, list[list[Plugin]]] = {}  # for each stage, the tiers in which someone joins it
        self.at: dict[str, list[Plugin]] = {}  # the same, in one list
        self.turned_off: dict[str, list[Plugin]] = {}  # those that would join it but for their flag
        for stage, flag in STAGE_FLAGS.items():
            self.turned_off[stage] = [p for p in self.plugins if not p.flags.get(flag, True) and p.joins(stage)]
            joined = [[p for p in tier if p.joins(stage) and p.flags.get(flag, True)] for tier in tiers]
            self.by_tier[stage] = [tier for tier in joined if tier]
            self.at[stage] = [plugin for tier in joined for plugin in tier]

    def namespace_key(self, namespace: str) -> tuple[Any, ...]:
        return (*[plugin.namespace_order(namespace) for plugin in self.at["namespace_order"]], namespace)

    def judges_jobs_alone(self, *stages: str) -> bool:
        """Whether their answers for a job change only when the job, a node or a queue does."""
        return all(plugin.stable_job_order for stage in stages for plugin in self.at[stage])

    def queue_key(self, queue: QueueInfo) -> tuple[Any, ...]:
        return (*[plugin.queue_order(queue) for plugin in self.at["queue_order"]], queue.age_order)

    def job_rank(self, job: Job) -> list[Any]:
        return [plugin.job_order(job) for plugin in self.at["job_order"]]

    def job_key(self, job: Job) -> tuple[Any, ...]:
        return self.job_rank(job), job.podgroup.created // SECOND, job.sort_name

    def subgroup_key(self, subgroup: SubGroup) -> tuple[Any, ...]:
        return [plugin.subgroup_order(subgroup) for plugin in self.at["subgroup_order"]], subgroup.index, subgroup.name

    def in_task_order(self, tasks: Iterable[Task]) -> list[Task]:
        """By the plugins, then by the index in the name where all have one, then by age."""
        indices = {task: task.index for task in tasks}
        if len(indices) < 2:
            return list(indices)
        distinct = set(indices.values())
        ordered = list(indices)
        # Each sort is stable, so the last has the first say.
        if None in distinct or len(distinct) < len(ordered):
            ordered.sort(key=attrgetter("age_order"))
        if None not in distinct:
            ordered.sort(key=lambda task: indices[task] or 0)
        for plugin in reversed(self.at["task_order"]):
            ordered.sort(key=plugin.task_order)
        return ordered

    def refuse_enqueue(self, job: Job) -> Reason | None:
        for tier in self.by_tier["enqueue_vote"]:
            permitted = False
            for plugin in tier:
                vote = plugin.enqueue_vote(job)
                if isinstance(vote, Reason):
                    return vote
                if vote is Vote.REJECT:
                    return codes.ENQUEUE_REJECTED(plugin.name, {})
                permitted |= vote is Vote.PERMIT
            if permitted:
                break
        return None

    def job_invalid(self, job: Job) -> Reason | None:
        for plugin in self.at["job_invalid"]:
            if reason := plugin.job_invalid(job):
                return reason
        return None

    def job_ready(self, job: Job) -> bool:
        for plugin in self.at["job_ready"]:  # noqa: SIM110  # a generator would take twice as long
            if not plugin.job_ready(job):
                return False
        return True

    def job_pipelined(self, job: Job) -> bool:
        return self._carried("job_pipelined", lambda plugin: plugin.job_pipelined(job))

    def job_starving(self, job: Job) -> bool:
        tiers = self.by_tier["job_starving"]
        for plugin in tiers[0] if tiers else ():
            if not plugin.job_starving(job):
                return False
        return bool(tiers)

    def job_unschedulable(self, job: Job) -> bool:
        return any(plugin.job_unschedulable(job) for plugin in self.at["job_unschedulable"])

    def gang_ready(self, job: Job, subgroup: SubGroup | None) -> bool:
        if subgroup is None:
            return self.job_ready(job)
        return all(plugin.subgroup_ready(subgroup) for plugin in self.at["subgroup_ready"])

    def gang_pipelined(self, job: Job, subgroup: SubGroup | None) -> bool:
        if subgroup is None:
            return self.job_pipelined(job)
        return self._carried("subgroup_pipelined", lambda plugin: plugin.subgroup_pipelined(subgroup))

    def overused(self, queue: QueueInfo) -> Reason | None:
        return _first(plugin.overused(queue) for plugin in self.at["overused"])

    def refuse_allocation(self, task: Task, after: int = 0) -> Reason | None:
        for plugin in self.at["refuse_allocation"]:
            if refusal := plugin.refuse_allocation(task, after):
                return refusal
        return None

    def refuse_reclaim(self, queue: QueueInfo, tasks: Sequence[Task]) -> Reason | None:
        return _first(plugin.refuse_reclaim(queue, tasks) for plugin in self.at["refuse_reclaim"])

    def victims(
        self, stage: str, candidates: Sequence[Task], ask: Callable[[Plugin], Shields], afresh: bool = True
    ) -> VictimVote:
        """Who may be evicted, and why the others may not.

        The first tier that leaves anyone unprotected decides. So a plugin that protects every candidate is overruled
        by the next tier, and where two plugins leave nobody between them, the next in the tier starts afresh.
        Unless `afresh`, that holds only until some plugin has given up a pod: after that, nobody stays nobody.
        """
        shields: dict[Task, Reason] = {}
        overruled: dict[Task, Reason] = {}
        answers: dict[Plugin, dict[Task, Reason]] = {}
        starting_from = candidates
        for tier in self.by_tier[stage]:
            victims: list[Task] = []
            for plugin in tier:
                if starting_from and not victims:
                    overruled, shields = overruled or shields, {}
                protected = answers[plugin] = dict(ask(plugin))
                shields = protected | shields
                victims = [task for task in victims or starting_from if task not in protected]
                if len(protected) == len(candidates):
                    break
                if not afresh:
                    starting_from = ()
            if victims:
                return VictimVote(victims, shields, answers, overruled)
        return VictimVote([], shields, answers, overruled)

    def victim_tasks(self, running: Sequence[Task]) -> dict[Task, Reason]:
        """All whom any plugin names, in the first tier that names anyone."""
        for tier in self.by_tier["victim_tasks"]:
            if victims := {task: reason for plugin in tier for task, reason in plugin.victim_tasks(running)}:
                return victims
        return {}

    def can_seat(self, task: Task, index: int) -> bool:
        return all(plugin.can_seat(task, index) for plugin in self.at["can_seat"])

    def scores_by_plugin(self, task: Task, load: Load) -> list[tuple[str, Scores]]:
        found = [(plugin.name, plugin.score_load(load)) for plugin in self.at["score_load"]]
        found += [(plugin.name, plugin.score(task, load.indices)) for plugin in self.at["score"]]
        return [(name, scores) for name, scores in found if scores is not None]

    def load_scores(self, load: Load) -> Scores:
        total = np.zeros(len(load.indices))
        for plugin in self.at["score_load"] if len(total) else ():
            if (scores := plugin.score_load(load)) is not None:
                total += scores
        return total

    def total_scores(self, task: Task, load: Load) -> Scores:
        return sum((scores for _, scores in self.scores_by_plugin(task, load)), np.zeros(len(load.indices)))

    def hypernode_gradients(self, search: HyperNodeSearch) -> list[list[HyperNode]]:
        """The first plugin with a say decides. Without one, Volcano pays no heed to the limit."""
        plugins = self.at["hypernode_gradients"]
        return plugins[0].hypernode_gradients(search) if plugins else [[search.within]]

    def _carried(self, stage: str, ask: Callable[[Plugin], Vote]) -> bool:
        for tier in self.by_tier[stage]:
            votes = [ask(plugin) for plugin in tier]
            if Vote.REJECT in votes or Vote.PERMIT in votes:
                return Vote.REJECT not in votes
        return True


def _first(reasons: Iterable[Reason | None]) -> Reason | None:
    return next(filter(None, reasons), None)
