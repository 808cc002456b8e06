"""Tells which kind of trace each file is, and reads them as one workload."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import InputError, Origin, Problem
from scheduler_core.traces import alibaba, job_list, swf
from scheduler_core.traces.job_columns import is_job_header
from scheduler_core.traces.tables import find_table
from scheduler_core.traces.workload import Workload

_HEAD = 100_000
_MANIFESTS = re.compile(r"""(?m)(?:^[ -]*|[{,] *)["']?(?:apiVersion|actions|tiers)["']? *:""")
_UNKNOWN = (
    "this is not the Alibaba trace, an SWF log, a dump or a CSV of jobs; "
    "a CSV needs a header such as name,submit,duration,replicas,cpu,memory,gpu"
)


def names_a_trace(name: str) -> bool:
    return name.lower().removesuffix(".gz").endswith((".csv", ".tsv", ".swf"))


def is_manifests(file: SourceFile) -> bool:
    """And not a table or a log."""
    return not names_a_trace(file.name) and bool(_MANIFESTS.search(file.text, 0, _HEAD))


def import_trace(files: Sequence[SourceFile], columns: Mapping[str, str] | None = None) -> Workload:
    """`columns` says what those of a CSV of jobs hold, by their names. Raises InputError."""
    stated = columns or {}
    workloads: list[Workload] = []
    nodes: list[Body] = []
    for file in files:
        if swf.is_swf(file):
            workloads.append(swf.read_swf(file))
        elif table := find_table(file, alibaba.is_node_header):
            nodes += alibaba.read_nodes(table)
        elif table := find_table(file, alibaba.is_pod_header):
            workloads.append(alibaba.read_pods(table))
        elif table := find_table(file, lambda header: is_job_header(header, stated)):
            workloads.append(job_list.read_jobs(table, stated))
        else:
            raise InputError([Problem("error", "unknown-trace", _UNKNOWN, Origin(file.name, 1))])
    if len(workloads) != 1:
        message = f"give one file of jobs, and a list of nodes if you have one; there are {len(workloads)} of jobs here"
        raise InputError([Problem("error", "unknown-trace", message)])
    return replace(workloads[0], nodes=nodes or workloads[0].nodes)
