"""Whether a job triggers a scale-up, and why a pool's node stays."""

from collections.abc import Iterator
from typing import NamedTuple

from scheduler_core.analysis.targets import Subject
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.answers import Evidence
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.analysis.why.evidence import MOST_ROWS, capped
from scheduler_core.history.records import WAITING, Record
from scheduler_core.history.state import State
from scheduler_core.model import codes
from scheduler_core.model.codes import Category
from scheduler_core.model.daemons import PART_OF_THE_NODE
from scheduler_core.model.durations import format_duration
from scheduler_core.model.payloads import ScaleUp
from scheduler_core.model.pools import BOOT_TAKES, MAX_COUNT
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import counted


class Scaling(NamedTuple):
    text: str = ""  # for the headline
    evidence: tuple[Evidence, ...] = ()
    nodes_will_come: bool = False


def scaling(allocations: Allocations, subject: Subject, blocker: Blocker | None) -> Scaling:
    state = allocations.state
    if not state.records["nodepool"]:
        return Scaling()
    verdicts = _verdicts(state, subject)
    if subject.ref.startswith("node/"):
        return Scaling(" ".join(sentence(one.reason, allocations) for one in verdicts if one.reason))
    began = min((part.created for part in (subject.record, *subject.groups, *subject.pods) if part), default=0)
    by_time = {one["at"]: one for verdict in verdicts for one in verdict.data.get("scaleUps", ()) if one["at"] >= began}
    past = [by_time[at] for at in sorted(by_time)]
    told = [_history(allocations, past)] if past else []
    coming = False
    if blocker and blocker.holder and codes.category_of(blocker.reason) is not Category.KUBELET:
        outlook, cause = _outlook(allocations, subject, blocker, verdicts)
        lead = "It now triggers no other." if past else "It triggers no scale-up."
        told, coming = [*told, *([lead] if outlook is False else []), cause], outlook is True
    return Scaling(" ".join(told), tuple(_pools(state)) if told else (), coming)


def _verdicts(state: State, subject: Subject) -> list[Record]:
    refs = [subject.ref, *(group.ref for group in subject.groups), *(pod.owner or pod.ref for pod in subject.pods)]
    return [record for ref in dict.fromkeys(refs) if (record := state.find(f"autoscaler/{ref}"))]


def _history(allocations: Allocations, past: list[ScaleUp]) -> str:
    if len(past) > 2:
        return f"It triggered one scale-up after another, the last of {_scale_up(allocations, past[-1])}."
    return f"It triggered a scale-up of {' and of '.join(_scale_up(allocations, one) for one in past)}."


def _scale_up(allocations: Allocations, one: ScaleUp) -> str:
    return f"pool {one['pool']} by {counted(one['nodes'], 'node')} at {allocations.time(one['at'])}"


def _outlook(
    allocations: Allocations, subject: Subject, blocker: Blocker, verdicts: list[Record]
) -> tuple[bool | None, str]:
    """Whether nodes will come, or None where that is open, and the cause."""
    state, category = allocations.state, codes.category_of(blocker.first)
    waiting = [pod for pod in subject.pods if pod.state in WAITING]
    if not waiting and not codes.NEXT_CYCLE.matches(blocker.first):
        text = "The autoscaler sees only pods that wait, and it has none."
        limited = category is Category.ENQUEUE_LIMIT
        return False, f"{text} Volcano enqueues by the nodes that exist, not by those that could." if limited else text
    if waiting and all(state.template(pod).scheduling_gates for pod in waiting):
        return False, "A pod behind a scheduling gate is not marked Unschedulable, so the autoscaler does not see it."
    if waiting and all((pod.owner or "").startswith(PART_OF_THE_NODE) for pod in waiting):
        return False, "The autoscaler adds no node for a DaemonSet's pod."
    if reason := next((one.reason for one in verdicts if one.reason), None):
        coming = codes.is_one_of(reason, codes.SCALE_UP_DUE, codes.NODES_BOOTING)
        return None if codes.SCALE_UP_DELAYED.matches(reason) else coming, sentence(reason, allocations)
    if codes.is_one_of(blocker.first, codes.OTHER_SCHEDULER, codes.GROUP_MISSING, codes.QUEUE_MISSING):
        return False, "No scheduler marks its pods Unschedulable, so the autoscaler does not see them."
    pools = state.records["nodepool"].values()
    if all(pool.data["size"] >= pool.data["greatest"] and not pool.data["booting"] for pool in pools):
        return False, f"Each pool has as many nodes as its {MAX_COUNT} allows."
    return None, "The autoscaler looks every 10s, and has yet to see its pods; ask about a later moment."


def _pools(state: State) -> Iterator[Evidence]:
    pools = list(state.records["nodepool"].values())
    yield from capped([Evidence(_pool(pool)) for pool in pools[:MOST_ROWS]], len(pools))


def _pool(pool: Record) -> str:
    data, boot_takes = pool.data, pool.data["bootTakes"]
    booting = f", {data['booting']:,} of them booting" if data["booting"] else ""
    boot = (
        f"A new one is ready at once, as {BOOT_TAKES} is not set."
        if boot_takes is None
        else f"A new one takes {format_duration(boot_takes)}."
    )
    size = f"{counted(data['size'], 'node')}{booting}, and may have {data['least']:,} to {data['greatest']:,}"
    return f"Pool {pool.name} has {size}. {boot}"
