"""Of all the reasons that a workload, its PodGroups and its pods carry, the one that stopped it first."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from scheduler_core.analysis.targets import Subject, belongs, owners
from scheduler_core.history.records import WAITING, Record
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model import codes
from scheduler_core.model.codes import Category
from scheduler_core.model.durations import SECOND
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.gangs import scarcest, with_pod_slot

_WRAPPERS = (codes.GANG_WAITS, codes.EXTRA_PODS_WAIT, codes.UNSCHEDULABLE, codes.CREATION_REFUSED, codes.REFUSED)


@dataclass(frozen=True, eq=False)
class Blocker:
    reason: Reason
    holder: Record | None  # whose reason it is; None for a refusal
    group: Record | None

    @property
    def first(self) -> Reason:
        """Beneath a gang's summary or a controller's, what really refused."""
        reason = self.reason
        while reason.causes and codes.is_one_of(reason, *_WRAPPERS):
            reason = reason.causes[0]
        return reason

    @property
    def gang(self) -> codes.GangWaits | None:
        """The gang's figures, if it is enqueued and waits."""
        reason = self.reason
        return reason.facts if codes.is_one_of(reason, codes.GANG_WAITS, codes.EXTRA_PODS_WAIT) else None

    @property
    def refused_pod(self) -> str | None:
        """The pod that no node takes, if that is what stopped it."""
        first = self.first
        return first.facts["pod"] if codes.NO_NODE_FITS.matches(first) else None

    @property
    def notes(self) -> list[Reason]:
        """Why nobody was evicted."""
        if codes.UNSCHEDULABLE.matches(self.reason):
            return list(self.reason.causes[1:])
        causes = self.reason.causes[1:] if self.gang else ()
        notes = [cause for cause in causes if cause.by in codes.EVICTING_ACTIONS]
        # A nominated pod is not tried again, so what stopped the try that nominated it still stands.
        return [*(cause for note in notes if codes.ALREADY_NOMINATED.matches(note) for cause in note.causes), *notes]

    @property
    def terminating_pod(self) -> str | None:
        """The one that must go before its controller makes more."""
        reason = self.reason
        return reason.facts["pod"] if codes.WAITS_FOR_POD.matches(reason) and reason.facts["until"] == "Gone" else None

    @property
    def deadlocked(self) -> bool:
        """The controller waits for pods to run before it makes more, and the gang waits for more before any runs."""
        waits = codes.is_one_of(self.reason, codes.DEPENDS_ON, codes.WAITS_FOR_POD) and not self.terminating_pod
        return waits and self.group is not None and codes.TOO_FEW_MEMBERS.matches(self.group.reason)


def blocker_of(state: State, subject: Subject) -> Blocker | None:
    if subject.record is None and (refusal := state.refusals.get(subject.ref)):
        return Blocker(refusal.reason, None, None)
    groups = [group for group in subject.groups if group.reason and group.ended is None]
    group = min(groups, key=lambda group: codes.EXTRA_PODS_WAIT.matches(group.reason), default=None)
    pods = [pod for pod in subject.pods if pod.reason]
    if subject.ref.startswith("pod/") and not any(pod.state in WAITING for pod in subject.pods):
        group = None
    candidates = [pod for pod in pods if _not_the_schedulers(pod.reason)]
    makers = [maker for maker in _makers(state, subject) if codes.category_of(maker.reason) is Category.WITHHELD]
    # A group that lacks members lacks them because of what its controller says; any other has a blocker of its own.
    if group and not codes.is_one_of(group.reason, codes.TOO_FEW_MEMBERS, codes.NEXT_CYCLE):
        candidates = [pod for pod in candidates if pod.state in WAITING] + [group]
    candidates += [*makers, *([group] if group else []), *(pod for pod in pods if pod.state in WAITING)]
    holder = next(iter(candidates), None)
    if holder and holder.reason:
        # Volcano calls a group Completed once its minimum has ended, though a further pod may still wait.
        joined = state.records["podgroup"].get(holder.data.get("group") or "") if holder.state in WAITING else None
        return Blocker(holder.reason, holder, group or joined)
    unseen = [part for part in subject.pods or subject.groups if part.state == "Pending"]
    if not unseen:
        return None
    # A pod made since the last cycle has met no blocker yet. If it replaces one that was evicted, that is why it waits.
    names = {part.name for part in unseen}
    evicted = next((one for one in reversed(state.evictions) if one.pod in names), None)
    return Blocker(evicted.reason if evicted else _next_cycle(state), unseen[0], next(iter(subject.groups), None))


def _next_cycle(state: State) -> Reason:
    scheduler = state.find("scheduler/volcano")
    period = scheduler.data.get("period", SECOND) if scheduler else SECOND
    if period <= SECOND:
        return codes.NEXT_CYCLE("scheduler", {})
    return codes.BETWEEN_CYCLES("scheduler", {"period": period, "next": (state.at // period + 1) * period})


def wait_signature(state: State, subject: Subject) -> Hashable:
    """Equal for two waits that have the same cause, whatever the numbers and the bystanders."""
    blocker = blocker_of(state, subject)
    if blocker is None:
        return None
    first, notes = blocker.first, frozenset((note.by, note.code) for note in blocker.notes)
    rolled_back = bool(blocker.gang and blocker.gang["rolledBack"])
    return blocker.reason.code, rolled_back, first.code, first.by, _variety(state, first), notes


def _variety(state: State, reason: Reason) -> Hashable:
    """Tells apart the stories that share a code, such as nodes that are full and nodes that are too small."""
    if codes.is_one_of(reason, codes.QUEUE_FULL, codes.QUEUE_SHARE_SPENT):
        return reason.facts["resource"], reason.facts["limitFrom"], reason.facts["need"] > reason.facts["limit"]
    if codes.CLUSTER_OVERCOMMITTED.matches(reason):
        total = reason.facts["total"]
        return reason.facts["resource"], reason.facts["need"] > total * reason.facts["factor"], total == 0
    if codes.WAITS_FOR_RELEASE.matches(reason):
        return any(state.at - pod["since"] > pod["grace"] for pod in reason.facts["pods"])
    return _variety_of_nodes(state, reason.facts) if codes.NO_NODE_FITS.matches(reason) else None


def _variety_of_nodes(state: State, facts: codes.NoNodeFits) -> Hashable:
    if resource := scarcest(facts):
        need, largest = with_pod_slot(facts["request"])[resource], facts["largest"][resource]
        kept = any(pod.state == "Pipelined" for pod in state.not_over("pod"))
        return resource, largest < need, largest == 0, facts["free"][resource] >= need, kept
    # The last filter in the list is the one that the nearest misses failed.
    return tuple(group["cause"] for group in facts["groups"][-1:])


def _not_the_schedulers(reason: Reason | None) -> bool:
    """Whether a pod with that reason waits for something that no cycle changes."""
    if codes.category_of(reason) in (Category.WITHHELD, Category.KUBELET):
        return True
    return codes.GROUP_MISSING.matches(reason) or (reason is not None and reason.by == DEFAULT_SCHEDULER)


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
