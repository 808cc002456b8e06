"""What Spark asks for its driver and executors, from a SparkApplication's fields and its sparkConf."""

import contextlib
import re
from decimal import Decimal

from scheduler_core.model.objects import Body, dig, given
from scheduler_core.model.resources import parse_quantity

_MIB = 2**20
_LEAST_OVERHEAD = 384  # MiB
# The operator passes each of these fields on as a setting, which then overrides sparkConf's.
_SETTINGS_OF_ROLES = {
    "cores": "spark.{}.cores",
    "coreRequest": "spark.kubernetes.{}.request.cores",
    "coreLimit": "spark.kubernetes.{}.limit.cores",
    "memory": "spark.{}.memory",
    "memoryOverhead": "spark.{}.memoryOverhead",
    "instances": "spark.{}.instances",
}
_DYNAMIC = ("enabled", "initialExecutors", "minExecutors")


def with_defaults(spec: Body) -> Body:
    """As the operator's webhook leaves it."""
    conf = spec.get("sparkConf") or {}
    for role in ("driver", "executor"):
        defaults: Body = {"cores": 1, "memory": "1g"}
        if role == "executor" and not dig(spec, "dynamicAllocation", "enabled"):
            defaults["instances"] = 1
        unset = {field: value for field, value in defaults.items() if f"spark.{role}.{field}" not in conf}
        spec = spec | {role: unset | (spec.get(role) or {})}
    return spec


class SparkSettings:
    def __init__(self, spec: Body) -> None:
        self._spec = spec = with_defaults(spec)
        self.unreadable: dict[str, str] = {}  # settings that were asked for, and whose default had to count
        self._conf: dict[str, str] = dict(spec.get("sparkConf") or {})
        for role in ("driver", "executor"):
            stated = {name: spec[role][field] for field, name in _SETTINGS_OF_ROLES.items() if field in spec[role]}
            self._conf |= {name.format(role): str(value) for name, value in stated.items()}
        if (dynamic := spec.get("dynamicAllocation") or {}).get("enabled"):
            self._conf |= {f"spark.dynamicAllocation.{key}": str(dynamic[key]) for key in _DYNAMIC if key in dynamic}
        if spec.get("memoryOverheadFactor"):
            self._conf["spark.kubernetes.memoryOverheadFactor"] = spec["memoryOverheadFactor"]

    @property
    def executors(self) -> int:
        instances = self._number("spark.executor.instances")
        if not self._is_on("spark.dynamicAllocation.enabled"):
            return int(given(instances, 2))
        floors = (self._number(f"spark.dynamicAllocation.{key}") for key in _DYNAMIC[1:])
        return int(max(count or 0 for count in (instances, *floors)))

    def resources(self, role: str) -> Body:
        """Of its main container."""
        memory, stated = f"{self._memory(role)}Mi", self._spec[role]
        cores = self._number(f"spark.kubernetes.{role}.request.cores") or self._number(f"spark.{role}.cores") or 1
        limits = {"memory": memory}
        if most := self._number(f"spark.kubernetes.{role}.limit.cores"):
            limits["cpu"] = f"{most:f}"
        if mebibytes := _java_size(stated.get("memoryLimit") or "", "m"):
            limits["memory"] = f"{mebibytes}Mi"
        for key, vendor in self._under(f"spark.{role}.resource.").items():
            device, _, part = key.rpartition(".")
            if part == "vendor" and (amount := self._number(f"spark.{role}.resource.{device}.amount")):
                limits[f"{vendor}/{device}"] = f"{amount:f}"
        if dig(stated, "gpu", "name") and stated["gpu"]["quantity"] > 0:
            limits[stated["gpu"]["name"]] = str(stated["gpu"]["quantity"])
        return {"requests": {"cpu": f"{Decimal(cores):f}", "memory": memory}, "limits": limits}

    def node_selector(self, role: str) -> dict[str, str]:
        shared = self._under("spark.kubernetes.node.selector.") | (self._spec.get("nodeSelector") or {})
        own: dict[str, str] = self._spec[role].get("nodeSelector") or {}
        return shared | self._under(f"spark.kubernetes.{role}.node.selector.") | own

    def metadata(self, role: str) -> Body:
        return {
            f"{part}s": self._under(f"spark.kubernetes.{role}.{part}.") | (self._spec[role].get(f"{part}s") or {})
            for part in ("label", "annotation")
        }

    def scheduler_name(self, role: str) -> str | None:
        names = (
            self._spec.get("batchScheduler"),
            self._spec[role].get("schedulerName"),
            *(self._conf.get(f"spark.kubernetes.{whose}scheduler.name") for whose in (f"{role}.", "")),
            dig(self._spec[role], "template", "spec", "schedulerName"),
        )
        return next(filter(None, names), None)

    def _memory(self, role: str) -> int:
        """In MiB: the heap, an overhead that is a larger share outside the JVM, and what an executor has besides."""
        language = self._spec.get("type")
        heap: int = given(self._size(f"spark.{role}.memory"), 1024)
        shares = (self._number(f"spark.{whose}.memoryOverheadFactor") for whose in (role, "kubernetes"))
        share = next(
            (one for one in shares if one is not None), Decimal("0.4" if language in ("Python", "R") else "0.1")
        )
        least = given(self._size(f"spark.{role}.minMemoryOverhead"), _LEAST_OVERHEAD)
        total: int = heap + given(self._size(f"spark.{role}.memoryOverhead"), max(int(heap * share), least))
        if role == "executor" and self._is_on("spark.memory.offHeap.enabled"):
            total += self._size("spark.memory.offHeap.size", "") or 0
        if role == "executor" and language == "Python":
            total += self._size("spark.executor.pyspark.memory") or 0
        return total

    def _under(self, prefix: str) -> dict[str, str]:
        return {name.removeprefix(prefix): text for name, text in self._conf.items() if name.startswith(prefix)}

    def _is_on(self, name: str) -> bool:
        return self._conf.get(name, "").strip().lower() == "true"

    def _number(self, name: str) -> Decimal | None:
        if name in self._conf:
            with contextlib.suppress(ValueError):
                if 0 <= (number := parse_quantity(self._conf[name])) < 2**31:
                    return number
            self.unreadable[name] = f"{self._conf[name]} is not a number that Spark takes"
        return None

    def _size(self, name: str, unit: str = "m") -> int | None:
        size = _java_size(self._conf.get(name, ""), unit)
        if size is None and name in self._conf:
            self.unreadable[name] = f"{self._conf[name]} is not a size such as 512m or 4g"
        return size


def _java_size(text: str, unit: str) -> int | None:
    """In MiB. `unit` is that of a bare number."""
    match = re.fullmatch(r"(\d{1,12})(?:([kmgt])b?|(b))?", text.strip().lower())
    if not match:
        return None
    power = ["", "k", "m", "g", "t"].index(match[2] or ("" if match[3] else unit))
    return min(int(match[1]) << 10 * power, 2**50) // _MIB
