"""The cycle as plugins see it."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.framework.victims import Victims


class Timers:
    """The moments at which plugins want a cycle. They outlast a change of configuration."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._set: set[tuple[int, bool]] = set()

    def wake_at(self, moment: int, background: bool) -> None:
        cluster = self._ledger.cluster
        cycle = -cluster.flags.last_cycle(-moment)
        if moment > cluster.now and (cycle, background) not in self._set:
            self._set.add((cycle, background))
            cluster.agenda.at(cycle, self._ledger.wake, background)


class PluginCycle:
    """The `CycleView` of one configuration's plugins."""

    def __init__(self, ledger: Ledger, tiers: Tiers, timers: Timers, start: datetime) -> None:
        self._cluster, self._timers, self._start = ledger.cluster, timers, start.astimezone(UTC)
        self._plugin_names = {plugin.name for plugin in tiers.plugins}
        self._victims = Victims.of(tiers, ledger.policies.evictions)

    @property
    def now(self) -> int:
        return self._cluster.now

    @property
    def date(self) -> datetime:
        return self._start + timedelta(milliseconds=self.now)

    def wake_at(self, moment: int, *, background: bool = False) -> None:
        self._timers.wake_at(moment, background)

    def is_configured(self, plugin_name: str) -> bool:
        return plugin_name in self._plugin_names

    def in_victim_order(self, preemptor: Job, victims: Iterable[Task]) -> list[Task]:
        return [victim for victim, _ in self._victims.in_order(preemptor, victims)]
