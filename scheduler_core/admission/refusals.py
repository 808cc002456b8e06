"""How admission turns a write away: a `refused`, with one cause for each fault that was found.

Their messages are Kubernetes' and Volcano's own (Apache-2.0; see NOTICE).
"""

from collections.abc import Iterable, Sequence

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason

API_SERVER = "kube-apiserver"
ADMISSION = "admission"  # what each fault is `by`


class Refused(Exception):
    """A write was turned away."""

    def __init__(self, by: str, message: str, faults: Iterable[Reason]) -> None:
        super().__init__(message)
        self.reason = codes.REFUSED(by, {"message": message}, tuple(faults))


def invalid(field: str, message: str, correction: str = "", meant: object = None) -> Reason[codes.BadField]:
    facts: codes.BadField = {"message": message, "field": field}
    if correction:
        facts["correction"] = correction
    if meant is not None:
        facts["meant"] = meant
    return codes.ADMISSION_INVALID(ADMISSION, facts)


def missing_queue(name: str, lead_in: str, ending: str = "") -> Reason:
    message = f'{lead_in}queue.scheduling.volcano.sh "{name}" not found{ending}'
    return codes.ADMISSION_QUEUE_MISSING(ADMISSION, {"message": message, "queue": f"queue/{name}"})


def bracketed(faults: Sequence[Reason]) -> str:
    """How Kubernetes joins the errors of several fields."""
    text = ", ".join(found.message for found in faults)
    return f"[{text}]" if len(faults) > 1 else text


def deny(kind: str, faults: list[Reason], message: str | None = None) -> None:
    """Refuses as Volcano's validating webhook for that kind does, if there is any fault."""
    if faults:
        webhook = f"validate{kind}.volcano.sh"
        message = message or " ".join(found.message for found in faults)
        raise Refused(webhook, f'admission webhook "{webhook}" denied the request: {message}', faults)


def reject(kind: str, name: str, faults: Sequence[Reason]) -> None:
    """Refuses as the API server's own validation does, if there is any fault."""
    if faults:
        raise Refused(API_SERVER, f'{kind} "{name}" is invalid: {bracketed(faults)}', faults)


def forbidden(plural: str, name: str, *faults: Reason) -> Refused:
    """What one of the API server's admission plugins answers."""
    return Refused(API_SERVER, f'{plural} "{name}" is forbidden: {bracketed(list(faults))}', faults)
