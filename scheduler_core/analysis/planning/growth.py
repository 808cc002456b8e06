"""A workload that has grown: more jobs like its own, which arrive when its own do."""

import math
import random
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson

from scheduler_core.analysis.metrics import gpus_in
from scheduler_core.analysis.planning.request import bad_request
from scheduler_core.analysis.planning.submissions import queue_named_by, submissions
from scheduler_core.manifests.scenario import Manifest, Scenario, Step
from scheduler_core.manifests.schema.catalogue import scenario_document
from scheduler_core.model import fields
from scheduler_core.model.durations import SECOND, duration_or_none, format_duration
from scheduler_core.model.objects import Body, Object, merge_patch
from scheduler_core.model.pods import GROUP_ANNOTATION, PodTemplate
from scheduler_core.model.real import REAL_ANNOTATION

_JOBS = ("vcjob", "job", "pytorchjob", "tfjob", "mpijob", "trainjob", "rayjob", "sparkapplication", "podgroup", "pod")
_LONGEST_STEM = 36  # the names of a job's pods are made from its own, and must fit in 63 letters
_NOT_COPIED = dict.fromkeys(("playground/count", "playground/every", REAL_ANNOTATION))


@dataclass
class _Job:
    """One manifest, or a PodGroup with all that names it. Times count from the job's submission."""

    at: int
    work: float = 0
    parts: list[tuple[int, bytes]] = field(default_factory=list)  # as JSON, which takes a fraction of the memory
    steps: list[tuple[int, int, Body]] = field(default_factory=list)  # with the number of the part that each acts on


class Workload:
    def __init__(self, scenario: Scenario, queues: Collection[str]) -> None:
        """Raises InputError."""
        steps: defaultdict[str, list[Step]] = defaultdict(list)
        for step in scenario.steps:
            steps[step.target].append(step)
        self._jobs: defaultdict[str, list[_Job]] = defaultdict(list)  # by queue
        self.left_out = 0  # services, and what makes jobs of its own
        until = math.inf if scenario.settings.until is None else scenario.settings.until
        for parts in submissions(scenario):
            queue = next(filter(None, map(queue_named_by, parts)), scenario.flags.default_queue)
            if (queues and queue not in queues) or parts[0].at > until:
                continue
            if all(one.kind in _JOBS for one in parts):
                self._jobs[queue].append(_job(parts, steps))
            else:
                self.left_out += 1
        if not self._jobs:
            where = f" in {', '.join(queues)}" if queues else ""
            raise bad_request(f"growth needs jobs that are submitted in the run, and there are none{where}")
        self._mark = "g"  # with a number, it ends each copy's name
        while any(re.search(rf"-{self._mark}\d+$", one.name) for one in scenario.manifests):
            self._mark += "g"

    def more(self, percent: float, seed: int) -> str:
        """The further jobs, as a file's text. Each queue gains so many percent, of small jobs and large alike."""
        documents: list[Body] = []
        steps: list[Body] = []
        for queue, jobs in self._jobs.items():
            chance = random.Random(f"{seed}/{queue}")
            by_work, times = sorted(jobs, key=lambda job: job.work), sorted(job.at for job in jobs)
            wanted, start = math.floor(len(jobs) * percent / 100 + 0.5), chance.random()
            for number in range(wanted):
                job = by_work[int((number + start) * len(jobs) / wanted)]
                self._copy(job, _arrival(times, chance), documents, steps)
        script = [scenario_document(f"growth-{self._mark}", {"steps": steps})] if steps else []
        return "".join(f"---\n{orjson.dumps(document).decode()}\n" for document in (*script, *documents))

    def _copy(self, job: _Job, at: int, documents: list[Body], steps: list[Body]) -> None:
        bodies = [orjson.loads(text) for _, text in job.parts]
        names = [
            f"{body['metadata']['name'][:_LONGEST_STEM].rstrip('-.')}-{self._mark}{len(documents) + index}"
            for index, body in enumerate(bodies)
        ]
        for (later, _), body, name in zip(job.parts, bodies, names, strict=True):
            body["metadata"]["name"] = name
            body["metadata"].setdefault("annotations", {})["playground/at"] = format_duration(at + later)
            _rename_group(body, names[0])
        documents += bodies
        for part, later, step in job.steps:
            verb = "target" if "command" in step else "delete"
            ref = f"{step[verb]}/{names[part]}"
            steps.append(step | {"at": format_duration(at + later), verb: ref})


def _job(parts: Sequence[Manifest], steps: dict[str, list[Step]]) -> _Job:
    job = _Job(min(one.at for one in parts))
    for number, one in enumerate(parts):
        body = merge_patch(one.body, {"metadata": {"name": one.name, "annotations": _NOT_COPIED}}) | one.refusal_mark
        job.parts.append((one.at - job.at, orjson.dumps(body)))
        job.work += _work(one)
        for step in steps.get(one.ref, ()):
            place = f"{one.kind}/{one.namespace}"
            if step.verb == "delete":
                job.steps.append((number, max(step.at - job.at, 0), {"delete": place, "force": step.force}))
            elif step.verb == "command":
                job.steps.append((number, max(step.at - job.at, 0), {"command": step.command, "target": place}))
    return job


def _work(one: Manifest) -> float:
    """Roughly, to put jobs in order of size."""
    if one.kind == "pod":
        templates = [PodTemplate(one.body)]
    else:
        templates = list(fields.pod_templates(Object(one.kind, one.namespace, one.name, one.body, 0, "")))
    largest = max(
        (
            (gpus_in(template.natural_request) + template.natural_request.get("cpu", 0) / 16)
            * (duration_or_none(template.annotations.get("playground/run-for")) or 1)
            for template in templates
        ),
        default=0,
    )
    return largest * max(_replicas(one.body.get("spec")), 1)


def _replicas(part: Any) -> int:
    if isinstance(part, list):
        return sum(map(_replicas, part))
    if not isinstance(part, dict):
        return 0
    own = next((part[key] for key in ("replicas", "parallelism") if isinstance(part.get(key), int)), None)
    return sum(map(_replicas, part.values())) if own is None else int(own)


def _arrival(times: Sequence[int], chance: random.Random) -> int:
    """Between two of the queue's own, so that busy hours stay busy and no two come together by design."""
    index = chance.randrange(max(len(times) - 1, 1))
    first, second = times[index], times[min(index + 1, len(times) - 1)]
    return first + chance.randint(0, (second - first) // SECOND) * SECOND


def _rename_group(part: Any, name: str) -> None:
    if isinstance(part, dict) and isinstance(part.get(GROUP_ANNOTATION), str):
        part[GROUP_ANNOTATION] = name
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        _rename_group(inner, name)
