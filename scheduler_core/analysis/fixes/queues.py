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
from scheduler_core.model.objects import dig
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import format_quantity, parse_quantity
from scheduler_core.wording.phrases import amount, amounts, figure, plain_name

_LIMITED = ("queue-full", "queue-share-spent")
_WEIGHT_FACTORS = (2, 3, 4, 5, 6, 8, 10, 20, 100)


def queue_edits(case: Case) -> Iterator[Proposal]:
    for reason in [*case.reasons, *(reason for _, reason in case.protections)]:
        facts, source = reason.facts, reason.facts.get("limitFrom")
        if reason.code in ("queue-not-open", "admission-queue-not-open"):
            yield single(
                "open-queue", Size.QUEUE, f"Open queue {plain_name(facts['queue'])}", partial(_open, facts["queue"])
            )
        elif reason.code in _LIMITED and source in ("capability", "parent"):
            yield from _capability(case, reason)
        elif reason.code in _LIMITED and source == "guarantees":
            yield from _guarantees(case, reason)
        elif reason.code in ("namespace-quota-exceeded", "admission-quota-exceeded"):
            yield from _quota(case, reason)
        elif reason.code == "queue-not-reclaimable":
            title = f"Make queue {plain_name(facts['queue'])} reclaimable"
            yield single("reclaimable", Size.QUEUE, title, setting(facts["queue"], {("spec", "reclaimable"): True}))
        if source == "deserved" or reason.code in (
            "queue-overused",
            "within-deserved",
            "queue-may-not-evict",
            "no-claim-on-sibling",
            "beyond-deserved",
        ):
            yield from _share(case)
        if reason.code == "within-deserved" and reason.by == "capacity":
            yield from _rival_share(case, reason)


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


def _capability(case: Case, reason: Reason) -> Iterator[Proposal]:
    facts, resource = reason.facts, reason.facts["resource"]
    queue = case.state.find(facts["queue"])
    assert queue
    taken = allocated(case.allocations, queue)[resource] + facts.get("inqueue", 0) - facts.get("elastic", 0)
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


def _guarantees(case: Case, reason: Reason) -> Iterator[Proposal]:
    resource, path = reason.facts["resource"], ("spec", "guarantee", "resource")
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


def _quota(case: Case, reason: Reason) -> Iterator[Proposal]:
    facts, hard = reason.facts, dig(case.body(reason.facts["quota"]), "spec", "hard") or {}
    if reason.code == "namespace-quota-exceeded":
        taken, asked = {facts["resource"]: facts["used"] + facts["reserved"]}, {facts["resource"]: facts["need"]}
    else:
        taken, asked = facts["used"], {name: facts["requested"][name] for name in facts["hard"]}
    edits = []
    for times in range(1, 2 + (case.blocker.group.data["minMember"] if case.blocker.group else 0)):
        values = {name: taken.get(name, 0) + need * times for name, need in asked.items() if name in hard}
        changes: dict[Path, Any] = {("spec", "hard", name): format_quantity(name, n) for name, n in values.items()}
        edits.append(
            Edit(
                f"Raise ResourceQuota {plain_name(facts['quota'])} to {amounts(values)}",
                setting(facts["quota"], changes),
            )
        )
    yield Proposal("quota", f"{facts['quota']} {list(asked)}", Size.QUEUE, edits)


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


def _rival_share(case: Case, reason: Reason) -> Iterator[Proposal]:
    queue = case.state.find(reason.facts["queue"])
    stated = dig(case.body(reason.facts["queue"]), "spec", "deserved") or {}
    for resource, text in stated.items():
        if queue and (needs := _needs(case, resource)) and (was := float(parse_quantity(text))):
            yield _lowering("deserved", queue, ("spec", "deserved"), resource, was, needs)
