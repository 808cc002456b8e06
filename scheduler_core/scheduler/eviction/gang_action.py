"""The search: HyperNode by HyperNode, one more bundle at a time, until the gang can be placed."""

from dataclasses import dataclass, field

from scheduler_core.model import codes
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import jobs_of_objects
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import Resources, add_resources, natural_resources
from scheduler_core.scheduler.cache.amounts import asked_for, within
from scheduler_core.scheduler.cache.booleans import TRUE_WORDS
from scheduler_core.scheduler.cache.hypernodes import HyperNode, totals
from scheduler_core.scheduler.cache.jobs import Job, Task, total_request
from scheduler_core.scheduler.cache.nodes import NodeTable
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.cache.statuses import BINDING, BOUND, RUNNING
from scheduler_core.scheduler.eviction.bundles import Bundle, bundles_of
from scheduler_core.scheduler.eviction.findings import eviction_reason, how_decided, protections
from scheduler_core.scheduler.eviction.gang_planner import GangPlanner
from scheduler_core.scheduler.framework.action import Action
from scheduler_core.scheduler.framework.backlog import JobsByQueue, queues_in_turn
from scheduler_core.scheduler.framework.statement import Statement
from scheduler_core.scheduler.framework.tiers import VictimVote
from scheduler_core.scheduler.plugin import Argument

_DEFAULT_DOMAINS = 8
_PREEMPTABLE = "volcano.sh/preemptable"


@dataclass
class GangFindings:
    """What a failed search has to show for itself."""

    shields: dict[Task, Reason] = field(default_factory=dict)
    allowed: set[Task] = field(default_factory=set)
    freed: list[tuple[HyperNode, Resources]] = field(default_factory=list)  # with every allowed victim gone


class GangEviction(Action):
    ARGUMENTS = (
        Argument("maxDomains", "int", _DEFAULT_DOMAINS, "How many HyperNodes to search for victims."),
        Argument("allowWholeBundle", "bool", True, "Break a victim's gang where its spare pods are not enough."),
    )

    def refuse_queue(self, queue: QueueInfo) -> Reason | None:
        return None

    def refuse_tasks(self, queue: QueueInfo, tasks: list[Task]) -> Reason | None:
        return None

    def ruled_out(self, preemptor: Job, task: Task) -> Reason | None:
        """Why a pod of another job is no candidate."""
        raise NotImplementedError

    def victim_ranks(self, preemptor: Job, jobs: set[Job]) -> dict[Job, int]:
        """Those of a lower rank lose their pods first."""
        raise NotImplementedError

    def execute(self) -> None:
        preemptors = JobsByQueue(self.tiers, self.cycle.starving_jobs())
        for queue in queues_in_turn(preemptors.queues(), self.tiers):
            self.evidence.step("queue", queue=queue.ref)
            queue_refusal = self.refuse_queue(queue)
            for job in preemptors.drain(queue):
                self.evidence.step("job", job)
                planner = GangPlanner(self.cycle, self.shortcuts, job)
                if not planner.tasks:
                    continue
                if refusal := queue_refusal or self.refuse_tasks(queue, planner.tasks):
                    facts: codes.QueueMayNotEvict = {"pod": planner.tasks[0].pod.ref}
                    self.evidence.no_eviction(job, codes.QUEUE_MAY_NOT_EVICT(self.name, facts, (refusal,)))
                else:
                    self._make_room(planner)

    def _make_room(self, planner: GangPlanner) -> None:
        findings = GangFindings()
        batches = self.tiers.hypernode_gradients(planner.topology.search(evicting=True))
        most = self.arguments["maxDomains"] if self.arguments["maxDomains"] > 0 else _DEFAULT_DOMAINS
        domains = [domain for batch in batches for domain in batch][:most]
        if not any(self._evict_in(domain, planner, findings) for domain in domains):
            self.evidence.no_eviction(planner.job, self._failure(planner, findings))
        elif self._meets_allocate(planner):
            message = (
                f"allocate and {self.name} both place {planner.job.ref} in one cycle. Volcano then places some of its "
                "pods a second time, which is not simulated"
            )
            reach = jobs_of_objects(planner.job.ref)
            self.cycle.ledger.cluster.warn(Problem("warning", "unsimulated-second-placement", message, reach=reach))

    def _meets_allocate(self, planner: GangPlanner) -> bool:
        """After replaying a dry run, Volcano's sub-groups go on listing the pods that it placed as pending."""
        actions, job = self.cycle.actions, planner.job
        by_dry_run = bool(job.subgroup_policies) or planner.topology.has_limit
        replayed = by_dry_run and any(task.status == BINDING for task in job.tasks)
        return replayed or "allocate" in actions[actions.index(self.name) :]

    def _evict_in(self, domain: HyperNode, planner: GangPlanner, findings: GangFindings) -> bool:
        """At least one bundle goes, even where the room that is free would have done."""
        cycle = self.cycle
        bundles, vote = self._bundles_in(domain, planner, findings)
        room = _idle_or_releasing(self.nodes, domain, planner.need)
        for count, bundle in enumerate(bundles, 1):
            findings.allowed.update(bundle.tasks)
            if not within(planner.need, add_resources(room, total_request(bundle.tasks))):
                continue
            statement = Statement(cycle, planner.job)
            for taken in bundles[:count]:
                for victim in taken.tasks:
                    candidates = sum(len(one.tasks) for one in bundles)
                    reason = eviction_reason(cycle, planner.tasks[0], victim, candidates)
                    order = "whole-gang" if taken.breaks_gang else "spare"
                    decided = how_decided(self.tiers, "shield_from_gang", vote, victim)
                    statement.evict(victim, codes.EVICTED(reason.by, {**reason.facts, **decided, "order": order}))
            if planner.pipeline(domain, statement):
                statement.commit()
                return True
            statement.discard()
        findings.freed.append((domain, room))
        return False

    def _bundles_in(
        self, domain: HyperNode, planner: GangPlanner, findings: GangFindings
    ) -> tuple[list[Bundle], VictimVote]:
        """Those that may be evicted, in order, and the vote that says so."""
        job, shields = planner.job, findings.shields
        bundles = list(bundles_of(self._candidates(job, domain, shields)))
        ranks = self.victim_ranks(job, {bundle.job for bundle in bundles})
        bundles.sort(key=lambda one: (one.breaks_gang, ranks[one.job], -one.worth(planner.need), one.job.sort_name))
        ordered = [task for bundle in bundles for task in bundle.tasks]
        if not ordered:
            return [], VictimVote([], {}, {}, {})
        vote = self.tiers.victims(
            "shield_from_gang", ordered, lambda plugin: plugin.shield_from_gang(job, self.name, ordered)
        )
        shields |= (
            vote.shields
            if self.tiers.at["shield_from_gang"]
            else dict.fromkeys(ordered, codes.NO_VICTIM_RULE(self.name, {}))
        )
        unprotected, usable = set(vote.allowed), []
        for bundle in bundles:
            tasks = [task for task in bundle.tasks if task in unprotected]
            if bundle.breaks_gang and len(tasks) < len(bundle.tasks):
                shields |= dict.fromkeys(tasks, codes.GANG_PARTLY_PROTECTED(self.name, {}))
            elif bundle.breaks_gang and not self.arguments["allowWholeBundle"]:
                shields |= dict.fromkeys(tasks, codes.WOULD_BREAK_GANG(self.name, {"minimum": bundle.job.minimum}))
            elif tasks:
                usable.append(bundle._replace(tasks=tasks))
        return usable, vote

    def _candidates(self, preemptor: Job, domain: HyperNode, shields: dict[Task, Reason]) -> list[Task]:
        candidates = []
        for task in (task for index in domain.nodes.nonzero()[0] for task in self.nodes.tasks[index]):
            if task.status not in (RUNNING, BOUND) or task.job is preemptor:
                continue
            if reason := self._never_a_victim(task) or self.ruled_out(preemptor, task):
                shields[task] = reason
            else:
                candidates.append(task)
        return candidates

    def _never_a_victim(self, task: Task) -> Reason | None:
        if not task.job.queue_info:
            return codes.NOT_VOLCANO_POD(self.name, {})
        group = task.job.podgroup
        if (group.labels | group.annotations).get(_PREEMPTABLE, "true") not in TRUE_WORDS:
            return codes.JOB_NOT_PREEMPTABLE(self.name, {})
        return None if task.preemptable else codes.MARKED_NOT_PREEMPTABLE(self.name, {})

    def _failure(self, planner: GangPlanner, findings: GangFindings) -> Reason:
        need = planner.need
        facts: codes.NoGangVictims = {
            "need": natural_resources(asked_for(need)),
            "pods": len(planner.tasks),
            "domains": len(findings.freed),
            "allowed": len(findings.allowed),
            "enough": any(within(need, room) for _, room in findings.freed),
        }
        if findings.freed:
            domain, room = max(findings.freed, key=lambda one: sum(min(one[1][name] / need[name], 1) for name in need))
            facts["free"] = natural_resources({name: max(room[name], 0) for name in asked_for(need)})
            if domain.ref:
                facts["hypernode"] = domain.ref
        obstacles = (planner.obstacle,) if planner.obstacle else ()
        return codes.NO_GANG_VICTIMS(self.name, facts, (*obstacles, *protections(findings.shields.items())))


def _idle_or_releasing(nodes: NodeTable, domain: HyperNode, need: Resources) -> Resources:
    """Room that is promised to a pipelined task counts too."""
    room = dict(zip(need, map(int, totals(nodes, nodes.future, [domain], need)[0]), strict=True))
    promised = (task for task, index in nodes.pipelined.items() if domain.nodes[index])
    return add_resources(room, total_request(promised))
