from collections.abc import Callable
from typing import Any, TypeVar

import orjson
from django.conf import settings
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import viewsets
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

import scheduler_core
from playground.access.callers import caller_of
from playground.analyses.models import Analysis, Kind
from playground.api.analyses.serializers import (
    AccuracyAnalysisSerializer,
    AccuracyQuestionSerializer,
    AnalysisSerializer,
    CompareSerializer,
    ExplainSerializer,
    FixesSerializer,
    LimitsSerializer,
    ReportQuery,
    ShrinkSerializer,
    TraceSerializer,
    UpgradeAnalysisSerializer,
    UpgradeQuestionSerializer,
    analysis_json,
)
from playground.api.errors import Conflict, TooLarge
from playground.api.fields import WaitSerializer, checked
from playground.api.formats import file_response
from playground.api.runs.views import UnderRun, replayable
from playground.api.schema import UPLOAD
from playground.api.uploads import uploaded
from playground.environment import limit_variable
from playground.process.clients import current_client, has_left
from playground.readers.isolation import isolate
from playground.runs.advice import is_advised, require_advised
from playground.runs.comments import sees_comments
from playground.runs.computing import ENGINE_CHANGED
from playground.runs.expiry import note_use
from playground.runs.models import Comments, Run
from playground.storage.packing import unpack
from playground.storage.quota import ROW_BYTES, check_quota, measure
from playground.texts.outputs import blanked_files
from playground.work.models import Status, cancel
from playground.work.sending import send
from playground.work.waiting import wait_for
from scheduler_core.analysis.compare.comparison import Comparison
from scheduler_core.analysis.compare.formats import to_csv, to_markdown
from scheduler_core.analysis.upgrade import formats as upgrade_formats
from scheduler_core.analysis.upgrade.results import Upgrade
from scheduler_core.manifests.scenario import NO_STAND_IN
from scheduler_core.model.durations import SECOND

View = TypeVar("View", bound=Callable[..., Any])

_USUAL_WAIT = 10 * SECOND
_WITH_ADVICE = (Kind.FIXES, Kind.UPGRADE, Kind.SHRINK, Kind.TRY)


def _question(body: Any, answer: Any = AnalysisSerializer) -> Callable[[View], View]:
    responses = {200: answer, 202: answer}
    return extend_schema(request=body, parameters=[WaitSerializer], responses=responses, tags=["analyses"])


def _with_comments(request: Request, run: Run) -> dict[str, bool]:
    """For a question that is answered with edited texts."""
    return {"comments": run.comments != Comments.NONE and sees_comments(caller_of(request), run)}


def _answer(analysis: Analysis) -> dict[str, Any]:
    if analysis.stopped and analysis.stopped["code"] == ENGINE_CHANGED:
        raise Conflict(analysis.stopped["message"])
    return analysis_json(analysis)


def _cancel(pk: str) -> None:
    cancel(Analysis.objects.filter(Q(pk=pk) | Q(whole=pk)))


def _check_runs(count: int) -> None:
    if count > (most := settings.LIMITS.sweep_runs):
        raise TooLarge(f"That takes {count} runs; the limit is {most} ({limit_variable('sweep_runs')}).")


def _side(run: Run, variant: dict[str, Any] | None = None) -> dict[str, Any]:
    """One column of a comparison. A variant keeps the switches that the run had moved from its release's."""
    settings, changed = run.scenario_settings(), variant or {}
    switches = [f"{name}={'on' if on else 'off'}" for name, on in changed.get("behaviour", {}).items()]
    words = [changed.get("volcano"), *switches, f"seed {changed['seed']}" if "seed" in changed else None]
    if "standIns" in changed:
        words += [f"stand-in={package}" for package in changed["standIns"] or [NO_STAND_IN]]
    stored = not run.replayable  # so it is measured from its changes
    if stored and run.status != Status.DONE:
        raise Conflict(f"This run was begun by {run.made_by}, and has no result to compare.")
    return {
        "run": run.pk,
        "label": f"{run.title} ({run.made_by})" if stored else ", ".join(filter(None, words)) or run.title,
        "stored": stored,
        "volcano": changed.get("volcano", settings.volcano),
        "behaviour": {**settings.behaviour, **changed.get("behaviour", {})},
        "seed": changed.get("seed", settings.seed),
        "standIns": changed.get("standIns"),
    }


def _label_apart(sides: list[dict[str, Any]]) -> None:
    labels = [side["label"] for side in sides]
    for number, side in enumerate(sides, 1):
        if labels.count(side["label"]) > 1:
            side["label"] += f" ({number})"


class QuestionViewSet(UnderRun):
    def _ask(self, run: Run, kind: Kind, question: dict[str, Any]) -> Response:
        wait = checked(WaitSerializer, self.request.query_params).get("wait", _USUAL_WAIT)
        if kind in _WITH_ADVICE:
            require_advised(run)
        client = current_client.get()
        if run.belongs_to(caller_of(self.request)):
            client = client._replace(owner=run.owner)  # one share, whether they send a cookie or a token
        check_quota(client)
        analysis = Analysis.objects.create(
            run=run if kind == Kind.COMPARE else replayable(run),
            kind=kind,
            question=question,
            lane=run.lane,
            engine=scheduler_core.ENGINE_VERSION,
            stored_bytes=ROW_BYTES + measure(orjson.dumps(question)),
            **client._asdict(),
        )
        send(analysis)
        wait_for(analysis, wait)
        if has_left():  # and nobody else is told its id
            _cancel(analysis.pk)
        if analysis.stopped and analysis.stopped["code"] == "bad-input":
            raise ValidationError(analysis.stopped["message"].splitlines())
        return Response(_answer(analysis), 200 if analysis.ended else 202)

    @_question(TraceSerializer)
    @action(detail=True, methods=["post"])
    def trace(self, request: Request, pk: str) -> Response:
        """One scheduling cycle, step by step."""
        return self._ask(self.get_object(), Kind.TRACE, checked(TraceSerializer, request.data))

    @_question(ExplainSerializer)
    @action(detail=True, methods=["post"])
    def explain(self, request: Request, pk: str) -> Response:
        """What `why --at` says, with the figures of that very cycle, which a large run does not store."""
        run = self.get_object()
        return self._ask(run, Kind.EXPLAIN, checked(ExplainSerializer, request.data) | {"advice": is_advised(run)})

    @_question(FixesSerializer)
    @action(detail=True, methods=["post"])
    def fixes(self, request: Request, pk: str) -> Response:
        """Small edits that start a job or mend a finding, each one verified by a replay."""
        run = self.get_object()
        return self._ask(run, Kind.FIXES, checked(FixesSerializer, request.data) | _with_comments(request, run))

    @_question(UpgradeQuestionSerializer, UpgradeAnalysisSerializer)
    @action(detail=True, methods=["post"])
    def upgrade(self, request: Request, pk: str) -> Response:
        """What a later release would refuse, read differently or schedule differently, each with its edit."""
        run, asked = self.get_object(), checked(UpgradeQuestionSerializer, request.data)
        return self._ask(run, Kind.UPGRADE, asked | _with_comments(request, run))

    @_question(ShrinkSerializer)
    @action(detail=True, methods=["post"])
    def shrink(self, request: Request, pk: str) -> Response:
        """The smallest scenario in which a job still waits for the same reason, or an expectation still fails."""
        return self._ask(self.get_object(), Kind.SHRINK, checked(ShrinkSerializer, request.data))

    @_question(UPLOAD)
    @action(detail=True, methods=["post"], url_path="try")
    def what_if(self, request: Request, pk: str) -> Response:
        """Would these jobs start on this cluster: when, where and at whose cost, or why not."""
        run, text = self.get_object(), uploaded(request, "job.yaml")
        files = isolate(text.size, blanked_files)(text, settings.INPUT_LIMITS)
        return self._ask(run, Kind.TRY, {"files": files})

    @_question(AccuracyQuestionSerializer, AccuracyAnalysisSerializer)
    @action(detail=True, methods=["post"])
    def accuracy(self, request: Request, pk: str) -> Response:
        """A history's simulated waits beside its real ones: by queue, with the jobs that differ most, and why."""
        run, asked = replayable(self.get_object()), checked(AccuracyQuestionSerializer, request.data)
        _check_runs(asked["seeds"])
        # Everyone who opens the run's page for plans asks this, and a month's history takes minutes.
        known = Analysis.objects.filter(run=run, kind=Kind.ACCURACY, question=asked, status=Status.DONE).first()
        return Response(_answer(known)) if known else self._ask(run, Kind.ACCURACY, asked)

    @_question(CompareSerializer)
    @action(detail=True, methods=["post"])
    def compare(self, request: Request, pk: str) -> Response:
        """This run against others, against other settings, or across seeds. The runs spread over the workers."""
        base, given = self.get_object(), checked(CompareSerializer, request.data)
        _check_runs((1 + len(given["with"]) + len(given["variants"])) * given["seeds"])
        runs = [base, *(get_object_or_404(self.get_queryset(), pk=other) for other in given["with"])]
        for run in runs:
            note_use(run, caller_of(request))
            if given["seeds"] > 1:
                replayable(run)
        sides = [*map(_side, runs), *(_side(replayable(base), variant) for variant in given["variants"])]
        for side, label in zip(sides, given["labels"], strict=False):
            side["label"] = label
        _label_apart(sides)
        limits = {name: value for name, value in given.items() if name in LimitsSerializer().get_fields()}
        return self._ask(base, Kind.COMPARE, {"sides": sides, "seeds": given["seeds"], "limits": limits})


class AnalysisViewSet(viewsets.GenericViewSet[Analysis]):
    queryset = Analysis.objects.filter(whole=None)
    permission_classes = []
    lookup_value_converter = "slug"

    def get_object(self) -> Analysis:
        analysis = super().get_object()
        if analysis.question.get("comments") and not sees_comments(caller_of(self.request), analysis.run):
            raise PermissionDenied("These edits hold their owner's comments: send the owner's token, or ask anew.")
        return analysis

    @extend_schema(parameters=[WaitSerializer], responses=AnalysisSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """Its progress, and its result once it is done. It is kept for a day."""
        analysis = self.get_object()
        wait_for(analysis, checked(WaitSerializer, request.query_params).get("wait", 0))
        return Response(_answer(analysis))

    @extend_schema(request=None, responses=AnalysisSerializer)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        """Stops it."""
        _cancel(pk)
        return Response(analysis_json(self.get_object()))

    @extend_schema(parameters=[ReportQuery], responses={(200, "text/markdown", "text/csv"): str})
    @action(detail=True)
    def report(self, request: Request, pk: str) -> HttpResponse:
        """A comparison as Markdown or CSV; a shrunk scenario's bug report, or an upgrade's check, as Markdown."""
        analysis, output = self.get_object(), checked(ReportQuery, request.query_params)["output"]
        if analysis.status != Status.DONE:
            raise Conflict(f"The analysis is {analysis.status}, so it has no report.")
        result = unpack(analysis.packed_result or b"")
        match analysis.kind, output:
            case Kind.COMPARE, "csv":
                return file_response(to_csv(Comparison(**result)), "text/csv; charset=utf-8", "comparison.csv")
            case Kind.COMPARE, "markdown":
                return file_response(to_markdown(Comparison(**result)), "text/markdown; charset=utf-8", "comparison.md")
            case Kind.SHRINK, "markdown":
                return file_response(result["report"], "text/markdown; charset=utf-8", "report.md")
            case Kind.UPGRADE, "markdown":
                text = upgrade_formats.to_markdown(Upgrade.from_json(result))
                return file_response(text, "text/markdown; charset=utf-8", "upgrade.md")
        raise ValidationError(f"An analysis of the kind {analysis.kind} has no report as {output}.")
