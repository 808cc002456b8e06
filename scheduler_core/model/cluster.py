"""The store where scheduler and controllers meet. Every write is logged as a change and told to its watchers."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, Literal, cast

from scheduler_core.model.agenda import Agenda
from scheduler_core.model.changes import GONE, REFUSED, ChangeLog
from scheduler_core.model.flags import Flags
from scheduler_core.model.objects import Body, Node, Object, PodGroup, Queue, merge_patch
from scheduler_core.model.payloads import Payload, PodData, WorkloadData
from scheduler_core.model.pods import DEFAULT_SCHEDULER, Pod
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import NO_JOB, Reach
from scheduler_core.model.reasons import Reason
from scheduler_core.model.storage import Storage
from scheduler_core.model.ties import Ties
from scheduler_core.releases import Release

# added, edited (a new manifest or group), state and removed happen to any kind; the rest to pods alone.
WatchEvent = Literal["added", "edited", "state", "removed", "bound", "phase", "containers", "deleting"]
Watcher = Callable[[Any, WatchEvent], None]

_PHASE_DATA: dict[str, PodData] = {phase: {"phase": phase} for phase in ("Pending", "Running", "Succeeded", "Failed")}
_SYSTEM_CLASSES = {
    "system-cluster-critical": {"value": 2_000_000_000},
    "system-node-critical": {"value": 2_000_001_000},
}


def priority_value(classes: Mapping[str, Body], name: str) -> int:
    """The value of the PriorityClass of that name, or else of the global default."""
    if named := classes.get(name) or _SYSTEM_CLASSES.get(name):
        return int(named.get("value") or 0)
    defaults = [body for body in classes.values() if body.get("globalDefault")]
    return int(defaults[-1].get("value") or 0) if defaults else 0


class Cluster:
    def __init__(self, release: Release, ties: Ties | None = None, flags: Flags | None = None) -> None:
        self.release, self.ties, self.flags = release, ties or Ties(), flags or Flags()
        self.now = 0
        self.agenda = Agenda()
        self.log = ChangeLog()
        self.problems: dict[Problem, None] = {}  # an ordered set
        self.causes: dict[tuple[str, str, Reach], None] = {}  # of undetermined outcomes, each with code and text
        self.objects: defaultdict[str, dict[str, Object]] = defaultdict(dict)  # by kind, then by key
        self.pods = cast(dict[str, Pod], self.objects["pod"])
        self.nodes = cast(dict[str, Node], self.objects["node"])
        self.queues = cast(dict[str, Queue], self.objects["queue"])
        self.groups = cast(dict[str, PodGroup], self.objects["podgroup"])
        self.storage = Storage(self.objects)
        self._bind_data: dict[str, PodData] = {}  # shared by all binds to a node
        self._watchers: defaultdict[str, list[Watcher]] = defaultdict(list)

    def watch(self, kind: str, watcher: Watcher) -> None:
        """The watcher is called in the middle of the write, so it should only take note, and act later."""
        self._watchers[kind].append(watcher)

    def find(self, ref: str) -> Object | None:
        kind, _, key = ref.partition("/")
        return self.objects[kind].get(key)

    def has_scheduler(self, name: str) -> bool:
        """Whether anything places the pods with that schedulerName."""
        return name == DEFAULT_SCHEDULER or name in self.flags.scheduler_names

    def pods_on(self, *nodes: str) -> list[Pod]:
        names = set(nodes)
        return [pod for pod in self.pods.values() if pod.node in names]

    def priority_class(self, name: str) -> Body | None:
        """Its manifest. Every cluster has the two system classes."""
        stored = self.objects["priorityclass"].get(name)
        return stored.body if stored else _SYSTEM_CLASSES.get(name)

    def priority_of(self, name: str) -> int:
        if named := self.priority_class(name):
            return int(named.get("value") or 0)
        return priority_value({key: item.body for key, item in self.objects["priorityclass"].items()}, name)

    def add(self, item: Object) -> None:
        if isinstance(item, Pod):
            item.state = item.status_from_phase()
        self.objects[item.kind][item.key] = item
        self._write(item, "added", self._description(item))

    def edit(self, item: Object, body: Body) -> None:
        item.read(body)
        self._write(item, "edited", self._description(item))

    def set_state(self, item: Object, state: str, reason: Reason | None = None, data: Payload | None = None) -> None:
        item.state, item.reason = state, reason
        self._write(item, "state", data)

    def remove(self, item: Object, reason: Reason | None = None) -> None:
        del self.objects[item.kind][item.key]
        item.state, item.reason = GONE, reason
        self._write(item, "removed", None)

    def report(self, item: Object, data: Payload | None = None) -> None:
        """Logs an object's present state and reason without waking anyone."""
        self.log.add(self.now, item.kind, item.key, item.state, data, item.reason)

    def refuse(self, kind: str, key: str, reason: Reason) -> None:
        """Logs that admission turned a write away. Whatever has that name stays as it was."""
        self.log.add(self.now, "refusal", f"{kind}/{key}", REFUSED, None, reason)

    def event(self, about: Object, kind: Literal["Normal", "Warning"], reason: str, message: str, source: str) -> None:
        """A Kubernetes Event, in the real component's own words."""
        self.log.add(self.now, "event", about.ref, kind, {"reason": reason, "message": message, "source": source})

    def warn(self, problem: Problem) -> None:
        self.problems[problem] = None
        self.doubt(problem)

    def doubt(self, problem: Problem) -> None:
        """From now on, the jobs that it reaches are undetermined. It is not listed among the run's warnings."""
        if (reach := problem.reaches) != NO_JOB:
            self.causes[problem.code, problem.message, reach] = None

    def set_owner(self, item: Object, owner: str | None) -> None:
        item.owner = owner
        self._write(item, "edited", WorkloadData(owner=owner))

    def join_group(self, pod: Pod, group: str) -> None:
        pod.group = group
        self._write(pod, "edited", {"group": group})

    def lift_gates(self, pod: Pod) -> None:
        self.edit(pod, merge_patch(pod.body, {"spec": {"schedulingGates": None}}))

    def bind(self, pod: Pod, node: str) -> None:
        pod.node, pod.bound_at, pod.nominated_node = node, self.now, None
        pod.state, pod.reason = "Bound", None
        if node not in self._bind_data:
            self._bind_data[node] = {"node": node}
        self._write(pod, "bound", self._bind_data[node])

    def set_phase(self, pod: Pod, phase: str, exit_code: int | None = None) -> None:
        pod.phase, pod.exit_code = phase, exit_code
        if phase == "Running":
            pod.started_at = self.now
        pod.state = pod.status_from_phase()
        self._write(pod, "phase", {"phase": phase, "exitCode": exit_code} if exit_code else _PHASE_DATA[phase])

    def set_containers(self, pod: Pod, ready: bool, restarts: int, reason: Reason | None) -> None:
        """What changes in a pod that stays Running."""
        data: PodData = {"ready": ready}
        if restarts != pod.restarts:
            data |= {"restarts": restarts, "started": self.now}
        pod.ready, pod.restarts, pod.reason = ready, restarts, reason
        self._write(pod, "containers", data)

    def delete_pod(self, pod: Pod, reason: Reason | None = None) -> None:
        """Gracefully: a pod that holds no node goes at once, any other when its kubelet lets it."""
        if pod.node is None or pod.phase in ("Succeeded", "Failed"):
            self.remove(pod, reason)
        elif pod.deleted_at is None:
            pod.deleted_at, pod.state, pod.reason = self.now, "Releasing", reason
            self._write(pod, "deleting", {"deleted": self.now})

    def _description(self, item: Object) -> Payload:
        description = item.summary()
        description["manifest"] = self.log.manifest_id(self.now, item.body)
        if item.created != self.now:
            description["created"] = item.created
        if item.owner:
            description["owner"] = item.owner
        return description

    def _write(self, item: Object, event: WatchEvent, data: Payload | None) -> None:
        self.log.add(self.now, item.kind, item.key, item.state, data, item.reason)
        for watcher in self._watchers[item.kind]:
            watcher(item, event)
