"""What real Volcano did: a file for each scenario, in which what several releases share is written once."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from conformance.corpus import ROOT
from conformance.facts import Facts, in_order

RECORDINGS = ROOT / "recordings"

_RELEASE = re.compile(r"v(\d+)\.(\d+)\.(\d+)(-[\w.]+)?")
_PLAYED = ("kubernetes", "runs", "like", "digest")
_SECTIONS = ("incidents", "facts", "varies", "refused", "messages")


@dataclass
class Recording:
    """One scenario on one release."""

    kubernetes: str
    runs: int
    digest: str  # of the scenario as it was played
    like: str | None = None  # the release that its one run agreed with, and whose facts it has
    facts: Facts = field(default_factory=dict)  # what every run agreed on
    varies: dict[str, list[Any]] = field(default_factory=dict)  # the values seen of the other facts
    # "scheduler crash", "rejected configuration", "unknown plugin NAME" or "unknown action NAME", with the log's line
    incidents: dict[str, str] = field(default_factory=dict)
    refused: list[str] = field(default_factory=list)  # by the API server or admission
    messages: list[str] = field(default_factory=list)  # of the events

    @property
    def crashed(self) -> bool:
        return any(incident.endswith(" crash") for incident in self.incidents)


def release_order(release: str) -> tuple[int, int, int, bool, str]:
    """Raises ValueError on what is not a release's tag."""
    if not (match := _RELEASE.fullmatch(release)):
        raise ValueError(f"{release} is not the tag of a release, such as v1.15.1")
    return int(match[1]), int(match[2]), int(match[3]), not match[4], match[4] or ""


def read(name: str, folder: Path = RECORDINGS) -> dict[str, Recording]:
    """A scenario's recordings by release, oldest first."""
    path = folder / f"{name}.yaml"
    if not path.exists():
        return {}
    head, *parts = yaml.load_all(path.read_text("utf-8"), yaml.CSafeLoader)
    recordings = {release: Recording(**played) for release, played in head.items()}
    for part in parts:
        for recording in (recordings[release] for release in part["releases"]):
            recording.incidents |= part.get("incidents", {})
            recording.facts |= part.get("facts", {})
            recording.varies |= part.get("varies", {})
            recording.refused += part.get("refused", [])
            recording.messages = sorted(recording.messages + part.get("messages", []))
    return recordings


def write(name: str, recordings: Mapping[str, Recording], folder: Path = RECORDINGS) -> None:
    """The first document says how each release was played. Each other holds what exactly its releases have."""
    lines, sharing = [], dict[tuple[str, str], list[str]]()
    for release in sorted(recordings, key=release_order):
        played = {key: value for key in _PLAYED if (value := getattr(recordings[release], key))}
        lines.append(f"{release}: {_inline(played)}")
        for entry in _entries(recordings[release]):
            sharing.setdefault(entry, []).append(release)
    parts: dict[tuple[str, ...], dict[str, list[str]]] = {}
    for (section, line), releases in sharing.items():
        parts.setdefault(tuple(releases), {}).setdefault(section, []).append(line)
    for shared_by, sections in sorted(parts.items(), key=lambda part: -len(part[0])):
        lines += ["---", f"releases: {_inline(list(shared_by))}"]
        lines += [line for section in _SECTIONS if section in sections for line in (f"{section}:", *sections[section])]
    unfinished = folder / f"{name}.tmp"
    unfinished.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    unfinished.replace(folder / f"{name}.yaml")


def _entries(recording: Recording) -> Iterator[tuple[str, str]]:
    """Each as its section and its text."""
    yield from (("incidents", _pair(key, line)) for key, line in sorted(recording.incidents.items()))
    yield from (("facts", _pair(key, recording.facts[key])) for key in in_order(recording.facts))
    yield from (("varies", _pair(key, recording.varies[key])) for key in in_order(recording.varies))
    if recording.refused:  # as one entry, for they have an order and may repeat
        yield "refused", "\n".join(f"- {json.dumps(refusal)}" for refusal in recording.refused)
    yield from (("messages", f"- {_inline(message)}") for message in recording.messages)


def _pair(key: str, value: Any) -> str:
    return f"  {_inline(key)}: {_inline(value)}"


def _inline(value: Any) -> str:
    if isinstance(value, str) and "\n" in value:
        return json.dumps(value)
    return yaml.dump([value], Dumper=yaml.CSafeDumper, default_flow_style=True, width=-1, sort_keys=False)[1:-2]
