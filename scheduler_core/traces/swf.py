"""The Standard Workload Format of the Parallel Workloads Archive. A job is a gang of one pod to each processor."""

import re
from collections.abc import Iterator

from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.schema.checker import MOST_PROBLEMS
from scheduler_core.model.durations import SECOND
from scheduler_core.model.problems import InputError, Origin, Problem
from scheduler_core.traces.workload import TraceJob, Workload, node_pool

_FIELDS = 18
_NUMBER = r"-?\d{1,12}(?:\.\d*)?"
_RECORD = re.compile(rf"{_NUMBER}(?:\s+{_NUMBER}){{{_FIELDS - 1}}}")
_HEADER = re.compile(r"^\s*; *(Computer|MaxNodes|MaxProcs): *(\S.*?)\s*$", re.MULTILINE)


def is_swf(file: SourceFile) -> bool:
    first = next((text for _, text in _records(file)), "")
    return file.name.lower().endswith(".swf") or bool(_RECORD.fullmatch(first))


def read_swf(file: SourceFile) -> Workload:
    jobs, problems, skipped = [], [], 0
    for line, text in _records(file):
        if not _RECORD.fullmatch(text):
            message = f"a line of an SWF log holds {_FIELDS} numbers, or starts with `;`"
            problems.append(Problem("error", "bad-row", message, Origin(file.name, line)))
        elif job := _job([float(field) for field in text.split()]):
            jobs.append(job)
        else:
            skipped += 1
    if problems or not jobs:
        raise InputError(
            problems[:MOST_PROBLEMS] or [Problem("error", "empty", "the log has no jobs", Origin(file.name, 1))]
        )

    header = dict(_HEADER.findall(file.text))
    stated = {key: int(text) for key, text in header.items() if re.fullmatch(r"[1-9]\d{0,8}", text)}
    processors = stated.get("MaxProcs") or stated.get("MaxNodes") or max(job.pods for job in jobs)
    nodes = min(stated.get("MaxNodes", processors), processors)
    cores = -(-processors // nodes)
    notes = [Problem("note", "one-core-pods", "each processor is a pod that asks for one core; memory is left out")]
    if skipped:
        notes.append(Problem("note", "skipped-jobs", f"{skipped:,} jobs with no size or no times are left out"))
    pool = node_pool(nodes, {"cpu": str(cores), "memory": f"{4 * cores}Gi", "pods": str(max(cores, 110))})
    return Workload(header.get("Computer", "SWF log"), jobs, [pool], notes=notes)


def _records(file: SourceFile) -> Iterator[tuple[int, str]]:
    for line, text in enumerate(file.text.splitlines(), 1):
        if (text := text.strip()) and not text.startswith(";"):
            yield line, text


def _job(fields: list[float]) -> TraceJob | None:
    number, submit, _, run_time, allocated, _, _, requested, *_ = fields
    processors = int(allocated if allocated > 0 else requested)
    if submit < 0 or run_time < 0 or processors <= 0:
        return None
    return TraceJob(f"job-{int(number)}", round(submit * SECOND), round(run_time * SECOND), {"cpu": "1"}, processors)
