"""The control plane as the simulation sees it: manifests and steps go in, and `settle` lets all else follow."""

from scheduler_core.admission.flaws import at_their_lines, check_decodable
from scheduler_core.admission.queue_tree import ROOT
from scheduler_core.admission.queues import queue_defaults
from scheduler_core.admission.refusals import Refused
from scheduler_core.admission.validation.kinds import validate
from scheduler_core.controllers.dumps import Dump
from scheduler_core.controllers.kinds import WORKLOAD_TYPES
from scheduler_core.controllers.kubernetes.disruption import BudgetController
from scheduler_core.controllers.kubernetes.kubelet import Kubelet
from scheduler_core.controllers.kubernetes.node_lifecycle import NodeLifecycle
from scheduler_core.controllers.kubernetes.pod_collector import PodCollector
from scheduler_core.controllers.kubernetes.taint_eviction import TaintEviction
from scheduler_core.controllers.kubernetes.volumes.consumers import ClaimConsumers
from scheduler_core.controllers.node_steps import NodeSteps
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.controllers.runtime.workload import Workload
from scheduler_core.controllers.volcano.jobs.job import VolcanoJob
from scheduler_core.controllers.volcano.jobs.policies import JOB_COMMANDS
from scheduler_core.controllers.volcano.podgroups import GroupController
from scheduler_core.controllers.volcano.queues import QUEUE_COMMANDS, QueueController
from scheduler_core.manifests.reading.storage import dump_gaps
from scheduler_core.manifests.scenario import NODE_VERBS, Manifest, Scenario, Step
from scheduler_core.manifests.schema.checker import MOST_PROBLEMS
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.identity import IdentityMap
from scheduler_core.model.objects import GROUP_PHASES, Body, Object, PodGroup, Queue, dig, merge_patch
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.problems import NAMES_NOTHING, Problem

_PATCHABLE_STATES: dict[type, tuple[str, ...]] = {
    Queue: ("Open", "Closing", "Closed"),
    PodGroup: GROUP_PHASES,
}


def _tell_workload(workload: Workload, event: WatchEvent) -> None:
    workload.on_own_event(event)


class ControlPlane:
    def __init__(self, cluster: Cluster, scenario: Scenario) -> None:
        self._cluster = cluster
        self._server = ApiServer(cluster, scenario.now, WORKLOAD_TYPES)
        self._dump = Dump(self._server, scenario)
        self._valid_copies = IdentityMap[Body, int]()
        cluster.storage.gaps = dump_gaps(scenario.manifests)
        ClaimConsumers(self._server)
        self._kubelet = Kubelet(self._server, self._dump.assumed_run_for)
        self._queues = QueueController(self._server)
        GroupController(self._server)
        budgets = BudgetController(self._server)
        self._node_steps = NodeSteps(self._server, self._kubelet, budgets)
        NodeLifecycle(self._server, self._kubelet)
        TaintEviction(self._server)
        PodCollector(self._server)
        for kind in WORKLOAD_TYPES:
            cluster.watch(kind, _tell_workload)
        for name in dict.fromkeys([ROOT] * cluster.release.has("root-queue") + [cluster.flags.default_queue]):
            if f"queue/{name}" not in self._dump.refs:
                self._add_built_in_queue(name)

    def apply(self, manifest: Manifest) -> None:
        """As `kubectl apply`, or, for an object from a dump, as if it had always been there."""
        existing = self._cluster.objects[manifest.kind].get(manifest.key)
        try:
            check_decodable(manifest)
            if manifest.kind == "event":
                self._dump.recall_event(manifest)
            elif existing:
                self._update(existing, manifest)
            elif manifest.dumped:
                self._dump.adopt(manifest, self._kubelet)
            else:
                self._validate_new(manifest)
                self._server.create(manifest.kind, manifest.namespace, manifest.name, manifest.body)
        except Refused as refusal:
            self._refuse(manifest, refusal)

    def accepts(self, manifest: Manifest) -> bool:
        """Whether `apply` would, without creating it. A refusal is reported all the same."""
        try:
            check_decodable(manifest)
            self._validate_new(manifest)
        except Refused as refusal:
            self._refuse(manifest, refusal)
            return False
        return True

    def _refuse(self, manifest: Manifest, refusal: Refused) -> None:
        self._cluster.refuse(manifest.kind, manifest.key, refusal.reason)
        for problem in () if manifest.dumped else at_their_lines(manifest, refusal.reason):
            if len(self._cluster.problems) < MOST_PROBLEMS:
                self._cluster.warn(problem)

    def take(self, step: Step) -> None:
        if step.verb in NODE_VERBS:
            if why := self._node_steps.take(step):
                self._skip(step, why, NAMES_NOTHING)
            return
        target = self._cluster.find(step.target)
        if target is None:
            self._skip(step, "does not exist", NAMES_NOTHING)
            return
        try:
            if step.verb == "patch":
                self._patch(target, step.patch or {})
            elif step.verb == "delete":
                self._delete(target, step.force)
            elif step.verb == "exit":
                self._exit(target, step)
            else:
                self._command(target, step)
        except Refused as refusal:
            self._cluster.refuse(target.kind, target.key, refusal.reason)

    @property
    def server(self) -> ApiServer:
        return self._server

    def settle(self) -> None:
        self._server.work.drain()

    def _add_built_in_queue(self, name: str) -> None:
        spec = {"reclaimable": name != ROOT}
        body = {
            "apiVersion": "scheduling.volcano.sh/v1beta1",
            "kind": "Queue",
            "metadata": {"name": name},
            "spec": spec,
        }
        # Older than any of the user's queues, as it is on a cluster: age breaks ties between queues.
        self._cluster.add(Queue(name, queue_defaults(self._cluster, name, body), self._cluster.now - SECOND))

    def _validate_new(self, manifest: Manifest) -> None:
        """Copies share a body, and their names can differ in nothing that matters but length."""
        if self._valid_copies.get(manifest.body) != len(manifest.name):
            validate(manifest.kind, manifest.namespace, manifest.name, manifest.body)
            if manifest.name != manifest.body["metadata"]["name"]:
                self._valid_copies[manifest.body] = len(manifest.name)

    def _write(self, item: Object, body: Body) -> None:
        validate(item.kind, item.namespace, item.name, body, item.body)
        self._server.update(item, body)

    def _update(self, item: Object, manifest: Manifest) -> None:
        """What the manifest leaves out is dropped if an earlier manifest set it, and kept if the cluster did."""
        body = manifest.body
        if isinstance(item, Workload) and item.dumped:
            self.settle()  # so that it has found its dependents as they were dumped
        if isinstance(item, Pod):
            body = merge_patch(merge_patch(item.body, {"spec": {"schedulingGates": None}}), body)
        elif item.is_dumped:
            body = merge_patch(item.body, body)
        self._write(item, merge_patch(body, manifest.removals))

    def _patch(self, item: Object, patch: Body) -> None:
        self._write(item, merge_patch(item.body, patch))
        state = dig(patch, "status", "state" if isinstance(item, Queue) else "phase")
        if isinstance(item, Pod) and state in ENDED and item.phase not in ENDED:
            self._kubelet.end(item, int(state == "Failed"))
        elif state != item.state and state in _PATCHABLE_STATES.get(type(item), ()):
            self._cluster.set_state(item, state)

    def _delete(self, item: Object, force: bool) -> None:
        reason = codes.DELETED("user", {})
        if force and isinstance(item, Pod):
            self._cluster.remove(item, reason)
        else:
            self._server.delete(item, reason)
        if item.kind == "namespace":
            held = [
                one for kind in self._cluster.objects.values() for one in kind.values() if one.namespace == item.name
            ]
            for one in held:
                self._server.delete(one, reason)

    def _exit(self, item: Object, step: Step) -> None:
        if isinstance(item, Pod) and item.node in self._kubelet.down:
            self._skip(step, "is on a node that is down")
        elif isinstance(item, Pod) and item.phase not in ENDED:
            self._kubelet.exit(item, step.code)
        else:
            self._skip(step, "has already ended" if isinstance(item, Pod) else "is not a pod")

    def _command(self, item: Object, step: Step) -> None:
        if isinstance(item, VolcanoJob) and step.command in JOB_COMMANDS:
            item.command(step.command)
        elif isinstance(item, Queue) and step.command in QUEUE_COMMANDS:
            self._queues.command(item, step.command)
        else:
            self._skip(step, f"does not take the command {step.command}")

    def _skip(self, step: Step, why: str, code: str = "step-skipped") -> None:
        message = f"The step at {format_duration(step.at)} did nothing: {step.target} {why}."
        self._cluster.warn(Problem("warning", code, message, step.origin))
