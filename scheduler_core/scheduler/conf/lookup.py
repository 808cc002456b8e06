"""Actions and plugins by name. Each is imported when it is first asked for."""

from functools import cache
from importlib import import_module
from typing import Any

from scheduler_core.scheduler import registry
from scheduler_core.scheduler.framework.action import Action
from scheduler_core.scheduler.plugin import Plugin


def find_action(name: str) -> type[Action] | None:
    return _built_in("actions", name) if name in registry.ACTIONS else None


def find_plugin(name: str) -> type[Plugin] | None:
    if name in registry.PLUGINS:
        plugin: type[Plugin] = _built_in("plugins", name)
        return plugin
    entry_point = registry.installed_plugins().get(name)
    return entry_point.load() if entry_point else None


@cache
def _built_in(package: str, name: str) -> Any:
    module = import_module(f"scheduler_core.scheduler.{package}.{name.replace('-', '_')}")
    return next(found for found in vars(module).values() if isinstance(found, type) and vars(found).get("name") == name)
