"""Edits of queues and quotas."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import Any

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size, setting, single
from scheduler_core.analysis.why.shares import allocated, requested
from scheduler_core.history.records import Record
from scheduler_core.manifests.scenario import Path
from scheduler_core.model import codes
from scheduler_core.model.objects import dig
from scheduler_core.model.resources import NaturalResources, format_quantity, parse_quantity
from scheduler_core.wording.phrases import amount, amounts, figure, plain_name

_ABOUT_SHARES = (
    codes.QUEUE_OVERUSED,
    codes.BEYOND_DESERVED,
    codes.WITHIN_DESERVED,
    codes.QUEUE_MAY_NOT_EVICT,
    codes.NO_CLAIM_ON_SIBLING,
)
_BACKS_OFF = "A controller that has been refused for long may take up to 17 minutes to try again."
_MOST_QUOTA_STEPS = 1000
_WEIGHT_FACTORS = (2, 3, 4, 5, 6, 8, 10, 20, 100)


def queue_edits(case: Case) -> Iterator[Proposal]:
    for reason in [*case.reasons, *(reason for _, reason in case.protections)]:
        if codes.is_one_of(reason, codes.QUEUE_NOT_OPEN, codes.ADMISSION_QUEUE_NOT_OPEN):
            queue = reason.facts["queue"]
            yield single("open-queue", Size.QUEUE, f"Open queue {plain_name(queue)}", partial(_open, queue))
        elif codes.QUEUE_FULL.matches(reason):
            yield from _limit(case, reason.facts, reason.facts["inqueue"] - reason.facts["elastic"])
        elif codes.QUEUE_SHARE_SPENT.matches(reason):
            yield from _limit(case, reason.facts)
        elif codes.NAMESPACE_QUOTA_EXCEEDED.matches(reason):
            resource, taken = reason.facts["resource"], reason.facts["used"] + reason.facts["reserved"]
            yield _quota(case, reason.facts["quota"], {resource: taken}, {resource: reason.facts["need"]})
        elif codes.ADMISSION_QUOTA_EXCEEDED.matches(reason):
            yield _quota(case, reason.facts["quota"], reason.facts["used"], reason.facts["requested"])
        elif codes.QUEUE_NOT_RECLAIMABLE.matches(reason):
            queue = reason.facts["queue"]
            title = f"Make queue {plain_name(queue)} reclaimable"
            yield single("reclaimable", Size.QUEUE, title, setting(queue, {("spec", "reclaimable"): True}))
        elif codes.is_one_of(reason, *_ABOUT_SHARES):
            yield from _share(case)
        if codes.WITHIN_DESERVED.matches(reason) and reason.by == "capacity":
            yield from _rival_share(case, reason.facts["queue"])


def _limit(case: Case, facts: codes.QueueLimit, promised: float = 0) -> Iterator[Proposal]:
    """`promised` is what enqueue counts as taken, beyond what the queue's pods hold."""
    if facts["limitFrom"] in ("capability", "parent"):
        yield from _capability(case, facts["queue"], facts["resource"], promised)
    elif facts["limitFrom"] == "guarantees":
        yield from _guarantees(case, facts["resource"])
    elif facts["limitFrom"] == "deserved":
        yield from _share(case)


def _open(queue: str, draft: Draft) -> None:
    case = draft.case
    by = case.state.at if case.blocker.holder else case.began - 1  # what is refused needs it open beforehand
    closings = [step.at for step in case.scenario.steps if step.target == queue and step.at <= by]
    draft.open_queue(queue, max([*closings, case.born(queue), 0]))


def _needs(case: Case, resource: str) -> list[float]:
    """What the job may take on top of what it holds: enough for its minimum, or for more and more of its pods."""
    requests = sorted(pod.data["request"].get(resource, 0) for pod in case.waiting_pods)
    minimum = case.blocker.group.data["minResources"].get(resource, 0) if case.blocker.group else 0
    return sorted({total for total in (minimum, *accumulate(requests)) if total > 0})


def _capability(case: Case, ref: str, resource: str, promised: float) -> Iterator[Proposal]:
    queue = case.state.find(ref)
    assert queue
    taken = allocated(case.allocations, queue)[resource] + promised
    # A child's capability may not pass its parent's, so those that are too low rise with it.
    line = [case.state.records["queue"].get(name) for name in reversed(case.allocations.lineage(queue.name))]
    edits = []
    # The job may come before what is there now; and at the most, the queue holds all that its jobs ask for.
    asked = requested(case.allocations, queue)[resource]
    for value in sorted({asked, *(base + need for base in (0, taken) for need in _needs(case, resource))}):
        low = [one for one in line if one and one.data["capability"].get(resource, math.inf) < value]
        if low:
            names, was = " and ".join(one.name for one in low), figure(resource, low[-1].data["capability"][resource])
            title = f"Raise the capability of queue {names} from {was} to {amount(resource, value)}"
            edits.append(Edit(title, partial(_set_amounts, low, ("spec", "capability"), {resource: value})))
    if edits:
        yield Proposal("capability", f"{queue.ref} {resource}", Size.QUEUE, edits)


def _set_amounts(queues: list[Record], path: Path, values: dict[str, float], draft: Draft) -> None:
    for queue in queues:
        draft.set(queue.ref, {(*path, name): format_quantity(name, value) for name, value in values.items()})


def _guarantees(case: Case, resource: str) -> Iterator[Proposal]:
    path = ("spec", "guarantee", "resource")
    others = [
        q for q in case.state.records["queue"].values() if q is not case.queue and q.data["guarantee"].get(resource)
    ]
    for queue in sorted(others, key=lambda queue: -queue.data["guarantee"][resource])[:2]:
        yield _lowering("guarantee", queue, path, resource, queue.data["guarantee"][resource], _needs(case, resource))


def _lowering(what: str, queue: Record, path: Path, resource: str, was: float, needs: list[float]) -> Proposal:
    step = min([*needs, was]) / 4 if resource == "memory" else max(1, math.ceil(was / 64))
    values = [max(was - step * index, 0) for index in range(1, min(math.ceil(was / step), 64) + 1)]
    lead = f"Lower the {what} of queue {queue.name} from {figure(resource, was)} to"
    edits = [Edit(f"{lead} {amount(resource, n)}", partial(_set_amounts, [queue], path, {resource: n})) for n in values]
    return Proposal(what, f"{queue.ref} {resource} lower", Size.QUEUE, edits)


def _quota(case: Case, quota: str, taken: NaturalResources, asked: NaturalResources) -> Proposal:
    """Room for what was refused, and then for more and more of the same."""
    hard = dig(case.body(quota), "spec", "hard") or {}
    edits, note = [], _BACKS_OFF if case.met(codes.CREATION_REFUSED) else None
    for times in range(1, min(case.most_pods, _MOST_QUOTA_STEPS) + 2):
        values = {name: taken.get(name, 0) + need * times for name, need in asked.items() if name in hard}
        changes: dict[Path, Any] = {("spec", "hard", name): format_quantity(name, n) for name, n in values.items()}
        edits.append(
            Edit(f"Raise ResourceQuota {plain_name(quota)} to {amounts(values)}", setting(quota, changes), note)
        )
    return Proposal("quota", f"{quota} {list(asked)}", Size.QUEUE, edits, seeks_all_pods=True)


def _share(case: Case) -> Iterator[Proposal]:
    queue = case.queue
    if queue is None or not queue.data.get("sharing"):
        return
    if queue.data["sharing"]["by"] == "proportion":
        was = queue.data["weight"]
        weights = sorted({*range(was + 1, was + 32), *(was * factor for factor in _WEIGHT_FACTORS)})
        lead = f"Raise the weight of queue {queue.name} from {was} to"
        edits = [Edit(f"{lead} {weight}", setting(queue.ref, {("spec", "weight"): weight})) for weight in weights]
        yield Proposal("weight", queue.ref, Size.QUEUE, edits)
        return
    held, stated = allocated(case.allocations, queue), queue.data["sharing"].get("stated", {})
    asked = {
        name: needs[-1]
        for pod in case.waiting_pods[:1]
        for name in pod.data["request"]
        if (needs := _needs(case, name))
    }
    short = {name: held[name] + need for name, need in asked.items() if held[name] + need > stated.get(name, 0)}
    named = {name: value for name, value in short.items() if name in stated}
    edits = [
        Edit(
            f"Let queue {queue.name} deserve {amounts(values)}",
            partial(_set_amounts, [queue], ("spec", "deserved"), values),
        )
        for values in ([named] if named == short else [named, short])
        if values
    ]
    if edits:
        yield Proposal("deserved", queue.ref, Size.QUEUE, edits)


def _rival_share(case: Case, ref: str) -> Iterator[Proposal]:
    queue = case.state.find(ref)
    stated = dig(case.body(ref), "spec", "deserved") or {}
    for resource, text in stated.items():
        if queue and (needs := _needs(case, resource)) and (was := float(parse_quantity(text))):
            yield _lowering("deserved", queue, ("spec", "deserved"), resource, was, needs)
