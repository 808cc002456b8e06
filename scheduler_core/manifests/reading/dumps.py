"""What follows from objects that were taken from a cluster."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from scheduler_core.manifests.scenario import Manifest, Path, Settings
from scheduler_core.manifests.schema.fields import timestamp
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Problem


def moment_of(dumped: Sequence[Manifest]) -> datetime | None:
    """The newest creation, transition or heartbeat time."""
    return max(map(timestamp, {text for manifest in dumped for text in _times(manifest.body) if text}), default=None)


def _times(body: Body) -> Iterator[str | None]:
    yield body["metadata"].get("creationTimestamp")
    status = body.get("status")
    if isinstance(status, dict) and body["kind"] not in ("JobFlow", "Event"):
        for condition in status.get("conditions", []):
            yield condition.get("lastTransitionTime")
            yield condition.get("lastHeartbeatTime")


def nulls(body: Body, path: Path = ()) -> Iterator[Path]:
    """The fields that a manifest sets to null, which `kubectl apply` removes from the object."""
    for key, value in body.items():
        if value is None and is_removable((*path, key)):
            yield (*path, key)
        elif isinstance(value, dict):
            yield from nulls(value, (*path, key))


def is_removable(path: Path) -> bool:
    """An update leaves the status alone, and all metadata but single labels and annotations."""
    if path[0] == "metadata":
        return len(path) == 3 and path[1] in ("labels", "annotations")
    return path[0] not in ("apiVersion", "kind", "status") and path != ("spec",)


def assumptions(manifests: Sequence[Manifest], settings: Settings, chart_configures: bool) -> Iterator[Problem]:
    """What a dump leaves open, but for the release."""
    if not chart_configures and not any(manifest.kind == "configmap" for manifest in manifests):
        message = "the dump has no scheduler ConfigMap, so the release's default configuration is assumed"
        yield Problem("note", "assumed-configuration", message)
    if settings.resubmit:
        yield Problem("note", "resubmitted", "the dump's workloads are scheduled as if just submitted")
    if any(manifest.dumped and manifest.kind == "pod" for manifest in manifests):
        span = settings.assume_run_for
        message = "for ever; see --assume-run-for" if span is None else f"for {format_duration(span)}"
        yield Problem("note", "assumed-run-time", f"the dump's pods are assumed to run {message}")
