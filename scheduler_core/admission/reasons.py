"""The reasons that admission gives: a `refused`, with one cause for each fault that was found.

Their messages are Kubernetes' and Volcano's own (Apache-2.0; see NOTICE).
"""

from collections.abc import Iterable
from typing import Any

from scheduler_core.model.reasons import Reason

API_SERVER = "kube-apiserver"

# Each also has `message`: the real component's own words. Queues, classes and quotas are references.
REASON_FACTS: dict[str, tuple[str, ...]] = {
    "refused": (),  # `by` is the API server or the webhook
    "admission-invalid": ("field",),  # a dotted path into the manifest
    "admission-immutable": ("field",),
    "admission-min-available": ("task", "minAvailable", "replicas"),  # task is null for the job's own minimum
    "admission-min-available-differs": ("minAvailable", "taskMinimums"),
    "admission-queue-missing": ("queue",),
    "admission-queue-not-open": ("queue", "state"),
    "admission-queue-not-leaf": ("queue", "children"),
    "admission-queue-undeletable": ("queue", "children"),
    # `amount` of `resource` in `field` passes `limit`, which is `limitField` of `queue`
    "admission-queue-limit": ("field", "resource", "amount", "limit", "limitField", "queue"),
    "admission-priority-class-missing": ("priorityClass",),
    "admission-runtime-class-missing": ("runtimeClass",),
    "admission-limit-range": ("limitRange", "resource", "bound", "limit", "amount"),  # bound: min or max
    "admission-quota-exceeded": ("quota", "requested", "used", "hard"),  # each {resource: amount}
    "admission-quota-unspecified": ("quota", "resources"),
}


class Refused(Exception):
    """A write was turned away."""

    def __init__(self, by: str, message: str, faults: Iterable[Reason]) -> None:
        super().__init__(message)
        self.reason = Reason("refused", by, {"message": message}, tuple(faults))


def fault(code: str, message: str, **facts: Any) -> Reason:
    return Reason(f"admission-{code}", "admission", {"message": message, **facts})


def invalid(field: str, message: str) -> Reason:
    return fault("invalid", message, field=field)


def missing_queue(name: str, lead_in: str, ending: str = "") -> Reason:
    message = f'{lead_in}queue.scheduling.volcano.sh "{name}" not found{ending}'
    return fault("queue-missing", message, queue=f"queue/{name}")


def bracketed(faults: list[Reason]) -> str:
    """How Kubernetes joins the errors of several fields."""
    text = ", ".join(found.facts["message"] for found in faults)
    return f"[{text}]" if len(faults) > 1 else text


def deny(kind: str, faults: list[Reason], message: str | None = None) -> None:
    """Refuses as Volcano's validating webhook for that kind does, if there is any fault."""
    if faults:
        webhook = f"validate{kind}.volcano.sh"
        message = message or " ".join(found.facts["message"] for found in faults)
        raise Refused(webhook, f'admission webhook "{webhook}" denied the request: {message}', faults)


def reject(kind: str, name: str, faults: list[Reason]) -> None:
    """Refuses as the API server's own validation does, if there is any fault."""
    if faults:
        raise Refused(API_SERVER, f'{kind} "{name}" is invalid: {bracketed(faults)}', faults)


def forbidden(plural: str, name: str, found: Reason) -> Refused:
    """What one of the API server's admission plugins answers."""
    return Refused(API_SERVER, f'{plural} "{name}" is forbidden: {found.facts["message"]}', [found])
