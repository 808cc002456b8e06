"""The actions and plugins that volcano-scheduler.conf may name. A built-in one is the module of that name."""

from functools import cache
from typing import Any

ENTRY_POINT_GROUP = "volcano_playground.plugins"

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


@cache
def installed_plugins() -> dict[str, Any]:
    from importlib.metadata import entry_points  # slow to import, and most runs need none

    return {entry_point.name: entry_point for entry_point in entry_points(group=ENTRY_POINT_GROUP)}
