"""An analysis spread over the workers: each of its runs is an analysis of its own, which the whole waits for."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db import transaction

from playground.analyses.models import Analysis, Kind
from playground.runs.models import Run
from playground.storage.packing import unpack
from playground.work.claims import Claim, Stopped
from playground.work.models import Lane, Status
from playground.work.sending import send

_MOST_CHANGES_OF_SHORT_PARTS = 10_000  # in all, or they would hold up those who are typing


class Part(NamedTuple):
    run: Run
    label: str  # for the message, if it fails
    question: dict[str, Any]


def results_of_parts(whole: Analysis) -> list[Any]:
    """In the order in which they were handed out."""
    parts = sorted(whole.parts.all(), key=lambda part: part.question["place"])
    for part in parts:
        if part.stopped:
            label = part.question.get("label")
            raise Stopped(part.stopped["code"], f"{label}: " * bool(label) + part.stopped["message"])
    return [unpack(part.packed_result or b"") for part in parts]


def hand_out(whole: Analysis, claim: Claim, kind: Kind, wanted: Iterable[Part], done: int = 0) -> None:
    wanted = list(wanted)
    changes = sum(part.run.last_seq for part in wanted)
    short = changes <= _MOST_CHANGES_OF_SHORT_PARTS and all(part.run.lane == Lane.SHORT for part in wanted)
    parts = [
        Analysis(
            whole=whole,
            run=part.run,
            kind=kind,
            lane=Lane.SHORT if short else Lane.LONG,
            engine=whole.engine,
            **whole.client._asdict(),
            question={"place": place, "label": part.label, **part.question},
        )
        for place, part in enumerate(wanted, done)
    ]
    with transaction.atomic():
        claim.update(status=Status.QUEUED, claim="", attempts=0)
        Analysis.objects.bulk_create(parts)
    for part in parts:
        send(part)
