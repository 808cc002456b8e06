"""Which switches a scenario is open to, going by their `concerns`."""

from collections.abc import Iterator
from typing import Any

from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import KINDS, WORKLOADS
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.releases import SWITCHES, resolve_release
from scheduler_core.releases.contents import BUILT_IN_CONFIGURATION
from scheduler_core.scheduler import registry
from scheduler_core.scheduler.conf.reader import Config, parse_config
from scheduler_core.scheduler.policies import Policies
from scheduler_core.simulation.loading import configurations


def concerns_met(*runs: tuple[Scenario, State]) -> dict[str, list[list[str]]]:
    """For each switch, the words of each of its concerns that any of these runs has."""
    features = {feature for scenario, state in runs for feature in _features(scenario, state)}
    bodies = {id(manifest.body): manifest.body for scenario, _ in runs for manifest in scenario.manifests}
    patches = [step.patch for scenario, _ in runs for step in scenario.steps]
    # A field, an annotation or a value is known only by its name. A queue that is called `reclaim` is no action.
    features |= set(_words([*bodies.values(), *patches])).difference(registry.ACTIONS, registry.PLUGINS, KINDS)
    return {
        name: [[word for word in concern.split("|") if word in features] for concern in switch.concerns]
        for name, switch in SWITCHES.items()
    }


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _words(inner)


def _features(scenario: Scenario, state: State) -> Iterator[str]:
    release = resolve_release(scenario.settings.volcano, scenario.settings.behaviour)
    stated = [text for text, _ in configurations(scenario)]
    from_the_start = any(manifest.kind == "configmap" and not manifest.at for manifest in scenario.manifests)
    for text in stated if from_the_start else [*stated, release.contents.default_configuration]:
        config = parse_config(text, Policies.of(release))[0]
        if config.rejected:
            yield from _named(parse_config(BUILT_IN_CONFIGURATION, Policies.of(release))[0])
        yield from _named(config)
    yield from (manifest.kind for manifest in scenario.manifests)
    yield from (kind for kind, records in state.records.items() if records)
    if any(manifest.kind in WORKLOADS for manifest in scenario.manifests):
        yield from ("pod", "podgroup")  # which may have gone by the end


def _named(config: Config) -> Iterator[str]:
    yield from config.action_names
    for _, arguments in config.actions:
        yield from arguments
    for entry in (entry for tier in config.tiers for entry in tier):
        yield from (entry.kind.name, *entry.arguments, *entry.flags)
