"""How close together a job and each of its sub-groups must be, and where their placed pods already tie them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from scheduler_core.model.resources import Resources
from scheduler_core.model.specs import NetworkTopology
from scheduler_core.scheduler.cache.hypernodes import HyperNode, HyperNodeTree
from scheduler_core.scheduler.cache.jobs import Job, SubGroup, Task, total_request
from scheduler_core.scheduler.cache.statuses import BOUND, EVICTED, RUNNING
from scheduler_core.scheduler.cache.view import LedgerView

_BOUND_AT_OPEN = (BOUND, RUNNING, EVICTED)


@dataclass
class AllocatedHyperNodes:
    """A job's state: the lowest HyperNodes that hold its placed pods."""

    names: dict[str | None, str] = field(default_factory=dict)  # by sub-group; None stands for the whole job
    so_far: HyperNode | None = None  # while allocate places one of its sub-jobs


@dataclass(frozen=True)
class HyperNodeSearch:
    """A request for the HyperNodes in which to try a job or one of its subjobs."""

    job: Job
    within: HyperNode
    highest_tier: int | None  # None sets no limit
    allocated_in: HyperNode | None  # where it has pods already
    need: Resources
    evicting: bool = False

    def low_enough(self) -> list[HyperNode]:
        """Those that the limit allows. Pods that are placed confine the rest to the largest such one around them."""
        limit = self.within.tier if self.highest_tier is None else self.highest_tier
        top = self.within
        if self.allocated_in:
            reach = [ancestor for ancestor in self.allocated_in.lineage() if ancestor.tier <= limit]
            if reach and top in reach[-1].lineage():
                top = reach[-1]
            elif not reach or reach[-1] not in top.lineage():
                return []
        return [hypernode for hypernode in top.subtree() if hypernode.tier <= limit]


@dataclass(eq=False)
class SubJob:
    """What is placed in one HyperNode at one go: a sub-group or, in a job that has none, all of its tasks."""

    job: Job
    subgroup: SubGroup | None
    highest_tier: int | None
    allocated_in: HyperNode | None = None

    @property
    def name(self) -> str:
        return self.subgroup.name if self.subgroup else ""

    @property
    def tasks(self) -> Collection[Task]:
        return (self.subgroup or self.job).tasks

    def search(self, within: HyperNode, evicting: bool = False) -> HyperNodeSearch:
        """Volcano wants room for all of its pending pods, not just for its minimum."""
        pending = total_request(task for task in self.tasks if task in self.job.pending)
        return HyperNodeSearch(self.job, within, self.highest_tier, self.allocated_in, pending, evicting)


class JobTopology:
    def __init__(self, ledger: LedgerView, job: Job) -> None:
        self.job, self.tree = job, ledger.hypernodes
        loosest = self.tree.root.tier if ledger.policies.soft_topology_as_hard else None
        self.highest_tier = _highest_tier(self.tree, stated_topology(job, None), loosest)
        if loosest is not None and self.highest_tier is not None:
            loosest = self.highest_tier
        self.subjobs = {
            subgroup: SubJob(job, subgroup, _highest_tier(self.tree, stated_topology(job, subgroup), loosest))
            for subgroup in list[SubGroup | None](job.subgroups.values()) or [None]
        }
        stated = [found for one in (None, *self.subjobs) if (found := stated_topology(job, one)) is not None]
        self.has_topology, self.is_soft = bool(stated), any(found.get("mode") == "soft" for found in stated)
        self.has_limit = self.highest_tier is not None or any(p.highest_tier is not None for p in self.subjobs.values())
        self.allocated_in: HyperNode | None = None
        self._recall(ledger)

    def search(self, evicting: bool = False) -> HyperNodeSearch:
        need = self.job.min_resources or {}
        return HyperNodeSearch(self.job, self.tree.root, self.highest_tier, self.allocated_in, need, evicting)

    def split(self, tasks: Iterable[Task]) -> dict[SubJob, list[Task]]:
        split: dict[SubJob, list[Task]] = {}
        for task in tasks:
            split.setdefault(self.subjobs[task.subgroup], []).append(task)
        return split

    def remember(self) -> None:
        found = [(None, self.allocated_in), *((one.name, one.allocated_in) for one in self.subjobs.values())]
        self.job.state(AllocatedHyperNodes).names = {key: hypernode.name for key, hypernode in found if hypernode}

    def _recall(self, ledger: LedgerView) -> None:
        """A HyperNode is forgotten with its last pod. One that is not known, as in a dump, is found from the pods."""
        names, tree, index = self.job.state(AllocatedHyperNodes).names, self.tree, ledger.nodes.index
        self.allocated_in = tree.by_name.get(names.get(None, "")) if self.job.allocated else None
        for subjob in self.subjobs.values():
            nodes = [index[one.node] for one in subjob.tasks if one.status in _BOUND_AT_OPEN and one.node in index]
            has_pods = nodes or (subjob.subgroup or self.job).allocated
            subjob.allocated_in = tree.by_name.get(names.get(subjob.name, "")) if has_pods else None
            if nodes and not subjob.allocated_in and stated_topology(self.job, subjob.subgroup) is not None:
                subjob.allocated_in, self.allocated_in = tree.lowest_around(nodes), None
        if not self.allocated_in:
            for subjob in self.subjobs.values():
                if subjob.allocated_in:
                    self.allocated_in = subjob.allocated_in.joined_with(self.allocated_in)


def has_network_topology(job: Job) -> bool:
    return bool(job.podgroup.network_topology) or any(one.get("networkTopology") for one in job.subgroup_policies)


def stated_topology(job: Job, subgroup: SubGroup | None) -> NetworkTopology | None:
    """Pods that no sub-group policy claims go by their job's."""
    return subgroup.policy.get("networkTopology") if subgroup and subgroup.policy else job.podgroup.network_topology


def _highest_tier(tree: HyperNodeTree, topology: NetworkTopology | None, loosest: int | None) -> int | None:
    """A soft topology is a hard one with the loosest limit, if it has any: low tiers are still tried first."""
    if topology is None:
        return None
    if topology.get("mode") == "soft":
        return loosest
    return topology.get("highestTierAllowed", tree.tier_named.get(topology.get("highestTierName", "")))
