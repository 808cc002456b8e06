"""What the documents of a file hold: objects, Lists of them, a bare scheduler configuration or Helm values."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from scheduler_core.manifests.kinds import CONF_KEY, Kind, kind_of, make_ref
from scheduler_core.manifests.reading.helm_values import Setting, written_configurations
from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.yaml.documents import Document
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import Origin
from scheduler_core.model.suffixes import name_suffix

CONF_PATH = ("data", CONF_KEY)
CONF_NAME, CONF_NAMESPACE = "volcano-scheduler-configmap", "volcano-system"
_CONF_FILE = re.compile(r"volcano-scheduler[\w-]*\.conf")


@dataclass(slots=True, eq=False)
class Entry:
    """What should be one object, at `base` in its document."""

    document: Document
    base: Path
    body: Any
    conf_at: Path | None = None  # where in the document its scheduler configuration stands

    def field(self, *path: str) -> str:
        """A scalar as text, whether or not the body has been checked; empty if it is anything else."""
        value = dig(self.body, *path)
        if isinstance(value, str):
            return value
        if isinstance(value, int | float):
            return self.document.spelling(self.base + path, value)
        return ""

    @property
    def kind(self) -> Kind | None:
        return kind_of(self.field("apiVersion"), self.field("kind"))

    @property
    def group(self) -> str:
        return self.field("apiVersion").rpartition("/")[0]

    @property
    def is_dumped(self) -> bool:
        return bool(self.field("metadata", "uid"))

    @property
    def is_scenario(self) -> bool:
        return self.field("kind") == "Scenario" and self.field("apiVersion").startswith("playground/")

    @property
    def ref(self) -> str | None:
        kind = self.kind
        return (
            make_ref(kind.name, self.field("metadata", "namespace"), self.field("metadata", "name")) if kind else None
        )

    def locate(self, path: Path = ()) -> Origin:
        if self.conf_at is not None and path[:2] == CONF_PATH:
            return self.document.locate(self.conf_at + path[2:])
        return self.document.locate(self.base + path)


def generated_name(prefix: str, used: Counter[str]) -> str:
    """What a `generateName` becomes; `used` counts the names made so far."""
    used[prefix] += 1
    return prefix + name_suffix(str(used[prefix]), 5)


def conf_map(text: str) -> Body:
    metadata = {"name": CONF_NAME, "namespace": CONF_NAMESPACE}
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {CONF_KEY: text}}


def conf_entry(override: Setting) -> Entry:
    """The ConfigMap that the chart makes of scheduler_config_override."""
    is_parameter = override.path[-1] == "value"
    return Entry(
        override.document, override.path[: -1 if is_parameter else None], conf_map(override.value), override.path
    )


def is_bare_configuration(value: Any) -> bool:
    return isinstance(value, dict) and "kind" not in value and ("actions" in value or "tiers" in value)


def is_list(value: Any) -> bool:
    return isinstance(value, dict) and "items" in value and str(value.get("kind", "List")).endswith("List")


def entries(document: Document) -> Iterator[Entry]:
    """Its objects, and the scheduler configurations in their Helm values."""
    for entry in objects_of(document):
        yield entry
        yield from map(conf_entry, written_configurations(document, entry.base, entry.body))


def objects_of(document: Document) -> Iterator[Entry]:
    if is_bare_configuration(document.value):
        yield Entry(document, (), conf_map(document.file.text[document.start : document.end].lstrip("\r\n")), ())
    else:
        yield from entries_at(document, (), document.value)


def entries_at(document: Document, base: Path, value: Any) -> Iterator[Entry]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            if item is not None:
                yield from entries_at(document, (*base, index), item)
    elif is_list(value):
        items, kind = value["items"] or [], str(value.get("kind", "List"))
        for item in items if isinstance(items, list) and kind != "List" else ():
            if isinstance(item, dict):  # the API server leaves the type out of a typed list's items
                item.setdefault("apiVersion", value.get("apiVersion"))
                item.setdefault("kind", kind.removesuffix("List"))
        yield from entries_at(document, (*base, "items"), items)
    else:
        key = conf_key(value)
        yield Entry(document, base, value, None if key is None else (*base, "data", key))


def conf_key(value: Any) -> str | None:
    if dig(value, "kind") != "ConfigMap" or not isinstance(data := value.get("data"), dict):
        return None
    return CONF_KEY if CONF_KEY in data else next(filter(_CONF_FILE.fullmatch, data), None)
