"""Which of many runs and scenarios have moved on, in a few queries."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from playground.runs.models import Run, present_runs


class Subject(NamedTuple):
    kind: Literal["run", "scenario"]
    pk: str


Mark = object  # all that its followers must hear of: a run's progress, or the id of a scenario's newest run
UNREAD: Mark = object()
_PROGRESS = ("status", "last_seq", "reached")


def mark_of(subject: Subject, run: Run | None) -> Mark:
    return run and (run.pk if subject.kind == "scenario" else tuple(getattr(run, field) for field in _PROGRESS))


def read_news(known: Mapping[Subject, Mark]) -> dict[Subject, Run | None]:
    """The runs of the subjects that are no longer at their marks. None is for one that is gone."""
    marks: dict[Subject, Mark] = {}
    if ids := [subject.pk for subject, mark in known.items() if subject.kind == "run" and mark is not UNREAD]:
        progress = Run.objects.filter(pk__in=ids).order_by().values_list("pk", *_PROGRESS)
        marks |= {Subject("run", row[0]): row[1:] for row in progress}
    if ids := [subject.pk for subject in known if subject.kind == "scenario"]:
        newest = present_runs().filter(scenario__in=ids).order_by().values_list("scenario", "pk")
        marks |= {Subject("scenario", pk): run for pk, run in newest}
    moved = {
        subject: subject.pk if subject.kind == "run" else marks.get(subject)
        for subject, mark in known.items()
        if marks.get(subject) != mark
    }
    runs = Run.objects.select_related("scenario").order_by().in_bulk(set(moved.values())) if moved else {}
    return {subject: runs.get(pk) for subject, pk in moved.items()}
