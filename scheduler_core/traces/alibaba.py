"""Alibaba's GPU cluster trace of 2023: a list of pods and a list of nodes."""

from functools import partial

from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Problem
from scheduler_core.traces.tables import Row, Table
from scheduler_core.traces.workload import GPU, GPU_MODEL, TraceJob, Workload, as_name

_POD_COLUMNS = {"name", "cpu_milli", "memory_mib", "num_gpu", "creation_time", "deletion_time"}
_NODE_COLUMNS = {"sn", "cpu_milli", "memory_mib", "gpu"}


def is_pod_header(columns: list[str]) -> bool:
    return _POD_COLUMNS.issubset(columns)


def is_node_header(columns: list[str]) -> bool:
    return _NODE_COLUMNS.issubset(columns)


def read_pods(table: Table) -> Workload:
    rows = table.read(
        lambda row: (_pod(table, row), bool(row.get("gpu_milli")) and 0 < table.count(row, "gpu_milli") < 1000)
    )
    shared = sum(is_shared for _, is_shared in rows)
    notes = [Problem("note", "whole-gpus", f"{shared:,} pods that ask for part of a GPU are given a whole one")]
    return Workload("Alibaba GPU cluster trace", [job for job, _ in rows], as_pods=True, notes=notes if shared else [])


def read_nodes(table: Table) -> list[Body]:
    return table.read(partial(_node, table))


def _pod(table: Table, row: Row) -> TraceJob:
    created = table.count(row, "creation_time")
    started = table.count(row, "scheduled_time") if row.get("scheduled_time") else created
    duration = max(table.count(row, "deletion_time") - started, 0)
    models = tuple(filter(None, row.get("gpu_spec", "").split("|")))
    return TraceJob(
        row["name"], created * SECOND, duration * SECOND, _amounts(table, row, "num_gpu"), gpu_models=models
    )


def _node(table: Table, row: Row) -> Body:
    node = new_manifest("node", as_name(row["sn"], "node"), labels=row.get("model") and {GPU_MODEL: row["model"]})
    return node | {"status": {"allocatable": _amounts(table, row, "gpu")}}


def _amounts(table: Table, row: Row, gpu_column: str) -> dict[str, str]:
    gpus = table.count(row, gpu_column)
    amounts = {"cpu": f"{table.count(row, 'cpu_milli')}m", "memory": f"{table.count(row, 'memory_mib')}Mi"}
    return amounts | ({GPU: str(gpus)} if gpus else {})
