"""Tells readers of the changes what each queue deserves, and how that was worked out."""

from collections.abc import Mapping

from scheduler_core.model.payloads import QueueData
from scheduler_core.scheduler.cache.amounts import Amounts, shown
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.queues import QueueInfo
from scheduler_core.scheduler.plugin import Plugin

_WORTH_SAYING = 0.01  # in brief, a share is reported again when it has moved by this much


class ShareReports:
    """One plugin's."""

    def __init__(self, ledger: Ledger, plugin: Plugin) -> None:
        self._ledger, self._plugin = ledger, plugin
        self._shares: Mapping[QueueInfo, Amounts] | None = None
        self._layout, self._detailed = -1, False
        self._said: dict[QueueInfo, tuple[Amounts, QueueData]] = {}

    def update(self, detailed: bool) -> None:
        shares, layout = self._plugin.deserved_shares(), self._ledger.layout
        if shares is self._shares and detailed <= self._detailed:
            return
        for queue, deserved in shares.items():
            before = self._said.get(queue)
            if detailed or layout != self._layout or not before or _has_moved(before[0], deserved):
                data: QueueData = {"deserved": shown(deserved)}
                if sharing := self._plugin.explain_share(queue, detailed):
                    data["sharing"] = sharing
                if not before or before[1] != data:
                    self._ledger.cluster.report(queue.queue, data)
                self._said[queue] = (deserved, data)
        self._shares, self._layout, self._detailed = shares, layout, detailed


def _has_moved(old: Amounts, new: Amounts) -> bool:
    for name, amount in new.items() if new != old else ():
        if abs(amount - old.get(name, 0)) > _WORTH_SAYING * amount:
            return True
    return len(old) != len(new)
