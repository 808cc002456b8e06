from typing import Any

from django.db import models

from playground.access.callers import Caller
from playground.fields import JSONText
from playground.scenarios.models import Scenario, Source
from playground.work.models import Work
from scheduler_core.manifests.scenario import Settings
from scheduler_core.simulation.engine import Engine
from scheduler_core.simulation.horizon import Outcome


class Comments(models.TextChoices):
    """Its owner's own, not those that were public already."""

    NONE = "none"
    PRIVATE = "private"
    SHARED = "shared"


class Run(Work):
    """Its input never changes, and its changes are only ever appended to."""

    source = models.ForeignKey(Source, models.PROTECT, related_name="runs")
    size = models.PositiveBigIntegerField()  # of the text, in characters
    release = models.CharField(max_length=20)
    default_release = models.CharField(max_length=20)  # for a fork or an edit whose text names none
    moved_switches = JSONText(default=dict)  # those that its author moved from where the release has them
    switches = JSONText()  # the names of all that were on; only a record, since another engine has other switches
    seed = models.BigIntegerField()
    engine = models.CharField(max_length=40)
    plugins = JSONText(default=dict)  # the versions of the outside ones that it names

    scenario = models.ForeignKey(Scenario, models.CASCADE, null=True, related_name="runs")  # a lesson's has none
    revision = models.PositiveIntegerField(default=1)
    parent = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    parent_is_public = models.BooleanField(default=False)  # it is a lesson's; any other is named to the owner alone
    draft = models.BooleanField(default=False)
    amended = models.BooleanField(default=False)  # typing went on, so it is no version of its own
    opened = models.DateTimeField(null=True)  # when its owner last came back to a draft
    comments = models.CharField(max_length=7, choices=Comments, default=Comments.NONE)

    title = models.CharField(max_length=200)
    description = models.TextField(blank=True)
    now = models.DateTimeField()  # the date and time at 0 s
    until = models.BigIntegerField(null=True)
    warnings = JSONText(default=list)
    missing = JSONText(default=list)

    last_seq = models.PositiveBigIntegerField(default=0)
    reached = models.BigIntegerField(default=0)  # simulated time
    outcome = JSONText(null=True)
    expectations = JSONText(default=list)

    class Meta:
        ordering = ["-revision"]
        indexes = [
            *Work.Meta.indexes,
            models.Index(fields=["created"], condition=models.Q(draft=True), name="drafts_by_age"),
        ]

    @property
    def made_by(self) -> Engine:
        return Engine(self.engine, self.plugins)

    @property
    def replayable(self) -> bool:
        return self.made_by.is_here

    @property
    def is_final(self) -> bool:
        return self.outcome is not None and Outcome.from_json(self.outcome).is_final

    def belongs_to(self, caller: Caller) -> bool:
        return self.scenario is not None and caller.owns(self.scenario)

    def scenario_settings(self) -> Settings:
        """What makes its text give this run again, whatever the defaults have become."""
        return Settings(self.release, self.moved_switches, self.seed)


def scenarios_of(caller: Caller) -> "models.QuerySet[Scenario]":
    owned = models.Q(owner__in=caller.owners)
    if token := caller.scenario_token:
        owned |= models.Q(token_digest=token) | models.Q(made_with=token)
    return Scenario.objects.filter(owned)


def with_newest_run(scenarios: "models.QuerySet[Scenario]") -> "models.QuerySet[Any]":
    """Gives each the id of its newest run, as `newest`."""
    return scenarios.annotate(
        newest=models.Subquery(Run.objects.filter(scenario=models.OuterRef("pk")).values("pk")[:1])
    )


def present_runs() -> "models.QuerySet[Run]":
    """Of each scenario, the run of its present text. If that is deleted, followers are not led to an earlier one."""
    return Run.objects.filter(revision=models.F("scenario__revision"))


class Chunk(models.Model):
    """The changes numbered `first` to `last`, which happened from `start` to `end`."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="chunks", db_index=False)
    first = models.PositiveBigIntegerField()
    last = models.PositiveBigIntegerField()
    start = models.BigIntegerField()
    end = models.BigIntegerField()
    packed = models.BinaryField()

    class Meta:
        ordering = ["last"]
        constraints = [models.UniqueConstraint(fields=["run", "last"], name="one_chunk_per_number")]

    def __str__(self) -> str:
        return f"changes {self.first} to {self.last}"


class Checkpoint(models.Model):
    """The state after change `seq`. It only saves time: the chunks give the same."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="checkpoints")
    seq = models.PositiveBigIntegerField()
    at = models.BigIntegerField()
    format = models.PositiveIntegerField()
    packed = models.BinaryField()

    def __str__(self) -> str:
        return f"the state after change {self.seq}"


class Report(models.Model):
    """Something worked out once from all of a run's changes, such as its findings."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="reports", db_index=False)
    name = models.CharField(max_length=40)
    packed = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "name"], name="one_report_per_name")]

    def __str__(self) -> str:
        return self.name
