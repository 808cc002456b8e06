"""A run itself: its status, its text and its changes."""

from django.http import HttpResponse, HttpResponseBase
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from playground.access.callers import caller_of
from playground.api.errors import Conflict
from playground.api.fields import (
    DurationField,
    FilesSerializer,
    PlaceField,
    Serializer,
    WaitSerializer,
    checked,
    objects_field,
)
from playground.api.formats import file_response, json_response, packed_response
from playground.api.permissions import require_owner
from playground.api.runs.serializers import RunSerializer, run_json
from playground.readers.isolation import isolate
from playground.runs.answers import answer, changes_page
from playground.runs.comments import shared_text, text_for
from playground.runs.expiry import delete_with_text, keep, note_use
from playground.runs.models import Comments, Run
from playground.runs.versions import with_amended
from playground.texts.outputs import replaying_yaml
from playground.work.models import cancel
from playground.work.sending import announce
from playground.work.waiting import wait_for


class ChangesQuery(Serializer):
    after = PlaceField("The number of the last change you have.")
    limit = serializers.IntegerField(min_value=1, max_value=50_000, default=5000)
    kind = serializers.ListField(child=serializers.CharField(), default=list, help_text="Keeps these kinds.")
    to = DurationField("Keeps what happened up to then.", required=False)

    def get_fields(self) -> dict[str, serializers.Field]:  # type: ignore[type-arg]
        return super().get_fields() | {"from": DurationField("Keeps what happened from then.", required=False)}


class SourceQuery(Serializer):
    shared = serializers.BooleanField(default=False, help_text="Leaves out the comments that you have not shared.")


class ShareSerializer(Serializer):
    comments = serializers.BooleanField(required=False, help_text="Whether everyone with the link sees your comments.")


_CHANGES = inline_serializer(
    "Changes",
    {
        "changes": objects_field("Each has seq, at, kind, name and state, and may have data and reason."),
        "last": serializers.IntegerField(help_text="Ask with this as `after` for the rest."),
        "more": serializers.BooleanField(help_text="Whether more are stored already."),
        "status": serializers.CharField(),
    },
)


def replayable(run: Run) -> Run:
    if not run.replayable:
        raise Conflict(f"This run was made by {run.made_by}, so a replay might differ. Fork it, and ask there.")
    return run


class UnderRun(viewsets.GenericViewSet[Run]):
    """Whoever has a run's id may use these routes, unless they ask for the owner."""

    queryset = Run.objects.select_related("scenario")
    permission_classes = []
    pagination_class = None
    lookup_value_converter = "slug"

    def get_object(self) -> Run:
        run = super().get_object()
        note_use(run, caller_of(self.request))
        return run


class RunViewSet(UnderRun):
    def _own_run(self) -> Run:
        run = self.get_object()
        require_owner(self.request, run.scenario)
        return run

    @extend_schema(parameters=[WaitSerializer], responses=RunSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """Its status, progress and warnings."""
        run = self.get_object()
        wait_for(run, checked(WaitSerializer, request.query_params).get("wait", 0))
        return Response(run_json(run, request))

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        """Deletes it and the runs that it amended; for the owner. Forks of it stay."""
        delete_with_text(with_amended(self._own_run()))
        announce(pk)
        return Response(status=204)

    @extend_schema(request=None, responses=RunSerializer)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        """Stops it, keeping what it has; for the owner."""
        cancel(Run.objects.filter(pk=self._own_run().pk))
        announce(pk)
        return Response(run_json(self.get_object(), request))

    @extend_schema(request=ShareSerializer, responses=RunSerializer)
    @action(detail=True, methods=["post"])
    def share(self, request: Request, pk: str) -> Response:
        """Keeps a draft for good, and shows or hides its comments; for the owner."""
        run, shown = self._own_run(), checked(ShareSerializer, request.data or {}).get("comments")
        if shown is not None and run.comments != Comments.NONE:
            if not shown and not run.source.comments_apart:
                raise Conflict("This run was stored with its comments in it. Share a fork of it, which hides them.")
            run.comments = Comments.SHARED if shown else Comments.PRIVATE
            Run.objects.filter(pk=run.pk).update(comments=run.comments)
        keep(run)
        return Response(run_json(run, request))

    @extend_schema(parameters=[SourceQuery], responses={(200, "text/plain"): str})
    @action(detail=True)
    def source(self, request: Request, pk: str) -> HttpResponse:
        """One YAML text that replays it."""
        run, shared = self.get_object(), checked(SourceQuery, request.query_params)["shared"]
        given = shared_text(run) if shared else text_for(caller_of(request), run)
        text = isolate(run.size, replaying_yaml)(given, run.scenario_settings())
        return file_response(text, "text/plain; charset=utf-8", "scenario.yaml")

    @extend_schema(responses=FilesSerializer)
    @action(detail=True)
    def files(self, request: Request, pk: str) -> HttpResponseBase:
        """Its files, as they were stored. Others get them without the comments that the owner has not shared."""
        return packed_response(request, text_for(caller_of(request), self.get_object()).packed)

    @extend_schema(parameters=[ChangesQuery], responses=_CHANGES)
    @action(detail=True)
    def changes(self, request: Request, pk: str) -> HttpResponse:
        """A page of its changes, in order."""
        run, query = self.get_object(), checked(ChangesQuery, request.query_params)
        span = query.get("from"), query.get("to")
        return json_response(answer(changes_page, run, query["after"], span, query["kind"], query["limit"]))
