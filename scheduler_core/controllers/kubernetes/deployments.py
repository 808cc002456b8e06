"""Deployments: one ReplicaSet for each template, and the rollout from the old ones to the newest."""

import json
from typing import cast

from scheduler_core.controllers.kubernetes.disruption import count_or_share
from scheduler_core.controllers.kubernetes.replicasets import ReplicaSet
from scheduler_core.controllers.runtime.ownership import controller_reference
from scheduler_core.controllers.runtime.workload import Workload, is_active, name_suffix
from scheduler_core.model.objects import Body, dig, given, merge_patch
from scheduler_core.model.pods import ENDED

_HASH_LABEL = "pod-template-hash"
_REVISION = "deployment.kubernetes.io/revision"


def template_hash(template: Body | None) -> str:
    return name_suffix(json.dumps(template, sort_keys=True), 10)


class Deployment(Workload):
    CONTROLLER = "deployment-controller"

    def restore(self, status: Body) -> None:
        self._sets_by_template: dict[str, ReplicaSet] = {}

    def reconcile(self) -> None:
        replicas = given(self.spec.get("replicas"), 1)
        new = self._newest_set()
        old = [one for one in self._sets() if one is not new]
        if not self.spec.get("paused") or (new.replicas and not any(one.replicas for one in old)):
            recreates = dig(self.spec, "strategy", "type") == "Recreate"
            (self._recreate if recreates else self._roll)(new, old, replicas)
        status = {
            "replicas": sum(one.replicas for one in self._sets()),
            "updatedReplicas": new.replicas,
            "readyReplicas": sum(one.ready for one in self._sets()),
        }
        self.update_status("Active", new.reason, status)

    def _sets(self) -> list[ReplicaSet]:
        return [one for one in self.dependents.values() if isinstance(one, ReplicaSet)]

    def _newest_set(self) -> ReplicaSet:
        digest = template_hash(self.spec.get("template"))
        if not self._sets_by_template and self.dumped and (found := self._dumped_set()):
            self._sets_by_template[digest] = found
        known = self._sets_by_template.get(digest)
        if known is None or known.ref not in self.dependents:
            known = self._sets_by_template[digest] = self._make_set(f"{self.name}-{digest}", {})
        return known

    def _dumped_set(self) -> ReplicaSet | None:
        """The latest revision. ReplicaSets that the dump left out are made anew around their pods."""
        for ref, pods in list(self.server.ownership.pods.items()):
            prefix, _, digest = ref.rpartition("-")
            if prefix == f"replicaset/{self.key}" and pods and ref not in self.dependents:
                reference = controller_reference(next(iter(pods.values())).body) or {}
                self._make_set(f"{self.name}-{digest}", {"uid": reference.get("uid")})

        def recency(one: ReplicaSet) -> tuple[int, str, int]:
            revision = one.annotations.get(_REVISION, "")
            return len(revision), revision, max((pod.created for pod in one.pods.values()), default=one.created)

        return max(self._sets(), key=recency, default=None)

    def _make_set(self, name: str, metadata: Body) -> ReplicaSet:
        labels = {_HASH_LABEL: name.rpartition("-")[2]}
        template = merge_patch(self.spec.get("template") or {}, {"metadata": {"labels": labels}})
        pods = self.server.ownership.pods.get(f"replicaset/{self.namespace}/{name}", {})
        spec = {
            "replicas": sum(map(is_active, pods.values())),
            "selector": merge_patch(self.spec.get("selector") or {}, {"matchLabels": labels}),
            "template": template,
        }
        annotations = {key: value for key, value in self.annotations.items() if not key.startswith("playground/")}
        metadata = merge_patch({"labels": template["metadata"]["labels"], "annotations": annotations}, metadata)
        body = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": metadata, "spec": spec}
        return cast(ReplicaSet, self.make("replicaset", name, body))

    def _recreate(self, new: ReplicaSet, old: list[ReplicaSet], replicas: int) -> None:
        for one in old:
            self._scale(one, 0)
        if all(pod.phase in ENDED for one in old for pod in one.pods.values()):
            self._scale(new, replicas)

    def _roll(self, new: ReplicaSet, old: list[ReplicaSet], replicas: int) -> None:
        limits = dig(self.spec, "strategy", "rollingUpdate") or {}
        surge = count_or_share(given(limits.get("maxSurge"), "25%"), replicas)
        unavailable = count_or_share(given(limits.get("maxUnavailable"), "25%"), replicas, round_up=False)
        needed = replicas - (unavailable or (0 if surge else 1))
        in_old = sum(one.replicas for one in old)
        self._scale(new, min(replicas, max(new.replicas, replicas + surge - in_old)))
        spare = in_old + min(new.ready, new.replicas) - needed
        for unready_only in (True, False):
            for one in old:
                shed = max(0, min(spare, one.replicas - one.ready if unready_only else one.replicas))
                self._scale(one, one.replicas - shed)
                spare -= shed

    def _scale(self, one: ReplicaSet, replicas: int) -> None:
        if replicas != one.replicas:
            direction = "up" if replicas > one.replicas else "down"
            self.record_event(
                "ScalingReplicaSet", f"Scaled {direction} replica set {one.name} from {one.replicas} to {replicas}"
            )
            self.cluster.edit(one, merge_patch(one.body, {"spec": {"replicas": replicas}}))
