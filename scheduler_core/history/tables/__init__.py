"""The tables that kubectl prints, with the columns of Kubernetes 1.34 and of the CustomResourceDefinitions."""

from datetime import datetime

from scheduler_core.history.objects import UNDETERMINED_ANNOTATION
from scheduler_core.history.tables import cluster, custom, pods, storage, workloads
from scheduler_core.history.tables.columns import Cell, Column
from scheduler_core.history.undetermined import UNDETERMINED
from scheduler_core.model.objects import Body, dig

COLUMNS: dict[str, list[Column]] = {
    "pod": pods.COLUMNS,
    **cluster.TABLES,
    **storage.TABLES,
    **workloads.TABLES,
    **custom.TABLES,
}

_UNTOLD = {"status": UNDETERMINED, "outcome": "?"}


def cells_of(kind: str, body: Body, now: datetime) -> list[Cell]:
    """Of an undetermined object, it leaves out what the simulation had to guess."""
    untold = _UNTOLD if is_undetermined(body) else {}
    return [untold.get(column.shows) or column.cell(body, now) for column in COLUMNS[kind]]


def is_undetermined(body: Body) -> bool:
    return bool(dig(body, "metadata", "annotations", UNDETERMINED_ANNOTATION))
