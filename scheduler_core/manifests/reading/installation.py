"""What Volcano's own Deployments and Helm values say about the scheduler."""

import re
from typing import Any

from scheduler_core.manifests.reading.entries import Entry, is_helm_values
from scheduler_core.model.flags import CONTROLLERS, SCHEDULER, WEBHOOKS
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import Problem
from scheduler_core.releases import DEFAULT_RELEASE, resolve_release, version_of

UNKNOWN_RELEASE = "unknown-release"  # such a text can be read and edited, and only `load` refuses it

_COMPONENT = re.compile(r"(?:^|/)(?:vc-(?:scheduler|controller-manager|controllers|webhook-manager|admission|agent))\b")
_SCHEDULER = re.compile(r"(?:^|/)(?:vc|volcano)-scheduler(?::([\w.-]+))?(?:@.*)?$")
_PROGRAMS = {
    **dict.fromkeys(("controller-manager", "controllers"), CONTROLLERS),
    **dict.fromkeys(("webhook-manager", "admission"), WEBHOOKS),
}


def containers_of(entry: Entry) -> list[Any]:
    found = dig(entry.body, "spec", "containers") or dig(entry.body, "spec", "template", "spec", "containers")
    return found if isinstance(found, list) else []


def is_component(entry: Entry) -> bool:
    """Volcano itself, in an install bundle: it is what is simulated, not a workload."""
    return any(_COMPONENT.search(str(dig(container, "image"))) for container in containers_of(entry))


def is_volcano_image(image: object) -> bool:
    return isinstance(image, str) and bool(_COMPONENT.search(image) or scheduler_tag(image))


def scheduler_tag(image: object) -> str | None:
    """The tag of the scheduler's image, or None for any other image."""
    match = _SCHEDULER.search(image) if isinstance(image, str) and "-scheduler" in image else None
    return (match[1] or "latest") if match else None


def program_of(image: object) -> str | None:
    """Which of Volcano's three programs the image runs."""
    if not isinstance(image, str):
        return None
    other = _COMPONENT.search(image)
    return SCHEDULER if scheduler_tag(image) else _PROGRAMS.get(other[0].rpartition("vc-")[2]) if other else None


class Installation:
    def __init__(self) -> None:
        self._found: tuple[str, Entry] | None = None

    def inspect(self, entry: Entry) -> None:
        if is_helm_values(entry.body) and (version := entry.field("basic", "image_tag_version")):
            self._found = version, entry
        for container in containers_of(entry):
            # An old ReplicaSet keeps the image of before an upgrade.
            if (tag := scheduler_tag(dig(container, "image"))) and entry.field("kind") != "ReplicaSet":
                self._found = tag, entry

    def release(self, is_dump: bool) -> tuple[str | None, list[Problem]]:
        """The release to use where none was chosen, and what to say of it."""
        if not self._found:
            message = f"the dump does not show the Volcano release, so {DEFAULT_RELEASE} is assumed; --volcano sets it"
            return None, [Problem("note", "assumed-release", message)] if is_dump else []
        tag, entry = self._found
        try:
            version_of(tag)
        except ValueError:
            message = f"the scheduler's image is tagged {tag}, which names no release; {DEFAULT_RELEASE} is assumed"
            return None, [Problem("note", "assumed-release", message, entry.locate())]
        try:
            name = resolve_release(tag).name
        except ValueError as error:
            advice = "Name one to use in its place, with --volcano or with `volcano` in a Scenario document"
            return None, [Problem("error", UNKNOWN_RELEASE, f"{error}. {advice}", entry.locate())]
        return name, [Problem("note", "detected-release", f"Volcano {name}, going by its image", entry.locate())]
