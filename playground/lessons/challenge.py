"""What a student has edited, and which of that a challenge does not allow.

Both scenarios are flattened to one value for each field of each object, so that comments, layout and the order of
documents do not count, and everything else does.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from playground.texts.forms import Text
from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.model.problems import InputError, Origin
from scheduler_core.releases import resolve_release
from scheduler_core.sharing.secrets import blank_secrets

Fields = dict[str, str]

_AMOUNT = re.compile(r"\d[\d.a-zA-Z]*")
_MOST_OF_A_LESSON = 0.8
_PART_OF_AN_ATTEMPT = 0.3


class Edits(NamedTuple):
    forbidden: list[str]
    values: dict[str, list[str]]  # what the attempt has under each OBJECT FIELD that was asked for


def short_ref(ref: str) -> str:
    """As lessons write it, without the default namespace."""
    return ref.replace("/default/", "/", 1)


def read_edits(
    lesson: Sequence[SourceFile],
    attempt: Text,
    release: str | None,
    may_edit: Sequence[str],
    fields: Iterable[str],
    limits: Limits,
) -> Edits:
    """This runs in a reader, since a short attempt can stand for a great many objects."""
    given, handed_in = (blank_secrets(files, limits)[0] for files in (lesson, attempt.files()))
    scenario = read_scenario(handed_in, Settings(release), limits)
    forbidden = forbidden_edits(read_scenario(given), scenario, may_edit)
    return Edits(forbidden, {} if forbidden else values_of(scenario, fields))


def values_of(scenario: Scenario, fields: Iterable[str]) -> dict[str, list[str]]:
    flat = {f"{name} {path}": value for name, held in _objects(scenario).items() for path, value in held.items()}
    return {field: [flat[place] for place in filter(_rule(field).match, flat)] for field in fields}


def forbidden_edits(given: Scenario, attempt: Scenario, may_edit: Sequence[str]) -> list[str]:
    rules = [_rule(text) for text in may_edit]
    found = []
    for name, old, new in _pairs(given, attempt):
        changed = _changed(old, new)
        paths = [path for path in changed if not any(rule.match(f"{name} {path}") for rule in rules)]
        if paths and ("kind" in old) != ("kind" in new):
            found.append(f"{name} was {'removed' if 'kind' in old else 'added'}")
        elif paths:
            fields = dict.fromkeys(re.sub(r"^(steps|expect)\..*", r"\1", path) for path in paths)
            found.append(f"{name}: {', '.join(list(fields)[:3])} changed")
    return found


def edits_what_may_be_edited(given: Scenario, other: Scenario, may_edit: Sequence[str]) -> bool:
    places = [f"{name} {path}" for name, old, new in _pairs(given, other) for path in _changed(old, new)]
    return any(_rule(text).match(place) for text in may_edit for place in places)


def resembles_any(lessons: Iterable[Sequence[SourceFile]], attempt: Text, limits: Limits) -> bool:
    """Whether it has most of a lesson's amounts and times, whatever it calls its objects. This runs in a reader."""
    try:
        own = _amounts(read_scenario(attempt.files(), limits=limits))
    except InputError:  # an earlier engine took it
        return False
    return any(
        (given & own).total() >= max(1, _MOST_OF_A_LESSON * given.total(), _PART_OF_AN_ATTEMPT * own.total())
        for given in (_amounts(read_scenario(blank_secrets(files, limits)[0])) for files in lessons)
    )


def locate_rules(given: Scenario, may_edit: Sequence[str]) -> list[dict[str, Any]]:
    """Each rule, with the line nearest to what it names, so that the editor can open there."""
    located = []
    for name, _, field in (text.partition(" ") for text in may_edit):
        path = tuple(0 if key == "*" else int(key) if key.isdigit() else key for key in field.split("."))
        origins = [step.origin for step in given.steps if field == "steps"]
        for document in given.documents:
            if name == "scheduler" and document.kind == "configmap":
                origins.append(document.locate(("data", CONF_KEY, *path)))
            elif fnmatchcase(short_ref(document.ref), name):
                origins.append(document.locate(path))
        origin = origins[0] if origins else Origin(given.files[0].name, 1)
        located.append({"object": name, "field": field, **asdict(origin)})
    return located


def _rule(text: str) -> re.Pattern[str]:
    """`OBJECT FIELD` allows that field and all below it; `*` stands for a name, or for one part of a field."""
    name, _, field = text.partition(" ")
    below = re.escape(field).replace(r"\*", "[^.]*") + r"(\.|$)" if field else ""
    return re.compile(re.escape(name).replace(r"\*", r"\S*") + " " + below)


def _pairs(given: Scenario, other: Scenario) -> Iterator[tuple[str, Fields, Fields]]:
    before, after = _objects(given), _objects(other)
    return ((name, before.get(name, {}), after.get(name, {})) for name in before | after)


def _changed(old: Fields, new: Fields) -> list[str]:
    return [path for path in old | new if old.get(path) != new.get(path)]


def _amounts(scenario: Scenario) -> Counter[tuple[str, str, str]]:
    fields = ((document.kind, *field) for document in scenario.documents for field in _flatten(document.body))
    return Counter(field for field in fields if _AMOUNT.fullmatch(field[2]))


def _objects(scenario: Scenario) -> dict[str, Fields]:
    objects: defaultdict[str, Fields] = defaultdict(dict)
    seen: Counter[str] = Counter()
    for manifest in scenario.manifests:
        name, body = short_ref(manifest.ref), manifest.body
        if manifest.kind == "configmap":
            configuration = parse_value(body["data"][CONF_KEY])
            name, body = "scheduler", {"kind": "ConfigMap", "at": manifest.at} | (configuration or {})
        seen[name] += 1
        objects[name if seen[name] == 1 else f"a later {name}"].update(_flatten(body))

    steps = defaultdict(list)
    for step in scenario.steps:
        steps[short_ref(step.target)].append(asdict(step) | {"origin": None})
    for name, taken in steps.items():
        objects[name].update(_flatten({"steps": taken}))

    settings = scenario.settings
    chosen = asdict(settings) | {
        "volcano": resolve_release(settings.volcano).name,
        "seed": settings.seed or 0,
        "now": scenario.now,
        "expect": [asdict(expectation) | {"origin": None} for expectation in scenario.expectations],
    }
    objects["scenario"].update(_flatten(chosen))
    return objects


def _flatten(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flatten(inner, f"{path}.{key}" if path else str(key))
    elif value is not None:
        yield path, str(value).lower() if isinstance(value, bool) else str(value)
