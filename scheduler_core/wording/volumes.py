"""Claims that hold a pod up before any node is looked at, or after it has one."""

from collections.abc import Callable
from typing import Any

from scheduler_core.model import codes
from scheduler_core.model.codes.code import F
from scheduler_core.wording.formatter import wording
from scheduler_core.wording.phrases import plain_name


def _unbound(facts: codes.ClaimUnbound) -> str:
    of_class = plain_name(facts["storageClass"] or "")
    if facts["volume"]:
        fault = "does not exist" if facts["lacks"] == "volume" else "is taken, or is not what it asks for"
        return f"is not bound: its volume {plain_name(facts['volume'])} {fault}"
    if facts["lacks"] == "consumer":
        return f"is not bound until a pod that uses it has a node, as StorageClass {of_class} is WaitForFirstConsumer"
    if facts["lacks"] == "provisioner":
        return f"is not bound: the provisioner of StorageClass {of_class} has made no volume for it"
    if not facts["storageClass"]:
        why = "it has no StorageClass to provision one"
    else:
        why = f"its StorageClass {of_class} {'does not exist' if facts['lacks'] == 'class' else 'provisions none'}"
    return f"is not bound: no free volume suits its request for {facts['storage']}, and {why}"


def _no_attachments(facts: codes.NoAttachments) -> str:
    return (
        f"counts as an attachment of {facts['provisioner']}, which no node offers "
        "(the scheduler's --ignored-provisioners does not list it)"
    )


def _fault(code: codes.NodeCode[F], words: Callable[[F], str]) -> tuple[str, Callable[[Any], str]]:
    return code.name, words


# Each follows "its claim data". They hold for all nodes alike.
CLAIM_FAULTS = dict(
    [
        _fault(codes.CLAIM_ABSENT, lambda facts: "does not exist"),
        _fault(codes.CLAIM_DELETED, lambda facts: "is being deleted"),
        _fault(codes.CLAIM_LOST, lambda facts: f"has lost its volume {plain_name(facts['volume'])}"),
        _fault(codes.CLAIM_NOT_OWNED, lambda facts: "has the name of its ephemeral volume, but was not made for it"),
        _fault(codes.CLAIM_UNBOUND, _unbound),
        _fault(codes.NO_ATTACHMENTS, _no_attachments),
        _fault(codes.CLAIM_IN_USE, lambda facts: f"is ReadWriteOncePod, and pod {plain_name(facts['pod'])} has it"),
    ]
)


def claim_fault(code: str, facts: Any) -> str:
    return f"its claim {plain_name(facts['claim'])} {CLAIM_FAULTS[code](facts)}"


WORDINGS = [
    wording(codes.CLAIM_PENDING, lambda facts, fmt: f"It {_unbound(facts)}."),
    wording(codes.JOB_CLAIM_MISSING, lambda facts, fmt: f"Its claim {fmt.name(facts['claim'])} does not exist."),
    wording(
        codes.MOUNT_REFUSED,
        lambda facts, fmt: (
            f"The pod has its node, but cannot start: its claim {fmt.name(facts['claim'])} is ReadWriteOncePod, "
            f"and pod {fmt.name(facts['pod'])} has it."
        ),
    ),
]
