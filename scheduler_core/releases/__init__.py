"""A Volcano release as data: the set of named switches that it has on."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property

from scheduler_core.releases import controllers, evictions, plugins, scheduler
from scheduler_core.releases.contents import Contents
from scheduler_core.releases.switch import Switch, Version, version_name

DEFAULT_RELEASE = "v1.15.1"
# The newest tag of each minor whose source was read. Any patch of these minors is accepted.
RELEASES = (
    *("v1.7.0", "v1.8.2", "v1.9.1", "v1.10.2", "v1.11.2"),
    *("v1.12.4", "v1.13.3", "v1.14.4", "v1.15.1", "v1.16.0-alpha.1"),
)
RECORDED_RELEASES = (  # held to conformance/recordings by a test
    *("v1.7.0", "v1.8.2", "v1.9.0", "v1.10.2", "v1.11.2"),
    *("v1.12.2", "v1.13.0", "v1.14.4", "v1.15.1", "v1.16.0-alpha.1"),
)
_NAME = re.compile(r"v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?([-+][\w.-]+)?")

SWITCHES: dict[str, Switch] = {
    switch.name: switch for part in (scheduler, evictions, plugins, controllers) for switch in part.SWITCHES
}


@dataclass(frozen=True)
class Release:
    name: str
    switches: frozenset[str]  # those that are on
    moved: Mapping[str, bool] = field(default_factory=dict, hash=False)  # those that are not where the release has them

    def has(self, switch: str) -> bool:
        return SWITCHES[switch].name in self.switches

    @cached_property
    def contents(self) -> Contents:
        return Contents(version_of(self.name))

    @property
    def approximate(self) -> bool:
        """Whether it is only modelled from its source."""
        return self.name not in RECORDED_RELEASES


def version_of(name: str) -> Version:
    """Of any name that looks like a release's; a pre-release counts as its release. Raises ValueError."""
    if not (match := _NAME.fullmatch(name)):
        raise ValueError(f"{name!r} is not a Volcano release; write it like {DEFAULT_RELEASE}")
    return int(match[1]), int(match[2]), int(match[3] or 0)


def resolve_release(name: str | None = None, overrides: Mapping[str, bool] | None = None) -> Release:
    """Raises ValueError, with a sentence for the user, on an unknown release or switch."""
    name = name or DEFAULT_RELEASE
    version, (oldest, *_, newest) = version_of(name), (version_of(known)[:2] for known in RELEASES)
    if not oldest <= version[:2] <= newest:
        known = "releases from v{}.{} to v{}.{} are simulated".format(*oldest, *newest)
        raise ValueError(f"Volcano {name} is too {'old' if version[:2] < oldest else 'new'}: {known}")
    switches = {switch.name for switch in SWITCHES.values() if switch.is_on_in(version)}
    shipped = frozenset(switches)
    for switch, on in (overrides or {}).items():
        if switch not in SWITCHES:
            raise ValueError(no_such_switch(switch))
        (switches.add if on else switches.discard)(switch)
    moved = {switch: switch in switches for switch in sorted(switches ^ shipped)}
    tag = f"v{name.removeprefix('v')}"
    return Release(tag if tag in RELEASES else version_name(version), frozenset(switches), moved)


def no_such_switch(name: str) -> str:
    close = get_close_matches(name[:100], SWITCHES, n=3, cutoff=0.5)
    hint = f" (did you mean {' or '.join(close)}?)" if close else ""
    return f"there is no switch {name!r}{hint}; docs/fidelity.md lists them"


# What a form or an editor offers, newest first.
OFFERED_RELEASES = sorted({*RELEASES, *RECORDED_RELEASES}, key=version_of, reverse=True)
