"""Who holds what at one moment."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from scheduler_core.history.calendar import Calendar
from scheduler_core.history.jobs import job_of
from scheduler_core.history.records import HOLDING, TERMINATING, WAITING, Eviction, Record, outage_of
from scheduler_core.history.state import State
from scheduler_core.model import codes
from scheduler_core.model.daemons import PART_OF_THE_NODE
from scheduler_core.model.payloads import SchedulerData
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.formatter import Context
from scheduler_core.wording.phrases import plain_name

Amounts = defaultdict[str, float]


@dataclass(eq=False)
class Holder:
    """A job whose pods hold resources."""

    ref: str
    queue: str | None  # None outside Volcano
    pods: list[Record] = field(default_factory=list)

    @property
    def terminating(self) -> bool:
        return all(pod.state in TERMINATING for pod in self.pods)

    @property
    def can_end(self) -> bool:
        """DaemonSets' and static pods stay as long as their nodes."""
        return not self.ref.startswith(PART_OF_THE_NODE)

    @cached_property
    def held(self) -> Amounts:
        held: Amounts = defaultdict(float)
        for pod in self.pods:
            for resource, value in pod.data["request"].items():
                held[resource] += value
        held["pods"] = len(self.pods)
        return held


class Allocations(Context):
    """Worked out on demand, and once for all the answers about a state."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._named: dict[tuple[str | None, str, bool], list[str]] = {}
        self._ends: dict[Holder, int | None] = {}
        self._charges: dict[tuple[str, tuple[str, ...]], Amounts] = {}
        self._promises: dict[tuple[str | None, str], list[Record]] = {}

    @cached_property
    def jobs(self) -> list[Holder]:
        state, jobs = self.state, dict[str, Holder]()
        holding = {pod.data.get("group") for pod in state.holding_pods()}
        for name in filter(holding.__contains__, state.members):
            pods = [pod for pod in state.pods_of(name) if pod.state in HOLDING and pod.data.get("node")]
            group = state.records["podgroup"].get(name or "")
            queue = group.data["queue"] if group else None
            for part in [pods] if group and pods else [[pod] for pod in pods]:
                ref = job_of(state, part[0])
                jobs.setdefault(ref, Holder(ref, queue)).pods += part
        return list(jobs.values())

    @cached_property
    def configuration(self) -> SchedulerData:
        scheduler = self.state.find("scheduler/volcano")
        return scheduler.data if scheduler else {"actions": [], "tiers": []}

    @cached_property
    def reserved(self) -> dict[str, Counter[str]]:
        """For each job that waits for terminating pods, the nodes on which its own have a place."""
        places: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for group in self.state.records["podgroup"].values():
            if group.reason and any(map(codes.WAITS_FOR_RELEASE.matches, group.reason.causes)):
                nodes = [pod.data.get("pipelined") for pod in self.state.pods_of(group.name) if pod.state in WAITING]
                places[job_of(self.state, group)].update(sorted(filter(None, nodes)))
        return places

    @cached_property
    def last_evictions(self) -> dict[str | None, Eviction]:
        """By the name of the PodGroup that lost the pod."""
        return {eviction.group: eviction for eviction in self.state.evictions}

    @cached_property
    def evictions_for(self) -> dict[str, list[Eviction]]:
        """By the reference of the PodGroup that they made room for."""
        made: dict[str, list[Eviction]] = {}
        for eviction in self.state.evictions:
            if served := eviction.reason.facts.get("for"):
                made.setdefault(served, []).append(eviction)
        return made

    @cached_property
    def used(self) -> defaultdict[str, Amounts]:
        """By node."""
        used: defaultdict[str, Amounts] = defaultdict(lambda: defaultdict(float))
        for pod in (pod for job in self.jobs for pod in job.pods):
            for resource, value in (*pod.data["request"].items(), ("pods", 1)):
                used[pod.data["node"]][resource] += value
        return used

    @cached_property
    def offered(self) -> tuple[str, ...]:
        """The resources that some node has."""
        nodes = self.state.records["node"].values()
        return tuple(sorted({name for node in nodes for name, value in node.data["allocatable"].items() if value}))

    @cached_property
    def node_labels(self) -> dict[str, list[str]]:
        """The values that each label has on some node."""
        labels: dict[str, list[str]] = {}
        for key, value in sorted(
            {pair for node in self.state.records["node"].values() for pair in node.data["labels"].items()}
        ):
            labels.setdefault(key, []).append(value)
        return labels

    def volcano_sees(self, node: Record) -> bool:
        selector = self.configuration.get("nodeSelector")
        return not selector or any(f"{key}:{value}" in selector for key, value in node.data["labels"].items())

    def lineage(self, queue: str) -> list[str]:
        """The queue and its ancestors, by name."""
        line = [queue]
        while (record := self.state.records["queue"].get(line[-1])) and record.data.get("parent") not in (
            None,
            "",
            *line,
        ):
            line.append(record.data["parent"])
        return line

    def within(self, queue: str | None) -> set[str | None]:
        """The names of the queues whose pods count against that reference; with None, all."""
        names = self.state.records["queue"]
        if queue is None:
            return {None, *names}
        return {name for name in names if queue.partition("/")[2] in self.lineage(name)}

    def holding(self, queue: str | None, resource: str) -> list[Holder]:
        """Largest first. A queue is not charged for pods that are terminating."""
        queues = self.within(queue)
        found = [job for job in self.jobs if job.queue in queues and job.held[resource]]
        if queue:
            found = [job for job in found if not job.terminating]
        return sorted(found, key=lambda job: -job.held[resource])

    def holding_at_enqueue(self, queue: str | None, resource: str) -> list[Holder]:
        """enqueue comes first in a cycle, so to it a job that this cycle has bound was still only enqueued."""
        now = self.state.at
        return [job for job in self.holding(queue, resource) if any(pod.bound != now for pod in job.pods)]

    def charged(self, queue: str, states: tuple[str, ...]) -> Amounts:
        """What a queue's pods in those states request."""
        if (queue, states) not in self._charges:
            total = self._charges[queue, states] = defaultdict(float)
            queues = self.within(queue)
            for group in self.state.records["podgroup"].values():
                for pod in self.state.pods_of(group.name) if group.data["queue"] in queues else ():
                    for resource, value in pod.data["request"].items() if pod.state in states else ():
                        total[resource] += value
        return self._charges[queue, states]

    def promised(self, queue: str | None, resource: str) -> list[Record]:
        """The PodGroups that are enqueued and have not started."""
        if (queue, resource) not in self._promises:
            queues = self.within(queue)
            self._promises[queue, resource] = [
                group
                for group in self.state.records["podgroup"].values()
                if group.state == "Inqueue"
                and group.data["queue"] in queues
                and group.data["minResources"].get(resource)
            ]
        return self._promises[queue, resource]

    def ends_at(self, job: Holder) -> int | None:
        """When its last pod goes, if the manifests say."""
        if job not in self._ends:
            ends = [self.pod_ends_at(pod) for pod in job.pods]
            self._ends[job] = None if None in ends else max(end or 0 for end in ends)
        return self._ends[job]

    def outage_at(self, pod: Record) -> Reason[codes.OfNode] | None:
        """If its node is down."""
        node = self.state.recall(f"node/{pod.data.get('node')}")
        return outage_of(node) if node else None

    def pod_ends_at(self, pod: Record) -> int | None:
        template = self.state.template(pod)
        if self.outage_at(pod):
            return None
        if pod.state in TERMINATING:
            if template.states_stop_time:
                return None if template.stop_takes is None else pod.data["deleted"] + template.stop_takes
            # Only a dumped pod lingers without one, and then until its grace period is over.
            due = pod.data["deleted"] + template.grace_period
            return due if due > self.state.at else None
        started = (pod.bound or 0) + template.start_takes if pod.started is None else pod.started
        latest = pod.data.get("started", started)
        return template.ends_at(min(started, latest), latest)

    def name(self, ref: str) -> str:
        group = self.state.recall(ref) if ref.startswith("podgroup/") else None
        return plain_name(job_of(self.state, group) if group else ref)

    def holders(self, queue: str | None, resource: str, at_enqueue: bool = False) -> list[str]:
        if (key := (queue, resource, at_enqueue)) not in self._named:
            jobs = self.holding_at_enqueue(queue, resource) if at_enqueue else self.holding(queue, resource)
            self._named[key] = [plain_name(job.ref) + " while it terminates" * job.terminating for job in jobs]
        return self._named[key]

    def enqueued(self, queue: str | None, resource: str) -> list[str]:
        return [self.name(group.ref) for group in self.promised(queue, resource)]

    def in_place_of(self, ref: str) -> tuple[str, ...]:
        kind, _, key = ref.partition("/")
        if self.state.find(ref):
            return ()
        peers = [one for one in self.state.records[kind].values() if one.namespace == key.rpartition("/")[0]]
        return tuple(sorted(one.short_name for one in peers if one.ref != "queue/root"))

    def now(self) -> int:
        return self.state.at

    def time(self, at: int) -> str:
        if self._calendar is None:
            return super().time(at)
        return self._calendar(at).replace("T", " ").replace("Z", " UTC")

    @cached_property
    def _calendar(self) -> Calendar | None:
        start = self.configuration.get("start")
        return Calendar(datetime.fromisoformat(start)) if start else None
