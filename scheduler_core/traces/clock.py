"""A history's times as its scenario's."""

from dataclasses import dataclass
from typing import Self

from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body
from scheduler_core.traces.history import History

_LEAD_CYCLES = 3  # to enqueue a job, make its pods and place them


@dataclass(frozen=True)
class Clock:
    began: int
    lead: int  # before the history begins, in which what was already running gets its nodes
    pace: float = 1.0

    @classmethod
    def of(cls, history: History, pace: float = 1.0) -> Self:
        under_way = any(job.attempts and job.attempts[0].started < history.began for job in history.jobs)
        return cls(history.began, _LEAD_CYCLES * history.flags.period * under_way, pace)

    @property
    def zero(self) -> int:
        return self.began - self.lead

    def at(self, moment: int) -> int:
        return self.lead + round(max(moment - self.began, 0) / self.pace)

    def stage(self, moment: int) -> int:
        """For what jobs depend on, which must be there in the lead too."""
        return self.at(moment) if moment > self.began else 0


def annotate(holder: Body, annotations: dict[str, str]) -> None:
    holder.setdefault("metadata", {}).setdefault("annotations", {}).update(annotations)


def timed(manifest: Body, at: int) -> Body:
    if at:
        annotate(manifest, {"playground/at": format_duration(at)})
    return manifest
