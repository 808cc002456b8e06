from django.db import models
from django.utils import timezone

from playground.fields import JSONText, id_field
from playground.storage.packing import unpack_files
from playground.storage.quota import Charged
from scheduler_core.manifests.scenario import SourceFile


class Source(models.Model):
    """The files of one revision, with their secrets blanked. It never changes, so a scenario and its runs share it."""

    packed = models.BinaryField()  # what everyone may read, and what is run
    commented = models.BinaryField(null=True)  # the same with its owner's comments, if it has any
    comments_apart = models.BooleanField(default=True)  # not in what version 0.1.0 stored: `packed` has them all

    def __str__(self) -> str:
        return f"source {self.pk}"

    def files(self) -> list[SourceFile]:
        return unpack_files(self.packed)


class Scenario(Charged):
    id = id_field()
    source = models.ForeignKey(Source, models.PROTECT, related_name="scenarios")
    size = models.PositiveBigIntegerField()  # of the text, in characters
    revision = models.PositiveIntegerField(default=1)
    title = models.CharField(max_length=200)
    renamed = models.BooleanField(default=False)  # if so, the title no longer follows the text
    token_digest = models.CharField(max_length=64, db_index=True)
    made_with = models.CharField(max_length=64, default="", blank=True, db_index=True)  # another scenario's token
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title


class Cluster(models.Model):
    scenario = models.OneToOneField(Scenario, models.CASCADE)
    nodes = JSONText(default=list)
    priority_classes = JSONText(default=list)
    scheduler_configuration = JSONText(null=True)
    commented_configuration = JSONText(null=True)  # as the owner's text has it, where that differs

    def __str__(self) -> str:
        return f"{len(self.nodes)} node manifests"


class DocumentRow(models.Model):
    """One document of the text, as written."""

    scenario = models.ForeignKey(Scenario, models.CASCADE)
    kind = models.CharField(max_length=100)
    namespace = models.TextField(blank=True)
    name = models.TextField()
    target = models.TextField()  # what an edit calls it: its reference, with its time where others share that
    manifest = JSONText()
    file = models.TextField()
    line = models.PositiveIntegerField()
    position = models.PositiveIntegerField()  # among the scenario's documents

    class Meta:
        abstract = True
        ordering = ["position"]

    def __str__(self) -> str:
        return "/".join(filter(None, [self.kind, self.namespace, self.name]))


class Queue(DocumentRow):
    pass


class Job(DocumentRow):
    """A workload of any kind."""
