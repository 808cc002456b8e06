"""What a name on the command line stands for: an object, with the PodGroups and pods that came of it."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from scheduler_core.history.records import TERMINATING, WAITING, Record
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Causes, in_sentences
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration

_LONGEST_CHAIN = 8  # owners in a dump may form a ring
_REPLICASET = re.compile(r"replicaset/(.+)-[a-z0-9]+")


class UnknownObject(ValueError):
    """The run has no object of that name."""


class NothingToDo(ValueError):
    """The question does not apply, such as shrinking around a job that does not wait."""


class CannotTell(NothingToDo):
    """Whether it applies rests on an undetermined outcome."""

    def __init__(self, found: Causes) -> None:
        super().__init__(" ".join(["Cannot tell.", *in_sentences(found)]))


class GangStatus(IntEnum):
    WAITING = 0  # below its minimum
    PARTIAL = 1  # at its minimum, with pods still waiting
    PLACED = 2


@dataclass(frozen=True, eq=False)
class Subject:
    ref: str
    record: Record | None  # None for an owner that was not dumped, a refused object or a pod that has gone
    groups: list[Record]
    pods: list[Record]


def owners(state: State, record: Record) -> Iterator[str]:
    """References, nearest first. An owner need not be in the input."""
    ref = record.owner
    for _ in range(_LONGEST_CHAIN):
        if not ref:
            return
        yield ref
        if owner := state.recall(ref):
            ref = owner.owner
        else:  # a Deployment names its ReplicaSets after itself
            made = _REPLICASET.fullmatch(ref)
            ref = made and f"deployment/{made[1]}"


def belongs(state: State, record: Record, ref: str) -> bool:
    if record.ref == ref or ref in owners(state, record):
        return True
    if record.kind == "podgroup":
        # A generated PodGroup has a uid in its name, so it also goes by its owner's.
        return ref == f"podgroup/{(record.owner or '').partition('/')[2]}" and not state.recall(ref)
    group = state.records["podgroup"].get(record.data.get("group") or "") if record.kind == "pod" else None
    return group is not None and belongs(state, group, ref)


def subject_of(state: State, ref: str) -> Subject:
    """Raises UnknownObject."""
    record = state.recall(ref)
    if ref.startswith("pod/"):
        subject = gather(state, ref, [record] if record else [])
    else:
        parts = [group for group in state.records["podgroup"].values() if belongs(state, group, ref)]
        parts += [pod for group in parts for pod in state.pods_of(group.name)]
        if not ref.startswith(("podgroup/", "vcjob/", "queue/", "node/")):
            parts += _owned_pods(state, ref)
        subject = gather(state, ref, parts)
    evicted = (f"pod/{eviction.pod}" for eviction in state.evictions)
    if record or subject.groups or subject.pods or ref in state.refusals or ref in evicted:
        return subject
    # An owner that is not in the input stands for its workload, though that has made nothing yet.
    workloads = [one for kind in sorted(WORKLOADS) for one in state.records[kind].values()]
    for owned in (*workloads, *(one for one in state.gone.values() if one.kind in WORKLOADS)):
        if ref in owners(state, owned):
            return subject_of(state, owned.ref)
    raise UnknownObject(_no_such(state, ref))


def gather(state: State, ref: str, parts: list[Record]) -> Subject:
    """The subject made of these records and of the PodGroups that its pods have joined."""
    pods = list(dict.fromkeys(part for part in parts if part.kind == "pod"))
    joined = (state.records["podgroup"].get(pod.data.get("group") or "") for pod in pods)
    groups = [group for group in dict.fromkeys([*parts, *joined]) if group and group.kind == "podgroup"]
    return Subject(ref, state.recall(ref), groups, pods)


def is_placed(pod: Record) -> bool:
    return bool(pod.data.get("node")) and pod.state not in TERMINATING


def gang_status(state: State, subject: Subject) -> GangStatus | None:
    """None for what does not exist, or has ended."""
    record = subject.record
    if record and record.ended is not None:
        return None
    if not (record or subject.groups or subject.pods):
        return GangStatus.WAITING if subject.ref in state.refusals else None
    if record and record.kind == "pod":
        return GangStatus.WAITING if record.state in WAITING else GangStatus.PLACED if is_placed(record) else None
    groups = [group for group in subject.groups if group.ended is None]
    if any(_below_minimum(state, group) for group in groups):
        return GangStatus.WAITING
    reason = record.reason if record else None
    lacks_pods = bool(reason and (not groups or codes.CREATION_REFUSED.matches(reason)))
    held_back = lacks_pods or any(pod.state in WAITING for pod in subject.pods)
    if any(map(is_placed, subject.pods)):
        return GangStatus.PARTIAL if held_back else GangStatus.PLACED
    return GangStatus.WAITING if held_back else None


def _below_minimum(state: State, group: Record) -> bool:
    pods = state.pods_of(group.name)
    is_unseen = group.state == "Pending" and not pods  # by any cycle, or it would have a reason
    if not (group.reason or is_unseen or any(pod.state in WAITING for pod in pods)):
        return False
    minimum: int = group.data["minMember"]
    return sum(map(is_placed, pods)) < max(minimum, 1)


def _owned_pods(state: State, ref: str) -> Iterator[Record]:
    verdicts: dict[str | None, bool] = {}
    for pod in state.records["pod"].values():
        if pod.owner not in verdicts:
            verdicts[pod.owner] = ref in owners(state, pod)
        if verdicts[pod.owner]:
            yield pod


def _no_such(state: State, ref: str) -> str:
    kind, name = ref.partition("/")[0], ref.rpartition("/")[2]
    known = [record.ref for records in state.records.values() for record in records.values()] + [*state.refusals]
    near = [other for other in known if other.endswith(f"/{name}")][:3]
    near = near or difflib.get_close_matches(ref, [other for other in known if other.startswith(f"{kind}/")][:2000])
    hint = f"; did you mean {' or '.join(near)}?" if near else ""
    return f"there is no {ref} at {format_duration(state.at)}{hint}"
