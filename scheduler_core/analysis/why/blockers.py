"""Of all the reasons that a workload, its PodGroups and its pods carry, the one that stopped it first."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from scheduler_core.analysis.targets import Subject, belongs, owners
from scheduler_core.history.records import WAITING, Record
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.gangs import scarcest, with_pod_slot

EVICTING = ("preempt", "reclaim", "gangpreempt", "gangreclaim")
GANG_CODES = ("gang-waits", "extra-pods-wait")
# A controller's reasons for making no pods, or none that Volcano would take.
WITHHOLDING = frozenset(
    {"creation-refused", "depends-on", "waits-for-pod", "backing-off", "suspended", "template-missing"}
    | {"flow-waits", "other-scheduler", "job-restarting"}
)
_NEXT_CYCLE = Reason("next-cycle", "scheduler")
NOT_SCHEDULING = ("image-pull", "not-starting")
_BEFORE_THE_SCHEDULER = ("other-scheduler", "group-missing", "creation-refused", *NOT_SCHEDULING)


@dataclass(frozen=True, eq=False)
class Blocker:
    reason: Reason
    holder: Record | None  # whose reason it is; None for a refusal
    group: Record | None

    @property
    def first(self) -> Reason:
        """Beneath a gang's summary or a controller's, what really refused."""
        reason = self.reason
        while reason.causes and reason.code in (*GANG_CODES, "creation-refused", "refused"):
            reason = reason.causes[0]
        return reason

    @property
    def notes(self) -> list[Reason]:
        """Why nobody was evicted."""
        causes = self.reason.causes[1:] if self.reason.code in GANG_CODES else ()
        notes = [cause for cause in causes if cause.by in EVICTING]
        # A nominated pod is not tried again, so what stopped the try that nominated it still stands.
        return [*(cause for note in notes if note.code == "already-nominated" for cause in note.causes), *notes]

    @property
    def deadlocked(self) -> bool:
        """The controller waits for pods to run before it makes more, and the gang waits for more before any runs."""
        return self.reason.code in ("depends-on", "waits-for-pod") and _code(self.group) == "too-few-members"


def blocker_of(state: State, subject: Subject) -> Blocker | None:
    if subject.record is None and (refusal := state.refusals.get(subject.ref)):
        return Blocker(refusal.reason, None, None)
    groups = [group for group in subject.groups if group.reason and group.ended is None]
    group = min(groups, key=lambda group: _code(group) == "extra-pods-wait", default=None)
    pods = [pod for pod in subject.pods if pod.reason]
    if subject.ref.startswith("pod/") and not any(pod.state in WAITING for pod in subject.pods):
        group = None
    candidates = [pod for pod in pods if _code(pod) in _BEFORE_THE_SCHEDULER]
    makers = [maker for maker in _makers(state, subject) if _code(maker) in WITHHOLDING]
    # A group that lacks members lacks them because of what its controller says; any other has a blocker of its own.
    if group and _code(group) not in ("too-few-members", "next-cycle"):
        candidates = [pod for pod in candidates if pod.state in WAITING] + [group]
    candidates += [*makers, *([group] if group else []), *(pod for pod in pods if pod.state in WAITING)]
    holder = next(iter(candidates), None)
    if holder and holder.reason:
        # Volcano calls a group Completed once its minimum has ended, though a further pod may still wait.
        joined = state.records["podgroup"].get(holder.data.get("group") or "") if holder.state in WAITING else None
        return Blocker(holder.reason, holder, group or joined)
    unseen = [part for part in (*subject.pods, *subject.groups) if part.state == "Pending"]
    if not unseen:
        return None
    # A pod made since the last cycle has met no blocker yet. If it replaces one that was evicted, that is why it waits.
    names = {part.name for part in unseen}
    evicted = next((one for one in reversed(state.evictions) if one.pod in names), None)
    return Blocker(evicted.reason if evicted else _NEXT_CYCLE, unseen[0], next(iter(subject.groups), None))


def wait_signature(state: State, subject: Subject) -> Hashable:
    """Equal for two waits that have the same cause, whatever the numbers and the bystanders."""
    blocker = blocker_of(state, subject)
    if blocker is None:
        return None
    first, notes = blocker.first, frozenset((note.by, note.code) for note in blocker.notes)
    rolled_back = bool(blocker.reason.facts.get("rolledBack"))
    return blocker.reason.code, rolled_back, first.code, first.by, _variety(state, first), notes


def _variety(state: State, reason: Reason) -> Hashable:
    """Tells apart the stories that share a code, such as nodes that are full and nodes that are too small."""
    facts = reason.facts
    if "limitFrom" in facts:
        return facts["resource"], facts["limitFrom"], facts["need"] > facts["limit"]
    if reason.code == "cluster-overcommitted":
        return facts["resource"], facts["need"] > facts["total"] * facts["factor"], facts["total"] == 0
    if reason.code == "waits-for-release":
        return any(state.at - pod["since"] > pod["grace"] for pod in facts["pods"])
    if reason.code != "no-node-fits":
        return None
    if resource := scarcest(reason):
        need, largest = with_pod_slot(facts["request"])[resource], facts["largest"][resource]
        kept = any(pod.state == "Pipelined" for pod in state.records["pod"].values())
        return resource, largest < need, largest == 0, facts["free"][resource] >= need, kept
    # The last filter in the list is the one that the nearest misses failed.
    return tuple(group["cause"] for group in facts["groups"][-1:])


def _code(record: Record | None) -> str | None:
    return record.reason.code if record and record.reason else None


def _makers(state: State, subject: Subject) -> Iterator[Record]:
    """The workload, those that it made, and those that made its PodGroups."""
    if subject.record and subject.record.kind not in ("pod", "podgroup"):
        yield subject.record
        if subject.record.kind != "vcjob":
            for kind in sorted(WORKLOADS - {"pod", "podgroup"}):
                yield from (
                    one for one in state.records[kind].values() if one.reason and belongs(state, one, subject.ref)
                )
    else:
        yield from filter(None, (state.find(ref) for group in subject.groups for ref in owners(state, group)))
