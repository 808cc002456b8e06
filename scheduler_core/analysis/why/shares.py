"""A queue's deserved share, with the arithmetic."""

from collections.abc import Iterator
from math import inf

from scheduler_core.analysis.why.allocations import Allocations, Amounts
from scheduler_core.analysis.why.answers import Evidence
from scheduler_core.history.records import ALLOCATED, WAITING, Record
from scheduler_core.model import codes
from scheduler_core.model.payloads import Sharing
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.phrases import amount, counted, figure, listed, number, resource_noun


def allocated(allocations: Allocations, queue: Record) -> Amounts:
    return allocations.charged(queue.ref, (*ALLOCATED,))


def requested(allocations: Allocations, queue: Record) -> Amounts:
    return allocations.charged(queue.ref, (*ALLOCATED, *WAITING))


def share_summary(allocations: Allocations, queue: Record, waiting: int) -> str:
    held, deserved = allocated(allocations, queue), queue.data.get("deserved") or {}
    lead = f"Queue {queue.name} is {queue.state}"
    parts = [
        f"{figure(name, held.get(name, 0))} of the {amount(name, deserved[name])}"
        for name in _resources(allocations, queue)
        if deserved.get(name)
    ]
    if parts:
        lead += f" and holds {listed(parts, most=6)} that it deserves"
    elif any(held.values()):
        lead += f" and holds {listed([amount(name, value) for name, value in held.items() if value], most=6)}"
    else:
        lead += " and holds nothing"
    jobs = f"{counted(waiting, 'job')} {'waits' if waiting == 1 else 'wait'}" if waiting else "no job waits"
    return f"{lead}; {jobs} in it."


def share_arithmetic(allocations: Allocations, queue: Record, only: str | None = None) -> Iterator[Evidence]:
    sharing = queue.data.get("sharing")
    if not sharing:
        if only is None:
            yield Evidence(
                "No share is worked out for it: it has no jobs, or neither proportion nor capacity is configured."
            )
        return
    if "request" not in sharing:
        sharing = sharing | {"request": requested(allocations, queue)}
    for resource in [only] if only else _resources(allocations, queue):
        steps = _by_weight if sharing["by"] == "proportion" else _as_stated
        deserved = amount(resource, (queue.data.get("deserved") or {}).get(resource, 0))
        details = tuple(Evidence(text) for text in steps(queue, sharing, resource))
        yield Evidence(f"By {sharing['by']}, queue {queue.name} deserves {deserved}:", (queue.ref,), details)


def unread_deserved(allocations: Allocations, reason: Reason) -> Iterator[str]:
    """Where proportion holds a queue to less than its manifest seems to promise."""
    if reason.by != "proportion" or not codes.is_one_of(reason, codes.QUEUE_SHARE_SPENT, codes.QUEUE_OVERUSED):
        return
    queue, is_share = allocations.state.find(reason.facts["queue"]), reason.facts.get("limitFrom") in (None, "deserved")
    if queue and is_share and allocations.state.queue(queue).deserved:
        yield "proportion goes by weights, and does not read the queue's spec.deserved: only capacity does."


def _resources(allocations: Allocations, queue: Record) -> list[str]:
    stated = queue.data["sharing"].get("stated", {}) if "sharing" in queue.data else {}
    wanted = {**requested(allocations, queue), **stated, **queue.data.get("guarantee", {})}
    return [name for name, value in wanted.items() if value and name != "pods"]


def _by_weight(queue: Record, sharing: Sharing, resource: str) -> Iterator[str]:
    def of(amounts: dict[str, float]) -> float:
        return amounts.get(resource, 0)

    weight, total, request, limit = (
        sharing["weight"],
        of(sharing["total"]),
        of(sharing["request"]),
        _most(sharing, resource),
    )
    deserved, guarantee = of(queue.data["deserved"]), of(sharing["guarantee"])
    part = total * weight / sharing["totalWeight"]
    ratio = f"weight {number(weight)} of {number(sharing['totalWeight'])} among the queues that have jobs"
    yield f"{ratio}, times {amount(resource, total)} in the cluster, is {figure(resource, part)}"
    if guarantee > min(part, request, limit) and deserved <= guarantee:
        yield f"raised to its guarantee of {figure(resource, guarantee)}"
        return
    if deserved > round(part, 3):
        yield f"plus {figure(resource, deserved - part)} that other queues do not request, or may not hold"
    if deserved >= request:
        yield f"and no more than its pods request: {figure(resource, request)}"
    elif deserved >= limit < total:
        yield f"and no more than {_limit(queue, sharing, resource)}"
    else:
        if deserved < round(part, 3):
            yield f"less {figure(resource, part - deserved)} that goes to other queues' guarantees"
        yield f"its pods request {figure(resource, request)}"


def _as_stated(queue: Record, sharing: Sharing, resource: str) -> Iterator[str]:
    stated, guarantee = sharing.get("stated", {}).get(resource), sharing["guarantee"].get(resource, 0)
    if stated is None:
        yield f"its spec.deserved names no {resource_noun(resource)}"
    else:
        yield f"its spec.deserved says {figure(resource, stated)}"
    if guarantee > (stated or 0):
        yield f"raised to its guarantee of {figure(resource, guarantee)}"
    request, deserved = sharing["request"].get(resource, 0), (queue.data.get("deserved") or {}).get(resource, 0)
    is_cut = request <= deserved < min(stated or 0, _most(sharing, resource))
    if is_cut:
        yield f"but in this release no more than its pods request: {figure(resource, request)}"
    is_limited = _most(sharing, resource) < inf
    yield f"it may borrow up to {_limit(queue, sharing, resource)}" if is_limited else "it may borrow with no limit"
    if not is_cut:
        yield f"its pods request {figure(resource, request)}"


def _most(sharing: Sharing, resource: str) -> float:
    """The figures leave out both what has no limit and what the cluster has none of."""
    return sharing["limit"].get(resource, inf if sharing["total"].get(resource) else 0)


def _limit(queue: Record, sharing: Sharing, resource: str) -> str:
    limit = sharing["limit"].get(resource, 0)
    if queue.data["capability"].get(resource) == limit:
        return f"its capability of {figure(resource, limit)}"
    if limit == sharing["total"].get(resource, 0):
        return f"the cluster's {figure(resource, limit)}"
    return f"the {figure(resource, limit)} that its parents and other queues' guarantees leave"
