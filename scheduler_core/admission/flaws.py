"""Refuses what the API server could not decode, and tells the author of a refused manifest where to look."""

import re
from collections.abc import Iterator

from scheduler_core.admission.refusals import API_SERVER, Refused, invalid
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.scenario import Manifest, Path
from scheduler_core.manifests.schema.checker import dotted
from scheduler_core.model import codes
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import Problem
from scheduler_core.model.reasons import Reason

_STEP = re.compile(r"\[(\d+)\]|\[([^\]]*)\]|([^.\[]+)")


def check_decodable(manifest: Manifest) -> None:
    """Raises Refused."""
    if manifest.flaws:
        kind = KINDS[manifest.kind].api_kind
        faults = [invalid(dotted(flaw.path), flaw.message, flaw.correction) for flaw in manifest.flaws]
        listed = ", ".join(fault.message for fault in faults)
        raise Refused(API_SERVER, f'{kind} "{manifest.name}" cannot be handled as a {kind}: {listed}', faults)


def path_of(field: str) -> Path:
    """Of a field as Kubernetes names it: spec.containers[0].resources.limits[nvidia.com/gpu]."""
    return tuple(int(index) if index else key or name for index, key, name in _STEP.findall(field))


def at_their_lines(manifest: Manifest, refusal: Reason) -> Iterator[Problem]:
    """The faults that lie in the manifest itself. The reader has told of its flaws."""
    for fault in () if manifest.flaws else refusal.causes:
        path: Path
        if codes.ADMISSION_INVALID.matches(fault):
            path, correction = path_of(fault.facts["field"]), fault.facts.get("correction", "")
        elif codes.ADMISSION_MIN_AVAILABLE.matches(fault):
            names = [task.get("name") for task in dig(manifest.body, "spec", "tasks")]
            task = ("tasks", names.index(fault.facts["task"])) if fault.facts["task"] in filter(None, names) else ()
            path, correction = ("spec", *task, "minAvailable"), f"Write {fault.facts['replicas']} or less."
        elif codes.ADMISSION_QUEUE_LIMIT.matches(fault):
            path, correction = ("spec", fault.facts["field"]), ""
        else:
            continue
        yield manifest.refusal_warning(path, fault.message, correction)
