"""The one rule for what may be stored or sent: finds every part of an object that scheduling does not read.

The schema lists what is kept. All else is blanked, so a new hiding place for a secret needs no new rule.
"""

import re
from typing import Any, NamedTuple

from scheduler_core.manifests.kinds import kind_of
from scheduler_core.manifests.reading.entries import conf_key
from scheduler_core.manifests.reading.helm_values import is_chart_file, values_in_text
from scheduler_core.manifests.reading.installation import is_volcano_image
from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.schema import annotations
from scheduler_core.manifests.schema.catalogue import SCHEMAS
from scheduler_core.manifests.schema.fields import (
    PLAIN_KEY,
    CommandLine,
    Field,
    Flag,
    Integer,
    ListOf,
    Mapped,
    Message,
    Quantity,
    Struct,
    Text,
    Time,
)
from scheduler_core.manifests.schema.pods import CONTAINER, POD_SPEC, TEMPLATE
from scheduler_core.manifests.schema.unsimulated import (
    ADMISSION_CONF,
    HELM_VALUES,
    IDENTITY,
    OTHER_KINDS,
    VOLCANO_CONTAINER,
)
from scheduler_core.manifests.spelling import nearest
from scheduler_core.model.objects import Body, dig
from scheduler_core.sharing.charts import CHART_FILE, CHART_KINDS, VALUES_TEXT, helm_value
from scheduler_core.sharing.declarations import Declarations, FieldTree
from scheduler_core.sharing.shapes import CONFIGURATION, TOP_KEYS, UNKNOWN, Chosen, Embedded

_FLAG = re.compile(r"--?([\w-]+)(=\S*)?")
_CONTAINERS = (Struct, Mapped, ListOf)
_SCALAR_FIELDS = frozenset([Text, Time, Integer, Flag, Quantity])  # most of a dump is these, so they are not visited
_NESTED = frozenset([dict, list])
_COUNTS = ("replicas", "parallelism")
_KEPT_ANNOTATIONS = tuple(sorted(annotations.KEPT))


class Unread(NamedTuple):
    path: Path
    value: Any
    embedded: Field | None = None  # the shape of the YAML in this text, of which only parts are unread
    is_key: bool = False  # the last key of the path is itself free text


def schema_of(body: Any, kind: str | None = None) -> Field:
    """Of a manifest, or of a patch to an object of that simulated kind."""
    if type(body) is not dict:
        return Struct({})
    api_version, api_kind = str(body.get("apiVersion")), str(body.get("kind"))
    kind = kind or (found.name if (found := kind_of(api_version, api_kind)) else None)
    if kind == "configmap":
        return Struct(IDENTITY | _data_of(body))
    if kind:
        return SCHEMAS[kind]
    if known := (OTHER_KINDS | CHART_KINDS).get((api_version.rpartition("/")[0], api_kind)):
        return known
    if is_chart_file(body):
        return CHART_FILE
    searched = [key for key in body if key not in IDENTITY and PLAIN_KEY.fullmatch(key) and api_kind != "Secret"]
    return Struct({}, kept=IDENTITY | dict.fromkeys(searched, UNKNOWN))


def _data_of(config_map: Body) -> dict[str, Field]:
    files: dict[str, Field] = {}
    if key := conf_key(config_map | {"kind": "ConfigMap"}):
        files[key] = Embedded(CONFIGURATION)
    elif type(data := config_map.get("data")) is dict:
        files |= {
            name: VALUES_TEXT for name, text in data.items() if PLAIN_KEY.fullmatch(name) and values_in_text(text)
        }
        files |= {ADMISSION_CONF: TOP_KEYS} if ADMISSION_CONF in data else {}
    return {"data": Mapped(Text(), known=files, kept="|".join(map(re.escape, files)))} if files else {}


def find_unread(schema: Field, value: Any, declared: Declarations, kind: str = "") -> list[Unread]:
    """Outermost parts only. Truth values and nulls say too little to be among them."""
    walk = _Walk(declared)
    walk.visit(schema, value, (), declared.fields.get(kind, {}))
    return walk.found


class _Walk:
    def __init__(self, declared: Declarations) -> None:
        self.found: list[Unread] = []
        self._declared = declared

    def visit(self, field: Field, value: Any, path: Path, extra: FieldTree) -> None:
        """`extra` is what plugins read below this path."""
        if type(field) is Chosen:
            field = field.choose(value)
        if field is UNKNOWN:
            self._search(value, path)
        elif type(value) is dict and isinstance(field, Struct):
            self._struct(field, value, path, extra)
        elif type(value) is dict and type(field) is Mapped:
            self._mapping(field, value, path, extra)
        elif type(value) is list and type(field) is CommandLine:
            self._command_line(field, value, path)
        elif type(value) is list and type(field) is ListOf:
            for index, item in enumerate(value):
                self.visit(field.item, item, (*path, index), extra)
        elif type(value) is str and type(field) is Embedded:
            self.found.append(Unread(path, value, field.inner))
        elif type(field) is not Field and (type(value) in (dict, list) or isinstance(field, _CONTAINERS)):
            self._unread(value, path)  # it has the wrong type

    def _struct(self, struct: Struct, value: Body, path: Path, extra: FieldTree) -> None:
        if struct is POD_SPEC:
            extra = self._declared.fields.get("pod", {}).get("spec", {})
        elif struct is CONTAINER and is_volcano_image(value.get("image")):
            struct = VOLCANO_CONTAINER
        for key, item in value.items():
            field = struct.shared.get(key)
            if (type(field) in _SCALAR_FIELDS and type(item) not in _NESTED) or (below := extra.get(key)) == {}:
                continue
            if field is None and below:
                field = ListOf(Struct({})) if type(item) is list else Struct({})
            elif field is None and (meant := struct.meant_field(key)):  # so that the typo can be corrected
                field = struct.fields[meant]
            if field is None or (type(field) is Message and not field.is_kept(value)):
                # A number beside Kubernetes' own fields is a count or a time.
                self._unread_entry(key, None if type(item) in (int, float) else item, path)
            else:
                self.visit(field, item, (*path, key), below or {})

    def _mapping(self, mapping: Mapped, value: Body, path: Path, extra: FieldTree) -> None:
        for key, item in value.items():
            field = mapping.known.get(key, mapping.entry)
            if mapping.kept and key not in mapping.known and not self._keeps(mapping, key) and key not in extra:
                self._unread_entry(key, item, path)
            elif type(field) not in _SCALAR_FIELDS or type(item) in _NESTED:
                self.visit(field, item, (*path, key), extra.get(key, {}))

    def _keeps(self, mapping: Mapped, key: str) -> bool:
        if mapping.kept and mapping.kept.fullmatch(key):
            return True
        return mapping is annotations.ANNOTATIONS and (
            key in self._declared.annotations or bool(nearest(key, _KEPT_ANNOTATIONS, 0.95))
        )

    def _command_line(self, line: CommandLine, words: list[Any], path: Path) -> None:
        awaits_value = False
        for index, word in enumerate(words):
            flag = _FLAG.fullmatch(word) if type(word) is str else None
            is_value = awaits_value and type(word) not in (dict, list) and not str(word).startswith("-")
            awaits_value = bool(flag and flag[1] in line.flags and not flag[2])
            if not is_value and not (flag and flag[1] in line.flags):
                self._unread(word, (*path, index))

    def _search(self, value: Any, path: Path) -> bool:
        """Whether anything in it is kept."""
        if schema := _recognised(value, path):
            self.visit(schema, value, path, {})
            return True
        before, kept = len(self.found), False
        for key, item in value.items() if type(value) is dict else enumerate(value) if type(value) is list else ():
            if type(key) is str and not PLAIN_KEY.fullmatch(key):
                self._unread_entry(key, item, path)
            elif key not in _COUNTS or type(item) is not int:
                kept |= self._search(item, (*path, key))
        if not kept:
            del self.found[before:]
            self._unread(value, path)
        return kept

    def _unread_entry(self, key: str, value: Any, path: Path) -> None:
        self._unread(value, (*path, key))
        if not PLAIN_KEY.fullmatch(key):
            self.found.append(Unread((*path, key), key, is_key=True))

    def _unread(self, value: Any, path: Path) -> None:
        if value is not None and type(value) is not bool:
            self.found.append(Unread(path, value))


def _recognised(value: Any, path: Path) -> Field | None:
    """What a part of an unknown kind is, going by its shape or its place."""
    if len(path) > 1 and path[-1] in HELM_VALUES.get(str(path[-2]), ()):
        return helm_value(f"{path[-2]}.{path[-1]}")
    if type(value) is str and path[-2:] == ("helm", "values"):  # Argo CD's
        return VALUES_TEXT
    if type(value) is not dict:
        return None
    if "metadata" in value and kind_of(str(value.get("apiVersion")), str(value.get("kind"))):
        return schema_of(value)
    if type(dig(value, "spec", "containers")) is list:
        return TEMPLATE
    return POD_SPEC if type(value.get("containers")) is list else None
