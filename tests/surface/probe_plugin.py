"""An outside plugin that joins every stage as release 0.1.0 documented it, has no opinion, and says what it saw."""

import atexit
import json
import sys

import numpy as np

from scheduler_core import Reason
from scheduler_core.scheduler.plugin import Argument, Plugin, Refusal, Vote

seen = {}
atexit.register(lambda: print(json.dumps(seen), file=sys.stderr))


def noting(stage):
    def noted(*arguments, **keywords):
        seen.setdefault(stage.__name__, True)
        return stage(*arguments, **keywords)

    return noted


class Probe(Plugin):
    """Notes each stage that it is asked."""

    name = "probe"
    ARGUMENTS = (Argument("probe.closed-until", "int", 0, "Until this moment, nothing is enqueued."),)

    @noting
    def open(self):
        if self.cycle.now < self.arguments["probe.closed-until"]:
            self.cycle.wake_at(self.arguments["probe.closed-until"])

    @noting
    def moved(self, task, old_status, old_node):
        pass

    @noting
    def enqueued(self, job):
        seen.setdefault("first enqueued at", self.cycle.now)

    @noting
    def queue_order(self, queue):
        return 0

    @noting
    def job_order(self, job):
        return 0

    @noting
    def subgroup_order(self, subgroup):
        return 0

    @noting
    def task_order(self, task):
        seen["lot is a number"] = task.lot == task.lot + 0
        return 0

    @noting
    def enqueue_vote(self, job):
        closed = self.cycle.now < self.arguments["probe.closed-until"]
        return Reason("closed", "probe", {"message": "come back later"}) if closed else Vote.ABSTAIN

    @noting
    def job_pipelined(self, job):
        return Vote.ABSTAIN

    @noting
    def job_invalid(self, job):
        return None

    @noting
    def overused(self, queue):
        return None

    @noting
    def refuse_allocation(self, task, after=0):
        return None

    @noting
    def refuse_reclaim(self, queue, tasks):
        return None

    @noting
    def job_ready(self, job):
        return True

    @noting
    def job_starving(self, job):
        return True

    @noting
    def shield_from_preempt(self, claimant, candidates):
        return ()

    @noting
    def shield_from_reclaim(self, claimant, candidates):
        return ()

    @noting
    def shield_from_gang(self, claimant, action, candidates):
        return ()

    @noting
    def static_filter(self, task):
        seen["zones"] = [node.labels.get("zone") for node in self.ledger.nodes.objects]
        return [Refusal(np.zeros(len(seen["zones"]), bool), cause="none", message="node(s) were not refused")]

    @noting
    def filter(self, task):
        return ()

    @noting
    def can_seat(self, task, index):
        return True

    @noting
    def score_load(self, load):
        return None

    @noting
    def score(self, task, candidates):
        return np.zeros(len(self.ledger.nodes.objects))[candidates]

    # The promises, each of which promises nothing.

    def enqueue_room(self, queue, resource):
        return float("inf")

    def allocation_room(self, queue, resource):
        return float("inf")

    def protects_all(self, stage, claimant_priority, queue, priority):
        return False

    def reclaim_allowance(self, queue):
        return None
