from typing import Any

from django.db import models

from playground.fields import JSONText
from playground.runs.models import Run
from playground.work.models import UNFINISHED, Work


class Kind(models.TextChoices):
    TRACE = "trace"
    EXPLAIN = "explain"
    FIXES = "fixes"
    COMPARE = "compare"
    SHRINK = "shrink"
    TRY = "try"
    UPGRADE = "upgrade"
    ACCURACY = "accuracy"
    TRIAL = "trial"  # one of the runs of a comparison
    REPLAY = "replay"  # one of the seeds of a history's accuracy


class Analysis(Work):
    """Only whoever asked is told its id."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20, choices=Kind)
    question = JSONText()
    engine = models.CharField(max_length=40)  # only this version may work on it, or on a part of it
    whole = models.ForeignKey("self", models.CASCADE, null=True, related_name="parts")  # waits for its parts
    progress = JSONText(null=True)
    packed_result = models.BinaryField(null=True)

    @classmethod
    def claimable(cls) -> "models.QuerySet[Any]":
        return super().claimable().exclude(parts__status__in=UNFINISHED)
