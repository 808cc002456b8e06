"""The scenarios, read as what happens when. The simulator's own reader has no part in it."""

import copy
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

import yaml

from conformance.facts import Object

ROOT = Path(__file__).parent
SCENARIOS, DUMPS = ROOT / "scenarios", ROOT / "dumps"
EXAMPLES = ROOT.parent / "scheduler_core" / "releases" / "examples"  # one for each switch

_READ_EVERY = 10  # things happen early in each ten seconds, and the state is read in the last one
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
    def placement(self) -> bool:
        return bool(self._head["metadata"].get("labels", {}).get("conformance/placement") == "exact")

    @property
    def scheduler_conf(self) -> str | None:
        maps = [document for document in self.documents if document["kind"] == "ConfigMap"]
        if len(maps) > 1 or any(hint(one, "at") for one in maps):
            raise ValueError(f"{self.path.name}: only one ConfigMap can be played, the scheduler's, from the start")
        return str(maps[0]["data"]["volcano-scheduler.conf"]) if maps else None

    @property
    def objects(self) -> list[tuple[float, Object]]:
        manifests = (document for document in self.documents if document["kind"] not in ("Scenario", "ConfigMap"))
        return [timed for manifest in manifests for timed in _copies(manifest)]

    @property
    def steps(self) -> list[tuple[float, Object]]:
        return [(seconds(step["at"]), step) for step in self._head["spec"].get("steps", [])]

    @cached_property
    def digest(self) -> str:
        """Of all that is played, so it outlasts a new title, comment or layout."""
        played = [self.until, self.placement, self.scheduler_conf, self.objects, self.steps]
        return hashlib.blake2b(json.dumps(played, sort_keys=True, default=str).encode(), digest_size=4).hexdigest()

    @property
    def _head(self) -> Object:
        return next(document for document in self.documents if document["kind"] == "Scenario")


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


def _copies(item: Object) -> Iterator[tuple[float, Object]]:
    start, count = seconds(hint(item, "at") or "0s"), hint(item, "count")
    if count is None:
        yield start, item
    for index in range(int(count or 0)):
        one = copy.deepcopy(item)
        one["metadata"]["name"] += f"-{index}"
        yield start + index * seconds(hint(item, "every") or "0s"), one
