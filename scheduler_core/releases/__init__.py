"""A Volcano release as data: the set of named switches that it has on."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from scheduler_core.releases import controllers, scheduler
from scheduler_core.releases.switch import Switch, Version, version_name

DEFAULT_RELEASE = "v1.15.1"
RECORDED_RELEASES = ("v1.15.1", "v1.7.0")
OLDEST: Version = (1, 7, 0)

SWITCHES: dict[str, Switch] = {switch.name: switch for part in (scheduler, controllers) for switch in part.SWITCHES}


@dataclass(frozen=True)
class Release:
    name: str
    switches: frozenset[str]  # those that are on
    moved: Mapping[str, bool] = field(default_factory=dict, hash=False)  # those that are not where the release has them

    def has(self, switch: str) -> bool:
        return SWITCHES[switch].name in self.switches

    @property
    def approximate(self) -> bool:
        """Only the newest release is modelled whole; the others differ from it by their switches alone."""
        return self.name != DEFAULT_RELEASE


def resolve_release(name: str | None = None, overrides: Mapping[str, bool] | None = None) -> Release:
    """Raises ValueError, with a sentence for the user, on an unknown release or switch."""
    match = re.fullmatch(r"v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?(?:[-+][\w.]+)?", name or DEFAULT_RELEASE)
    if not match:
        raise ValueError(f"{name!r} is not a Volcano release; write it like {DEFAULT_RELEASE}")
    version = (int(match[1]), int(match[2]), int(match[3] or 0))
    if version < OLDEST:
        raise ValueError(f"Volcano {name} is too old: releases from v1.7 on are simulated")
    switches = {switch.name for switch in SWITCHES.values() if switch.is_on_in(version)}
    shipped = frozenset(switches)
    for switch, on in (overrides or {}).items():
        if switch not in SWITCHES:
            raise ValueError(f"there is no switch {switch!r}; the switches are {', '.join(SWITCHES)}")
        (switches.add if on else switches.discard)(switch)
    moved = {switch: switch in switches for switch in sorted(switches ^ shipped)}
    return Release(version_name(version), frozenset(switches), moved)
