"""The scenarios, read as what happens when. The simulator's own reader has no part in it."""

import copy
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

import yaml

from conformance import installation
from conformance.facts import DETAILS, Object

ROOT = Path(__file__).parent
SCENARIOS, DUMPS = ROOT / "scenarios", ROOT / "dumps"
EXAMPLES = ROOT.parent / "scheduler_core" / "releases" / "examples"  # one for each switch

_READ_EVERY = 10  # things happen early in each ten seconds, and the state is read in the last one
_CONF = "volcano-scheduler.conf"
_DEFAULT_NOW = datetime(2026, 1, 1, tzinfo=UTC)
_UNITS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}


@dataclass(frozen=True)
class Scenario:
    path: Path

    @property
    def name(self) -> str:
        return f"switch-{self.path.stem}" if self.path.parent == EXAMPLES else self.path.stem

    @cached_property
    def documents(self) -> list[Object]:
        return [document for document in yaml.load_all(self.path.read_text("utf-8"), yaml.CSafeLoader) if document]

    @property
    def until(self) -> float:
        return seconds(self._head["spec"]["until"])

    @property
    def readings(self) -> range:
        """The seconds at which the state is read."""
        return range(_READ_EVERY - 1, int(self.until), _READ_EVERY)

    @property
    def now(self) -> datetime:
        """The date at 0 s."""
        return _date(self._head["spec"].get("now")) or _DEFAULT_NOW

    @property
    def placement(self) -> bool:
        return self._is_exact("placement")

    @property
    def details(self) -> list[str]:
        """The further kinds of facts that it asks for."""
        return list(filter(self._is_exact, DETAILS))

    @property
    def scheduler_conf(self) -> str | None:
        maps = [(at, item) for at, item in self._manifests if _is_conf(item)]
        if len(maps) > 1 or any(at for at, _ in maps):
            raise ValueError(f"{self.path.name}: the scheduler can have only one configuration, from the start")
        stated = [item["data"][_CONF] for _, item in maps]
        stated += [(document.get("custom") or {}).get("scheduler_config_override") for document in self.documents]
        return next(filter(None, stated), None)

    @property
    def flags(self) -> installation.Flags:
        return installation.flags(self.documents)

    @property
    def objects(self) -> list[tuple[float, Object]]:
        return [(at, item) for at, item in self._manifests if not _is_conf(item)]

    @property
    def steps(self) -> list[tuple[float, Object]]:
        """But for `apply`, whose manifests are among the objects."""
        return [(at, step) for at, step in self._all_steps if "apply" not in step]

    @property
    def has_schedule(self) -> bool:
        return any(item["kind"] == "CronJob" for _, item in self.objects)

    @property
    def needs_kube_scheduler(self) -> bool:
        named = {name for _, item in self.objects for name in _scheduler_names(item, "default-scheduler")}
        return "default-scheduler" in named or "default-scheduler" in str(self.steps)

    @cached_property
    def digest(self) -> str:
        """Of all that is played, so it outlasts a new title, comment or layout."""
        played: list[object] = [self.until, self.placement, self.scheduler_conf, self.objects, self.steps]
        played += filter(None, [self.details, self.flags, self.has_schedule and self.now])
        return hashlib.blake2b(json.dumps(played, sort_keys=True, default=str).encode(), digest_size=4).hexdigest()

    @property
    def _head(self) -> Object:
        return next(document for document in self.documents if document.get("kind") == "Scenario")

    @property
    def _all_steps(self) -> list[tuple[float, Object]]:
        return [(self._time(step["at"]), step) for step in self._head["spec"].get("steps", [])]

    @cached_property
    def _manifests(self) -> list[tuple[float, Object]]:
        items = (one for one in self.documents if one is not self._head and not installation.is_installation(one))
        timed = [(seconds(hint(item, "at") or "0s"), item) for item in items]
        timed += [(at, step["apply"]) for at, step in self._all_steps if "apply" in step]
        return [copied for at, item in timed for copied in _copies(at, item)]

    def _time(self, at: str) -> float:
        date = _date(at)
        return (date - self.now).total_seconds() if date else seconds(at)

    def _is_exact(self, what: str) -> bool:
        return bool(self._head["metadata"].get("labels", {}).get(f"conformance/{what}") == "exact")


def scenarios(patterns: Sequence[str] = ()) -> list[Scenario]:
    """Those whose names match any pattern, or all. Raises ValueError on a pattern that matches none."""
    every = [Scenario(path) for folder in (SCENARIOS, EXAMPLES) for path in sorted(folder.glob("*.yaml"))]
    for pattern in patterns:
        if not any(fnmatchcase(scenario.name, pattern) for scenario in every):
            raise ValueError(f"no scenario is named {pattern}")
    return [scenario for scenario in every if any(fnmatchcase(scenario.name, one) for one in patterns or ["*"])]


def seconds(duration: str) -> float:
    return sum(float(number) * _UNITS[unit] for number, unit in re.findall(r"([\d.]+)(ms|s|m|h)", str(duration)))


def hint(item: Object, name: str) -> str | None:
    """One of its `playground/` annotations."""
    annotations: dict[str, str] = item["metadata"].get("annotations") or {}
    return annotations.get(f"playground/{name}")


def _date(written: object) -> datetime | None:
    if not re.match(r"\d{4}-", str(written)):
        return None
    date = datetime.fromisoformat(str(written))
    return date if date.tzinfo else date.replace(tzinfo=UTC)


def _is_conf(item: Object) -> bool:
    return item["kind"] == "ConfigMap" and _CONF in item.get("data", {})


def _scheduler_names(part: object, inherited: str) -> Iterator[str]:
    """Of the unbound pods and pod templates in a manifest."""
    if isinstance(part, list):
        for one in part:
            yield from _scheduler_names(one, inherited)
    elif isinstance(part, dict):
        name = part.get("schedulerName", "volcano" if "volcano.sh/" in part.get("apiVersion", "") else inherited)
        if "containers" not in part:
            yield from _scheduler_names(list(part.values()), name)
        elif not part.get("nodeName"):
            yield name


def _copies(start: float, item: Object) -> Iterator[tuple[float, Object]]:
    count = hint(item, "count")
    if count is None:
        yield start, item
    for index in range(int(count or 0)):
        one = copy.deepcopy(item)
        one["metadata"]["name"] += f"-{index}"
        yield start + index * seconds(hint(item, "every") or "0s"), one
