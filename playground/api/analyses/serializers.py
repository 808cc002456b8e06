from typing import Any

import orjson
from django.db.models import Count, Q
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from playground.analyses.models import Analysis, Kind
from playground.api.contracts import reference
from playground.api.fields import (
    DurationField,
    ReferenceField,
    ReleaseField,
    SeedField,
    Serializer,
    StoppedSerializer,
    parsed,
)
from playground.storage.packing import inflate
from playground.work.models import Status
from scheduler_core.analysis.accuracy.report import SEEDS as ACCURACY_SEEDS
from scheduler_core.analysis.accuracy.results import Accuracy
from scheduler_core.analysis.upgrade.checking import MOST_SEEDS, SEEDS
from scheduler_core.analysis.upgrade.results import Upgrade
from scheduler_core.manifests.scenario import Settings
from scheduler_core.releases import resolve_release
from scheduler_core.scheduler.conf.lookup import chosen_stand_ins

_MOST = 2**53
_IN_PARTS = {Kind.COMPARE: "simulating each side", Kind.ACCURACY: "replaying with each seed"}


class AnalysisProgressSerializer(Serializer):
    done = serializers.IntegerField()
    total = serializers.IntegerField()
    note = serializers.CharField()


class AnalysisSerializer(Serializer):
    """A question that the workers answer by replaying a run."""

    id = serializers.CharField()
    kind = serializers.CharField(help_text="trace, explain, fixes, compare, shrink, try, upgrade or accuracy")
    status = serializers.ChoiceField(Status.values)
    progress = AnalysisProgressSerializer(allow_null=True)
    result = serializers.DictField(allow_null=True, help_text="What the command of that name prints with -o json.")
    resultSoFar = serializers.DictField(
        allow_null=True, help_text="Until fixes is done, its result as it stands, without the edited inputs."
    )
    stopped = StoppedSerializer(allow_null=True)


@extend_schema_field({"allOf": [reference(Upgrade)]})
class UpgradeField(serializers.DictField):
    pass


class UpgradeAnalysisSerializer(AnalysisSerializer):
    result = UpgradeField(allow_null=True)


@extend_schema_field({"allOf": [reference(Accuracy)]})
class AccuracyField(serializers.DictField):
    pass


class AccuracyAnalysisSerializer(AnalysisSerializer):
    result = AccuracyField(allow_null=True)


def analysis_json(analysis: Analysis) -> dict[str, Any]:
    status, progress = analysis.status, analysis.progress
    if analysis.kind in _IN_PARTS and not analysis.ended:
        progress = analysis.parts.aggregate(done=Count("pk", filter=Q(status=Status.DONE)), total=Count("pk"))
        progress["note"] = _IN_PARTS[Kind(analysis.kind)]
        status = Status.RUNNING if progress["total"] else status
    result = analysis.packed_result and orjson.Fragment(inflate(analysis.packed_result))
    return {
        "id": analysis.id,
        "kind": analysis.kind,
        "status": status,
        "progress": progress,
        "result": result if status == Status.DONE else None,
        "resultSoFar": None if status == Status.DONE else result,
        "stopped": analysis.stopped,
    }


class TraceSerializer(Serializer):
    at = DurationField("The moment of the cycle.")


class ExplainSerializer(Serializer):
    at = DurationField("The moment.")
    object = ReferenceField("One object; all that waits unless given.", required=False)


class _OfOneWait(Serializer):
    at = DurationField("Which of its waits is meant; the longest unless given.", required=False)


class FixesSerializer(_OfOneWait):
    object = ReferenceField("What to start.", required=False)
    finding = serializers.CharField(required=False, max_length=1000, help_text="Or else the id of a finding to mend.")

    def validate(self, asked: dict[str, Any]) -> dict[str, Any]:
        if ("object" in asked) == ("finding" in asked):
            raise serializers.ValidationError({"object": "Give either this or finding."})
        if "finding" in asked and "at" in asked:
            raise serializers.ValidationError({"at": "This goes with object; a finding has its own moments."})
        return asked


class ShrinkSerializer(_OfOneWait):
    object = ReferenceField("What must still wait; without it, an expectation must still fail.", required=False)


class VariantSerializer(Serializer):
    """The same files with other settings."""

    volcano = ReleaseField(required=False)
    behaviour = serializers.DictField(child=serializers.BooleanField(), default=dict)
    seed = SeedField(required=False)
    standIns = serializers.ListField(
        child=serializers.CharField(max_length=200), required=False, help_text="Packages, in place of the run's own."
    )

    def validate_standIns(self, packages: list[str]) -> list[str]:
        chosen_stand_ins(Settings(stand_ins=packages).packages)
        return packages

    def validate_behaviour(self, behaviour: dict[str, bool]) -> dict[str, bool]:
        parsed(resolve_release, None, behaviour)
        return behaviour


class LimitsSerializer(Serializer):
    """With any of these the comparison has a verdict."""

    maxNewlyStuck = serializers.IntegerField(
        min_value=0, max_value=_MOST, required=False, help_text="Jobs that now never start, stall, fail or disappear."
    )
    maxNewlyHarmed = serializers.IntegerField(
        min_value=0, max_value=_MOST, required=False, help_text="Jobs that are worse off in any way."
    )
    maxNewEvictions = serializers.IntegerField(
        min_value=0, max_value=_MOST, required=False, help_text="Pods evicted, deleted or lost beyond the base's."
    )
    maxP95Wait = serializers.DictField(
        child=DurationField("The longest p95 wait."), required=False, help_text="By queue; * stands for every queue."
    )
    strict = serializers.BooleanField(required=False, help_text="Fails on any warning that the base does not have.")


class CompareSerializer(LimitsSerializer):
    labels = serializers.ListField(
        child=serializers.CharField(max_length=200),
        default=list,
        help_text="What to call this run, then each of `with`, then each variant.",
    )
    variants = serializers.ListField(child=VariantSerializer(), default=list)
    seeds = serializers.IntegerField(min_value=1, default=1, help_text="Runs each side with this many seeds.")

    def get_fields(self) -> dict[str, Any]:
        others = serializers.ListField(child=serializers.SlugField(), default=list, help_text="The ids of other runs.")
        return {"with": others} | super().get_fields()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs["labels"]) > 1 + len(attrs["with"]) + len(attrs["variants"]):
            raise serializers.ValidationError({"labels": "There are more labels than runs."})
        return attrs


class UpgradeQuestionSerializer(Serializer):
    to = ReleaseField(help_text="The release to move to.")
    current = ReleaseField(required=False, help_text="The release that the cluster runs, if not the run's.")
    toCapacity = serializers.BooleanField(default=False, help_text="Also turns proportion's weights into deserved.")
    seeds = serializers.IntegerField(min_value=2, max_value=MOST_SEEDS, default=SEEDS)


class AccuracyQuestionSerializer(Serializer):
    seeds = serializers.IntegerField(min_value=1, default=ACCURACY_SEEDS, help_text="From the run's own seed on.")


class ReportQuery(Serializer):
    output = serializers.ChoiceField(["markdown", "csv"], default="markdown")
