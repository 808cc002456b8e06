"""The types that a field can have. Checking a value also brings it to the one form that the engine expects."""

import math
import re
from collections.abc import Callable, Container, Iterator, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from scheduler_core.manifests.scenario import Flaw, Path
from scheduler_core.manifests.schema.checker import Checker, dotted
from scheduler_core.manifests.spelling import nearest
from scheduler_core.model.durations import parse_duration
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Severity
from scheduler_core.model.resources import parse_quantity, scale

_LONGEST_DURATION = 2**63 // 10**6  # Go's
_TOO_LARGE = "is too large"
PLAIN_KEY = re.compile(r"[\w./-]{0,317}")  # as long as an annotation's key may be; any other key is blanked


class Field:
    """Takes any value."""

    type_name = "any"

    def __init__(self, about: str = "") -> None:
        self.about = about

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        """The value to keep, or None to drop it."""
        return value

    def describe(self) -> dict[str, Any]:
        return {"type": self.type_name} | ({"description": self.about} if self.about else {})


class Text(Field):
    """`choices` are for completion: a wrong one is admission's to refuse. `parse` raises ValueError."""

    type_name = "string"

    def __init__(self, about: str = "", choices: str = "", parse: Callable[[str], object] | None = None) -> None:
        self.about, self.choices, self.parse = about, choices.split(), parse

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        if type(value) is not str:
            if type(value) in (dict, list):
                return checker.mistyped(path, "a string", value)
            value = checker.document.spelling(checker.base + path, value)
            checker.misquoted(path, "a string", value)
        if self.parse:
            try:
                self.parse(value)
            except ValueError as error:
                is_ours = str(path[-1]).startswith("playground/")  # any text will do for a cluster
                return (checker.refuse if is_ours else checker.unreadable)(path, str(error)[:300], value)
        return value

    def describe(self) -> dict[str, Any]:
        return super().describe() | ({"enum": self.choices} if self.choices else {})


class Message(Text):
    """Free text, which is blanked unless `is_kept` says so of the mapping that holds it."""

    def __init__(self, about: str = "", is_kept: Callable[[Body], bool] = lambda holder: False) -> None:
        super().__init__(about)
        self.is_kept = is_kept


class Integer(Field):
    type_name = "integer"

    def __init__(self, about: str = "", bits: int = 32) -> None:
        self.about, self.bits = about, bits

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        if type(value) is not int:
            whole_text = type(value) is str and len(value) < 20 and value.removeprefix("-").isdecimal()
            if not whole_text and not (type(value) is float and value.is_integer()):
                return checker.mistyped(path, "a whole number", value)
            value = int(value)
            if whole_text:
                checker.misquoted(path, "a whole number", value)
        if abs(value) >> (self.bits - 1):
            message = f"{value:.6g} is out of range; the limit is {2 ** (self.bits - 1) - 1:,}"
            is_ours = self.bits not in (32, 64)
            return (checker.refuse if is_ours else checker.unreadable)(path, message, value)
        return value


class Flag(Field):
    type_name = "boolean"

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        if type(value) is str:
            value = {"true": True, "on": True, "false": False, "off": False}.get(value.lower(), value)
            if type(value) is bool:
                checker.misquoted(path, "true or false", value)
        return value if type(value) is bool else checker.mistyped(path, "true or false", value)


class CountOrPercent(Integer):
    type_name = "string"

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        if type(value) is str and len(value) < 6 and value.endswith("%") and value[:-1].isdecimal():
            return value
        return super().check(value, path, checker)


class ListOf(Field):
    type_name = "array"

    def __init__(self, item: Field, about: str = "") -> None:
        self.item, self.about = item, about

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        if type(value) is not list:
            return checker.misshapen(path, "a list, with `-` before each entry", value)
        patching, checker.patching = checker.patching, False  # a patch replaces a list whole
        if checker.strict and None in value:
            value = self._with_zeros(value, path, checker)
        check = self.item.check
        items = [check(item, (*path, index), checker) for index, item in enumerate(value) if item is not None]
        checker.patching = patching
        return [item for item in items if item is not None] if None in items else items

    def _with_zeros(self, items: list[Any], path: Path, checker: Checker) -> list[Any]:
        """A `-` with nothing after it is an entry all the same."""
        empty = (*path, items.index(None))
        checker.schema_flaw(Flaw(empty, f"{dotted(empty)}: must not be empty", "Remove this entry."))
        zero: Callable[[], Any] = dict if isinstance(self.item, Struct) else int if type(self.item) is Integer else str
        return [zero() if item is None else item for item in items]

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"items": self.item.describe()}


class CommandLine(ListOf):
    """A program's arguments, of which only the flags named are kept."""

    def __init__(self, flags: str) -> None:
        super().__init__(Text())
        self.flags = frozenset(flags.split())

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        flaws = len(checker.flaws)
        words = super().check(value, path, checker)
        if words is not None:
            del checker.flaws[flaws:]  # a link may have any word blanked
        return words


class Mapped(Field):
    """A mapping with any keys. Those in `known` have a type of their own.

    With `kept`, the value of any other key is blanked unless the key matches that pattern.
    """

    type_name = "object"

    def __init__(
        self, entry: Field, about: str = "", known: Mapping[str, Field] | None = None, kept: str | None = None
    ) -> None:
        self.entry, self.about, self.known = entry, about, dict(known or {})
        self.kept = None if kept is None else re.compile(kept)

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        if type(value) is not dict:
            return checker.misshapen(path, "a mapping", value)
        known, plain = self.known, type(self.entry) is Text
        for key, item in list(value.items()):
            if plain and type(item) is str and key not in known:
                continue
            if item is None and checker.patching:
                continue
            if item is None and checker.strict and not checker.is_custom and type(self.entry) is Quantity:
                item = "0"
            item, flaws = "" if item is None and plain else item, len(checker.flaws)
            value[key] = None if item is None else known.get(key, self.entry).check(item, (*path, key), checker)
            if self.kept and not self.kept.fullmatch(key) and not (type(item) is bool and PLAIN_KEY.fullmatch(key)):
                del checker.flaws[flaws:]  # a link has the value blanked
            if value[key] is None:
                del value[key]
        return value

    def describe(self) -> dict[str, Any]:
        properties = {key: field.describe() for key, field in self.known.items()}
        return super().describe() | {"properties": properties, "additionalProperties": self.entry.describe()}


class Quantity(Field):
    """An amount of the resource that its key names. `bits` leaves room to add such amounts up in 64 bits."""

    type_name = "string"

    def __init__(self, about: str = "", bits: int = 53) -> None:
        self.about, self.bits = about, bits

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        if type(value) in (dict, list, bool):
            return checker.mistyped(path, "a quantity such as 500m or 4Gi", value)
        text = str(value)
        if type(value) is float and not value.is_integer():
            message = f"{dotted(path)}: must be of type integer or string"
            checker.schema_flaw(Flaw(path, message, f'Write "{text}", in quotes.', text))
        if finding := _judge_quantity(str(path[-1]), text, self.bits):
            severity, message = finding
            if severity == "error":
                return (checker.refuse if _TOO_LARGE in message else checker.unreadable)(path, message, value)
            if checker.typed_by_hand:
                checker.report(severity, "odd-quantity", path, message)
        return text


@lru_cache(maxsize=4096)
def _judge_quantity(resource: str, text: str, bits: int) -> tuple[Severity, str] | None:
    try:
        amount = parse_quantity(text)
    except ValueError as error:
        number, unit = text[:40].rstrip("KMGTkmgtiIbB "), text.rstrip("iIbB")[-1:].upper()
        if number.replace(".", "", 1).isdecimal() and unit in ("K", "M", "G", "T"):
            return "error", f"{text!r} is not a Kubernetes quantity; write {number}{unit}i"
        return "error", str(error)[:300]
    if abs(amount) * scale(resource) > 2**bits:
        return "error", f"{text} {_TOO_LARGE}; the limit is {2**bits // scale(resource):,}"
    name = resource.removeprefix("requests.").removeprefix("limits.")
    if name in ("memory", "ephemeral-storage") and 0 < amount < 100_000 and text[-1] in "m0123456789":
        meant = f"{text.removesuffix('m')}Mi"
        return "warning", f"{resource}: {text} is {amount.normalize():f} bytes; did you mean {meant}?"
    if name == "cpu" and text.endswith(("M", "Mi", "G", "Gi")):
        return "warning", f"{resource}: {text} is {amount:,.0f} cores; thousandths of a core are written like 500m"
    return None


class Struct(Field):
    """A mapping with named fields.

    `kept` are fields that are not checked, yet bear on scheduling or identify something, and so are not blanked.
    `unread` names its other legal fields; where it is None they are not all known, and only a near miss is refused.
    `required` names those that Volcano's CustomResourceDefinitions insist on.
    `zero` fills in absent fields as Go's decoder would. The fields in `copies` multiply the pods that it stands for;
    of `a|b`, the larger does.
    """

    type_name = "object"

    def __init__(
        self,
        fields: Mapping[str, Field],
        about: str = "",
        unread: str | None = None,
        zero: Mapping[str, str | int] | None = None,
        copies: tuple[str, ...] = (),
        kept: Mapping[str, Field] | None = None,
        required: str = "",
    ) -> None:
        self.fields, self.about, self.zero, self.copies = dict(fields), about, dict(zero or {}), copies
        self.closed, self.required = unread is not None, required.split()
        self._any_text = {key for key, field in fields.items() if type(field) is Text and not field.parse}
        self.shared = self.fields | dict(kept or {})  # all that is not blanked
        self.unread = frozenset([*(unread or "").split(), *(kept or ())])

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        if type(value) is not dict:
            return checker.misshapen(path, "a mapping", value)
        fields, pods_before = self.fields, checker.pods
        for key in self.required:
            if value.get(key) is None:
                checker.schema_flaw(Flaw((*path, key), f"{dotted((*path, key))}: Required value"))
        for key, item in list(value.items()):
            if type(item) is str and key in self._any_text:
                continue
            if (field := fields.get(key)) is None and checker.typed_by_hand and key not in self.unread:
                self._unknown(key, path, checker)
            if item is None:
                if not checker.patching:
                    del value[key]
            elif field is None:
                continue
            elif (checked := field.check(item, (*path, key), checker)) is None:
                del value[key]
            else:
                value[key] = checked
        if self.zero and not checker.patching:
            value = self.zero | value
        if self.copies:
            copies = math.prod([max(1, *[value.get(key) or 1 for key in keys.split("|")]) for keys in self.copies])
            checker.pods = pods_before + copies * max(checker.pods - pods_before, 1)
        return value

    def meant_field(self, key: str) -> str | None:
        """The field that a key may be a typo of."""
        return None if key in self.unread else nearest(key, tuple(self.fields), 0.8 if self.closed else 0.9)

    def _unknown(self, key: str, path: Path, checker: Checker) -> None:
        if checker.is_full:
            return
        is_plain = PLAIN_KEY.fullmatch(key) and not key.startswith("blanked-key-")
        meant = self.meant_field(key) if is_plain else None
        if not meant and not self.closed:
            return
        if checker.strict and not is_plain:
            checker.flaw(
                Flaw(path, f"{dotted(path) or 'it'} has a key that is no field's name", "Check its indentation.")
            )
        elif checker.strict:
            meant = nearest(key, (*self.fields, *sorted(self.unread)))
            correction = f"Did you mean {meant}?" if meant else ""
            checker.flaw(Flaw((*path, key), f'unknown field "{dotted((*path, key))}"', correction, meant, True))
        else:
            hint = f"did you mean {meant}?" if meant else "check its spelling and indentation"
            message = f"{dotted((*path, key))} is not a known field and has no effect; {hint}"
            checker.report("warning", "unknown-field", (*path, key), message)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"properties": {key: field.describe() for key, field in self.fields.items()}}


def read_fields(
    field: Field, value: Any, path: Path = (), skip: Container[str] = ()
) -> Iterator[tuple[Path, Field, Any]]:
    """Each part of a value, checked or not, that the table knows; a container before what it holds."""
    yield path, field, value
    if isinstance(field, Struct) and isinstance(value, dict):
        for key, item in value.items():
            if key in field.fields and key not in skip:
                yield from read_fields(field.fields[key], item, (*path, key), skip)
    elif isinstance(field, Mapped) and isinstance(value, dict):
        for key, item in value.items():
            yield from read_fields(field.known.get(key, field.entry), item, (*path, key), skip)
    elif isinstance(field, ListOf) and isinstance(value, list):
        for index, item in enumerate(value):
            yield from read_fields(field.item, item, (*path, index), skip)


@lru_cache(maxsize=4096)
def duration(text: str) -> int:
    if text.isdecimal() and text != "0":
        raise ValueError(f"{text} has no unit; write it like {text}s")
    millis = parse_duration(text[:100])
    if millis > _LONGEST_DURATION:
        raise ValueError(f"{text} is too long; the limit is {_LONGEST_DURATION // 3_600_000}h")
    return millis


def timestamp(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
        moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        moment = None
    if moment is None or moment.year > 9000:
        raise ValueError(f"{text!r} is not a date and time; write it like 2026-03-01T09:00:00Z")
    return moment


def duration_or_date(text: str) -> int | datetime:
    return timestamp(text) if text[:4].isdecimal() and text[4:5] == "-" else duration(text)


class Time(Text):
    def __init__(self, about: str = "") -> None:
        super().__init__(about, parse=timestamp)

    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        text = super().check(value, path, checker)
        return text if text is None or text.endswith("Z") else timestamp(text).isoformat().replace("+00:00", "Z")
