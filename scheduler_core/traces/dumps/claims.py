"""The claims of a dump's jobs. One that has gone was met at the time, so it must not hold its job back now."""

from collections.abc import Sequence

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.scenario import Manifest
from scheduler_core.manifests.schema.catalogue import SCHEMAS
from scheduler_core.manifests.schema.fields import read_fields
from scheduler_core.manifests.schema.pods import POD_SPEC
from scheduler_core.model.objects import Body, dig


class Claims:
    def __init__(self, dumped: Sequence[Manifest]) -> None:
        """Takes the volumes that cannot be met out of the workloads."""
        self._by_ref = {one.ref: one for one in dumped if one.kind.startswith("persistentvolume")}
        self._provisions = any(one.kind == "storageclass" for one in dumped)
        self._used: dict[str, Body] = {}
        self.lacking: set[str] = set()
        # Where the dump lists claims, a pod that waits for one that is not among them really lacks it.
        waiting = (
            one for one in dumped if self._by_ref and one.kind == "pod" and not dig(one.body, "spec", "nodeName")
        )
        self._awaited = {
            (pod.namespace, _claim(one)) for pod in waiting for one in dig(pod.body, "spec", "volumes") or ()
        }
        for one in (one for one in dumped if KINDS[one.kind].workload):
            spec = one.body.get("spec", {})
            fields = (
                () if one.kind == "pod" else read_fields(SCHEMAS[one.kind], one.body, skip=("status", "containers"))
            )
            for holder in spec, *(value for _, field, value in fields if field is POD_SPEC):
                if holder.get("volumes"):
                    holder["volumes"] = [volume for volume in holder["volumes"] if self._keeps(volume, one)]

    @property
    def used(self) -> list[Body]:
        """The claims that are named, and their volumes."""
        return list(self._used.values())

    def _keeps(self, volume: Body, user: Manifest) -> bool:
        name = _claim(volume)
        if not name:
            is_made = "ephemeral" in volume or "volumeClaim" in volume
            return self._provisions or not is_made
        claim = self._by_ref.get(f"persistentvolumeclaim/{user.namespace}/{name}")
        bound_to = claim and dig(claim.body, "spec", "volumeName")
        parts = [claim, *([self._by_ref.get(f"persistentvolume/{bound_to}")] if bound_to else [])]
        if not claim and (user.namespace, name) in self._awaited:
            return True
        if not all(parts):
            self.lacking.add(f"{user.namespace}/{name}")
            return False
        self._used |= {part.ref: part.body for part in parts if part}
        return True


def _claim(volume: Body) -> str:
    return dig(volume, "persistentVolumeClaim", "claimName") or volume.get("volumeClaimName") or ""
