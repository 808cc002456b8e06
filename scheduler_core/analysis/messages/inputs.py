"""Tells a scenario from what a reporter has in its place: a message, or PodGroups without their cluster."""

import re
from collections.abc import Sequence
from contextlib import suppress

from scheduler_core.analysis.messages.reading import Reading, read_message
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Manifest, Scenario, SourceFile
from scheduler_core.model.dumped import Dumped
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import InputError
from scheduler_core.simulation.loading import load

_MANIFEST_KEY = re.compile(r"""\b(?:apiVersion|kind)["']?[ \t]{0,9}:|^[ \t]{0,99}(?:actions|tiers):""", re.MULTILINE)


def has_manifests(files: Sequence[SourceFile]) -> bool:
    """Whether they are meant as manifests, even broken ones. `kubectl describe` writes these keys with a capital."""
    return any(_MANIFEST_KEY.search(file.text) for file in files)


def read_files(files: Sequence[SourceFile], limits: Limits | None = None) -> Reading | None:
    """None for a scenario, and for what is meant as one. Raises InputError."""
    text = "\n".join(file.text for file in files)
    reading = read_message(text) if text.strip() and not has_manifests(files) else None
    if not (reading and reading.messages):
        with suppress(InputError):
            if (scenario := load(files, None, limits)).documents:
                return read_podgroups(scenario)
    return reading


def read_podgroups(scenario: Scenario, name: str | None = None) -> Reading | None:
    """Of an input that shows a cluster's PodGroups or events, but none of its nodes. None for any other.

    `name` keeps what belongs to the job or the PodGroup of that name.
    """
    manifests = scenario.documents
    if scenario.pools or scenario.unlisted_kinds or any(one.kind == "node" for one in manifests):
        return None
    groups = [one for one in manifests if one.kind == "podgroup" and Dumped.read(one.body).phase]
    if not groups and {one.kind for one in manifests} != {"event"}:
        return None
    groups = [group for group in groups if _goes_by(group.name, name)]
    others = [one for one in manifests if one.kind in ("pod", "event") and _goes_by(_about(one), name)]
    if not (groups or others):
        return None
    phases = {Dumped.read(group.body).phase for group in groups}
    said = "\n".join(filter(None, map(_said, [*groups, *others])))
    return read_message(said, phases.pop() if len(phases) == 1 else None)


def _about(manifest: Manifest) -> str:
    return str(dig(manifest.body, "involvedObject", "name") or dig(manifest.body, "regarding", "name") or manifest.name)


def _goes_by(own: str, name: str | None) -> bool:
    """A job's name leads those of its PodGroup and its pods."""
    return name is None or own == name or own.startswith(f"{name}-")


def _said(manifest: Manifest) -> str | None:
    if manifest.kind == "event":
        return f"{manifest.body.get('reason')} {manifest.body.get('message') or manifest.body.get('note')}"
    dumped = Dumped.read(manifest.body)
    # A PodGroup keeps the condition of its last wait after it has started.
    is_over = dumped.phase == "Completed" or (dumped.phase == "Running" and "not ready" in (dumped.unschedulable or ""))
    return None if is_over else dumped.unschedulable
