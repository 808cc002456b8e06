"""Which of a student's edits a challenge does not allow.

Both scenarios are flattened to one value for each field of each object, so that comments, layout and the order of
documents do not count, and everything else does.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from fnmatch import fnmatchcase
from typing import Any

from playground.texts.forms import Text
from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.model.problems import Origin
from scheduler_core.releases import resolve_release
from scheduler_core.sharing.secrets import blank_secrets

Fields = dict[str, str]


def short_ref(ref: str) -> str:
    """As lessons write it, without the default namespace."""
    return ref.replace("/default/", "/", 1)


def judge_attempt(
    lesson: Sequence[SourceFile], attempt: Text, release: str | None, may_edit: Sequence[str], limits: Limits
) -> list[str]:
    """Its forbidden edits. This runs in a reader, since a short attempt can stand for a great many objects."""
    given, handed_in = (blank_secrets(files, limits)[0] for files in (lesson, attempt.files()))
    return forbidden_edits(read_scenario(given), read_scenario(handed_in, Settings(release), limits), may_edit)


def forbidden_edits(given: Scenario, attempt: Scenario, may_edit: Sequence[str]) -> list[str]:
    rules = [_rule(text) for text in may_edit]
    before, after = _objects(given), _objects(attempt)
    found = []
    for name in before | after:
        old, new = before.get(name, {}), after.get(name, {})
        changed = [path for path in old | new if old.get(path) != new.get(path)]
        paths = [path for path in changed if not any(rule.match(f"{name} {path}") for rule in rules)]
        if paths and ("kind" in old) != ("kind" in new):
            found.append(f"{name} was {'removed' if 'kind' in old else 'added'}")
        elif paths:
            fields = dict.fromkeys(re.sub(r"^(steps|expect)\..*", r"\1", path) for path in paths)
            found.append(f"{name}: {', '.join(list(fields)[:3])} changed")
    return found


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
        yield path, str(value)
