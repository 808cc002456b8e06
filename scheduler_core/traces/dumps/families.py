"""Sorts a dump's pods into the jobs that they belong to."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from scheduler_core.history.jobs import LAUNCHERS
from scheduler_core.manifests.kinds import kind_of, make_ref
from scheduler_core.manifests.reading.installation import is_volcano_image
from scheduler_core.manifests.scenario import Manifest
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import GROUP_ANNOTATION
from scheduler_core.traces.dumps.times import PodLife, created, pod_life, stated_end
from scheduler_core.traces.roles import REPLAYED, SERVICES

_LONGEST_CHAIN = 8  # owners in a dump may form a ring
_JOIN_A_GROUP = frozenset({"pod", "job", "deployment", "replicaset", "statefulset"})
MADE_BY_VOLCANO = "podgroup-"


@dataclass
class Family:
    """A job's objects."""

    ref: str
    head: Manifest | None  # None for an owner that the dump lacks, or that is not simulated
    group: Manifest | None = None
    pods: list[PodLife] = field(default_factory=list)
    members: defaultdict[Manifest, list[PodLife]] = field(default_factory=lambda: defaultdict(list))

    @property
    def kind(self) -> str:
        return self.ref.partition("/")[0]


def group_name(pod: Body) -> str:
    annotations = pod["metadata"].get("annotations", {})
    return annotations.get(GROUP_ANNOTATION) or annotations.get("scheduling.volcano.sh/group-name") or ""


class Families:
    def __init__(self, dumped: Sequence[Manifest], scheduler_names: Sequence[str]) -> None:
        self._by_ref = {one.ref: one for one in dumped}
        self._schedulers = scheduler_names
        self._families: dict[str, Family] = {}
        self._elsewhere: set[str] = set()  # the workloads whose pods another scheduler places
        self.other_pods: list[PodLife] = []
        for one in dumped:
            if one.kind == "pod" and (made := created(one.body)) is not None:
                self._add(one, made)
        for one in dumped:
            if self._is_volcanos(one) and self._top(one) == one.ref and one.ref not in self._elsewhere:
                self._family(one.ref)

    def __iter__(self) -> Iterator[Family]:
        return iter(self._families.values())

    def _is_volcanos(self, workload: Manifest) -> bool:
        """Going by its manifest, as it may have no pods."""
        if workload.kind not in REPLAYED or workload.kind in SERVICES or workload.kind == "pod":
            return False
        if workload.kind == "sparkapplication":
            return bool(dig(workload.body, "spec", "batchScheduler") == "volcano")
        if workload.kind == "job":
            template = dig(workload.body, "spec", "template") or {}
            is_alone = not group_name({"metadata": {}} | template)
            return is_alone and dig(template, "spec", "schedulerName") in self._schedulers
        return dig(workload.body, "spec", "schedulerName") in (None, *self._schedulers)

    def _add(self, pod: Manifest, made: int) -> None:
        own, spec = self._top(pod), pod.body.get("spec", {})
        if own.startswith("daemonset/") or any(
            is_volcano_image(one.get("image")) for one in spec.get("containers", ())
        ):
            return
        owner = self._by_ref.get(own)
        life = pod_life(pod.body, made, stated_end(owner.body)[1] if owner else None)
        if spec.get("schedulerName") not in self._schedulers:
            self._elsewhere.add(own)
            self.other_pods.append(life)
            return
        name = group_name(pod.body)
        group_ref = make_ref("podgroup", pod.namespace, name)
        group = self._by_ref.get(group_ref)
        if group:
            home = self._top(group)
        else:  # most are deleted with their job's end
            by_hand = name and not name.startswith(MADE_BY_VOLCANO) and own.partition("/")[0] in _JOIN_A_GROUP
            home = group_ref if by_hand and own in self._by_ref else own
        family = self._family(home)
        family.group = family.group or group
        family.pods.append(life)
        if home == group_ref:
            family.members[self._replayed(own) or pod].append(life)

    def _family(self, ref: str) -> Family:
        if ref not in self._families:
            self._families[ref] = Family(
                ref, self._by_ref.get(ref) if ref.startswith("podgroup/") else self._replayed(ref)
            )
        return self._families[ref]

    def _replayed(self, ref: str) -> Manifest | None:
        found = self._by_ref.get(ref)
        return found if found and found.kind in REPLAYED else None

    def _top(self, part: Manifest) -> str:
        for _ in range(_LONGEST_CHAIN):
            owner = self._owner(part)
            if owner is None or owner.startswith(LAUNCHERS):
                break
            if owner not in self._by_ref:
                # A workload that is simulated stands for itself, but for the Jobs of a JobSet, which are one gang.
                return part.ref if part.kind in REPLAYED - {"pod"} and not owner.startswith("JobSet/") else owner
            part = self._by_ref[owner]
        return part.ref

    def _owner(self, part: Manifest) -> str | None:
        owners = part.body["metadata"].get("ownerReferences", ())
        owner = next((one for one in owners if one.get("controller")), next(iter(owners), None))
        if owner is None:
            return None
        if kind := kind_of(owner["apiVersion"], owner["kind"]):
            return make_ref(kind.name, part.namespace, owner["name"])
        train_job = make_ref("trainjob", part.namespace, owner["name"])
        if owner["kind"] == "JobSet" and train_job in self._by_ref:
            return train_job
        return f"{owner['kind']}/{part.namespace}/{owner['name']}"
