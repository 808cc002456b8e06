"""Every step of one cycle, for the debugger."""

from dataclasses import dataclass, field
from typing import Any

from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.cache.jobs import Job, Task

# A big cycle would list every node for every task. Past this many verdicts, a step lists only its best few nodes.
MOST_VERDICTS = 100_000


@dataclass
class Trace:
    at: int
    actions: list[str] = field(default_factory=list)
    steps: list[dict[str, Any]] = field(default_factory=list)
    verdicts: int = 0

    def add(
        self, kind: str, action: str, about: Job | Task | None, reason: Reason | None, more: dict[str, Any]
    ) -> None:
        step: dict[str, Any] = {"kind": kind, "action": action}
        job = about.job if isinstance(about, Task) else about
        if job and job.queue_info:
            step |= {"queue": job.queue_info.ref, "job": job.ref}
        if isinstance(about, Task):
            step["task"] = about.pod.ref
        if reason:
            step["reason"] = reason.to_json()
        self.verdicts += len(more.get("nodes", ()))
        self.steps.append(step | more)

    def to_json(self) -> dict[str, Any]:
        return {"at": self.at, "actions": self.actions, "steps": self.steps}
