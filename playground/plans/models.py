from typing import Any

from django.db import models

from playground.fields import JSONText
from playground.runs.models import Run
from playground.work.models import UNFINISHED, Work


class Plan(Work):
    """Its run's owner's. It is claimed whenever its trials have all ended, to name the next or to give the answer."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="plans")
    request = JSONText()  # with its configurations blanked
    engine = models.CharField(max_length=40)  # only this version may work on it
    warnings = JSONText(default=list)  # beyond its run's
    summary = JSONText(default=str)  # its answer, or until then its goals, in a sentence
    trials_done = models.PositiveIntegerField(default=0)  # those that the result counts
    packed_result = models.BinaryField()  # the curve so far, until it is done

    @classmethod
    def claimable(cls) -> "models.QuerySet[Any]":
        return super().claimable().exclude(trials__status__in=UNFINISHED)


class Trial(Work):
    """One simulation. It is deleted when its plan has ended."""

    plan = models.ForeignKey(Plan, models.CASCADE, related_name="trials")
    question = JSONText()  # its point and seed
    packed_result = models.BinaryField(null=True)
