"""Actions and plugins by name. Each is imported when it is first asked for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

from scheduler_core.model.problems import InputError, Problem
from scheduler_core.scheduler import registry
from scheduler_core.scheduler.framework.action import Action
from scheduler_core.scheduler.plugin import Configurable, Plugin

C = TypeVar("C", bound=Configurable)


def find_action(name: str, stand_ins: Sequence[str] = ()) -> type[Action] | None:
    """`stand_ins` are the packages that are chosen. Raises InputError."""
    if name not in registry.ACTIONS:
        entry_point = registry.installed_actions().get(name)
        return _loaded(Action, name, entry_point) if entry_point else None
    return _stand_in(Action, name, stand_ins) or _built_in("actions", name)


def find_plugin(name: str, stand_ins: Sequence[str] = ()) -> type[Plugin] | None:
    """Likewise."""
    if name not in registry.PLUGINS:
        entry_point = registry.installed_plugins().get(name)
        return _loaded(Plugin, name, entry_point) if entry_point else None
    return _stand_in(Plugin, name, stand_ins) or _built_in("plugins", name)


def all_named(name: str) -> Iterator[type[Configurable]]:
    """All that a run could take under that name, the built-in one first. One that cannot be loaded runs nowhere."""
    for find in find_action, find_plugin:
        with suppress(InputError):
            if found := find(name):
                yield found
    for package, stand_ins in registry.installed_stand_ins().items():
        with suppress(InputError):
            if name in stand_ins and (found := find_action(name, [package]) or find_plugin(name, [package])):
                yield found


def chosen_stand_ins(packages: Sequence[str]) -> dict[str, str]:
    """For each built-in action or plugin that one of them stands in for, that package. Raises InputError."""
    chosen: dict[str, str] = {}
    for package in map(registry.package_name, packages):
        installed = registry.installed_stand_ins()
        if package not in installed:
            offered = [f"{other} (for {', '.join(names)})" for other, names in installed.items()]
            hint = f"those that have one are {', '.join(offered)}" if offered else "no package here has one"
            raise _refusal("stand-in-not-installed", f"no stand-in of {package[:100]!r} is installed; {hint}")
        for name in installed[package]:
            if chosen.setdefault(name, package) != package:
                raise _refusal("two-stand-ins", f"{chosen[name]} and {package} both stand in for {name}; choose one")
    return chosen


def is_built_in(kind: type[Configurable]) -> bool:
    return kind.__module__.startswith("scheduler_core.")


def _stand_in(base: type[C], name: str, packages: Sequence[str]) -> type[C] | None:
    if not (package := chosen_stand_ins(packages).get(name)):
        return None
    return _loaded(base, name, registry.installed_stand_ins()[package][name], package)


def _loaded(base: type[C], name: str, entry_point: Any, package: str = "") -> type[C]:
    who = f"{package}'s stand-in for {name}" if package else f"the {base.__name__.lower()} {name}"
    try:
        kind = entry_point.load()
    except Exception as error:
        raise _refusal("plugin-error", f"{who} failed on import: {type(error).__name__}: {error}") from error
    if not (isinstance(kind, type) and issubclass(kind, base)):
        raise _refusal("plugin-error", f"{who} cannot be used: its entry point names no subclass of {base.__name__}")
    # Reasons and other plugins know it by its name. Only an outside plugin's may differ from its entry point's.
    own_name = getattr(kind, "name", None)
    if own_name != name and (package or base is Action or own_name is None):
        raise _refusal("plugin-error", f"{who} cannot be used: its class must have name = {name!r}")
    return kind


def _refusal(code: str, message: str) -> InputError:
    return InputError([Problem("error", code, message)])


@cache
def _built_in(package: str, name: str) -> Any:
    module = import_module(f"scheduler_core.scheduler.{package}.{name.replace('-', '_')}")
    return next(found for found in vars(module).values() if isinstance(found, type) and vars(found).get("name") == name)
