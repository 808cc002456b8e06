"""What Volcano's own Deployments and Helm values say about the scheduler."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from scheduler_core.manifests.reading.entries import CONF_NAME, Entry
from scheduler_core.manifests.reading.helm import Helm
from scheduler_core.manifests.reading.helm_values import as_list
from scheduler_core.manifests.reading.not_read import of_object
from scheduler_core.manifests.scenario import NotRead
from scheduler_core.model.flags import CONTROLLERS, SCHEDULER, WEBHOOKS
from scheduler_core.model.objects import dig
from scheduler_core.model.pods import ENDED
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


def is_stopped(entry: Entry) -> bool:
    """Such as what an earlier installation has left behind."""
    return dig(entry.body, "spec", "replicas") == 0 or dig(entry.body, "status", "phase") in ENDED


def live_scheduler(entries: Iterable[Entry]) -> Entry | None:
    """What runs comes before what does not, a manifest before a dump, and a Deployment before its pods."""
    # An old ReplicaSet keeps the image of before an upgrade.
    found = [entry for entry in entries if tag_of(entry) and entry.field("kind") != "ReplicaSet"]
    updated = {entry.ref for entry in found if not entry.is_dumped}
    return max(
        (entry for entry in reversed(found) if not entry.is_dumped or entry.ref not in updated),
        key=lambda entry: (not is_stopped(entry), not entry.is_dumped, entry.field("kind") != "Pod"),
        default=None,
    )


def mounted_by(scheduler: Entry | None) -> list[str]:
    """The names of its ConfigMaps."""
    spec = scheduler and (dig(scheduler.body, "spec", "template", "spec") or dig(scheduler.body, "spec"))
    names = (dig(volume, "configMap", "name") for volume in as_list(dig(spec, "volumes")))
    return [name for name in names if name and isinstance(name, str)]


def unmounted(configurations: Sequence[Entry], scheduler: Entry | None) -> set[Entry]:
    """Those that stand beside the scheduler's own, such as a backup of it."""

    def moment(entry: Entry) -> tuple[bool, str]:
        return entry.is_dumped, "" if entry.is_dumped else entry.field("metadata", "annotations", "playground/at")

    names, namespace = set(mounted_by(scheduler)), scheduler.field("metadata", "namespace") if scheduler else ""

    def is_mounted(entry: Entry) -> bool:
        if not names:
            return entry.is_dumped and entry.field("metadata", "name") == CONF_NAME
        is_beside = not namespace or entry.field("metadata", "namespace") in (namespace, "")
        return is_beside and entry.field("metadata", "name") in names

    held = [entry for entry in configurations if _is_config_map(entry)]
    with_own = {moment(entry) for entry in held if is_mounted(entry)}
    return {entry for entry in held if moment(entry) in with_own and not is_mounted(entry)}


def _is_config_map(entry: Entry) -> bool:
    """And not a bare configuration or a Helm value, which has no name of its own."""
    return entry.conf_at is not None and entry.conf_at[:-1] == (*entry.base, "data") and "apply" not in entry.base


def tag_of(entry: Entry) -> str | None:
    return next(filter(None, (scheduler_tag(dig(container, "image")) for container in containers_of(entry))), None)


class Installation:
    """The Volcano that an input shows, or installs."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        plain = [entry for entry in entries if not (kind := entry.kind) or kind.name == "configmap"]
        self.helm = Helm(plain)
        schedulers = list(filter(tag_of, entries))
        self.scheduler = live_scheduler(schedulers)
        self._dumped_scheduler = live_scheduler(entry for entry in schedulers if entry.is_dumped)
        self._configurations = [entry for entry in plain if entry.conf_at is not None]
        self._unmounted = unmounted(self._configurations, self.scheduler)
        replaced = [one for one in self._configurations if one.is_dumped and self.helm.has_default_configuration]
        self._left_out = {*self._unmounted, *replaced}

    def leaves_out(self, entry: Entry) -> bool:
        """A configuration that the scheduler does not run with."""
        return entry in self._left_out

    @property
    def installer(self) -> Entry | None:
        """The HelmRelease, the Application or the manifest that brings the scheduler."""
        if self.helm.releases:
            return self.helm.releases[-1].entry
        return self.scheduler if self.scheduler and not self.scheduler.is_dumped else None

    @property
    def installed_tag(self) -> str | None:
        """The scheduler's, where it is not just a dump that shows it."""
        if self.helm.tag:
            return self.helm.tag.text
        return tag_of(self.scheduler) if self.scheduler and not self.scheduler.is_dumped else None

    @property
    def dumped_release(self) -> str | None:
        with suppress(ValueError):
            return resolve_release(tag_of(self._dumped_scheduler)).name if self._dumped_scheduler else None
        return None

    def not_read(self) -> Iterator[NotRead]:
        yield from self.helm.not_read
        if self.scheduler and dig(self.scheduler.body, "spec", "replicas") == 0:
            message = "Volcano's scheduler has 0 replicas, which is not simulated; here it runs"
            yield of_object("not-understood", message, self.scheduler, ("spec", "replicas"))

    def problems(self) -> Iterator[Problem]:
        yield from self.helm.notes
        names = set(mounted_by(self.scheduler))
        mounted = " or ".join(sorted(names))[:300]
        for entry in self._configurations:
            name = entry.field("metadata", "name")
            if entry in self._unmounted:
                why = f"the scheduler mounts {mounted}" if mounted else f"the scheduler's usually is {CONF_NAME}"
                yield Problem("note", "not-mounted", f"the ConfigMap {name} is left out, as {why}", entry.locate())
            elif self.leaves_out(entry):
                message = "with no scheduler_config_override, the chart replaces this with its default configuration"
                yield Problem("note", "chart-configuration", message, entry.locate())
            elif mounted and _is_config_map(entry) and name not in names:
                message = (
                    f"the scheduler mounts {mounted}, not {name}; this is taken for its configuration all the same"
                )
                yield Problem("warning" if entry.is_dumped else "note", "not-mounted", message, entry.locate())

    def release(self, is_dump: bool) -> tuple[str | None, list[Problem]]:
        """The release to use where none was chosen, and what to say of it."""
        if setting := self.helm.tag:
            tag, origin, source = setting.text, setting.locate(), "its Helm chart"
        elif self.scheduler:
            tag, origin, source = tag_of(self.scheduler) or "", self.scheduler.locate(), "its image"
        else:
            message = f"the dump does not show the Volcano release, so {DEFAULT_RELEASE} is assumed; --volcano sets it"
            return None, [Problem("note", "assumed-release", message)] if is_dump else []
        try:
            version_of(tag)
        except ValueError:
            message = f"the scheduler's image is tagged {tag}, which names no release; {DEFAULT_RELEASE} is assumed"
            return None, [Problem("note", "assumed-release", message, origin)]
        try:
            name = resolve_release(tag).name
        except ValueError as error:
            advice = "Name one to use in its place, with --volcano or with `volcano` in a Scenario document"
            return None, [Problem("error", UNKNOWN_RELEASE, f"{error}. {advice}", origin)]
        return name, [Problem("note", "detected-release", f"Volcano {name}, going by {source}", origin)]
