"""The actions and plugins that volcano-scheduler.conf may name. A built-in one is the module of that name."""

import re
from functools import cache
from typing import Any

ENTRY_POINT_GROUP = "volcano_playground.plugins"
ACTIONS_GROUP = "volcano_playground.actions"

ACTIONS = ("enqueue", "allocate", "backfill", "preempt", "reclaim", "gangpreempt", "gangreclaim", "shuffle")
PLUGINS = (
    "priority",
    "gang",
    "conformance",
    "pdb",
    "cdp",
    "sla",
    "overcommit",
    "drf",
    "proportion",
    "capacity",
    "resourcequota",
    "predicates",
    "nodeorder",
    "binpack",
    "resource-strategy-fit",
    "nodegroup",
    "task-topology",
    "network-topology-aware",
    "deviceshare",
    "tdm",
)

# What Volcano has and the playground lacks, with what is assumed in its place.
UNSIMULATED_PLUGINS = {
    "rescheduling": "no running pod is moved off a busy node",
    "usage": "no node is refused or preferred for its measured load",
    "numa-aware": "any node with enough CPUs satisfies a pod's NUMA policy",
    "extender": "the extender allows everything and prefers nothing; it is never called",
}
# Those of their arguments that a link keeps. A name that ends in a dot stands for all that begin so.
UNSIMULATED_ARGUMENTS = {
    "usage": ("thresholds",),
    "rescheduling": ("interval", "metricsPeriod", "strategies"),
    "extender": ("extender.managedResources",),
}


def installed_plugins() -> dict[str, Any]:
    """The entry points of those with a name of their own."""
    return {one.name: one for one in entry_points().select(group=ENTRY_POINT_GROUP) if one.name not in PLUGINS}


def installed_actions() -> dict[str, Any]:
    return {one.name: one for one in entry_points().select(group=ACTIONS_GROUP) if one.name not in ACTIONS}


def installed_stand_ins() -> dict[str, dict[str, Any]]:
    """The entry points that have a built-in name, by package."""
    found: dict[str, dict[str, Any]] = {}
    for group, built_in in (ACTIONS_GROUP, ACTIONS), (ENTRY_POINT_GROUP, PLUGINS):
        for one in entry_points().select(group=group):
            if one.name in built_in:
                found.setdefault(package_name(one.dist.name), {})[one.name] = one
    return dict(sorted(found.items()))


def package_name(name: str) -> str:
    """As pip compares them."""
    return re.sub(r"[-_.]+", "-", name).lower()


@cache
def entry_points() -> Any:
    """Of all groups, as each search opens every installed package."""
    from importlib import metadata  # slow to import, and some commands need none

    return metadata.entry_points()
