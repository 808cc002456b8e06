"""Which lifecycle policies a job or task may have."""

from collections.abc import Iterator

from scheduler_core.admission.refusals import invalid
from scheduler_core.model.objects import Body
from scheduler_core.model.reasons import Reason
from scheduler_core.releases import Release

_EVENTS = ("PodPending", "Unknown", "TaskCompleted", "TaskFailed", "JobUpdated", "*", "PodFailed", "PodEvicted")
_ACTIONS = (
    *("RestartJob", "CompleteJob", "AbortJob", "RestartTask", "RestartPod", "RestartPartition"),
    *("TerminateJob", "ResumeJob"),
)


def events_of(policy: Body) -> list[str]:
    return [event for event in dict.fromkeys([*(policy.get("events") or []), policy.get("event")]) if event]


def policy_faults(release: Release, policies: list[Body] | None, field: str) -> Iterator[Reason]:
    if not policies:
        return
    valid_events, valid_actions = (
        [word for word in words if not release.contents.lacks("policy", word)] for words in (_EVENTS, _ACTIONS)
    )
    events: list[str] = []
    first = next(_errors(policies, field, valid_events, valid_actions, events), None)
    errors = [first] if first else []
    if "*" in events and len(events) > 1:
        errors.append("if there's * here, no other policy should be here")
    if errors:
        listed = "".join(f"\t* {error}\n" for error in errors)
        yield invalid(
            field,
            f"{len(errors)} error{'s' * (len(errors) > 1)} occurred:\n{listed}\n "
            f"valid events are [{' '.join(valid_events)}], valid actions are [{' '.join(valid_actions)}];",
        )


def _errors(
    policies: list[Body], field: str, valid_events: list[str], valid_actions: list[str], events_seen: list[str]
) -> Iterator[str]:
    codes_seen = set()
    for policy in policies:
        events, code, action = events_of(policy), policy.get("exitCode"), policy.get("action") or ""
        if events and code is not None:
            yield "must not specify event and exitCode simultaneously"
        elif not events and code is None:
            yield "either event and exitCode should be specified"
        elif code == 0:
            yield "0 is not a valid error code"
        elif code and code in codes_seen:
            yield f"duplicate exitCode {code}"
        codes_seen.add(code)
        for event in events:
            if event not in valid_events:
                yield f'{field}: Invalid value: "{event}": invalid policy event'
            if action not in valid_actions:
                yield f'{field}: Invalid value: "{action}": invalid policy action'
            if event in events_seen:
                yield f"duplicate event {event}  across different policy"
            events_seen.append(event)
