"""The configuration, the queues and the nodes of one state, as the traps look at them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from scheduler_core.history.records import TERMINATING, Record
from scheduler_core.history.state import State
from scheduler_core.history.usage import free_on
from scheduler_core.model.payloads import ConfiguredPlugin, SchedulerData
from scheduler_core.model.resources import natural_resources

Amounts = dict[str, float]  # in natural units

SLACK = 1e-3  # reasons and shares are rounded to this
UNLIMITED = float("inf")
_ALWAYS_VOTING = ("overcommit", "proportion", "capacity", "resourcequota")


def summed(parts: Iterable[Mapping[str, float]]) -> Amounts:
    total: Amounts = {}
    for part in parts:
        for name, amount in part.items():
            total[name] = total.get(name, 0) + amount
    return total


class ClusterView:
    """Each figure is worked out on demand, and once."""

    def __init__(self, state: State) -> None:
        self.state = state
        scheduler = state.find("scheduler/volcano")
        self.configuration: SchedulerData = scheduler.data if scheduler else {"actions": [], "tiers": []}
        self.actions, self.queues = self.configuration["actions"], state.records["queue"]
        self._usable: dict[str, frozenset[str]] = {}
        self._free: dict[frozenset[str], Amounts] = {}
        self._evictable_on: dict[frozenset[str], dict[str, Amounts]] = {}
        self.divisions: dict[str, dict[str, Amounts]] = {}  # `weighted_shares` keeps its results here

    def plugin(self, name: str, flag: str = "") -> ConfiguredPlugin | None:
        """Its entry, unless that turns the flag off."""
        entries = (entry for tier in self.configuration["tiers"] for entry in tier)
        return next((entry for entry in entries if entry["name"] == name and entry["flags"].get(flag, True)), None)

    def tier_of(self, name: str) -> list[ConfiguredPlugin]:
        return next((tier for tier in self.configuration["tiers"] if any(one["name"] == name for one in tier)), [])

    def votes_on_enqueue(self, name: str) -> bool:
        """Once a tier has permitted a job, no later tier is asked."""
        for tier in self.configuration["tiers"] if "enqueue" in self.actions else ():
            voters = [one["name"] for one in tier if one["flags"].get("enableJobEnqueued", True)]
            if any(voter in _ALWAYS_VOTING for voter in voters):
                return name in voters
        return False

    @cached_property
    def share_plugin(self) -> str | None:
        return next((name for name in ("proportion", "capacity") if self.plugin(name)), None)

    @cached_property
    def is_hierarchical(self) -> bool:
        return bool((capacity := self.plugin("capacity")) and capacity["flags"].get("enableHierarchy"))

    @property
    def reclaims_by_share(self) -> bool:
        return "reclaim" in self.actions and bool(self.plugin(self.share_plugin or "", "enableReclaimable"))

    @property
    def has_own_queues(self) -> bool:
        """Whether the input says what queues there are, beyond the two that every cluster starts with."""
        return any(
            name not in ("default", "root")
            or self.state.queue(queue).is_dumped
            or any((queue.data["capability"], queue.data["guarantee"], self.stated_deserved(queue)))
            for name, queue in self.queues.items()
        )

    @property
    def has_queue_to_reclaim_from(self) -> bool:
        leaves = [queue for name, queue in self.queues.items() if name != "root" and name not in self.children]
        return len(leaves) > 1 and any(map(self.is_reclaimable, leaves))

    def lineage(self, queue: str) -> list[Record]:
        """The queue, and the ancestors whose limits apply to it."""
        line: list[Record] = []
        while (record := self.queues.get(queue)) and record not in line:
            line.append(record)
            queue = (record.data.get("parent") or "root") if self.is_hierarchical else ""
        return line

    @cached_property
    def children(self) -> dict[str | None, list[Record]]:
        """By the name of their parent; without a hierarchy, all under None."""
        found: defaultdict[str | None, list[Record]] = defaultdict(list)
        for queue in self.queues.values():
            if queue.name != "root":
                found[(queue.data.get("parent") or "root") if self.is_hierarchical else None].append(queue)
        return dict(found)

    def capability(self, queue: str, resource: str) -> float:
        """The lowest that it or an ancestor states. 0 of cpu or memory is no limit."""
        stated = (one.data["capability"].get(resource, UNLIMITED) for one in self.lineage(queue))
        return min((most for most in stated if most or resource not in ("cpu", "memory")), default=UNLIMITED)

    def stated_deserved(self, queue: Record) -> Amounts:
        return natural_resources(self.state.queue(queue).deserved)

    def is_reclaimable(self, queue: Record) -> bool:
        return self.state.queue(queue).reclaimable

    @cached_property
    def running(self) -> dict[str, list[Record]]:
        """By queue: the pods that it is charged for."""
        found: defaultdict[str, list[Record]] = defaultdict(list)
        for pod in self.state.holding_pods():
            group = self.state.records["podgroup"].get(pod.data.get("group") or "")
            if group and pod.state not in TERMINATING:
                found[group.data["queue"]].append(pod)
        return dict(found)

    @cached_property
    def held(self) -> defaultdict[str, Amounts]:
        """By queue, with what its descendants hold."""
        held: defaultdict[str, Amounts] = defaultdict(dict)
        for name, pods in self.running.items():
            own = summed(pod.data["request"] for pod in pods)
            for queue in self.lineage(name):
                held[queue.name] = summed([held[queue.name], own])
        return held

    @cached_property
    def nodes(self) -> list[Record]:
        """Those that Volcano's --node-selector lets it see."""
        selector, nodes = self.configuration.get("nodeSelector"), self.state.records["node"].values()
        return [
            node
            for node in nodes
            if not selector or any(f"{key}:{value}" in selector for key, value in node.data["labels"].items())
        ]

    @cached_property
    def total(self) -> Amounts:
        return summed(node.data["allocatable"] for node in self.nodes)

    @cached_property
    def down_nodes(self) -> list[Record]:
        """NotReady or cordoned."""
        return [node for node in self.nodes if node.state != "Ready"]

    @cached_property
    def used(self) -> defaultdict[str, Amounts]:
        """By node."""
        requests = defaultdict(list)
        for pod in self.state.holding_pods():
            requests[pod.data.get("node", "")].append(pod.data["request"])
        return defaultdict(dict, {node: summed(parts) for node, parts in requests.items()})

    @cached_property
    def usable_total(self) -> Amounts:
        """What pods hold or can be given: of a node that is down, only what is still in use."""
        return summed([self.free_on(self.usable_by(None)), *(self.used[node.name] for node in self.nodes)])

    def usable_by(self, pod: Record | None) -> frozenset[str]:
        """The Ready nodes that its selectors and tolerations allow."""
        template = self.state.template(pod) if pod else None
        rules = template.node_rules if template else ""
        if rules not in self._usable:
            ready = (node for node in self.nodes if node.state == "Ready")
            allowed = (node for node in ready if not template or template.may_use(self.state.node(node)))
            self._usable[rules] = frozenset(node.name for node in allowed)
        return self._usable[rules]

    def free(self, node: str) -> Amounts:
        record, used = self.state.records["node"][node], self.used[node]
        return {name: free_on(record.state, n, used.get(name, 0)) for name, n in record.data["allocatable"].items()}

    def free_on(self, nodes: frozenset[str]) -> Amounts:
        if nodes not in self._free:
            self._free[nodes] = summed(map(self.free, sorted(nodes)))
        return self._free[nodes]

    @cached_property
    def overdrawn(self) -> dict[str, dict[str, float]]:
        """By resource, then by node: what its pods hold beyond what it now offers."""
        found: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for node in self.nodes:
            for name, amount in self.used[node.name].items():
                if (beyond := amount - node.data["allocatable"].get(name, 0)) > SLACK:
                    found[name][node.name] = beyond
        return dict(found)

    def evictable_on(self, nodes: frozenset[str]) -> dict[str, Amounts]:
        """By queue: what it holds there in pods that only its share keeps from reclaim."""
        if nodes not in self._evictable_on:
            self._evictable_on[nodes] = {
                queue: summed(pod.data["request"] for pod in pods if pod.data["node"] in nodes)
                for queue, pods in self._evictable.items()
            }
        return self._evictable_on[nodes]

    @cached_property
    def _evictable(self) -> dict[str, list[Record]]:
        # Either of these may protect any pod, by figures that a state does not have.
        if self.plugin("pdb", "enableReclaimable") or self.plugin("cdp", "enableReclaimable"):
            return {}
        gang = self.plugin("gang", "enableReclaimable")
        keeps_gangs = gang is not None and gang in self.tier_of(self.share_plugin or "")
        return {
            name: [pod for pod in (self._above_minimum(pods) if keeps_gangs else pods) if self._is_unprotected(pod)]
            for name, pods in self.running.items()
            if name in self.queues and self.is_reclaimable(self.queues[name])
        }

    def _above_minimum(self, pods: list[Record]) -> list[Record]:
        by_group = defaultdict(list)
        for pod in pods:
            by_group[pod.data["group"] or ""].append(pod)
        groups = self.state.records["podgroup"]
        return [pod for name, members in by_group.items() for pod in members[groups[name].data["minMember"] :]]

    def _is_unprotected(self, pod: Record) -> bool:
        template = self.state.template(pod)
        is_critical = pod.namespace == "kube-system" or (template.priority_class or "").startswith("system-")
        is_marked = (template.labels | template.annotations).get("volcano.sh/preemptable") == "false"
        return pod.state == "Running" and not (is_critical or is_marked)
