"""Tables as kubectl prints them. After the cluster's own columns, `-o wide` has some that only a simulator knows."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import cached_property

from playground.cli.output import table
from scheduler_core.history.calendar import date_at
from scheduler_core.history.objects import Item, ObjectWriter, kind_of_item
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.history.tables import COLUMNS, cells_of, is_undetermined
from scheduler_core.history.tables.columns import NONE, Cell
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.resources import format_quantity
from scheduler_core.model.volumes import VOLUME
from scheduler_core.wording.placement import node_terms

Cells = dict[str, Cell]


class Tables:
    def __init__(self, state: State, now: datetime, wide: bool) -> None:
        self._state, self._writer, self._date = state, ObjectWriter(state, now), date_at(now, state.at)
        self._wide = wide
        self._additions: dict[str, Callable[[Record, Body], Cells]] = {
            "pod": _task_status,
            "queue": _shares,
            "node": self._requests,
            "mpijob": lambda job, body: {"STATE": job.state},
            VOLUME: _node_affinity,
        }

    def render(self, items: Sequence[Item], with_kinds: bool, with_namespaces: bool) -> str:
        kinds: defaultdict[str, list[Cells]] = defaultdict(list)
        for item in items:
            kind, body = kind_of_item(item), self._writer.write(item)
            row: Cells = (
                {"NAMESPACE": body["metadata"]["namespace"]} if with_namespaces and KINDS[kind].namespaced else {}
            )
            row |= self._cells(kind, body, with_kinds)
            if self._wide and kind in self._additions and isinstance(item, Record):
                added = self._additions[kind](item, body)
                row |= dict.fromkeys(added, "?") if is_undetermined(body) else added
            kinds[kind].append(row)
        return "\n\n".join(
            table([list(rows[0]), *(list(map(_text, row.values())) for row in rows)]) for rows in kinds.values()
        )

    def _cells(self, kind: str, body: Body, with_kind: bool) -> Cells:
        prefix = ".".join(filter(None, [KINDS[kind].api_kind.lower(), KINDS[kind].group])) + "/" if with_kind else ""
        return {
            column.name.upper(): f"{prefix}{cell}" if column.format == "name" else cell
            for column, cell in zip(COLUMNS[kind], cells_of(kind, body, self._date), strict=True)
            if self._wide or not column.wide
        }

    def _requests(self, node: Record, body: Body) -> Cells:
        return {"REQUESTED": _amounts(self._requested[node.name]), "ALLOCATABLE": _amounts(node.data["allocatable"])}

    @cached_property
    def _requested(self) -> defaultdict[str, defaultdict[str, float]]:
        nodes: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        for pod in self._state.holding_pods():
            for resource, amount in (*pod.data["request"].items(), ("pods", 1)):
                nodes[pod.data.get("node", "")][resource] += amount
        return nodes


def _text(cell: Cell) -> str:
    return "" if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell)


def _task_status(pod: Record, body: Body) -> Cells:
    place = f" on {pod.data['pipelined']}" if pod.state in ("Allocated", "Pipelined") else ""
    return {"TASK STATUS": pod.state + place}


def _shares(queue: Record, body: Body) -> Cells:
    allocated = [f"{resource}={amount}" for resource, amount in body["status"]["allocated"].items() if amount != "0"]
    return {
        "STATE": queue.state,
        "WEIGHT": queue.data["weight"],
        "ALLOCATED": ",".join(allocated) or NONE,
        "DESERVED": _amounts(queue.data.get("deserved") or {}),
        "CAPABILITY": _amounts(queue.data["capability"]),
    }


def _node_affinity(volume: Record, body: Body) -> Cells:
    return {
        "NODE AFFINITY": node_terms(dig(body, "spec", "nodeAffinity", "required", "nodeSelectorTerms") or ()) or NONE
    }


def _amounts(amounts: Mapping[str, float]) -> str:
    return ",".join(f"{name}={format_quantity(name, amount)}" for name, amount in amounts.items() if amount) or NONE
