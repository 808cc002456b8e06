"""Edits of the user's own files, which keep their comments, order and unknown fields."""

import copy
import difflib
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple, Self

from scheduler_core.manifests.editing.rewriting import Splice, rewrite, spliced, with_value
from scheduler_core.manifests.kinds import CONF_KEY, make_ref
from scheduler_core.manifests.reading.entries import Entry, conf_map, entries, entries_at, generated_name
from scheduler_core.manifests.reading.installation import live_scheduler, unmounted
from scheduler_core.manifests.reading.scenario_documents import settings_as_spec
from scheduler_core.manifests.scenario import Path, Settings, SourceFile
from scheduler_core.manifests.schema.catalogue import scenario_document
from scheduler_core.manifests.yaml.documents import dig_into_text, parse_documents, split_at_text, stretches
from scheduler_core.manifests.yaml.repeated_keys import without_repeated_keys
from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model.durations import format_duration, parse_duration
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.model.reach import assumptions

SCENARIO, CONF = "scenario", "conf"
DUMPED = "dump"
ADDED = "added"
ADDED_FILE = f"{ADDED}.yaml"
_STEPS = ("spec", "steps")


@dataclass(frozen=True)
class _Piece:
    """A document and the `---` before it. An edit parses only the piece that it changes."""

    separator: str
    text: str

    @cached_property
    def entries(self) -> list[Entry]:
        documents, _ = parse_documents(SourceFile("", self.text.replace("\r\n", "\n")))
        found = [entry for document in documents for entry in entries(document)]
        for script in [entry for entry in found if entry.is_scenario]:
            for index, step in enumerate(_as_list(dig(script.body, *_STEPS))):
                if manifest := dig(step, "apply"):
                    found += entries_at(script.document, (*script.base, *_STEPS, index, "apply"), manifest)
        return found


class _Place(NamedTuple):
    file: int
    piece: int
    entry: Entry


class Editor:
    """A target is a reference, SCENARIO, or CONF for what is inside the scheduler's configuration.

    The last two are made where absent. A copy's name stands for the document that it is a copy of. Among documents of
    one name, `queue/a@10s` chooses by time and `queue/a@dump` the one from a cluster; otherwise the earliest is meant.
    An absent target raises InputError.

    With `own_file`, new objects, steps and settings go there, and so outlast a newer version of any other file.
    """

    def __init__(self, files: Sequence[SourceFile], default_conf: str = "") -> None:
        self.own_file: str | None = None
        self._default_conf = default_conf
        self._names = [file.name for file in files]
        self._pieces = [list(_split(file.text)) for file in files]

    @property
    def files(self) -> tuple[SourceFile, ...]:
        texts = ("".join(piece.separator + piece.text for piece in pieces) for pieces in self._pieces)
        return tuple(map(SourceFile, self._names, texts))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._names, twin._pieces = list(self._names), [list(pieces) for pieces in self._pieces]
        return twin

    def get(self, target: str, path: Path = ()) -> Any:
        """As written, or None. Not to be modified."""
        if _is_conf(target):
            documents, _ = parse_documents(SourceFile(CONF_KEY, without_repeated_keys(self.conf_text(target))))
            return dig(documents[0].value, *path) if documents else None
        if target == SCENARIO and not self._search(target):
            return None
        return dig(self._find(target).entry.body, *path)

    def manifests(self) -> dict[str, Body]:
        """As written, by the target that means only that one. Not to be modified."""
        found = {}
        for ref, place in _with_refs(self._places("")):
            dumped = place.entry.field("metadata", "uid")
            found[f"{ref}@{DUMPED if dumped else format_duration(_time_of(place.entry))}"] = place.entry.body
        return found

    def spec(self) -> Body:
        """What the Scenario documents add up to."""
        total: Body = {}
        for spec in (dig(place.entry.body, "spec") for place in self._scripts()):
            if isinstance(spec, dict):
                lists = {
                    key: total.get(key, []) + _as_list(spec[key])
                    for key in ("steps", "expect", "assume")
                    if key in spec
                }
                total = merge_patch(total, {key: value for key, value in spec.items() if value is not None}) | lists
        return total

    def patch_spec(self, patch: Body) -> None:
        """So that it holds, whatever other Scenario documents say."""
        if _overlap(patch, patch, removals=False) or self._search(SCENARIO):
            self.patch(SCENARIO, {"spec": patch})
        own = self._search(SCENARIO)
        for index in range(len(self._scripts())):
            place = self._scripts()[index]
            spec, overrides = dig(place.entry.body, "spec"), own is not None and place[:2] > own[:2]
            for change in _overlap(patch, spec, removals=True), overrides and _overlap(patch, spec, removals=False):
                spec = merge_patch(spec, change) if change else spec
            if spec is not dig(place.entry.body, "spec"):
                self._write(place, (*place.entry.base, "spec"), spec)

    def of_other_kind(self, api_kind: str, name: str) -> Body | None:
        """An object that has no reference, as written."""
        found = (place.entry for place in self._places(api_kind))
        named = (one for one in found if (one.field("kind"), one.field("metadata", "name")) == (api_kind, name))
        return next((entry.body for entry in named), None)

    def set(self, target: str, path: Path, value: Any) -> None:
        if target == SCENARIO and not self._search(target):
            taken = [place.entry.field("metadata", "name") for place in self._scripts()]
            name = _unused(ADDED, "", taken) if self.own_file else SCENARIO
            self.add(with_value(scenario_document(name, {}), path, value))
        elif _is_conf(target):
            documents, _ = parse_documents(SourceFile(CONF_KEY, without_repeated_keys(self.conf_text(target))))
            wanted = with_value(documents[0].value if documents else None, path, value)
            self.set_conf_text(rewrite(documents[0], (), wanted) if documents else dump_yaml(wanted), target)
        else:
            place = self._find(target)
            self._write(place, place.entry.base, with_value(place.entry.body, path, value))

    def set_all(self, fields: Sequence[tuple[str, Path, Any]]) -> None:
        """Fields of several objects. A dump is one long document, which is then rewritten only once."""
        wanted: dict[tuple[int, int], tuple[_Place, Any]] = {}
        for target, path, value in fields:
            place = self._find(target)
            _, document = wanted.get(place[:2], (place, place.entry.document.value))
            wanted[place[:2]] = place, with_value(document, (*place.entry.base, *path), value)
        for place, document in wanted.values():
            self._write(place, (), document)

    def change_all(self, word: str, change: Callable[[Entry], Body | None]) -> None:
        """Each object whose document holds the word becomes what `change` returns, or goes if that is None.

        It must return the entry's own body to leave it alone. Each document is rewritten only once.
        """
        for file, pieces in enumerate(self._pieces):
            for index, piece in enumerate(pieces):
                by_document = groupby(piece.entries if word in piece.text else (), key=lambda one: one.document.start)
                splices = [splice for _, found in by_document if (splice := _changed(list(found), change))]
                if splices:
                    first = piece.entries[0]
                    self._store(_Place(file, index, first), spliced(first.document.file.text, splices))

    def replace(self, target: str, body: Body) -> None:
        self.set(target, (), body)

    def patch(self, target: str, patch: Body) -> None:
        if target == SCENARIO and not self._search(target):
            self.set(target, ("spec",), {})
        self.replace(target, merge_patch(self.get(target), patch))

    def remove(self, target: str, path: Path) -> None:
        """A field or an entry of a list, if it is there."""
        if isinstance(holder := self.get(target, path[:-1]), dict | list):
            self.set(target, path[:-1], _without(holder, path[-1]))

    def insert(self, target: str, path: Path, value: Any, index: int | None = None) -> None:
        """Into the list at `path`, which is made where absent; at its end unless `index` is given."""
        items = list(_as_list(self.get(target, path)))
        items.insert(len(items) if index is None else index, value)
        self.set(target, path, items)

    def add(self, body: Body) -> None:
        """At the end of a file, so that no line moves."""
        name = self.own_file
        if not name:
            takes_it = self._names and not self._names[-1].endswith(".json") and not _is_settings_file(self._pieces[-1])
            name = self._names[-1] if takes_it else unused_name(self._names)
        if name not in self._names:
            self._names.append(name)
            self._pieces.append([_Piece("", "")])
        pieces = self._pieces[max(index for index, one in enumerate(self._names) if one == name)]
        last = pieces[-1].separator + pieces[-1].text
        text = dump_yaml(body, compact=True)
        if last:
            newline = "\r\n" if "\r\n" in last else "\n"
            pieces.append(_Piece(newline * (not last.endswith("\n")) + "---", ("\n" + text).replace("\n", newline)))
        else:
            pieces[-1] = _Piece("", text)

    def delete(self, target: str) -> None:
        self._delete(self._find(target))

    def delete_with_dependents(self, target: str) -> None:
        """A dumped job's pods and PodGroup would otherwise run on without it."""
        place = self._find(target)
        owners = {place.entry.field("metadata", "uid")} - {""}
        self._delete(place)
        while owned := [one for one in self._places(*owners) if _is_owned(one.entry, owners)]:
            owners |= {one.entry.field("metadata", "uid") for one in owned} - {""}
            self._delete_last(owned)

    def _delete_last(self, places: Sequence[_Place]) -> None:
        """With those that stand right before it in its List, since each write parses all of that again."""
        last = places[-1]
        holder, items = last.entry.base[:-1], dig(last.entry.document.value, *last.entry.base[:-1])
        if not last.entry.base or not isinstance(items, list):
            return self._delete(last)
        going = {place.entry.base for place in places if place.entry.document is last.entry.document}
        first = end = int(last.entry.base[-1]) + 1
        while (*holder, first - 1) in going:
            first -= 1
        return self._write(last, holder, items[:first] + items[end:])

    def _delete(self, place: _Place) -> None:
        document, base = place.entry.document, place.entry.base
        if base[-1:] == ("apply",):
            base = base[:-1]
        if base:
            return self._write(place, base[:-1], _without(dig_into_text(document.value, base[:-1]), base[-1]))
        rest = document.file.text[: document.start] + document.file.text[document.end :]
        pieces = self._pieces[place.file]
        if rest.strip() or len(pieces) == 1:
            return self._store(place, rest)
        del pieces[place.piece]
        if place.piece == 0:
            pieces[0] = _Piece("", re.sub(r"\A\r?\n", "", pieces[0].text))
        return None

    def conf_text(self, target: str = CONF) -> str:
        place = self._search(target)
        if place and place.entry.conf_at == ():
            return place.entry.document.file.text
        if place:
            return str(dig_into_text(place.entry.document.value, place.entry.conf_at or ()) or "")
        return self._default_conf

    def set_conf_text(self, text: str, target: str = CONF) -> None:
        place = self._search(target) if target == CONF else self._find(target)
        if not place:
            self.add(conf_map(text))
        elif place.entry.conf_at:
            self._write(place, place.entry.conf_at, text)
        else:
            own_line = self._pieces[place.file][place.piece].separator.endswith("-") and not text.startswith("\n")
            self._store(place, "\n" * own_line + text.removesuffix("\n") + "\n")

    def add_step(self, step: Body) -> None:
        self.insert(SCENARIO, _STEPS, step)

    def remove_step(self, index: int) -> None:
        """Steps are counted in file order, from 0."""
        skipped = 0
        for place in self._scripts():
            steps = _as_list(dig(place.entry.body, *_STEPS))
            if 0 <= index - skipped < len(steps):
                return self._write(place, place.entry.base + _STEPS, _without(steps, index - skipped))
            skipped += len(steps)
        raise InputError([Problem("error", "no-such-step", f"there is no step {index}")])

    def write_settings(self, settings: Settings) -> None:
        """Writes them into the Scenario document, so that the files alone give the same run."""
        if settings.assume:  # they add up, and a patch would replace the list
            settings = replace(
                settings, assume=assumptions([*settings.assume, *map(str, self.spec().get("assume", ()))])
            )
        if spec := settings_as_spec(settings):
            self.patch(SCENARIO, {"spec": spec})
        if "standIns" in spec:  # a later Scenario document would choose others
            self.patch_spec({"standIns": spec["standIns"]})

    def _write(self, place: _Place, path: Path, value: Any) -> None:
        document = place.entry.document
        path, inner = split_at_text(document.value, path)
        if inner:
            value = rewrite(parse_documents(SourceFile("", dig(document.value, *path)))[0][0], inner, value)
        self._store(place, rewrite(document, path, value))

    def _store(self, place: _Place, text: str) -> None:
        old = self._pieces[place.file][place.piece]
        text = text.replace("\n", "\r\n") if "\r\n" in old.text else text
        self._pieces[place.file][place.piece] = _Piece(old.separator, text)

    def _places(self, *words: str) -> Iterator[_Place]:
        """In the pieces that hold one of the words; the others are not even parsed."""
        for file, pieces in enumerate(self._pieces):
            for index, piece in enumerate(pieces):
                if any(word in piece.text for word in words):
                    yield from (_Place(file, index, entry) for entry in piece.entries)

    def _scripts(self) -> list[_Place]:
        return [place for place in self._places("Scenario") if place.entry.is_scenario]

    def _find(self, target: str) -> _Place:
        if place := self._search(target):
            return place
        raise InputError([Problem("error", "no-such-object", f"{target} is not in the input")])

    def _search(self, target: str) -> _Place | None:
        ref, _, at = target.partition("@")
        if ref == SCENARIO:
            found = [place for place in self._scripts() if self.own_file in (None, self._names[place.file])]
        elif ref == CONF or ref.startswith("configmap/"):
            confs = [p for p in self._places("actions", "tiers", ".conf") if p.entry.conf_at is not None]
            scheduler = live_scheduler(place.entry for place in self._places("-scheduler")) if len(confs) > 1 else None
            unused = unmounted([place.entry for place in confs], scheduler) if ref == CONF else []
            found = [place for place in confs if ref in (CONF, place.entry.ref) and place.entry not in unused]
        else:
            found = self._named(ref) or [
                place
                for place in self._named(re.sub(r"-\d+$", "", ref))
                if place.entry.field("metadata", "annotations", "playground/count")
            ]
        if at == DUMPED:
            found = [place for place in found if place.entry.field("metadata", "uid")]
        elif at:
            found = [place for place in found if _time_of(place.entry) == _millis(at)]
        # A manifest holds over the dumped object that it updates, and a later one over an earlier.
        return min(
            reversed(found), key=lambda p: (_time_of(p.entry), bool(p.entry.field("metadata", "uid"))), default=None
        )

    def _named(self, ref: str) -> list[_Place]:
        return [place for one, place in _with_refs(self._places(ref.rpartition("/")[2], "generateName")) if one == ref]


def _changed(found: Sequence[Entry], change: Callable[[Entry], Body | None]) -> Splice | None:
    """The entries are one document's, in order."""
    document = found[0].document
    value, text = document.value, document.file.text
    for entry in reversed([one for one in found if one.conf_at is None]):
        if (body := change(entry)) is entry.body:
            continue
        base = entry.base[:-1] if body is None and entry.base[-1:] == ("apply",) else entry.base
        if body is None and not base:
            return Splice(document.start, document.end, "\n")
        path, new = (base[:-1], _without(dig(value, *base[:-1]), base[-1])) if body is None else (base, body)
        value = with_value(value, path, new)
    if value is document.value:
        return None
    whole = rewrite(document, (), value)
    return Splice(document.start, document.end, whole[document.start : len(whole) - len(text) + document.end])


def _with_refs(places: Iterable[_Place]) -> Iterator[tuple[str, _Place]]:
    generated = Counter[str]()
    for place in places:
        entry = place.entry
        if kind := entry.kind:
            name = entry.field("metadata", "name")
            if not name and (prefix := entry.field("metadata", "generateName")):
                name = generated_name(prefix, generated)
            yield make_ref(kind.name, entry.field("metadata", "namespace"), name), place


def _is_owned(entry: Entry, uids: Collection[str]) -> bool:
    return any(str(dig(owner, "uid")) in uids for owner in _as_list(dig(entry.body, "metadata", "ownerReferences")))


def _overlap(patch: Body, holder: Any, removals: bool) -> Body:
    """The part of a merge patch that removes fields which `holder` has, or else the part that sets them."""
    found = {}
    for key in patch.keys() & holder.keys() if isinstance(holder, dict) else ():
        if isinstance(patch[key], dict):
            if inner := _overlap(patch[key], holder[key], removals):
                found[key] = inner
        elif (patch[key] is None) == removals:
            found[key] = patch[key]
    return found


def _split(text: str) -> Iterator[_Piece]:
    position = 0
    for start, end in stretches(text):
        yield _Piece(text[position:start], text[start:end])
        position = end


def _is_settings_file(pieces: Sequence[_Piece]) -> bool:
    """A bare configuration or Helm's values, whose own readers would take no manifest."""
    return not any("apiVersion" in piece.text for piece in pieces) and any(piece.entries for piece in pieces)


def _is_conf(target: str) -> bool:
    return target.partition("@")[0] == CONF


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _without(holder: Any, key: str | int) -> Any:
    if isinstance(holder, dict):
        return {name: value for name, value in holder.items() if name != key}
    return [item for index, item in enumerate(holder) if index != key]


def _millis(text: object) -> int:
    try:
        return parse_duration(str(text or 0))
    except ValueError:
        return -1


def _time_of(entry: Entry) -> int:
    if "apply" in entry.base:
        return _millis(dig(entry.document.value, *entry.base[: entry.base.index("apply")], "at"))
    return 0 if entry.field("metadata", "uid") else _millis(entry.field("metadata", "annotations", "playground/at"))


def unused_name(names: Sequence[str]) -> str:
    """For a file that is added to the user's."""
    return _unused(ADDED, ".yaml", names)


def _unused(stem: str, suffix: str, taken: Sequence[str]) -> str:
    candidates = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in range(1, 10**6))
    return next(name for name in candidates if name not in taken)


def join_files(files: Sequence[SourceFile]) -> str:
    """One text that reads as the files do."""
    texts = [file.text.removeprefix("\ufeff") for file in files if file.text.strip()]
    return "---\n".join(text if text.endswith("\n") else text + "\n" for text in texts)


def unified_diff(before: Sequence[SourceFile], after: Sequence[SourceFile]) -> str:
    """Files are paired by position, since an edit only ever adds one at the end."""
    lines: list[str] = []
    for index, file in enumerate(after):
        old = before[index].text if index < len(before) else ""
        if old != file.text:
            lines += difflib.unified_diff(old.splitlines(), file.text.splitlines(), file.name, file.name, lineterm="")
    return "".join(f"{line}\n" for line in lines)
