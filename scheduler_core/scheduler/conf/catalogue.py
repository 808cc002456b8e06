"""What a configuration may name, for editors, forms and the reference page."""

from dataclasses import asdict
from typing import Any

from scheduler_core.scheduler import registry
from scheduler_core.scheduler.conf.lookup import all_named
from scheduler_core.scheduler.framework.action import Action
from scheduler_core.scheduler.framework.flags import FLAGS
from scheduler_core.scheduler.plugin import Configurable, Plugin


def catalogue() -> dict[str, Any]:
    actions = [_first(Action, name) for name in (*registry.ACTIONS, *registry.installed_actions())]
    plugins = [_first(Plugin, name) for name in (*registry.PLUGINS, *registry.installed_plugins())]
    absent = {name: text for name, text in registry.UNSIMULATED_PLUGINS.items() if not _first(Plugin, name)}
    return {
        "actions": [_described(kind) for kind in actions if kind],
        "plugins": [_described(kind) for kind in plugins if kind] + _absent(absent),
        "flags": [
            {"name": name, "summary": summary, "default": name != "enableHierarchy"}
            for name, (summary, _) in FLAGS.items()
        ],
    }


def _first(base: type[Configurable], name: str) -> type[Configurable] | None:
    return next((kind for kind in all_named(name) if issubclass(kind, base)), None)


def _described(kind: type[Configurable]) -> dict[str, Any]:
    own = [flag for flag, (_, stages) in FLAGS.items() if any(_overrides(kind, stage) for stage in stages)]
    own += kind.FLAGS if issubclass(kind, Plugin) else ()
    return {
        "name": kind.name,
        "summary": (kind.__doc__ or "").partition("\n")[0],
        "simulated": True,
        "arguments": [asdict(argument) for argument in kind.ARGUMENTS],
        "flags": own,
    }


def _overrides(kind: type[Configurable], stage: str) -> bool:
    return issubclass(kind, Plugin) and getattr(kind, stage) is not getattr(Plugin, stage)


def _absent(assumptions: dict[str, str]) -> list[dict[str, Any]]:
    return [
        {"name": name, "summary": f"Not simulated: {assumed}.", "simulated": False, "arguments": [], "flags": []}
        for name, assumed in assumptions.items()
    ]
