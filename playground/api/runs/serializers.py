from typing import Any

from django.conf import settings
from django.http import HttpRequest
from rest_framework import serializers

from playground.access.callers import caller_of
from playground.api.fields import ProblemSerializer, Serializer, StoppedSerializer, objects_field
from playground.runs.models import Comments, Run
from playground.work.models import Status
from scheduler_core.releases import Release


class ReleaseSerializer(Serializer):
    name = serializers.CharField()
    approximate = serializers.BooleanField(help_text="It is modelled from its source, and was not recorded.")
    switches = serializers.ListField(child=serializers.CharField(), help_text="Those that are on.")
    moved = serializers.DictField(child=serializers.BooleanField(), help_text="Those that its author moved.")


class RunProgressSerializer(Serializer):
    at = serializers.IntegerField(help_text="Simulated milliseconds computed so far.")
    changes = serializers.IntegerField()
    until = serializers.IntegerField(allow_null=True)


class RunSerializer(Serializer):
    """One computation of one text. It never changes, and its id is the share link."""

    id = serializers.CharField()
    url = serializers.CharField()
    status = serializers.ChoiceField(Status.values)
    title = serializers.CharField()
    description = serializers.CharField(help_text="Markdown.")
    created = serializers.DateTimeField()
    revision = serializers.IntegerField()
    scenario = serializers.CharField(allow_null=True, help_text="Shown to the owner alone.")
    size = serializers.IntegerField(help_text="Of its files, in characters.")
    mine = serializers.BooleanField()
    draft = serializers.BooleanField()
    comments = serializers.ChoiceField(Comments.values, help_text="Whether its owner wrote any, and who sees them.")
    now = serializers.DateTimeField(help_text="The date and time at 0 s.")
    release = ReleaseSerializer()
    seed = serializers.IntegerField()
    engine = serializers.CharField()
    plugins = serializers.DictField(
        child=serializers.CharField(allow_null=True),
        help_text="The version of each outside plugin, action/NAME and stand-in/PACKAGE/NAME; null if not installed.",
    )
    replayable = serializers.BooleanField(
        help_text="False once the engine or a plugin has changed; a fork can be replayed."
    )
    progress = RunProgressSerializer()
    outcome = serializers.DictField(allow_null=True)
    stopped = StoppedSerializer(allow_null=True)
    warnings = ProblemSerializer(many=True)
    missing = objects_field("What the input names and lacks.")
    expectations = objects_field("A verdict on each, once the run is done.")

    def get_fields(self) -> dict[str, Any]:
        # A class attribute of this name would hide the serializer's own.
        parent = serializers.CharField(allow_null=True, help_text="Shown to the owner alone, unless it is a lesson's.")
        return super().get_fields() | {"parent": parent}


def link(request: HttpRequest, path: str) -> str:
    return f"{settings.PUBLIC_URL or f'{request.scheme}://{request.get_host()}'}{path}"


def title_for(run: Run, is_owner: bool) -> str:
    return run.scenario.title if is_owner and run.scenario and run.scenario.renamed else run.title


def run_json(run: Run, request: HttpRequest) -> dict[str, Any]:
    """Has RunSerializer's shape. Sockets send it hundreds of times a second, which a serializer is too slow for."""
    mine = run.belongs_to(caller_of(request))
    approximate = Release(run.release, frozenset()).approximate
    return {
        "id": run.id,
        "url": link(request, f"/r/{run.id}"),
        "status": run.status,
        "title": title_for(run, mine),
        "description": run.description,
        "created": run.created,
        "revision": run.revision,
        "parent": run.parent_id if mine or run.parent_is_public else None,
        "scenario": run.scenario_id if mine else None,
        "size": run.size,
        "mine": mine,
        "draft": run.draft,
        "comments": run.comments,
        "now": run.now,
        "release": {
            "name": run.release,
            "approximate": approximate,
            "switches": run.switches,
            "moved": run.moved_switches,
        },
        "seed": run.seed,
        "engine": run.engine,
        "plugins": run.plugins,
        "replayable": run.replayable,
        "progress": {"at": run.reached, "changes": run.last_seq, "until": run.until},
        "outcome": run.outcome,
        "stopped": run.stopped,
        "warnings": run.warnings,
        "missing": run.missing,
        "expectations": run.expectations,
    }
