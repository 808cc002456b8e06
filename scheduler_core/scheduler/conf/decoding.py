"""The plugin arguments that Volcano decodes strictly. A wrong type in one ends the scheduler; any other is ignored."""

from collections.abc import Mapping
from typing import Any

from scheduler_core.manifests.scenario import Path

# A type; a list of one shape; fields, which are matched in any letter case; or under "*", a mapping with any keys.
_Shape = type | list[Any] | dict[str, Any]
_POLICY = {"enable": bool, "resources": str}
_SHAPES: dict[str, dict[str, _Shape]] = {
    "resource-strategy-fit": {
        "resourceStrategyFitWeight": int,
        "resources": {"*": {"type": str, "weight": int}},
        "sra": _POLICY | {"weight": int, "resourceweight": {"*": int}},
        "proportional": _POLICY | {"resourceproportion": {"*": float}},
    },
    "predicates": {
        "volumebinding.weight": int,
        "volumebinding.bindTimeoutSeconds": int,
        "volumebinding.shape": [{"utilization": int, "score": int}],
        "dynamicresources.filterTimeoutSeconds": int,
    },
}
_READ_ONLY_IF = {
    "volumebinding": "predicate.VolumeBindingEnable",
    "dynamicresources": "predicate.DynamicResourceAllocationEnable",
}
_NOUNS = {int: "a number, unquoted", float: "a number, unquoted", bool: "true or false, unquoted", str: "text"}


class Undecodable(Exception):
    def __init__(self, path: Path, wanted: str) -> None:
        super().__init__(wanted)
        self.path, self.wanted = path, wanted


def decoded(plugin: str, name: str, arguments: Mapping[str, Any]) -> Any:
    """The argument's value, with fractions cut off where whole numbers belong. Raises Undecodable."""
    shape = _SHAPES.get(plugin, {}).get(name)
    switch = arguments.get(_READ_ONLY_IF.get(name.partition(".")[0], ""))
    is_off = str(switch).lower() in ("false", "f", "0")
    return arguments[name] if shape is None or is_off else _decoded(shape, arguments[name], (name,))


def _decoded(shape: _Shape | None, value: Any, path: Path) -> Any:
    if value is None or shape is None:
        return value
    if isinstance(shape, list):
        if not isinstance(value, list):
            raise Undecodable(path, "a list")
        return [_decoded(shape[0], item, (*path, index)) for index, item in enumerate(value)]
    if isinstance(shape, dict):
        if not isinstance(value, dict):
            raise Undecodable(path, "keys and values")
        return {
            key: _decoded(shape.get("*") or shape.get(key.lower()), item, (*path, key)) for key, item in value.items()
        }
    if type(value) not in ((int, float) if shape in (int, float) else (shape,)):
        raise Undecodable(path, _NOUNS[shape])
    return int(value) if shape is int else value
