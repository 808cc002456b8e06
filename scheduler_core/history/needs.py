"""What each job asked of the nodes, and when, as far as a state still shows it."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scheduler_core.history.jobs import Job
from scheduler_core.history.records import WAITING, Record
from scheduler_core.history.state import State
from scheduler_core.model.pods import PodTemplate
from scheduler_core.model.reasons import Reason

Mask = NDArray[np.bool_]
Request = tuple[tuple[str, float], ...]
ANYWHERE = ""


class Need(NamedTuple):
    """So many like pods of one job, which were placed together or still wait."""

    rules: str  # stands for the nodes that they could use
    request: Request
    pods: int
    least: int  # so many must fit for any to start; 0 where the job can do without them


@dataclass
class Needs:
    job: Job
    by_time: dict[float, list[Need]] = field(default_factory=dict)  # when they were placed; infinity if they wait
    since: dict[float, int] = field(default_factory=dict)  # for each of those times, when the wait began
    templates: list[tuple[float, PodTemplate]] = field(default_factory=list)  # the same for each kind of pod
    unseen: tuple[int, float] | None = None  # from when to when it had pods on nodes that the state has forgotten

    @property
    def all(self) -> list[Need]:
        return [need for needs in self.by_time.values() for need in needs]


class NodeTable:
    """Every node that the run has had, and which of them a pod could use."""

    def __init__(self, state: State) -> None:
        gone = {record.name: record for record in state.gone.values() if record.kind == "node"}
        self.records = list((gone | state.records["node"]).values())
        self.index = {record.name: index for index, record in enumerate(self.records)}
        self.masks: dict[str, Mask] = {ANYWHERE: np.ones(len(self.records), bool)}
        self._overlaps: dict[tuple[str, str], bool] = {}
        self._nodes = [state.node(record) for record in self.records]

    def rules_of(self, template: PodTemplate) -> str:
        rules = template.node_rules
        if rules not in self.masks:
            self.masks[rules] = np.array([template.may_use(node) for node in self._nodes], bool)
        return rules

    def overlap(self, rules: str, other: str) -> bool:
        if (rules, other) not in self._overlaps:
            self._overlaps[rules, other] = bool((self.masks[rules] & self.masks[other]).any())
        return self._overlaps[rules, other]


def needs_of(state: State, job: Job, nodes: NodeTable) -> Needs:
    """Pods that came with their node need nothing."""
    needs, alike = Needs(job), defaultdict[tuple[float, str], list[Record]](list)
    for pod in job.pods:
        if (pod.state in WAITING or pod.bound is not None) and not state.template(pod).node_name:
            alike[inf if pod.bound is None else pod.bound, pod.data["manifest"]].append(pod)
    is_whole_gang = len(job.pods) == 1 or (len(job.groups) == 1 and job.groups[0].data["minMember"] >= len(job.pods))
    counts: defaultdict[tuple[float, str, Request], int] = defaultdict(int)
    for (at, _), pods in alike.items():
        template = state.template(pods[0])
        needs.templates.append((at, template))
        needs.since[at] = max(min(needs.since.get(at, pods[0].created), pods[0].created), 0)
        counts[at, nodes.rules_of(template), request_of(pods[0])] += len(pods)
    for (at, rules, request), count in counts.items():
        needs.by_time.setdefault(at, []).append(Need(rules, request, count, count * is_whole_gang))
    if needs.since and not job.started_earlier:  # a job may wait long before it has pods
        needs.since[min(needs.since)] = max(job.created, 0)
    if not job.pods and not job.started_earlier:
        _add_from_groups(needs)
    _note_unseen(needs, state.at)
    return needs


def reasons_of(job: Job) -> list[Reason]:
    """Why it still waits."""
    waiting = [pod for pod in job.pods if pod.state in WAITING]
    parts = ([group for group in job.groups if group.ended is None], waiting, [job.record] if job.record else [])
    return next(filter(None, ([part.reason for part in some if part.reason] for some in parts)), [])


def request_of(pod: Record) -> Request:
    return (*((name, amount) for name, amount in pod.data["request"].items() if amount), ("pods", 1))


def _add_from_groups(needs: Needs) -> None:
    """Its pods have gone, or have yet to be made: they are taken to be alike, and to go anywhere."""
    job = needs.job
    waits = job.ended is None and job.state != "Running"
    at = inf if waits or job.started is None else job.started
    for group in job.groups:
        members = max(group.data["minMember"], 1)
        request = tuple((name, n / members) for name, n in group.data["minResources"].items() if n and name != "pods")
        needs.by_time.setdefault(at, []).append(Need(ANYWHERE, (*request, ("pods", 1)), members, 1))
        needs.since[at] = max(job.created, 0)


def _note_unseen(needs: Needs, now: int) -> None:
    job = needs.job
    if job.started is None or not needs.by_time:
        return
    first_seen = min((pod.bound for pod in job.pods if pod.bound is not None), default=inf)
    until = min(first_seen, now + 1 if job.ended is None else job.ended)
    if job.started < until:
        needs.unseen = job.started, until
