"""Whole runs of a few manifests."""

from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import Settings
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.outcome import as_file

_TIERS = (["priority"], ["gang", "predicates", "nodeorder"])
PATIENT = make.conf("enqueue, allocate, backfill", *_TIERS)
PREEMPTING = make.conf("enqueue, allocate, preempt, backfill", *_TIERS)


def scenario_of(*documents, **settings):
    return load([as_file(documents)], Settings(**settings))


def run_of(*documents, **settings):
    return simulate(scenario_of(*documents, **settings))


def one_after_another():
    """`first` holds the node's 4 GPUs from 0 s to 100 s or so, and `second` waits for them."""
    return [
        make.node("n", gpu=4),
        make.podgroup("first", 2),
        make.pod("first", group="first", count=2, gpu=2, run_for=100),
        make.podgroup("second", 1, at=20),
        make.pod("second", at=20, group="second", gpu=3, run_for=100),
    ]


def urgent_arrival():
    """With PREEMPTING, `urgent` takes the node from `batch` at about 36 s."""
    return [
        make.node("n", gpu=4),
        make.priority_class("high", 1000),
        make.job("batch", 2, minimum=1, gpu=2),
        make.job("urgent", at=35, priority="high", gpu=4, priorityClassName="high"),
    ]
