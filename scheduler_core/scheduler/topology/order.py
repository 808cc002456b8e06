"""The order in which a job's sub-jobs are placed."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from scheduler_core.scheduler.framework.tiers import Tiers
from scheduler_core.scheduler.placement.job_topology import JobTopology, SubJob


def subjob_order(tiers: Tiers, topology: JobTopology) -> Callable[[SubJob], tuple[Any, ...]]:
    """A sort key. As many unready sub-groups as each policy's minSubGroups still lacks go first."""
    job = topology.job
    lacking = Counter({policy.get("name"): policy.get("minSubGroups") or 0 for policy in job.subgroup_policies})
    ready_first = sorted(
        job.subgroups.values(), key=lambda one: (not tiers.gang_ready(job, one), tiers.subgroup_key(one))
    )
    needed = set()
    for subgroup in ready_first:
        policy = subgroup.policy.get("name")
        if subgroup.policy and lacking[policy] > 0 and not tiers.gang_ready(job, subgroup):
            needed.add(topology.subjobs[subgroup])
        lacking[policy] -= 1
    return lambda subjob: (subjob not in needed, subjob.subgroup and tiers.subgroup_key(subjob.subgroup))
