"""The changes between two releases, and which of them a cluster is open to."""

from collections.abc import Collection

from scheduler_core.analysis.concerns import concerns_met
from scheduler_core.analysis.upgrade.results import UpgradeSwitch
from scheduler_core.analysis.upgrade.sides import Side
from scheduler_core.releases import SWITCHES
from scheduler_core.releases.examples import example_of
from scheduler_core.releases.switch import Switch

EVERY_CLUSTER = "every cluster"
_EVICTING = ("reclaim", "preempt", "gangreclaim", "gangpreempt")


def moved(old: Side, new: Side) -> list[str]:
    """In the order in which releases moved them."""
    names = old.release.switches ^ new.release.switches
    return sorted(
        names, key=lambda name: (SWITCHES[name].since if new.release.has(name) else SWITCHES[name].until, name)
    )


def open_to(old: Side, new: Side, seen: Collection[str]) -> list[UpgradeSwitch]:
    """Those that caused a finding come first; then those that can cost running work; then the most particular."""
    concerns = concerns_met(*((side.scenario, side.at_end.state) for side in (old, new)))
    found = []
    for switch in (SWITCHES[name] for name in moved(old, new)):
        met = concerns[switch.name]
        if all(met) or switch.name in seen:
            found.append(_told(switch, new.release.has(switch.name), met, switch.name in seen))
    return sorted(found, key=_rank)


def _told(switch: Switch, on: bool, met: list[list[str]], seen: bool) -> UpgradeSwitch:
    evicting = [words for words in met if set(words) & set(_EVICTING)]
    topic = " and ".join(sorted(next(iter(evicting or filter(None, met)), [EVERY_CLUSTER])))
    summary = switch.summary if on else f"No longer so: {switch.summary}"
    return UpgradeSwitch(
        switch.name, on, topic, summary, switch.advice_when(on), switch.reference, seen, example_of(switch.name)
    )


def bears_on_eviction(switch: UpgradeSwitch) -> bool:
    return any(action in _EVICTING for action in switch.topic.split(" and "))


def _rank(switch: UpgradeSwitch) -> tuple[bool, int, bool, str]:
    words = switch.topic.split(" and ")
    eviction = next((place for place, action in enumerate(_EVICTING) if action in words), len(_EVICTING))
    return not switch.seen, eviction * 2 + (len(words) > 1), switch.topic == EVERY_CLUSTER, switch.topic
