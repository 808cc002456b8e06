"""Actions and plugins by their names in volcano-scheduler.conf. Each is imported when it is first asked for."""

from functools import cache
from importlib import import_module
from typing import Any

from scheduler_core.scheduler.plugin import Action, Plugin

ENTRY_POINT_GROUP = "volcano_playground.plugins"

ACTIONS = ("enqueue", "allocate", "backfill", "preempt", "reclaim", "gangpreempt", "gangreclaim")
PLUGINS = (
    *("priority", "gang", "conformance", "pdb", "cdp", "sla"),
    *("overcommit", "drf", "proportion", "capacity", "resourcequota"),
    *("predicates", "nodeorder", "binpack", "resource-strategy-fit", "nodegroup", "task-topology"),
    *("network-topology-aware", "deviceshare"),
)

# What Volcano has and the playground lacks, with what is assumed in its place.
UNSIMULATED_ACTIONS = {"shuffle": "no running pod is evicted to be placed anew"}
UNSIMULATED_PLUGINS = {
    "rescheduling": "no running pod is moved off a busy node",
    "usage": "no node is refused or preferred for its measured load",
    "tdm": "revocable zones and their hours have no effect",
    "numa-aware": "any node with enough CPUs satisfies a pod's NUMA policy",
    "extender": "the extender allows everything and prefers nothing; it is never called",
}


def find_action(name: str) -> type[Action] | None:
    return _built_in("actions", name) if name in ACTIONS else None


def find_plugin(name: str) -> type[Plugin] | None:
    if name in PLUGINS:
        plugin: type[Plugin] = _built_in("plugins", name)
        return plugin
    entry_point = installed_plugins().get(name)
    return entry_point.load() if entry_point else None


@cache
def installed_plugins() -> dict[str, Any]:
    from importlib.metadata import entry_points  # slow to import, and most runs need none

    return {entry_point.name: entry_point for entry_point in entry_points(group=ENTRY_POINT_GROUP)}


@cache
def _built_in(package: str, name: str) -> Any:
    module = import_module(f"scheduler_core.scheduler.{package}.{name.replace('-', '_')}")
    return next(found for found in vars(module).values() if isinstance(found, type) and vars(found).get("name") == name)
