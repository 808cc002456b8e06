"""How doubt passes from job to job: the run is gone through once more, asking who could have fared otherwise."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple, TypeVar

from scheduler_core.history.jobs import job_evicted, topmost
from scheduler_core.history.needs import ANYWHERE, Need, Needs, NodeTable, Request, reasons_of, request_of
from scheduler_core.history.records import Record
from scheduler_core.history.room import Room
from scheduler_core.history.state import State
from scheduler_core.model import codes
from scheduler_core.model.codes import Category
from scheduler_core.model.durations import SECOND
from scheduler_core.model.reasons import Reason

T = TypeVar("T")
Roots = dict[str, str]  # by a cause's code: a job that it reaches by itself

_WHATEVER_OTHERS_DO = (Category.UNSCHEDULED, Category.WITHHELD, Category.DEFERRED, Category.REFUSAL)


class _Wait(NamedTuple):
    """All that decides whether a wait is in doubt, so that jobs that wait alike are asked about once."""

    queue: str | None
    needs: tuple[Need, ...]
    limit: tuple[str | None, str] | None = None  # the queue, or the cluster, and the resource that still hold it back


@dataclass
class _Instant:
    nodes: list[tuple[int, int]] = field(default_factory=list)  # here and below, 1 comes and -1 goes
    pods: list[tuple[Record, int]] = field(default_factory=list)
    unseen: list[tuple[str, int]] = field(default_factory=list)
    waits: list[tuple[str, _Wait, int]] = field(default_factory=list)
    reached: list[tuple[str, str]] = field(default_factory=list)  # a job, and the code of a cause of its own
    placed: list[str] = field(default_factory=list)
    evictions: dict[tuple[str, str], None] = field(default_factory=dict)  # the victim, and whom it made room for


class Competition:
    """`direct` has, for each job and the code of each cause of its own, the time from which it holds."""

    def __init__(
        self, state: State, nodes: NodeTable, needs: Mapping[str, Needs], direct: Mapping[tuple[str, str], int]
    ) -> None:
        self._state, self._nodes, self._needs = state, nodes, needs
        self._room = Room(state, nodes)
        self._jobs = {pod: ref for ref, one in needs.items() for pod in one.job.pods}
        self._queues = {ref: one.job.queue for ref, one in needs.items()}
        self._roots: dict[str, Roots] = {}
        self._roots_by_rules: defaultdict[str, Roots] = defaultdict(dict)
        self._roots_by_queue: defaultdict[str, Roots] = defaultdict(dict)
        self._holding: defaultdict[str, dict[Record, None]] = defaultdict(dict)  # by job
        self._waiting: dict[_Wait, dict[str, None]] = {}
        self._unseen: dict[str, None] = {}
        self._instants: defaultdict[float, _Instant] = defaultdict(_Instant)
        self._schedule_nodes_and_pods()
        for ref, one in needs.items():
            self._schedule_job(ref, one)
        for (ref, code), since in direct.items():
            self._instants[since].reached.append((ref, code))

    def roots(self) -> dict[str, Roots]:
        """Of every undetermined job."""
        for at in sorted(self._instants.keys() - {inf}):
            instant = self._instants[at]
            self._enter(instant)
            known = 0
            while known < len(self._roots):
                known = len(self._roots)
                self._pass_on(instant, at)
        return self._roots

    def _schedule_nodes_and_pods(self) -> None:
        instants, state = self._instants, self._state
        for index, node in enumerate(self._nodes.records):
            instants[max(node.created, 0)].nodes.append((index, 1))
            instants[inf if node.ended is None else node.ended].nodes.append((index, -1))
        for pod in state.records["pod"].values():
            end = inf if pod.ended is None else pod.ended
            if pod.bound is not None and pod.bound < end and pod.data.get("node") in self._nodes.index:
                instants[pod.bound].pods.append((pod, 1))
                instants[end].pods.append((pod, -1))
        for eviction in state.evictions:
            if served := eviction.reason.facts.get("for"):
                instants[eviction.at].evictions[job_evicted(state, eviction), topmost(state, served)] = None

    def _schedule_job(self, ref: str, needs: Needs) -> None:
        scheduler = self._state.records["scheduler"].get("volcano")
        period = scheduler.data.get("period", SECOND) if scheduler else SECOND
        for at, asked in needs.by_time.items():
            self._instants[at].placed.append(ref)
            reasons = reasons_of(needs.job) if at == inf else []
            if reasons and all(codes.category_of(reason) in _WHATEVER_OTHERS_DO for reason in reasons):
                continue
            since = needs.since[at] + 2 * period  # it takes a cycle to be enqueued, and one to be placed
            if since < (until := max(at - 2 * period, min(since + 1, at))):
                wait = _Wait(self._queues[ref], tuple(asked), _limit(reasons))
                self._instants[since].waits.append((ref, wait, 1))
                self._instants[until].waits.append((ref, wait, -1))
        for at, sign in zip(needs.unseen or (), (1, -1), strict=False):
            self._instants[at].unseen.append((ref, sign))

    def _enter(self, instant: _Instant) -> None:
        for index, sign in instant.nodes:
            self._room.move_node(index, sign)
        for pod, sign in instant.pods:
            ref = self._jobs.get(pod, "")
            self._move(pod, sign, ref in self._roots and self._is_movable(pod, ref))
            _keep(self._holding[ref], pod, sign)
        for ref, sign in instant.unseen:
            _keep(self._unseen, ref, sign)
            if ref not in self._roots:
                self._move_demand(ref, sign, doubtful=False)
        for ref, wait, sign in instant.waits:
            if ref not in self._roots:
                _keep(self._waiting.setdefault(wait, {}), ref, sign)
        for ref, code in instant.reached:
            self._mark(ref, {code: ref})

    def _pass_on(self, instant: _Instant, at: float) -> None:
        for wait, refs in list(self._waiting.items()):
            if not refs:
                del self._waiting[wait]
            elif (roots := self._roots_near(wait)) and self._could_have_started(wait):
                for ref in self._waiting.pop(wait):
                    self._mark(ref, roots)
        for ref in (ref for ref in instant.placed if ref not in self._roots):
            wait = _Wait(self._queues[ref], tuple(self._needs[ref].by_time[at]))
            if (roots := self._roots_near(wait)) and self._could_have_waited(ref, wait, at):
                self._mark(ref, roots)
        for victim, served in instant.evictions:
            if served in self._needs and served not in self._roots:
                wait = _Wait(self._queues[served], tuple(self._needs[served].all))
                self._mark(served, self._roots_near(wait) if self._is_hemmed_in(wait) else {})
            self._mark(served, self._roots.get(victim, {}))
            self._mark(victim, self._roots.get(served, {}))

    def _could_have_started(self, wait: _Wait) -> bool:
        room = self._room
        if any(room.always_exceeds(wait.queue, need) for need in wait.needs):
            return False
        if any(self._meet(need, other) for need in wait.needs for other in self._unseen_doubtful()):
            return True
        places = [(need, room.places(need), room.places(need, without_doubtful=True)) for need in wait.needs]
        if any(at_best < need.least for need, _, at_best in places):
            return False
        if wait.limit:
            return room.doubtful_in(*wait.limit)
        short = [at_best > now for need, now, at_best in places if now < need.pods]
        return any(short) if short else self._is_hemmed_in(wait)

    def _is_hemmed_in(self, wait: _Wait) -> bool:
        """Counting does not tell what is in its way, so any undetermined job on its nodes or in its queue may be."""
        resources = {name for need in wait.needs for name, _ in need.request} - {"pods"}
        in_queue = wait.queue and any(self._room.doubtful_in(wait.queue, name) for name in resources)
        return bool(in_queue) or any(map(self._room.doubtful_on, wait.needs))

    def _could_have_waited(self, ref: str, wait: _Wait, at: float) -> bool:
        own: defaultdict[Request, list[int]] = defaultdict(list)
        for pod in (pod for pod in self._needs[ref].job.pods if pod.bound == at and pod in self._holding[ref]):
            own[request_of(pod)].append(self._nodes.index[pod.data["node"]])
        is_unseen = ref in self._unseen
        if is_unseen:
            self._move_demand(ref, -1, doubtful=False)  # it is not its own rival
        room = self._room
        could = any(
            room.could_exceed(wait.queue, need.request) or not room.always_fits(need, own[need.request])
            for need in wait.needs
        )
        if is_unseen:
            self._move_demand(ref, 1, doubtful=False)
        return could

    def _mark(self, ref: str, roots: Roots) -> None:
        if not roots:
            return
        if ref not in self._roots and ref in self._needs:
            self._make_doubtful(ref)
        roots = self._roots[ref] = roots | self._roots.get(ref, {})
        for need in self._demand_of(ref) if ref in self._needs else ():
            self._roots_by_rules[need.rules] = roots | self._roots_by_rules[need.rules]
        for queue in self._room.path(self._queues.get(ref)):
            self._roots_by_queue[queue] = roots | self._roots_by_queue[queue]

    def _make_doubtful(self, ref: str) -> None:
        for pod in (pod for pod in self._holding[ref] if self._is_movable(pod, ref)):
            self._move(pod, -1, doubtful=False)
            self._move(pod, 1, doubtful=True)
        if ref in self._unseen:
            self._move_demand(ref, -1, doubtful=False)
        self._move_demand(ref, 1, doubtful=True)  # for good: on a cluster it may start, and so end, any time later

    def _is_movable(self, pod: Record, ref: str) -> bool:
        """A pod that came with its node is there whatever becomes of its job's others."""
        return not self._needs[ref].by_time or not self._state.template(pod).node_name

    def _demand_of(self, ref: str) -> list[Need]:
        needs = self._needs[ref]
        return needs.all or [Need(ANYWHERE, request_of(pod), 1, 1) for pod in needs.job.pods]

    def _move(self, pod: Record, sign: int, doubtful: bool) -> None:
        queue = self._queues.get(self._jobs.get(pod, ""))
        self._room.move_pod(self._nodes.index[pod.data["node"]], queue, request_of(pod), sign, doubtful)

    def _move_demand(self, ref: str, sign: int, doubtful: bool) -> None:
        for need in self._demand_of(ref):
            self._room.move_demand(need, self._queues[ref], sign, doubtful)

    def _unseen_doubtful(self) -> Iterable[Need]:
        return (need for ref in self._unseen if ref in self._roots for need in self._needs[ref].all)

    def _meet(self, one: Need, other: Need) -> bool:
        return self._nodes.overlap(one.rules, other.rules)

    def _roots_near(self, wait: _Wait) -> Roots:
        """Of the undetermined jobs that share its nodes, or a queue that limits it."""
        found: Roots = {}
        for queue in self._room.path(wait.queue):
            if queue == wait.queue or self._state.records["queue"][queue].data["capability"]:
                found = self._roots_by_queue[queue] | found
        for rules, roots in self._roots_by_rules.items():
            if wait.limit or any(self._nodes.overlap(rules, need.rules) for need in wait.needs):
                found = roots | found
        return found


def _keep(held: dict[T, None], item: T, sign: int) -> None:
    if sign > 0:
        held[item] = None
    else:
        held.pop(item, None)


def _limit(reasons: list[Reason]) -> tuple[str | None, str] | None:
    for reason in (one for top in reasons for one in top.walk()):
        if codes.CLUSTER_OVERCOMMITTED.matches(reason):
            return None, reason.facts["resource"]
        if codes.is_one_of(reason, codes.QUEUE_FULL, codes.QUEUE_SHARE_SPENT):
            return reason.facts["queue"].removeprefix("queue/"), reason.facts["resource"]
    return None
