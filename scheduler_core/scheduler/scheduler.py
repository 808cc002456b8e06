"""The scheduler: takes up the configuration, and runs a cycle when asked."""

from collections.abc import Collection
from datetime import datetime

from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.manifests.scenario import DEFAULT_NOW
from scheduler_core.model import codes, fields
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Object
from scheduler_core.model.pods import VOLCANO_SCHEDULER
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import VOLCANOS_JOBS
from scheduler_core.model.reasons import Reason
from scheduler_core.releases.contents import BUILT_IN_CONFIGURATION
from scheduler_core.scheduler.cache.jobs import Job, Task
from scheduler_core.scheduler.cache.ledger import Ledger
from scheduler_core.scheduler.cache.statuses import ABSENT, BINDING
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.closing import close_cycle
from scheduler_core.scheduler.conf.lookup import is_built_in
from scheduler_core.scheduler.conf.reader import parse_config
from scheduler_core.scheduler.framework.cycle import Cycle
from scheduler_core.scheduler.framework.evidence import Evidence
from scheduler_core.scheduler.framework.plugin_cycle import PluginCycle, Timers
from scheduler_core.scheduler.framework.shortcuts import Shortcuts
from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.framework.trace import Trace
from scheduler_core.scheduler.framework.window import Window
from scheduler_core.scheduler.policies import Policies, WithoutEnqueue
from scheduler_core.scheduler.reporting.detail import DetailBudget
from scheduler_core.scheduler.reporting.hypernodes import MemberReports
from scheduler_core.scheduler.reporting.shares import ShareReports
from scheduler_core.scheduler.reporting.status import report_crash
from scheduler_core.scheduler.topology.entry import warn_of_absent_plugin


class Scheduler:
    """`start` is the date at 0 s, and `stand_ins` are the packages whose stand-ins are chosen."""

    def __init__(
        self,
        cluster: Cluster,
        start: datetime,
        shortcuts: type[Shortcuts],
        detail_budget: int,
        stand_ins: tuple[str, ...],
    ) -> None:
        self.cluster, self._start, self._stand_ins = cluster, start, stand_ins
        self.ledger = Ledger(cluster, Policies.of(cluster.release, cluster.flags), cluster.flags)
        self.shortcuts = shortcuts(self.ledger)
        self._backlog = self.shortcuts.backlog
        self._window, self._timers = Window(self.ledger.policies.percentage_nodes_to_find), Timers(self.ledger)
        self._detail = DetailBudget(self.ledger, detail_budget)
        self._hypernode_members = MemberReports(self.ledger)
        self._configmap: Object | None = None
        self._in_force: tuple[Object | None, str] = None, BUILT_IN_CONFIGURATION
        self._configured = False
        self._layout = -1
        self._held_places: list[Job] = []
        cluster.watch("configmap", self._configmap_changed)

    @property
    def has_work(self) -> bool:
        """False where the next cycle would repeat the last."""
        return self.ledger.changed or self._window.has_more_to_show

    @property
    def owes_detail(self) -> bool:
        """Whether someone waits whose reason lacks evidence, or has old numbers."""
        return not self._detail.last_was_detailed and bool(self._backlog)

    def run_cycle(self, explain: bool = False, trace: Trace | None = None) -> list[tuple[Task, Reason[codes.Evicted]]]:
        """Returns whom it has evicted."""
        logged, window_start, shortcuts = self.cluster.log.count, self._window.start, self.shortcuts
        changed = self._refresh()
        if self._config.crash:
            report_crash(self.ledger, changed, self._config.crash)
            return []
        cycle = self._open(changed, self._detail.evidence(explain, trace))
        warn_of_absent_plugin(cycle, changed)
        for kind, arguments in self._actions:
            action = kind(cycle, shortcuts, arguments)
            action.view = self._view
            shortcuts.run(action)
        if not any(task.status == BINDING and not task.gated for task in cycle.placed):
            self._window.start = window_start  # places that are only held would otherwise wander from cycle to cycle
        self._held_places = close_cycle(cycle, (*changed, *self._held_places, *shortcuts.jobs_to_update()))
        for plugin in self._tiers.at["close"]:
            plugin.close()
        shortcuts.close(self._held_places)
        self.ledger.changed = self.cluster.log.count != logged and not self._has_come_to_rest(cycle, changed)
        return cycle.evictions

    def _refresh(self) -> Collection[Job]:
        """Catches up with the cluster. Returns the jobs that have changed."""
        ledger, anything_new = self.ledger, self.ledger.changed
        changed = ledger.open(from_scratch=not self.shortcuts.keeps_totals)
        if is_new := not self._configured:
            self._configure()
        if self._layout != ledger.layout:
            self._layout = ledger.layout
            self._hypernode_members.update()
            ledger.on_move = [plugin.moved for plugin in self._tiers.at["moved"]]
            for plugin in self._tiers.at["layout_changed"]:
                plugin.layout_changed()
            self.shortcuts.layout_changed(self._tiers)
        for plugin in self._tiers.at["moved"] if is_new else ():
            for task in ledger.tasks.values():
                plugin.moved(task, ABSENT, None)
        for job in changed:
            self._backlog.update(job)
        if anything_new:
            self._detail.charge(self._backlog)
        return changed

    def _open(self, changed: Collection[Job], evidence: Evidence) -> Cycle:
        tiers, actions = self._tiers, self._config.action_names
        self._window.open(self.cluster.now, self.ledger.changed_at, self.cluster.flags.period)
        cycle = Cycle(self.ledger, tiers, actions, self._backlog, self.shortcuts.predicates, self._window, evidence)
        if evidence.trace:
            evidence.trace.actions = list(actions)
        self.shortcuts.open(cycle, changed)
        for plugin in tiers.at["open"]:
            plugin.open()
        for reports in self._shares:
            reports.update(evidence.detailed)
        return cycle

    def _has_come_to_rest(self, cycle: Cycle, changed: Collection[Job]) -> bool:
        """Whether it has only seen groups to Running or Completed, with nobody left for the next cycle to look at."""
        policies = cycle.policies
        if cycle.placed or cycle.evictions or self._backlog:
            return False
        if self._tiers.at["victim_tasks"] or not self._tiers.judges_jobs_alone("job_unschedulable"):
            return False
        if policies.skips_completed or policies.without_enqueue is not WithoutEnqueue.PENDING:
            return False
        return all(not job.group or job.group.state in ("Running", "Completed") for job in (*changed, *cycle.enqueued))

    def _configmap_changed(self, configmap: Object, event: WatchEvent) -> None:
        # Volcano keeps its last configuration when the ConfigMap goes.
        if event != "removed" and CONF_KEY in fields.config_data(configmap):
            self._configmap, self._configured = configmap, False

    def _doubt_configuration(self, configmap: Object | None, text: str) -> None:
        config, flaws = parse_config(text, self.ledger.policies, self._stand_ins)
        if not config.rejected:
            for flaw in flaws:
                self.cluster.doubt(Problem("warning", flaw.code, flaw.message, reach=flaw.reach))
        elif configmap and configmap.is_dumped and self._in_force[0] is None:
            message = (
                "the dump's scheduler has rejected its configuration, and goes on with one that the dump does not "
                "show; the built-in one is assumed"
            )
            self.cluster.doubt(Problem("warning", "previous-configuration", message, reach=VOLCANOS_JOBS))

    def _configure(self) -> None:
        configmap, ledger = self._configmap, self.ledger
        text = fields.config_data(configmap)[CONF_KEY] if configmap else ledger.policies.contents.default_configuration
        self._doubt_configuration(configmap, text)
        if parse_config(text, ledger.policies, self._stand_ins)[0].rejected:
            configmap, text = self._in_force
        self._in_force = configmap, text
        self._config = config = parse_config(text, ledger.policies, self._stand_ins)[0]
        self._actions = [(action, action.with_defaults(arguments)) for action, arguments in config.actions]
        ledger.declare(config.declared())
        ledger.set_finished_jobs_aside(self.shortcuts.keeps_totals and all(map(is_built_in, config.kinds)))
        view = LedgerView(ledger)
        self._tiers = tiers = Tiers([[entry.build(view) for entry in tier] for tier in config.tiers])
        self._view = PluginCycle(ledger, tiers, self._timers, self._start)
        for plugin in tiers.plugins:
            plugin.cycle = self._view
        self._shares = [ShareReports(ledger, plugin) for plugin in tiers.at["deserved_shares"]]
        self._configured = True
        described = config.to_json() | {"configmap": configmap.ref if configmap else None}
        if self.cluster.flags.period != SECOND:
            described["period"] = self.cluster.flags.period
        if selector := self.cluster.flags.node_selector:
            described["nodeSelector"] = [f"{key}:{value}" for key, value in selector]
        if (names := self.cluster.flags.scheduler_names) != (VOLCANO_SCHEDULER,):
            described["schedulerNames"] = list(names)
        if self._start != DEFAULT_NOW:
            described["start"] = self._start.isoformat()
        self.cluster.log.add(self.cluster.now, "scheduler", "volcano", "Active", described)
