"""The generated tables of docs/fidelity.md: what a configuration may name, and which of it the recordings cover."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from conformance import corpus, recordings
from scheduler_core.releases import DEFAULT_RELEASE, OFFERED_RELEASES, SWITCHES, resolve_release, version_of
from scheduler_core.releases.contents import CAME, WENT, Noun
from scheduler_core.releases.switch import version_name
from scheduler_core.scheduler.conf.catalogue import catalogue
from scheduler_core.scheduler.framework.flags import FLAGS

PAGE = corpus.ROOT.parent / "docs" / "fidelity.md"
_BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
_LEVELS = ("recorded", "modelled", "not simulated")

Recorded = dict[corpus.Scenario, list[str]]  # the releases on which each was played


def regenerated(page: str) -> str:
    recorded = {scenario: list(recordings.read(scenario.name)) for scenario in corpus.scenarios()}
    covered, known = _named_in_recordings(recorded, DEFAULT_RELEASE), catalogue()
    tables = {
        "actions": _configurables("action", known["actions"], covered),
        "plugins": _configurables("plugin", known["plugins"], covered),
        "flags": _flags(covered),
        "releases": _releases(recorded),
        "contents": _contents(),
        "switches": _switches(recorded),
    }
    return _BLOCK.sub(lambda block: block[1] + "".join(f"{row}\n" for row in tables[block[2]]) + block[3], page)


def _named_in_recordings(recorded: Recorded, release: str) -> set[tuple[str, ...]]:
    """Each action, plugin and flag by itself, and each argument after its owner."""
    named: set[tuple[str, ...]] = set()
    for scenario, releases in recorded.items():
        if release in releases:
            conf = yaml.safe_load(scenario.scheduler_conf or resolve_release(release).contents.default_configuration)
            named.update((action.strip(),) for action in conf["actions"].split(","))
            plugins = [plugin for tier in conf.get("tiers", ()) for plugin in tier["plugins"]]
            for entry in (*plugins, *conf.get("configurations", ())):
                named.update((key,) for key in (entry["name"], *entry))
                named.update((entry["name"], argument) for argument in entry.get("arguments", ()))
    return named


def _configurables(noun: str, entries: list[dict[str, Any]], covered: set[tuple[str, ...]]) -> Iterator[str]:
    yield from _head(noun, "", *(f"arguments: {level}" for level in _LEVELS))
    for entry in entries:
        owner, arguments = entry["name"], dict[str, list[str]]()
        stated = [key[1] for key in covered if key[0] == owner and len(key) == 2]
        for argument in entry["arguments"]:
            name, is_prefix = argument["name"], argument["name"].endswith(".")
            is_stated = any(one.startswith(name) if is_prefix else one == name for one in stated)
            arguments.setdefault(_level(argument["simulated"], is_stated), []).append(f"`{name}`" + "NAME" * is_prefix)
        level = _level(entry["simulated"], (owner,) in covered)
        yield _row(f"`{owner}`", level, *(", ".join(arguments.get(one, ())) for one in _LEVELS))


def _flags(covered: set[tuple[str, ...]]) -> Iterator[str]:
    yield from _head("flags", "")
    in_use = {flag for entry in catalogue()["plugins"] for flag in entry["flags"]}
    levels = {flag: _level(True, (flag,) in covered) if flag in in_use else "accepted, and unused" for flag in FLAGS}
    for level in dict.fromkeys(sorted(levels.values(), reverse=True)):
        yield _row(_listed(flag for flag in FLAGS if levels[flag] == level), level)


def _releases(recorded: Recorded) -> Iterator[str]:
    yield from _head("release", "recordings", "only modelled")
    known = catalogue()
    parts: list[tuple[Noun, str]] = [("action", entry["name"]) for entry in known["actions"] if entry["simulated"]]
    parts += [("plugin", entry["name"]) for entry in known["plugins"] if entry["simulated"]]
    for release in OFFERED_RELEASES:
        covered, contents = _named_in_recordings(recorded, release), resolve_release(release).contents
        modelled = _listed(name for noun, name in parts if (name,) not in covered and not contents.lacks(noun, name))
        count = sum(release in releases for releases in recorded.values())
        yield _row(release, str(count), modelled if count else "all of it, from its source")


def _contents() -> Iterator[str]:
    yield from _head("release", "brought", "removed")
    for version in sorted({*CAME.values(), *WENT.values()}):
        cells = []
        for table in CAME, WENT:
            names: dict[str, list[str]] = {}
            for (noun, name), when in table.items():
                if when == version:
                    names.setdefault(noun, []).append(name)
            cells.append("<br>".join(f"{noun}: {_listed(listed)}" for noun, listed in names.items()))
        yield _row(version_name(version), *cells)


def _switches(recorded: Recorded) -> Iterator[str]:
    yield from _head("switch", "on", "", "")
    played = {scenario.name: releases for scenario, releases in recorded.items()}
    for switch in SWITCHES.values():
        seen = {switch.is_on_in(version_of(release)) for release in played.get(f"switch-{switch.name}", ())}
        level = _level(True, seen == {False, True})
        yield _row(f"`{switch.name}`", switch.releases, level, f"[{switch.summary}]({switch.reference})")


def _level(simulated: bool, recorded: bool) -> str:
    return "not simulated" if not simulated else "recorded" if recorded else "modelled"


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _head(*titles: str) -> list[str]:
    return [_row(*titles), _row(*["---"] * len(titles))]


def _row(*cells: str) -> str:
    return "|" + "".join(f" {cell} |" if cell else " |" for cell in cells)
