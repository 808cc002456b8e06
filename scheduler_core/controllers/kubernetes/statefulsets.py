"""StatefulSets: numbered pods, made one after another unless the policy is Parallel."""

from scheduler_core.controllers.kubernetes.deployments import template_hash
from scheduler_core.controllers.runtime.workload import Workload, is_ready, pod_body
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, dig, given
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.reasons import Reason

_REVISION_LABEL = "controller-revision-hash"


class StatefulSet(Workload):
    CONTROLLER = "statefulset-controller"

    def restore(self, status: Body) -> None:
        self._revision = ""
        self._pod_body: Body = {}
        self._outdated: set[str] = set()

    def reconcile(self) -> None:
        self._follow_template()
        first = dig(self.spec, "ordinals", "start") or 0
        ordinals = {f"{self.name}-{n}": n for n in range(first, first + given(self.spec.get("replicas"), 1))}
        held = self._fill(ordinals)
        ordered = self.spec.get("podManagementPolicy") != "Parallel"
        surplus = sorted(self.pods.keys() - ordinals.keys(), key=lambda name: (len(name), name), reverse=True)
        if held is None or not ordered:
            for name in surplus[: 1 if ordered else None]:
                self._delete(
                    self.pods[name], codes.SCALED_DOWN(self.CONTROLLER, {"owner": self.ref, "replicas": len(ordinals)})
                )
        if held is None and not surplus:
            self._update_one(ordinals)
        status = {"replicas": len(self.pods), "readyReplicas": sum(map(is_ready, self.pods.values()))}
        self.update_status("Active", held if held and held.facts["missing"] else None, status)

    def _follow_template(self) -> None:
        revision = f"{self.name}-{template_hash(self.spec.get('template'))}"
        if revision != self._revision:
            self._outdated = set(self.pods) if self._revision else set()
            self._revision = revision
            self._pod_body = pod_body(self.spec.get("template"), {_REVISION_LABEL: revision})

    def _fill(self, ordinals: dict[str, int]) -> Reason | None:
        for name, ordinal in ordinals.items():
            pod = self.pods.get(name)
            if pod and pod.phase in ENDED:
                self._delete(pod, codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))
            if name not in self.pods:
                labels = {"statefulset.kubernetes.io/pod-name": name, "apps.kubernetes.io/pod-index": str(ordinal)}
                pod = self.make_pod(name, self._pod_body, labels)
                if name in self.pods:
                    self._outdated.discard(name)
                    self.record_event("SuccessfulCreate", f"create Pod {name} in StatefulSet {self.name} successful")
            if pod and not is_ready(pod) and self.spec.get("podManagementPolicy") != "Parallel":
                until = "Running" if pod.deleted_at is None else "Gone"
                return codes.WAITS_FOR_POD(
                    self.CONTROLLER, {"pod": pod.ref, "until": until, "missing": len(ordinals.keys() - self.pods)}
                )
        return None

    def _update_one(self, ordinals: dict[str, int]) -> None:
        if dig(self.spec, "updateStrategy", "type") == "OnDelete":
            return
        partition = dig(self.spec, "updateStrategy", "rollingUpdate", "partition") or 0
        for name in reversed(list(ordinals)[partition:]):
            pod = self.pods.get(name)
            if pod and name in self._outdated:
                self._delete(pod, codes.REPLACED(self.CONTROLLER, {"owner": self.ref}))
                return
            if not pod or not is_ready(pod):
                return

    def _delete(self, pod: Pod, reason: Reason) -> None:
        if pod.deleted_at is None:
            self.cluster.delete_pod(pod, reason)
            self.record_event("SuccessfulDelete", f"delete Pod {pod.name} in StatefulSet {self.name} successful")
