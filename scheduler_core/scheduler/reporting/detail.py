"""How much evidence a cycle keeps. docs/changes.md says what is left out in brief."""

from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.framework.backlog import Backlog
from scheduler_core.scheduler.framework.evidence import Evidence
from scheduler_core.scheduler.framework.trace import Trace

# Keeping all the evidence for every waiting job costs about as much as jobs times nodes, each cycle. A run does so
# for as long as this much lasts.
DETAIL_BUDGET = 100_000


class DetailBudget:
    def __init__(self, ledger: Ledger, budget: int) -> None:
        self._ledger, self._left = ledger, budget
        self._affordable = True
        self.last_was_detailed = True

    def charge(self, backlog: Backlog) -> None:
        """Call for each cycle that follows a change."""
        cost = len(backlog) * self._ledger.nodes.count
        if cost <= self._left:
            cost += 1 + sum(2 * len(job.pending) for job in backlog)
        self._left -= cost
        self._affordable = self._left >= 0

    def evidence(self, explain: bool, trace: Trace | None) -> Evidence:
        """For the cycle that begins. One that is to `explain` keeps all, whatever it costs."""
        cluster, detailed = self._ledger.cluster, self._affordable or explain
        if detailed != self.last_was_detailed:
            self.last_was_detailed = detailed
            cluster.log.add(cluster.now, "scheduler", "volcano", "Active", {"detailed": detailed})
        return Evidence(detailed, trace)
