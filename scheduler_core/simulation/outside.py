"""The code from outside that a scenario's configurations call for: plugins, actions and stand-ins."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Self

from scheduler_core.model.problems import Problem
from scheduler_core.releases.contents import BUILT_IN_CONFIGURATION
from scheduler_core.scheduler import registry
from scheduler_core.scheduler.conf.lookup import chosen_stand_ins, is_built_in
from scheduler_core.scheduler.conf.reader import parse_config
from scheduler_core.scheduler.framework.action import Action
from scheduler_core.scheduler.plugin import Configurable
from scheduler_core.scheduler.policies import Policies


class Configured(NamedTuple):
    kinds: tuple[type[Configurable], ...]  # the actions and plugins of all its configurations
    chosen: Mapping[str, str]  # for a built-in name, the package that is chosen to stand in for it

    @classmethod
    def by(cls, texts: Sequence[str], policies: Policies, stand_ins: tuple[str, ...]) -> Self:
        """Raises InputError."""
        chosen = chosen_stand_ins(stand_ins)
        configs = [parse_config(text, policies, stand_ins)[0] for text in texts]
        if any(config.rejected for config in configs):
            configs.append(parse_config(BUILT_IN_CONFIGURATION, policies, stand_ins)[0])
        return cls(tuple(dict.fromkeys(kind for config in configs for kind in config.kinds)), chosen)

    @property
    def stand_ins(self) -> dict[str, str]:
        """Those of `chosen` that have a say."""
        return {kind.name: self.chosen[kind.name] for kind in self.kinds if kind.name in self.chosen}

    @property
    def outside(self) -> list[type[Configurable]]:
        return [kind for kind in self.kinds if not is_built_in(kind)]

    @property
    def without_promise(self) -> list[type[Configurable]]:
        """A stand-in has the promises of what it was copied or derived from, and its change may have broken any."""
        doubted = (kind for kind in self.outside if issubclass(kind, Action) or kind.name in self.chosen)
        return [kind for kind in doubted if not kind.allows_short_cuts]

    def describe(self, kind: type[Configurable]) -> str:
        if kind.name in self.chosen:
            return f"{self.chosen[kind.name]}'s stand-in for {kind.name}"
        return f"the {'action' if issubclass(kind, Action) else 'plugin'} {kind.name}"

    def problems(self) -> Iterator[Problem]:
        """So that nobody takes a run for one with other code."""
        names = dict.fromkeys(kind.name for kind in self.kinds)
        for name, package in self.chosen.items():
            if name in names:
                yield Problem("note", "stand-in", f"{package}'s stand-in takes the place of the built-in {name}")
            else:
                message = f"{package}'s stand-in for {name} has no say, as the scheduler is configured without {name}"
                yield Problem("note" if package in self.stand_ins.values() else "warning", "stand-in-unused", message)
        for package, offered in registry.installed_stand_ins().items():
            if passed_over := [name for name in offered if name in names and name not in self.chosen]:
                message = (
                    f"{package}'s stand-in for {', '.join(passed_over)} is installed and not chosen, so the built-in "
                    f"code is used; --stand-in {package} chooses it, as does standIns in a Scenario document"
                )
                yield Problem("note", "stand-in-not-chosen", message)
