"""A table's column, and the ways in which cells are written."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, Literal, NamedTuple

from scheduler_core.model.objects import Body, dig

NONE, UNKNOWN, UNSET = "<none>", "<unknown>", "<unset>"

_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "y": 365 * 86400}
# Below so many seconds, these units.
_AGE_UNITS = [
    (120, "s"),
    (600, "ms"),
    (3 * 3600, "m"),
    (8 * 3600, "hm"),
    (48 * 3600, "h"),
    (8 * 86400, "dh"),
    (730 * 86400, "d"),
    (8 * 365 * 86400, "yd"),
]

Cell = str | int | bool | None
Read = Callable[[Body, datetime], Cell]


class Column(NamedTuple):
    name: str
    cell: Read
    type: str = "string"
    wide: bool = False
    format: str = ""
    shows: Literal["input", "outcome", "status"] = "input"

    def definition(self) -> Body:
        priority = int(self.wide)
        return {"name": self.name, "type": self.type, "format": self.format, "description": "", "priority": priority}


def human_duration(seconds: float) -> str:
    left, text = max(int(seconds), 0), ""
    for unit in next((units for limit, units in _AGE_UNITS if left < limit), "y"):
        count, left = divmod(left, _UNIT_SECONDS[unit])
        text += f"{count}{unit}" if count or not text else ""
    return text


def since(date: str | None, now: datetime, otherwise: str = UNKNOWN) -> str:
    return human_duration((now - datetime.fromisoformat(date)).total_seconds()) if date else otherwise


def field(path: str, otherwise: Cell = "") -> Read:
    keys = path.split(".")

    def read(body: Body, now: datetime) -> Cell:
        value: Cell = dig(body, *keys)
        return otherwise if value is None or value == "" else value

    return read


def age_of(path: str, otherwise: str = UNKNOWN) -> Read:
    keys = path.split(".")
    return lambda body, now: since(dig(body, *keys), now, otherwise)


def labels_text(labels: Mapping[str, str] | None) -> str:
    return ",".join(f"{key}={value}" for key, value in sorted((labels or {}).items())) or NONE


def selector_text(selector: Body | None) -> str:
    terms = [(key, f"{key}={value}") for key, value in (dig(selector, "matchLabels") or {}).items()]
    for rule in dig(selector, "matchExpressions") or []:
        key, operator, values = rule["key"], rule["operator"], ",".join(sorted(rule.get("values") or []))
        sets = f"{key} {operator.lower()} ({values})"
        terms.append((key, {"Exists": key, "DoesNotExist": f"!{key}"}.get(operator, sets)))
    return ",".join(text for _, text in sorted(terms, key=lambda term: term[0])) or NONE


def true_conditions(body: Body) -> set[Any]:
    return {one.get("type") for one in dig(body, "status", "conditions") or [] if str(one.get("status")) == "True"}


def is_deleted(body: Body) -> bool:
    return bool(body["metadata"].get("deletionTimestamp"))


NAME = Column("Name", field("metadata.name"), format="name")
AGE = Column("Age", age_of("metadata.creationTimestamp"))
