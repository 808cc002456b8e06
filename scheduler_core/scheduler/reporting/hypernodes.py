"""Tells readers of the changes which nodes each HyperNode holds, so that they need not work out its selectors."""

from itertools import compress

from scheduler_core.model.objects import Object
from scheduler_core.model.payloads import HyperNodeData
from scheduler_core.scheduler.cache.ledger import Ledger


class MemberReports:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._said: dict[Object, HyperNodeData] = {}

    def update(self) -> None:
        """Call when the ledger's layout has changed."""
        ledger, before, self._said = self._ledger, self._said, {}
        for item in ledger.cluster.objects["hypernode"].values():
            hypernode = ledger.hypernodes.by_name[item.name]
            self._said[item] = {"tier": hypernode.tier, "nodes": list(compress(ledger.nodes.names, hypernode.nodes))}
            if self._said[item] != before.get(item):
                ledger.cluster.report(item, self._said[item])
