"""The values that the configured plugins say they read. Whatever is cached tells apart objects that differ in one."""

from dataclasses import dataclass
from typing import Any

from scheduler_core.model.objects import Object


@dataclass(frozen=True)
class Declared:
    annotations: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()  # such as pod.spec.serviceAccountName

    def __bool__(self) -> bool:
        return bool(self.annotations or self.fields)

    def values(self, item: Object) -> list[Any]:
        # Pods share a manifest, which has neither their own names nor their own labels.
        identity = {"name": item.name, "namespace": item.namespace, "labels": item.labels}
        body = item.body | {"metadata": item.metadata | identity}
        paths = (path.split(".") for path in self.fields)
        found = [_select(body, keys) for kind, *keys in paths if kind == item.kind]
        return found + [item.annotations.get(key) for key in self.annotations]


def _select(value: Any, keys: list[str]) -> Any:
    if keys and isinstance(value, list):
        return [_select(entry, keys) for entry in value]
    if keys:
        return _select(value.get(keys[0]), keys[1:]) if isinstance(value, dict) else None
    return value
