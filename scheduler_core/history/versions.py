"""An object's resourceVersion: the number of the last change to it, or to what its status is made from."""

from collections import defaultdict

from scheduler_core.history.records import WAITING, Record
from scheduler_core.history.statuses.moment import Moment
from scheduler_core.model.volumes import CLAIM

# By kind, the dependents that its status counts.
COUNTED = {
    **dict.fromkeys(["vcjob", "replicaset", "statefulset"], "pod"),
    **dict.fromkeys(["sparkapplication", "raycluster", "rayjob", "leaderworkerset"], "pod"),
    "deployment": "replicaset",
    "cronjob": "job",
    "cronvcjob": "vcjob",
}


class Versions:
    def __init__(self, moment: Moment) -> None:
        self._moment, self._state = moment, moment.state
        self._queues: tuple[int, dict[str, int]] = -1, {}  # after that change

    def of(self, record: Record) -> int:
        return max(record.version, self.of_surroundings(record))

    def of_surroundings(self, record: Record) -> int:
        """What it takes from other objects. An owner that is made anew has another uid."""
        owner = self._state.recall(record.owner) if record.owner else None
        return max(owner.seq if owner else 0, self._of_sources(record))

    def _of_sources(self, record: Record) -> int:
        state, kind = self._state, record.kind
        if kind == "pod":
            group = state.recall(f"podgroup/{record.data.get('group')}") if record.state in WAITING else None
            return group.version if group else 0
        if kind == "podgroup":
            return max((pod.version for pod in state.pods_of(record.name)), default=0)
        if kind == "queue":
            if self._queues[0] != state.seq:
                self._queues = state.seq, self._of_queues()
            return self._queues[1][record.name]
        if kind == CLAIM:
            volume = state.recall(state.claim(record).volume_ref)
            return volume.version if volume else 0
        if kind in COUNTED:
            counted = self._moment.dependents.of(record.ref, COUNTED[kind])
            return max((self.of(one) if one.kind == "replicaset" else one.version for one in counted), default=0)
        return 0

    def _of_queues(self) -> dict[str, int]:
        state = self._state
        own = defaultdict(int, {queue.name: queue.version for queue in state.records["queue"].values()})
        groups = state.records["podgroup"]
        parts: list[tuple[Record | None, int]] = [(group, group.version) for group in groups.values()]
        parts += [(groups.get(pod.data.get("group") or ""), pod.version) for pod in state.not_over("pod")]
        for group, version in parts:
            if group and version > own[group.data["queue"]]:
                own[group.data["queue"]] = version
        versions: defaultdict[str, int] = defaultdict(int)
        for name, version in own.items():
            for queue in self._moment.lineage(name):
                versions[queue] = max(versions[queue], version)
        return versions
