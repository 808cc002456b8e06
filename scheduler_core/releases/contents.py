"""What each release ships: its default configuration, and the names that a configuration or a manifest may use."""

from typing import Literal, NamedTuple

from scheduler_core.releases.switch import Version, version_name

# An argument is OWNER:NAME, as is a flag that only one plugin lacks. A field or a bound is KIND:PATH.
Noun = Literal["action", "plugin", "argument", "flag", "leniency", "kind", "field", "bound", "policy", "job plugin"]
Table = dict[Version, dict[Noun, str]]  # names are parted by white space

QUOTED_BOOLEANS, UNKNOWN_ACTIONS = "quoted-booleans", "unknown-actions"  # what a configuration gets away with


def _of(owner: str, names: str, prefix: str = "") -> str:
    return "".join(f" {owner}:{prefix}{name} " for name in names.split())


_POD = "spec.tasks[].template.spec."
_TERMS = (
    "requiredDuringSchedulingIgnoredDuringExecution[]",
    "preferredDuringSchedulingIgnoredDuringExecution[].podAffinityTerm",
)
_LABEL_KEYS = " ".join(
    f"affinity.{side}.{term}.{keys}"
    for side in ("podAffinity", "podAntiAffinity")
    for term in _TERMS
    for keys in ("matchLabelKeys", "mismatchLabelKeys")
)

# Whatever is in neither table is in every release.
_CAME: Table = {
    (1, 8, 0): {
        "argument": _of("predicates", "NodeAffinityEnable TaintTolerationEnable NodePortsEnable", "predicate.")
        + _of("predicates", "PodAffinityEnable PodTopologySpreadEnable NodeVolumeLimitsEnable", "predicate.")
        + _of("predicates", "VolumeZoneEnable VGPUEnable NodeLockEnable", "predicate."),
        "flag": "enabledOverused enabledAllocatable",
        "kind": "jobflow jobtemplate",
    },
    (1, 8, 1): {"field": _of("vcjob", "schedulingGates resourceClaims", _POD)},
    (1, 9, 0): {
        "plugin": "capacity deviceshare nodegroup pdb",
        "flag": "enablePreemptive",
        "field": _of("queue", "spec.deserved spec.parent")
        + _of("vcjob", f"initContainers[].restartPolicy {_LABEL_KEYS}", _POD),
    },
    (1, 10, 0): {
        "argument": " ".join(f"{action}:predicateErrorCacheEnable" for action in ("allocate", "backfill", "preempt")),
        "field": "queue:spec.priority",
    },
    (1, 11, 0): {
        "flag": "capacity:enableHierarchy",
        "bound": "Job:spec.tasks[].topologyPolicy JobFlow:spec.jobRetainPolicy",
        "policy": "RestartPod PodPending",
    },
    (1, 12, 0): {
        "plugin": "network-topology-aware",
        "argument": _of("predicates", "VolumeBindingEnable DynamicResourceAllocationEnable", "predicate.")
        + _of("predicates", "weight shape bindTimeoutSeconds", "volumebinding.")
        + _of("deviceshare", "KnownGeometriesCMName KnownGeometriesCMNamespace", "deviceshare."),
        "flag": "enabledHyperNodeOrder",
        "leniency": UNKNOWN_ACTIONS,
        "kind": "hypernode",
        "field": f"vcjob:spec.networkTopology podgroup:spec.networkTopology vcjob:{_POD}resources",
        "bound": "Queue:spec.weight",
    },
    (1, 12, 3): {"job plugin": "hcclrank"},
    (1, 13, 0): {
        "plugin": "resource-strategy-fit",
        "argument": _of("preempt", "enableTopologyAwarePreemption topologyAwarePreemptWorkerNum")
        + _of("preempt", "minCandidateNodesPercentage minCandidateNodesAbsolute maxCandidateNodesAbsolute")
        + _of("extender", "managedResources", "extender.")
        + "nodegroup:strict",
        "flag": "nodegroup:enableHierarchy",
        "kind": "cronvcjob",
        "job plugin": "ray",
    },
    (1, 14, 0): {
        "argument": _of("network-topology-aware", "cpu memory resources resources.", "hypernode.binpack.")
        + _of("network-topology-aware", "enable fading", "hypernode.binpack.normal-pod.")
        + _of("deviceshare", "AscendMindClusterVNPUEnable AscendHAMiVNPUEnable", "deviceshare.")
        + "predicates:dynamicresources.filterTimeoutSeconds reclaim:predicateErrorCacheEnable",
        "flag": "enabledSubJobReady enabledSubJobPipelined enabledSubJobOrder enabledHyperNodeGradient",
        "field": _of("vcjob", "spec.tasks[].partitionPolicy spec.networkTopology.highestTierName")
        + _of("podgroup", "spec.subGroupPolicy spec.networkTopology.highestTierName")
        + "queue:spec.dequeueStrategy hypernode:spec.tierName",
        "bound": _of(
            "Job", "priorityClassName schedulerName tasks tasks[].maxRetry networkTopology.highestTierAllowed", "spec."
        )
        + _of("PodGroup", "queue minMember networkTopology.highestTierAllowed", "spec.")
        + "Queue:spec.priority Queue:spec.parent HyperNode:spec.tier"
        + _of("HyperNode", "exactMatch.name regexMatch.pattern", "spec.members[].selector."),
        "policy": "RestartPartition",
    },
    (1, 15, 0): {
        "action": "gangpreempt gangreclaim",
        "argument": _of("capacity", "DynamicResourceAllocationEnable DRAConsumableCapacityEnable", "capacity.")
        + "capacity:ancestorReclaimLevel nodegroup:enablePreferredOrder deviceshare:deviceshare.GPUExclusiveRules "
        + "network-topology-aware:hypernode.gradient.evict.max-hypernodes",
        "leniency": QUOTED_BOOLEANS,
    },
}
_WENT: Table = {
    (1, 8, 0): {"flag": "enableNamespaceOrder"},
    (1, 9, 0): {
        "argument": _of("predicates", "GPUSharingEnable GPUNumberEnable VGPUEnable NodeLockEnable", "predicate.")
        + "nodeorder:selectorspread.weight"
    },
    (1, 13, 0): {"argument": _of("predicates", "ProportionalEnable resources resources.", "predicate.")},
    (1, 14, 0): {"leniency": UNKNOWN_ACTIONS},
}

_INSTALLED = """\
actions: "enqueue, allocate, backfill"
tiers:
- plugins:
  - name: priority
  - name: gang
    enablePreemptable: false
  - name: conformance
- plugins:
  - name: overcommit
  - name: drf
    enablePreemptable: false
  - name: predicates
  - name: {queue_plugin}
  - name: nodeorder
  - name: binpack
"""
# The scheduler's own, in every release. It runs with this if the first configuration that it reads is rejected.
BUILT_IN_CONFIGURATION = """\
actions: "enqueue, allocate, backfill"
tiers:
- plugins: [{name: priority}, {name: gang}, {name: conformance}]
- plugins: [{name: overcommit}, {name: drf}, {name: predicates}, {name: proportion}, {name: nodeorder}]
"""


def _by_name(table: Table) -> dict[tuple[Noun, str], Version]:
    return {
        (noun, name): version for version, row in table.items() for noun, names in row.items() for name in names.split()
    }


CAME, WENT = _by_name(_CAME), _by_name(_WENT)


class Contents(NamedTuple):
    version: Version

    @property
    def default_configuration(self) -> str:
        """That of the release's installer."""
        return _INSTALLED.format(queue_plugin="capacity" if self.version[:2] == (1, 10) else "proportion")

    def lacks(self, noun: Noun, name: str) -> str | None:
        """Why, if this release lacks what another has: "came in Volcano v1.9.0"."""
        if (came := CAME.get((noun, name))) and self.version < came:
            return f"came in Volcano {version_name(came)}"
        if (went := WENT.get((noun, name))) and self.version >= went:
            return f"was removed in Volcano {version_name(went)}"
        return None

    def lacking(self, noun: Noun) -> list[str]:
        return [name for kind, name in CAME | WENT if kind == noun and self.lacks(noun, name)]
