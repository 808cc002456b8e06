"""How close together a job and each of its sub-groups must be, and where their placed pods already tie them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from scheduler_core.model.objects import Body
from scheduler_core.model.resources import Resources, add_resources
from scheduler_core.scheduler.jobs import Job, SubGroup
from scheduler_core.scheduler.ledger import Ledger
from scheduler_core.scheduler.tasks import BOUND, EVICTED, RUNNING, Task
from scheduler_core.scheduler.topology.tree import HyperNode, Tree, hypernode_tree

if TYPE_CHECKING:
    from scheduler_core.scheduler.tiers import Tiers

# In a job's memory while allocate places one of its parts: the HyperNode around the pods placed so far.
GROWING_IN = "growing in"
_SPANS = "spans"
_BOUND_AT_OPEN = (BOUND, RUNNING, EVICTED)


@dataclass(frozen=True)
class Search:
    """A request for the HyperNodes in which to try a job or one of its parts."""

    job: Job
    within: HyperNode
    highest_tier: int | None  # None sets no limit
    span: HyperNode | None  # where it has pods already
    need: Resources
    evicting: bool = False

    def low_enough(self) -> list[HyperNode]:
        """Those that the limit allows. Pods that are placed confine the rest to the largest such one around them."""
        limit = self.within.tier if self.highest_tier is None else self.highest_tier
        top = self.within
        if self.span:
            reach = [ancestor for ancestor in self.span.lineage() if ancestor.tier <= limit]
            if reach and top in reach[-1].lineage():
                top = reach[-1]
            elif not reach or reach[-1] not in top.lineage():
                return []
        return [hypernode for hypernode in top.subtree() if hypernode.tier <= limit]

    def batches(self, tiers: "Tiers") -> list[list[HyperNode]]:
        """The first plugin with a say decides. Without one, Volcano pays no heed to the limit."""
        plugins = tiers.at["hypernode_gradients"]
        return plugins[0].hypernode_gradients(self) if plugins else [[self.within]]


@dataclass(eq=False)
class Part:
    """What is placed in one HyperNode at one go: a sub-group or, in a job that has none, all of its tasks."""

    job: Job
    subgroup: SubGroup | None
    highest_tier: int | None
    span: HyperNode | None = None

    @property
    def name(self) -> str:
        return self.subgroup.name if self.subgroup else ""

    @property
    def tasks(self) -> Collection[Task]:
        return (self.subgroup or self.job).tasks

    def search(self, within: HyperNode, evicting: bool = False) -> Search:
        """Volcano wants room for all of its pending pods, not just for its minimum."""
        pending = total_request(task for task in self.tasks if task in self.job.pending)
        return Search(self.job, within, self.highest_tier, self.span, pending, evicting)


class Demands:
    def __init__(self, ledger: Ledger, job: Job) -> None:
        self.job, self.tree = job, hypernode_tree(ledger)
        self.highest_tier = _highest_tier(self.tree, stated_topology(job, None), self.tree.root.tier)
        loosest = self.tree.root.tier if self.highest_tier is None else self.highest_tier
        self.parts = {
            subgroup: Part(job, subgroup, _highest_tier(self.tree, stated_topology(job, subgroup), loosest))
            for subgroup in list[SubGroup | None](job.subgroups.values()) or [None]
        }
        self.has_topology = any(stated_topology(job, one) is not None for one in (None, *self.parts))
        self.has_limit = self.highest_tier is not None or any(p.highest_tier is not None for p in self.parts.values())
        self.span: HyperNode | None = None
        self._recall(ledger)

    def search(self, evicting: bool = False) -> Search:
        need = self.job.min_resources or {}
        return Search(self.job, self.tree.root, self.highest_tier, self.span, need, evicting)

    def split(self, tasks: Iterable[Task]) -> dict[Part, list[Task]]:
        split: dict[Part, list[Task]] = {}
        for task in tasks:
            split.setdefault(self.parts[task.subgroup], []).append(task)
        return split

    def turns(self, tiers: "Tiers") -> Callable[[Part], tuple[Any, ...]]:
        """A sort key for parts. As many unready sub-groups as each policy's minSubGroups still lacks go first."""
        lacking = Counter({policy.get("name"): policy.get("minSubGroups") or 0 for policy in self.job.policies})
        ready_first = sorted(
            self.job.subgroups.values(), key=lambda one: (not tiers.gang_ready(self.job, one), tiers.subgroup_key(one))
        )
        needed = set()
        for subgroup in ready_first:
            policy = subgroup.policy.get("name")
            if subgroup.policy and lacking[policy] > 0 and not tiers.gang_ready(self.job, subgroup):
                needed.add(self.parts[subgroup])
            lacking[policy] -= 1
        return lambda part: (part not in needed, part.subgroup and tiers.subgroup_key(part.subgroup))

    def remember(self) -> None:
        spans: dict[Any, HyperNode | None] = {None: self.span} | {part.name: part.span for part in self.parts.values()}
        self.job.memory[_SPANS] = {key: span.name for key, span in spans.items() if span}

    def _recall(self, ledger: Ledger) -> None:
        """A span lapses with its last pod. One that is not known, as in a dump, is found from where the pods are."""
        names, tree, index = self.job.memory.get(_SPANS, {}), self.tree, ledger.nodes.index
        self.span = tree.by_name.get(names.get(None)) if self.job.holding else None
        for part in self.parts.values():
            nodes = [index[one.node] for one in part.tasks if one.status in _BOUND_AT_OPEN and one.node in index]
            part.span = tree.by_name.get(names.get(part.name)) if nodes or (part.subgroup or self.job).holding else None
            if nodes and not part.span and stated_topology(self.job, part.subgroup) is not None:
                part.span, self.span = tree.lowest_around(nodes), None
        if not self.span:
            for part in self.parts.values():
                self.span = part.span.joined_with(self.span) if part.span else self.span


def stated_topology(job: Job, subgroup: SubGroup | None) -> Body | None:
    """Pods that no sub-group policy claims go by their job's."""
    return (subgroup.policy if subgroup and subgroup.policy else job.podgroup.spec).get("networkTopology")


def total_request(tasks: Iterable[Task]) -> Resources:
    total: Resources = {}
    for task in tasks:
        add_resources(total, task.shape.request)
    return total


def _highest_tier(tree: Tree, topology: Body | None, loosest: int) -> int | None:
    """A soft topology is a hard one with the loosest limit: low tiers are still tried first."""
    if topology is None:
        return None
    if topology.get("mode") == "soft":
        return loosest
    tier: int | None = topology.get("highestTierAllowed", tree.tier_named.get(topology.get("highestTierName")))
    return tier
