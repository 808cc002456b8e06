"""Clusters, queues and jobs. Writing a row edits the text, and the rows are then read from the text again."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from playground.access.callers import caller_of
from playground.api.errors import Conflict
from playground.api.fields import Serializer, checked, objects_field
from playground.api.runs.serializers import RunSerializer, run_json
from playground.api.scenarios.serializers import RevisionQuery, sharing_of
from playground.api.scenarios.turns import in_turn
from playground.runs import saving
from playground.runs.comments import sees_comments
from playground.runs.expiry import note_use_of_scenario
from playground.runs.models import Run
from playground.scenarios.models import Cluster, Job, Queue, Scenario
from playground.texts.edits import Edit, document_edits, manifest_ref
from playground.texts.reading import Options
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model.objects import merge_patch


class RowSerializer(Serializer):
    id = serializers.IntegerField(read_only=True)
    revision = serializers.IntegerField(
        source="scenario.revision", required=False, help_text="The scenario's. A write with a stale one gets 409."
    )
    run = RunSerializer(read_only=True, allow_null=True, help_text="In the answer to a write: the run it started.")


class ClusterSerializer(RowSerializer):
    nodes = objects_field("Node manifests, as written.", default=list)
    priorityClasses = objects_field("PriorityClass manifests.", source="priority_classes", default=list)
    schedulerConfiguration = serializers.CharField(
        source="scheduler_configuration",
        default=None,
        allow_null=True,
        trim_whitespace=False,
        help_text="The text of volcano-scheduler.conf; null for the release's default.",
    )

    def to_representation(self, instance: Cluster) -> dict[str, Any]:
        shown: dict[str, Any] = super().to_representation(instance)
        if instance.commented_configuration and sees_comments(caller_of(self.context["request"]), instance.scenario):
            shown["schedulerConfiguration"] = instance.commented_configuration
        return shown


class QueueSerializer(RowSerializer):
    name = serializers.CharField(read_only=True)
    manifest = serializers.DictField(help_text="For PATCH, a JSON merge patch of it.")
    file = serializers.CharField(read_only=True)
    line = serializers.IntegerField(read_only=True)


class JobSerializer(QueueSerializer):
    kind = serializers.CharField(read_only=True)
    namespace = serializers.CharField(read_only=True)


_writes = extend_schema(parameters=[RevisionQuery])


@extend_schema(parameters=[OpenApiParameter("scenario", str, "path")])
@extend_schema_view(create=_writes, update=_writes, partial_update=_writes, destroy=_writes)
class RowViewSet(viewsets.GenericViewSet[Any]):
    serializer_class: type[Serializer]
    pagination_class = None
    lookup_value_converter = "int"

    def add(self, request: Request) -> Response:
        raise NotImplementedError

    def change(self, request: Request, row: Any, partial: bool) -> Response:
        raise NotImplementedError

    def removal(self, row: Any) -> list[Edit]:
        raise NotImplementedError

    def list(self, request: Request, scenario: str) -> Response:
        """In the order of the text."""
        return Response(self.get_serializer(self.rows(), many=True).data)

    def retrieve(self, request: Request, scenario: str, pk: int) -> Response:
        """One row."""
        return Response(self.get_serializer(get_object_or_404(self.rows(), pk=pk)).data)

    def create(self, request: Request, scenario: str) -> Response:
        """Adds it to the text, and starts a run."""
        return self._in_turn(lambda: self.add(request))

    def update(self, request: Request, scenario: str, pk: int) -> Response:
        """Rewrites what differs in the text, and starts a run."""
        return self._in_turn(lambda: self.change(request, get_object_or_404(self.rows(), pk=pk), partial=False))

    def partial_update(self, request: Request, scenario: str, pk: int) -> Response:
        """Patches the text, and starts a run."""
        return self._in_turn(lambda: self.change(request, get_object_or_404(self.rows(), pk=pk), partial=True))

    def destroy(self, request: Request, scenario: str, pk: int) -> Response:
        """Takes it out of the text, and starts a run."""
        return self._in_turn(lambda: self._remove(get_object_or_404(self.rows(), pk=pk)))

    def _remove(self, row: Any) -> Response:
        self.save(self.removal(row))
        return Response(status=204)

    def _in_turn(self, write: Callable[[], Response]) -> Response:
        def on_present_text() -> Response:
            self.scenario.refresh_from_db()
            return write()

        return in_turn(self.request, self.scenario.pk, on_present_text)

    @cached_property
    def scenario(self) -> Scenario:
        scenario = get_object_or_404(Scenario, pk=self.kwargs["scenario"])
        self.check_object_permissions(self.request, scenario)
        note_use_of_scenario(scenario, caller_of(self.request))
        return scenario

    def rows(self) -> Any:
        return self.get_queryset().filter(scenario=self.scenario).select_related("scenario")

    def given(self, partial: bool = False) -> dict[str, Any]:
        scenario = self.scenario
        fields = checked(self.serializer_class, self.request.data, partial)
        saving.check_revision(scenario, fields.pop("scenario", {}).get("revision"))
        return fields

    def save(self, edits: Any, renames: Mapping[str, str] | None = None) -> Run:
        scenario, query = self.scenario, checked(RevisionQuery, self.request.query_params)
        saving.check_revision(scenario, query.get("revision"))
        reading = saving.read_edit(scenario, None, Options(edits=edits))
        return saving.revise_scenario(scenario, reading, scenario.revision, sharing_of(query), renames)

    def written(self, row: Any, run: Run, status: int = 200) -> Response:
        return Response({**self.get_serializer(row).data, "run": run_json(run, self.request)}, status)


class ClusterViewSet(RowViewSet):
    queryset = Cluster.objects.all()
    serializer_class = ClusterSerializer

    def add(self, request: Request) -> Response:
        fields = self.given()
        if self.rows().exists():
            raise Conflict("A scenario has one cluster, and this one has it already. Change that with PATCH.")
        return self._write(Cluster(), fields, 201)

    def change(self, request: Request, row: Cluster, partial: bool) -> Response:
        return self._write(row, self.given(partial), 200)

    def removal(self, row: Cluster) -> list[Edit]:
        return list(self._edits(row, {"nodes": [], "priority_classes": [], "scheduler_configuration": None}))

    def _write(self, row: Cluster, fields: dict[str, Any], status: int) -> Response:
        if not any(
            fields.get(name, getattr(row, name)) for name in ("nodes", "priority_classes", "scheduler_configuration")
        ):
            raise serializers.ValidationError("A cluster needs a node, a class or a configuration; DELETE removes it.")
        run = self.save(list(self._edits(row, fields)))
        return self.written(get_object_or_404(self.rows()), run, status)

    def _edits(self, row: Cluster, fields: dict[str, Any]) -> Iterator[Edit]:
        for name, kind in ("nodes", "node"), ("priority_classes", "priorityclass"):
            if name in fields:
                yield from document_edits(kind, getattr(row, name), fields[name])
        written = row.commented_configuration or row.scheduler_configuration
        if fields.get("scheduler_configuration", written) != written:
            yield Edit("configurationText", value=fields["scheduler_configuration"])


class DocumentViewSet(RowViewSet):
    kinds: ClassVar[frozenset[str]]

    def add(self, request: Request) -> Response:
        manifest = self.given()["manifest"]
        ref = manifest_ref(manifest, self.kinds)
        before = set(self.rows().values_list("pk", flat=True))
        run = self.save([Edit("add", value=manifest)])
        # Another process may have added more by now. A generated name leaves only the start of the reference.
        added = set(self.rows().filter(target__startswith=ref).values_list("pk", flat=True)) - before
        return self.written(get_object_or_404(self.rows(), pk=min(added, default=0)), run, 201)

    def change(self, request: Request, row: Queue | Job, partial: bool) -> Response:
        manifest = self.given(partial).get("manifest")
        if manifest is None:
            raise serializers.ValidationError({"manifest": "This field is required."})
        result = merge_patch(row.manifest, manifest) if partial else manifest
        edit = Edit("patch" if partial else "replace", row.target, value=manifest)
        run = self.save([edit], {row.target: manifest_ref(result, self.kinds)})
        return self.written(get_object_or_404(self.rows(), pk=row.pk), run)

    def removal(self, row: Queue | Job) -> list[Edit]:
        return [Edit("remove", row.target)]


class QueueViewSet(DocumentViewSet):
    queryset = Queue.objects.all()
    serializer_class = QueueSerializer
    kinds = frozenset(["queue"])


class JobViewSet(DocumentViewSet):
    queryset = Job.objects.all()
    serializer_class = JobSerializer
    kinds = WORKLOADS
