"""Deployments: one ReplicaSet for each template, and the rollout from the old ones to the newest."""

from typing import cast

from scheduler_core.controllers.kubernetes.disruption import count_or_share
from scheduler_core.controllers.kubernetes.replicasets import ReplicaSet
from scheduler_core.controllers.kubernetes.replicated import Replicated
from scheduler_core.controllers.runtime.ownership import controller_reference
from scheduler_core.controllers.runtime.workload import is_active
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, dig, given, merge_patch
from scheduler_core.model.pods import ENDED
from scheduler_core.model.suffixes import template_hash

_HASH_LABEL = "pod-template-hash"
_REVISION = "deployment.kubernetes.io/revision"


def _without_hash(template: Body | None) -> Body:
    return merge_patch(template, {"metadata": {"labels": {_HASH_LABEL: None}}})


def rollout_bounds(spec: Body, replicas: int) -> tuple[int, int]:
    """A rolling update's maxSurge and maxUnavailable, in pods."""
    stated = dig(spec, "strategy", "rollingUpdate") or {}
    surge = count_or_share(given(stated.get("maxSurge"), "25%"), replicas)
    unavailable = count_or_share(given(stated.get("maxUnavailable"), "25%"), replicas, round_up=False)
    return surge, unavailable or (0 if surge else 1)


class Deployment(Replicated):
    CONTROLLER = "deployment-controller"
    CLAIMS = "replicaset"

    def restore(self, status: Body) -> None:
        super().restore(status)
        self._sets_by_template: dict[str, ReplicaSet] = {}
        self._scaled_for = self.replicas
        self._most_before = self._most_pods

    def reconcile(self) -> None:
        self.claim()
        paused, new = self.spec.get("paused"), self._newest_set()
        if paused or self.replicas != self._scaled_for:
            self._scale_in_proportion(new)
        if not paused:
            new = new or self._make_newest_set()
            old = [one for one in self._sets() if one is not new]
            (self._recreate if self._recreates else self._roll)(new, old)
        if new and (wait := self.spec.get("minReadySeconds") or None) != (new.spec.get("minReadySeconds") or None):
            self.cluster.edit(new, merge_patch(new.body, {"spec": {"minReadySeconds": wait}}))
        self._scaled_for, self._most_before = self.replicas, self._most_pods
        sets = self._sets()
        status = {
            "replicas": sum(one.replicas for one in sets),
            "updatedReplicas": new.replicas if new else 0,
            "readyReplicas": sum(one.ready for one in sets),
            "availableReplicas": sum(one.available for one in sets),
        }
        held = codes.PAUSED(self.CONTROLLER, {}) if self.replicas and not sets else None
        self.update_status("Active", new.reason if new else held, status)

    @property
    def _recreates(self) -> bool:
        return bool(dig(self.spec, "strategy", "type") == "Recreate")

    @property
    def _most_pods(self) -> int:
        surge = 0 if self._recreates else rollout_bounds(self.spec, self.replicas)[0]
        return self.replicas and self.replicas + surge

    def _sets(self) -> list[ReplicaSet]:
        """Oldest first."""
        sets = (one for one in self.dependents.values() if isinstance(one, ReplicaSet))
        return sorted(sets, key=lambda one: one.created)

    def _newest_set(self) -> ReplicaSet | None:
        """The one that has its template."""
        digest = template_hash(self.spec.get("template"))
        known = self._sets_by_template.get(digest)
        if known and known.ref in self.dependents:
            return known
        if self.dumped and not self._sets_by_template:
            found = self._dumped_set()
        else:
            template = _without_hash(self.spec.get("template"))
            found = next((one for one in self._sets() if _without_hash(one.spec.get("template")) == template), None)
        if found:
            self._sets_by_template[digest] = found
        return found

    def _make_newest_set(self) -> ReplicaSet:
        digest = template_hash(self.spec.get("template"))
        self._sets_by_template[digest] = self._make_set(f"{self.name}-{digest}", {})
        return self._sets_by_template[digest]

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
        spec |= {"minReadySeconds": wait} if (wait := self.spec.get("minReadySeconds")) else {}
        annotations = {key: value for key, value in self.annotations.items() if not key.startswith("playground/")}
        metadata = merge_patch({"labels": template["metadata"]["labels"], "annotations": annotations}, metadata)
        body = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": metadata, "spec": spec}
        return cast(ReplicaSet, self.make("replicaset", name, body))

    def _scale_in_proportion(self, new: ReplicaSet | None) -> None:
        """Follows `replicas` without moving the rollout on: each ReplicaSet keeps its share of the pods."""
        sets = self._sets()
        active = [one for one in sets if one.replicas]
        if len(active) <= 1:
            for one in active or ([new] if new else sets[-1:]):
                self._scale(one, self.replicas)
        elif new and new.replicas == new.available == self.replicas == self._scaled_for:
            for one in active:
                self._scale(one, self.replicas if one is new else 0)
        elif not self._recreates:
            left = self._most_pods - sum(one.replicas for one in active)
            largest_first = sorted(active[::-1] if left > 0 else active, key=lambda one: -one.replicas)
            sizes = {}
            for one in largest_first:
                share = int(one.replicas * self._most_pods / max(self._most_before, 1) + 0.5) - one.replicas
                change = left and (min if left > 0 else max)(share, left)
                sizes[one], left = one.replicas + change, left - change
            sizes[largest_first[0]] += left
            for one, size in sizes.items():
                self._scale(one, max(size, 0))

    def _recreate(self, new: ReplicaSet, old: list[ReplicaSet]) -> None:
        for one in old:
            self._scale(one, 0)
        if all(pod.phase in ENDED for one in old for pod in one.pods.values()):
            self._scale(new, self.replicas)

    def _roll(self, new: ReplicaSet, old: list[ReplicaSet]) -> None:
        replicas, surge = self.replicas, self._most_pods - self.replicas
        needed = replicas - rollout_bounds(self.spec, replicas)[1]
        in_old = sum(one.replicas for one in old)
        self._scale(new, min(replicas, max(new.replicas, replicas + surge - in_old)))
        spare = in_old + min(new.available, new.replicas) - needed
        for unavailable_only in (True, False):
            for one in old:
                shed = max(0, min(spare, one.replicas - one.available if unavailable_only else one.replicas))
                self._scale(one, one.replicas - shed)
                spare -= shed

    def _scale(self, one: ReplicaSet, replicas: int) -> None:
        if replicas != one.replicas:
            direction = "up" if replicas > one.replicas else "down"
            self.record_event(
                "ScalingReplicaSet", f"Scaled {direction} replica set {one.name} from {one.replicas} to {replicas}"
            )
            self.cluster.edit(one, merge_patch(one.body, {"spec": {"replicas": replicas}}))
