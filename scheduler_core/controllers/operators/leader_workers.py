"""LeaderWorkerSet: a gang to each replica. The StatefulSets between it and its pods are left out."""

from functools import partial

from scheduler_core.admission.quota import stated_total
from scheduler_core.controllers.kubernetes.deployments import template_hash
from scheduler_core.controllers.operators.base import OperatorWorkload
from scheduler_core.controllers.operators.plan import Plan, Role, gang_resources, member, numbered
from scheduler_core.controllers.volcano.podgroups import group_body, volcano_annotations
from scheduler_core.model import codes
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.objects import Object, dig, given
from scheduler_core.model.pods import ENDED, QUEUE_ANNOTATION, Pod

_PREFIX = "leaderworkerset.sigs.k8s.io"


class LeaderWorkerSet(OperatorWorkload):
    CONTROLLER = "lws-controller"
    NAME_LABEL = f"{_PREFIX}/name"

    def plan(self) -> Plan:
        templates = self.spec.get("leaderWorkerTemplate") or {}
        size, worker = given(templates.get("size"), 1), templates.get("workerTemplate")
        leader = templates.get("leaderTemplate") or worker
        leader_first = self.spec.get("startupPolicy") == "LeaderReady"
        spec = {
            "minMember": 1 if leader_first else size,
            "minResources": gang_resources([(leader, 1), (worker, size - 1)], partial(stated_total, side="requests")),
            "queue": self.annotations.get(QUEUE_ANNOTATION),
        }
        if f"{_PREFIX}/exclusive-topology" in self.annotations:
            self.not_simulated("exclusive-topology", "its groups may share a domain")
        group, revision = group_body(spec, annotations=volcano_annotations(self.annotations)), template_hash(templates)
        groups, roles = {}, []
        for index, name in enumerate(numbered(self.name, given(self.spec.get("replicas"), 1))):
            labels = {self.NAME_LABEL: self.name, f"{_PREFIX}/group-index": str(index)}
            group_name = f"{name}-{revision}"
            groups[group_name] = group
            head = Role([name], member(leader, group_name, None, labels | {f"{_PREFIX}/worker-index": "0"}), "replace")
            body = member(worker, group_name, None, labels)
            roles += [head, Role(numbered(name, size - 1, 1), body, "replace", after_running=(head,) * leader_first)]
        return Plan(groups, roles)

    def on_dependent_event(self, dependent: Object, event: WatchEvent) -> None:
        """By default a group that loses one pod is made anew, whole."""
        if isinstance(dependent, Pod) and dig(self.spec, "leaderWorkerTemplate", "restartPolicy") != "None":
            ended = (event == "phase" and dependent.phase in ENDED) or (event == "containers" and dependent.restarts)
            leaving = event == "deleting" or (event == "removed" and dependent.deleted_at is None)
            if ended or (leaving and not (dependent.reason and dependent.reason.by == self.CONTROLLER)):
                peers = [pod for pod in self.pods.values() if pod.group == dependent.group]
                self.server.work.add(partial(self._restart_group, peers, dependent.group or ""))
        super().on_dependent_event(dependent, event)

    def _restart_group(self, pods: list[Pod], group: str) -> None:
        for item in filter(None, [*pods, self.dependents.get(f"podgroup/{group}")]):
            self.server.delete(item, codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))
