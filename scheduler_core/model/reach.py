"""Which jobs a warning leaves undetermined. Every warning's code is listed here, or it reaches them all."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from difflib import get_close_matches
from typing import Any, Literal, cast

from scheduler_core.model.payloads import ReachData


@dataclass(frozen=True)
class Reach:
    """`jobs` chooses, and each other field that is set narrows the choice.

    named: the jobs that `objects` belong to.
    volcano: those with a pod that Volcano has yet to place.
    unplaced: the same, whichever scheduler places it.
    short: those that wait for want of a node that fits.
    all: also those that run.
    """

    jobs: Literal["none", "named", "volcano", "unplaced", "short", "all"]
    objects: tuple[str, ...] = ()  # references
    nodes: tuple[str, ...] = ()  # the pod could use one of them
    resources: tuple[str, ...] = ()  # it asks for one of them
    pods: Literal["", "claims", "guaranteed"] = ""  # it has a volume claim; its QoS class is Guaranteed
    above_nodes: int = 0  # the cluster has more nodes than this

    def to_json(self) -> ReachData:
        stated = {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()}
        return cast(ReachData, {key: value for key, value in stated.items() if value})

    @classmethod
    def from_json(cls, data: ReachData) -> "Reach":
        stated: dict[str, Any] = {key: tuple(one) if isinstance(one, list) else one for key, one in data.items()}
        return cls(**stated)


NO_JOB = Reach("none")
VOLCANOS_JOBS = Reach("volcano")
UNPLACED_JOBS = Reach("unplaced")
EVERY_JOB = Reach("all")

DUMP_DISAGREES = "dump-disagrees"


def jobs_of_objects(*refs: str) -> Reach:
    return Reach("named", refs)


# These say what a cluster does too, what is odd in the input, or what a dump shows the effects of.
_CERTAIN = """
    refused step-skipped step-names-nothing missing mask-changed-outcome changed-release unknown-column
    no-submit not-understood-in-dump stand-in-unused
    odd-quantity odd-resource odd-annotation unknown-field empty-node scheduler-name bypasses-volcano restarts-always
    conf-rejected conf-ignored conf-crash conf-conflict conf-type conf-actions conf-not-in-release conf-unknown-argument
    conf-unknown-field conf-duplicate-plugin duplicate-key
    kind-not-in-release field-not-in-release value-not-in-release effect-not-in-release
    topology-ignored task-topology-ignored vgpu-register-unread patch-ignored
    eviction-loop autoscaler-loop horizon
"""
# These reach nobody by being in the input. The run gives each a reach when, and if, it meets the thing.
_WHERE_MET = f"""
    unsimulated-dra unsimulated-kueue unsimulated-field unsimulated-mig unsimulated-quota unsimulated-kubelet-admission
    unsimulated-second-placement unsimulated-volume-attachment assumed-volumes assumed-nodes
    unsimulated-usage unsimulated-extender unsimulated-numa-aware unsimulated-rescheduling unsimulated-argument
    conf-unknown-plugin conf-unknown-action conf-duplicate-arguments previous-configuration
    scheduler-crash {DUMP_DISAGREES}
"""
# By code. The user may state any of these as an assumption.
ASSUMABLE: dict[str, Reach] = dict.fromkeys(_WHERE_MET.split(), NO_JOB) | {
    "scheduler-flag": VOLCANOS_JOBS,
    "flag-not-in-release": VOLCANOS_JOBS,
    "two-configurations": VOLCANOS_JOBS,
    "not-mounted": VOLCANOS_JOBS,
    "unsimulated-volume-limits": Reach("unplaced", pods="claims"),
    "unsimulated-storage-capacity": Reach("unplaced", pods="claims"),
    "unknown-workload": UNPLACED_JOBS,
    "unknown-kind": UNPLACED_JOBS,
    "not-read": UNPLACED_JOBS,
    "not-understood": UNPLACED_JOBS,
    "changed-not-read": UNPLACED_JOBS,
    "snapshot-gap": UNPLACED_JOBS,
}
REACHES: dict[str, Reach] = dict.fromkeys(_CERTAIN.split(), NO_JOB) | ASSUMABLE


def of_unlisted(kind: str) -> Reach:
    """Of a kind that a snapshot could not list. Pods and PodGroups show what the workloads have made."""
    if kind in ("persistentvolumeclaim", "persistentvolume", "storageclass"):
        return Reach("unplaced", pods="claims")
    if kind in ("queue", "podgroup", "configmap", "hypernode"):
        return VOLCANOS_JOBS
    of_every_pod = ("node", "pod", "namespace", "priorityclass", "resourcequota", "limitrange", "poddisruptionbudget")
    return UNPLACED_JOBS if kind in of_every_pod else NO_JOB


def assumption(code: str) -> str:
    """Raises ValueError unless the code can be assumed."""
    if code not in ASSUMABLE:
        close = get_close_matches(code[:100], ASSUMABLE, n=1) or [one for one in ASSUMABLE if code in one.split("-")]
        hint = f"did you mean {close[0]}?" if close else f"the codes are {', '.join(sorted(ASSUMABLE))}"
        raise ValueError(f"{code[:100]!r} is not the code of an assumption; {hint}")
    return code


def assumptions(codes: Iterable[str]) -> tuple[str, ...]:
    """In one order, so that equal sets are equal."""
    return tuple(sorted(set(codes)))
