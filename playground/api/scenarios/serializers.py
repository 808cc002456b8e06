from typing import Any

from django.http import HttpRequest
from rest_framework import serializers

from playground.access.callers import caller_of
from playground.api.fields import (
    DurationField,
    FileSerializer,
    ProblemSerializer,
    ReleaseField,
    SeedField,
    Serializer,
    parsed,
)
from playground.api.runs.serializers import RunSerializer, run_json
from playground.runs.comments import text_for
from playground.runs.models import Run
from playground.runs.saving import Sharing
from playground.runs.versions import Change
from playground.scenarios.models import Scenario
from playground.texts.edits import FILL_MISSING, OPERATIONS, Edit
from playground.texts.reading import Options
from scheduler_core.manifests.scenario import Settings
from scheduler_core.model.reach import assumption, assumptions
from scheduler_core.releases import resolve_release

LARGEST_TEXT_INLINE = 2_000_000


class ListedScenarioSerializer(Serializer):
    id = serializers.CharField()
    title = serializers.CharField()
    revision = serializers.IntegerField()
    mine = serializers.BooleanField()
    created = serializers.DateTimeField()
    updated = serializers.DateTimeField()
    run = RunSerializer(allow_null=True, help_text="The newest.")


class ScenarioSerializer(ListedScenarioSerializer):
    files = FileSerializer(many=True, allow_null=True, help_text="Null past 2 MB; a run's files/ has them.")
    warnings = ProblemSerializer(many=True)
    token = serializers.CharField(required=False, help_text="Proves ownership. Shown once, at creation.")
    user = serializers.CharField(required=False, help_text="At creation, where login is required: its owner.")
    mask = serializers.DictField(required=False, help_text="After masking: the table to translate back. Not stored.")


def listed_scenario_json(scenario: Scenario, run: Run | None, request: HttpRequest) -> dict[str, Any]:
    return {
        "id": scenario.id,
        "title": scenario.title,
        "revision": scenario.revision,
        "mine": caller_of(request).owns(scenario),
        "created": scenario.created,
        "updated": scenario.updated,
        "run": run and run_json(run, request),
    }


def scenario_json(scenario: Scenario, run: Run | None, request: HttpRequest) -> dict[str, Any]:
    files = text_for(caller_of(request), scenario).files() if scenario.size <= LARGEST_TEXT_INLINE else None
    return listed_scenario_json(scenario, run, request) | {"warnings": run.warnings if run else [], "files": files}


class RenameSerializer(Serializer):
    title = serializers.CharField(max_length=200)


class SharingQuery(Serializer):
    draft = serializers.BooleanField(default=False, help_text="Once edited, the run expires unless it is shared.")
    comments = serializers.BooleanField(default=False, help_text="Everyone with the run's link sees your comments.")


class RevisionQuery(SharingQuery):
    revision = serializers.IntegerField(required=False, help_text="409 unless the scenario is still at this one.")


class EditQuery(RevisionQuery):
    base = serializers.CharField(required=False, help_text="The run that the text is made from; else the newest.")
    change = serializers.ChoiceField(
        [change.value for change in Change],
        default=Change.EDIT.value,
        help_text="The new run follows `base` (edit), takes its place (amend), or goes back to it (restore).",
    )


class RunsQuery(Serializer):
    versions = serializers.BooleanField(default=False, help_text="Leaves out the runs that were amended.")


class NameQuery(Serializer):
    name = serializers.CharField(default="scenario.yaml", max_length=1000, help_text="Of a body that is one file.")


class UploadQuery(NameQuery, SharingQuery):
    mask = serializers.BooleanField(default=False, help_text="Replace names before anything is stored.")
    maskTable = serializers.CharField(
        required=False, max_length=1000, help_text="Masks with an earlier `mask.table`, sent as the file of this name."
    )
    fillMissing = serializers.BooleanField(default=False, help_text="Add the nodes, queues and classes it lacks.")
    volcano = ReleaseField(required=False, help_text="The release to behave like.")
    switch = serializers.ListField(child=serializers.CharField(), default=list, help_text="NAME=on or NAME=off.")
    standIn = serializers.ListField(
        child=serializers.CharField(max_length=200),
        default=list,
        help_text="A package to take stand-ins from, or none.",
    )
    seed = SeedField(required=False)
    until = DurationField("When to stop.", required=False)
    assumeRunFor = DurationField("How long a dump's pods run.", required=False)
    resubmit = serializers.BooleanField(default=False, help_text="Schedule a dump's workloads as if just submitted.")
    assume = serializers.ListField(
        child=serializers.CharField(), default=list, help_text="The code of a cause, to get the answer under it."
    )

    def validate_assume(self, codes: list[str]) -> tuple[str, ...]:
        return assumptions(parsed(assumption, code) for code in codes)

    def validate_switch(self, given: list[str]) -> dict[str, bool]:
        positions = {name: position for name, _, position in (text.partition("=") for text in given)}
        if not set(positions.values()) <= {"on", "off"}:
            raise serializers.ValidationError("write it like idle-nodes-first=on or idle-nodes-first=off")
        behaviour = {name: position == "on" for name, position in positions.items()}
        parsed(resolve_release, None, behaviour)
        return behaviour


class ReplaceQuery(UploadQuery, EditQuery):
    pass


class ForkQuery(UploadQuery):
    edits = serializers.BooleanField(default=False, help_text='The body is {"edits": [...]}, not files.')


def sharing_of(query: dict[str, Any]) -> Sharing:
    return Sharing(query["draft"], query["comments"])


def options_of(query: dict[str, Any], edits: list[Edit] | None = None) -> Options:
    settings = Settings(
        query.get("volcano"),
        query["switch"],
        query.get("seed"),
        query.get("until"),
        query.get("assumeRunFor"),
        query["resubmit"] or None,
        query["assume"],
        tuple(query["standIn"]) or None,
    )
    edits, table = [*(edits or []), *[Edit(FILL_MISSING)] * query["fillMissing"]], query.get("maskTable")
    return Options(settings, edits, query["mask"] or table is not None, table)


class EditSerializer(Serializer):
    """A change to the text that keeps its comments, order and unknown fields."""

    op = serializers.ChoiceField(list(OPERATIONS))
    target = serializers.CharField(
        required=False, help_text="A reference; @10s or @dump picks among those of one name."
    )
    path = serializers.ListField(child=serializers.JSONField(), required=False, help_text="Keys and indexes.")
    value = serializers.JSONField(required=False, allow_null=True)
    index = serializers.IntegerField(required=False, min_value=0)
    file = serializers.CharField(required=False, max_length=1000, help_text="Takes what it adds; made if absent.")

    def validate_path(self, path: list[Any]) -> tuple[Any, ...]:
        if not path or not all(type(part) is str or (type(part) is int and part >= 0) for part in path):
            raise serializers.ValidationError('write it like ["spec", "tasks", 0, "replicas"]')
        return tuple(path)

    def validate(self, attrs: dict[str, Any]) -> Edit:
        operation = OPERATIONS[attrs["op"]]
        if absent := [name for name in operation.needs if name not in attrs]:
            raise serializers.ValidationError(f"{attrs['op']} needs {' and '.join(absent)}")
        if "value" in operation.needs and not isinstance(attrs["value"], operation.value_type):
            raise serializers.ValidationError(f"the value of {attrs['op']} has the wrong type")
        return Edit(**attrs)


class EditsSerializer(Serializer):
    edits = serializers.ListField(child=EditSerializer(), max_length=1000)
