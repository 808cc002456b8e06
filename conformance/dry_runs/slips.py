"""The slips that people make in manifests: of spelling, indentation, quoting, units, and what goes with what."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from conformance.dry_runs.edits import Edit, Path
from conformance.facts import Object

# Required, and not read by the simulation. A namespace exists there as soon as it is named.
_LEFT_ALONE = (("handler",), ("spec", "ports"), ("spec", "csi"), ("metadata", "namespace"))
_QUANTITY = re.compile(r"\d+(m|Mi|Gi)?")
_VERSIONS = ("v1", "v1alpha1", "v1beta1")
_AMOUNTS = (0.5, "0.5", "1500m", "4GB", "4gi", "4 Gi", "4G", "1,5", "100", "-1", "0", "two")
_NUMBERS = (0, -1, 1, 1.5, 101, 70_000, "50%", "150%", "30s")
_WORDS = ("", "two words", "x" * 64, 1, 1.5, True, "a,b")
# What is written in place of a field's value by someone who has another field, or another tool, in mind.
_CONFUSED = {
    "operator": ("Equal", "Equals", "In", "NotIn", "Exists", "DoesNotExist", "Lt"),
    "effect": ("NoSchedule", "PreferNoSchedule", "NoExecute", "DoNotSchedule"),
    "restartPolicy": ("Always", "Never", "OnFailure", "ExitCode"),
    "whenUnsatisfiable": ("DoNotSchedule", "ScheduleAnyway", "NoSchedule"),
    "type": ("Recreate", "OnDelete", "Pod", "PersistentVolumeClaim", "HyperNode"),
    "event": ("*", "PodFailed", "TaskFailed", "PodRunning", "JobFailed"),
    "action": ("RestartTask", "RestartPod", "SyncJob", "Restart"),
    "scopeName": ("BestEffort", "Terminating"),
    "queue": ("root", "company", "default"),
    "parent": ("root", "default"),
    "schedule": ("* * * *", "0 0 * * * *", "@daily", "@every 1h", "61 * * * *", "TZ=UTC 0 * * * *"),
    "timeZone": ("UTC", "Local", "CEST", "+02:00"),
    "timeout": ("30", "1d", "5 min"),
    "pattern": ("gpu-*", "*", "gpu-[0-3", "gpu-(?!0)"),
}
_CONFUSED_KEYS = {"nvidia.com/gpu": "gpu", "requests.nvidia.com/gpu": "gpu", "memory": "mem", "cpu": "cores"}


def slips(manifests: Sequence[Object], seed: int, count: int) -> Iterator[tuple[Object, Edit]]:
    """About `count` in all, and more of them in a longer manifest."""
    elsewhere: defaultdict[str | int, dict[str, Any]] = defaultdict(dict)
    for path, value in (part for manifest in manifests for part in _parts(manifest)):
        if isinstance(value, dict) and path:
            elsewhere[_role(path)] |= value
    total = sum(1 for manifest in manifests for _ in _parts(manifest))
    for manifest in manifests:
        chance = random.Random(f"{seed} {manifest['metadata']['name']}")
        parts = [(path, value) for path, value in _parts(manifest) if path and path[:2] not in _LEFT_ALONE]
        chosen: dict[Edit, None] = {}
        for _ in range(max(count * len(parts) // total, 1) * 6 // 5):
            path, value = chance.choice(parts)
            families = [
                list(_of_keys(manifest, path, chance)),
                [Edit(path, "-"), Edit(path, "-"), Edit.setting(path, None)],
                *[[Edit.setting(path, other) for other in _values(path, value, chance) if other is not value]] * 2,
                list(_additions(path, value, elsewhere[_role(path)])),
            ]
            chosen[chance.choice(chance.choice([family for family in families if family]))] = None
        yield from ((manifest, edit) for edit in sorted(chosen, key=str))


def _parts(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    yield path, value
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _parts(inner, (*path, key))


def _role(path: Path) -> str | int:
    return path[-2] if isinstance(path[-1], int) else path[-1]


def _of_keys(manifest: Object, path: Path, chance: random.Random) -> Iterator[Edit]:
    *above, key = path
    if isinstance(key, int):
        return
    holder = dict(_parts(manifest))[tuple(above)]
    snake = re.sub("[A-Z]", lambda upper: f"_{upper[0].lower()}", key)
    plural = key[:-1] if key.endswith("s") else f"{key}s"
    for wrong in _misspelt(key, chance), key.lower(), key[0].upper() + key[1:], snake, plural, _CONFUSED_KEYS.get(key):
        if wrong and wrong not in holder:
            yield Edit.moving(path, (*above, wrong))
    if above:  # indented too little
        yield Edit.moving(path, (*above[: -2 if isinstance(above[-1], int) else -1], key))
    keys = list(holder)
    if (place := keys.index(key)) and isinstance(holder[keys[place - 1]], dict):  # or too much
        yield Edit.moving(path, (*above, keys[place - 1], key))


def _misspelt(word: str, chance: random.Random) -> str:
    at = chance.randrange(max(len(word) - 1, 1))
    return chance.choice([word[:at] + word[at + 1 :], word[:at] + word[at : at + 2][::-1] + word[at + 2 :]])


def _values(path: Path, value: Any, chance: random.Random) -> list[Any]:
    if path == ("apiVersion",):
        group = value.rpartition("/")[0]
        return [f"{group}/{version}".lstrip("/") for version in _VERSIONS]
    if isinstance(value, list):
        return [[], *value[:1], value + value[:1], value[:1]]
    if isinstance(value, dict):
        return [{}, [value], [{key: inner} for key, inner in value.items()]]
    if isinstance(value, bool):
        return [str(value).lower(), not value, int(value), "yes"]
    if {"requests", "limits", "hard", "capability"} & set(path[-2:-1]) or (
        isinstance(value, str) and _QUANTITY.fullmatch(value)
    ):
        return list(_AMOUNTS)
    if isinstance(value, int):
        return [str(value), str(value), *_NUMBERS]
    respelt = [value.lower(), value.upper(), value.title(), _misspelt(value, chance), f"{value}_1", f"{value}.1"]
    return [*respelt, f"{value}-", [value], *_WORDS, *_CONFUSED.get(str(path[-1]), ()) * 3]


def _additions(path: Path, value: Any, elsewhere: dict[str, Any]) -> Iterator[Edit]:
    """A field that another manifest has in a place of the same name, as copying and pasting brings it."""
    for key, inner in elsewhere.items() if isinstance(value, dict) else ():
        if key not in value and key not in ("namespace", "ports", "csi"):
            yield Edit.setting((*path, key), inner)
