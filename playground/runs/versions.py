"""A scenario's history. Each deliberate change is a version, and its `parent` is the version before it.

Typing makes a run at every pause. Each of those amends the last, so that the whole edit is one version.
"""

from dataclasses import dataclass
from enum import StrEnum

from django.db.models import Max, Q, QuerySet

from playground.access.callers import Caller
from playground.runs.models import Run
from playground.scenarios.models import Scenario


class Change(StrEnum):
    EDIT = "edit"  # comes after its base
    AMEND = "amend"  # takes its base's place
    RESTORE = "restore"  # goes back to its base, and so comes after what that came after


@dataclass(frozen=True)
class Base:
    """The run that a new text was made from, which need be neither the scenario's newest nor one of its own."""

    run: Run
    change: Change
    caller: Caller

    @property
    def parents(self) -> QuerySet[Run]:
        """The new run's, or none."""
        if self.change == Change.EDIT:
            return Run.objects.filter(pk=self.run.pk)
        may_know = self.run.belongs_to(self.caller) or self.run.parent_is_public
        return Run.objects.filter(pk=self.run.parent_id) if may_know else Run.objects.none()

    def close_versions(self, scenario: Scenario, newest: Run | None) -> None:
        """A version that another follows is finished, and so no longer a draft."""
        scenario.runs.filter(pk=self.run.pk).update(amended=self.change == Change.AMEND)
        scenario.runs.filter(pk__in=[self.run.pk, newest and newest.pk], amended=False).update(draft=False)


def with_amended(run: Run) -> QuerySet[Run]:
    """A version and the runs that were made while it was typed, which hold the same text but for a word or two."""
    earlier = Run.objects.filter(scenario=run.scenario_id, revision__lt=run.revision)
    start = earlier.filter(amended=False).aggregate(last=Max("revision", default=0))["last"]
    typed = Q(scenario=run.scenario_id, revision__gt=start, revision__lt=run.revision, parent=run.parent_id)
    return Run.objects.filter(Q(pk=run.pk) | typed)
