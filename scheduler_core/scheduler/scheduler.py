"""The scheduler: takes up the configuration, and runs a cycle when asked."""

from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Object
from scheduler_core.model.problems import Problem
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.closing import Closing
from scheduler_core.scheduler.config import CONF_KEY, DEFAULT_CONF, Config, parse_config
from scheduler_core.scheduler.cycle import Cycle
from scheduler_core.scheduler.holdings import Holdings
from scheduler_core.scheduler.jobs import Job
from scheduler_core.scheduler.ledger import Ledger
from scheduler_core.scheduler.nodes import ALWAYS_SEEN
from scheduler_core.scheduler.slots import SlotTable
from scheduler_core.scheduler.tasks import BINDING, Task
from scheduler_core.scheduler.tiers import Tiers
from scheduler_core.scheduler.topology.members import MemberReports
from scheduler_core.scheduler.trace import Trace
from scheduler_core.scheduler.waiting import Waiting

# Keeping all the evidence for every waiting job costs about as much as jobs times nodes, each cycle. A run does so
# for as long as this much lasts.
DETAIL_BUDGET = 100_000

# A gang that cannot start leaves only nominations behind, but finding them takes a full trial in every cycle. That is
# given up once waiting gangs times nodes, summed over the cycles in which something has changed, pass this.
CROWDED = 5_000_000


class Scheduler:
    def __init__(self, cluster: Cluster, plain: bool = False, detail_budget: int = DETAIL_BUDGET) -> None:
        self.cluster, self.plain = cluster, plain
        self.ledger = Ledger(cluster)
        self.waiting = Waiting()
        self.slots = SlotTable(self.ledger.nodes)
        self._hypernode_members = MemberReports(self.ledger)
        self.crowded, self._crowding = False, 0
        self.window = 0  # the node at which the next search begins
        self._detail_budget = detail_budget
        self._detailed = self._last_was_detailed = True
        self._configmap: Object | None = None
        self._configured = False
        self._layout = -1
        self._holdings: Holdings | None = None
        self._held_places: list[Job] = []
        self._wake_times: set[int] = set()
        cluster.watch("configmap", self._configmap_changed)

    @property
    def has_work(self) -> bool:
        """False where the next cycle would repeat the last."""
        return self.ledger.changed

    @property
    def owes_detail(self) -> bool:
        """Whether someone waits whose reason lacks evidence, or has old numbers."""
        return not self._last_was_detailed and self.waiting.anyone

    @property
    def holdings(self) -> Holdings:
        """Kept up only once an action has asked for them."""
        if self._holdings is None:
            self._holdings = Holdings(self.ledger)
            self.ledger.on_move.append(self._holdings.moved)
        return self._holdings

    def wake_at(self, moment: int) -> None:
        if moment not in self._wake_times:
            self._wake_times.add(moment)
            self.cluster.agenda.at(moment, self.ledger.wake)

    def run_cycle(self, explain: bool = False, trace: Trace | None = None) -> list[tuple[Task, Reason]]:
        """Returns whom it has evicted."""
        logged, window = self.cluster.log.count, self.window
        cycle = self._open(explain, trace)
        for action in self._actions:
            cycle.action = action.name
            cycle.step("action")
            if not action.may_be_put_off:
                cycle.catch_up()
            action.run(cycle)
        if not any(task.status == BINDING for task in cycle.placed):
            self.window = window  # places that are only held would otherwise wander from cycle to cycle
        closing = Closing(cycle, self._held_places)
        closing.close()
        self._held_places = list(closing.holding)
        self.ledger.changed = self.cluster.log.count != logged and not self._has_come_to_rest(cycle)
        return cycle.evictions

    def _has_come_to_rest(self, cycle: Cycle) -> bool:
        """Whether it has only seen groups to Running or Completed, with nobody left for the next cycle to look at."""
        release = cycle.release
        if cycle.placed or cycle.evictions or self.waiting.anyone or release.has("skip-completed-groups"):
            return False
        if not release.has("inqueue-only-from-pending"):
            return False
        return all(not job.group or job.group.state in ("Running", "Completed") for job in cycle.reviewed)

    def _open(self, explain: bool, trace: Trace | None) -> Cycle:
        ledger, waiting, anything_new = self.ledger, self.waiting, self.has_work
        changed = ledger.open()
        if not self._configured:
            self._configure()
        if self._layout != ledger.layout:
            self._layout, self.slots = ledger.layout, SlotTable(ledger.nodes)
            self._holdings = None
            self._hypernode_members.update()
            ledger.on_move = [plugin.moved for plugin in self.tiers.at["moved"]]
            waiting.wake_all()
        for job in changed:
            waiting.sort(job)
            if self._holdings:
                self._holdings.job_changed(job)
        if anything_new:
            self._detailed = self._can_afford_detail()
        if changed and not self.crowded:
            self._count_crowding()
        cycle = Cycle(self, changed, self._detailed or explain, trace)
        if cycle.detailed != self._last_was_detailed:
            self._last_was_detailed = cycle.detailed
            self.cluster.log.add(cycle.now, "scheduler", "volcano", "Active", {"detailed": cycle.detailed})
        if cycle.detailed:
            waiting.wake_all()
        cycle.reviewed |= waiting.unqueued.awake | waiting.unplaced.awake
        if trace:
            trace.actions = list(cycle.actions)
        for plugin in self.tiers.plugins:
            plugin.cycle = cycle
        for plugin in self.tiers.at["open"]:
            plugin.open()
        return cycle

    def _count_crowding(self) -> None:
        nodes, unplaced, actions = self.ledger.nodes.count, self.waiting.unplaced, self.config.action_names
        if nodes > ALWAYS_SEEN and ("preempt" in actions or "reclaim" in actions):
            self._crowding += nodes * (len(unplaced.awake) + len(unplaced.asleep))
        if self._crowding > CROWDED:
            self.crowded = True
            message = (
                f"from {format_duration(self.cluster.now)} on, as many gangs wait on this large cluster, evictions "
                "that are rolled back nominate no pod; on a real one they do, and that can block later preemption"
            )
            self.cluster.warn(Problem("warning", "not-simulated", message))

    def _can_afford_detail(self) -> bool:
        rooms = self.waiting.rooms
        cost = sum(len(room.awake) + len(room.asleep) for room in rooms) * self.ledger.nodes.count
        if cost <= self._detail_budget:
            cost += 1 + sum(2 * len(job.pending) for room in rooms for job in (*room.awake, *room.asleep))
        self._detail_budget -= cost
        return self._detail_budget >= 0

    def _configmap_changed(self, configmap: Object, happening: WatchEvent) -> None:
        # Volcano keeps its last configuration when the ConfigMap goes.
        if happening != "removed" and CONF_KEY in (configmap.body.get("data") or {}):
            self._configmap, self._configured = configmap, False

    def _configure(self) -> None:
        configmap, ledger = self._configmap, self.ledger
        self.config: Config = parse_config(configmap.body["data"][CONF_KEY] if configmap else DEFAULT_CONF)[0]
        self._actions = [kind(ledger, arguments) for kind, arguments in self.config.actions]
        self.tiers = tiers = Tiers([[entry.build(ledger) for entry in tier] for tier in self.config.tiers])
        self.has_gang = any(plugin.name == "gang" for plugin in tiers.plugins)
        # Whether a job that stays below its minimum is sure to give back all that it has been given.
        first_to_vote = [plugin.name for tier in tiers.by_tier["job_pipelined"][:1] for plugin in tier]
        self.all_or_nothing = "gang" in first_to_vote and any(p.name == "gang" for p in tiers.at["job_ready"])
        self._configured = True
        described = self.config.to_json() | {"configmap": configmap.ref if configmap else None}
        self.cluster.log.add(self.cluster.now, "scheduler", "volcano", "Active", described)
