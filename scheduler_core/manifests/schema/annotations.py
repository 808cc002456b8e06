"""The annotations that bear on scheduling. The value of any other is blanked."""

import re

from scheduler_core.manifests.schema.fields import Mapped, Text, duration
from scheduler_core.model.pools import BOOT_TAKES, MAX_COUNT, MIN_COUNT
from scheduler_core.model.real import REAL_ANNOTATION, Real


def _whole_number(text: str) -> None:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise ValueError(f"{text!r} is not a whole number of 0 or more")


def _stop_time(text: str) -> None:
    if text not in ("never", "grace-period"):
        duration(text)


# Those that are checked, and that the editor offers.
DESCRIBED = {
    "playground/at": Text("When it is created, such as 90s.", parse=duration),
    "playground/count": Text("Makes this many, named NAME-0, NAME-1 and so on.", parse=_whole_number),
    "playground/every": Text("The time between those copies.", parse=duration),
    MIN_COUNT: Text("The autoscaler keeps at least this many of these nodes; 0 if absent.", parse=_whole_number),
    MAX_COUNT: Text("The autoscaler adds these nodes up to this many.", parse=_whole_number),
    BOOT_TAKES: Text("From a scale-up to the node being Ready.", parse=duration),
    "playground/start-takes": Text("From bound to Running.", parse=duration),
    "playground/run-for": Text("From Running to exit; for ever if absent.", parse=duration),
    "playground/exit-code": Text(
        "How its containers then end; restartPolicy decides what follows.", parse=_whole_number
    ),
    "playground/stop-takes": Text("From deleted to gone: a duration, `grace-period` or `never`.", parse=_stop_time),
    "playground/stop-exit-code": Text("How a deleted pod's containers end; any but 0 fails it.", parse=_whole_number),
    "playground/volume-topology": Text("The node label that a StorageClass's new volumes are tied to, or `none`."),
    "playground/assumed": Text("Marks what was filled in for a missing object; no command writes it.", "true"),
    REAL_ANNOTATION: Text("Written by `import`: what really happened to the job.", parse=Real.parse),
    "scheduling.k8s.io/group-name": Text("The PodGroup that this pod belongs to."),
    "scheduling.volcano.sh/queue-name": Text("The queue of the PodGroup that is made for this pod."),
    "scheduling.volcano.sh/group-min-member": Text("The minMember of the PodGroup that is made for this workload."),
    "volcano.sh/preemptable": Text("Whether preempt and reclaim may evict it.", "true false"),
    "volcano.sh/cooldown-time": Text("How long the cdp plugin protects it after it starts."),
    "sla-waiting-time": Text("How long it may wait before the sla plugin lets it in."),
}


def _keys(domain: str, names: str) -> list[str]:
    return [f"{domain}/{name}" for name in names.split()]


# Their values hold the names of objects, tasks or labels.
NAMING = frozenset(
    [
        "scheduling.k8s.io/group-name",
        "leaderworkerset.sigs.k8s.io/exclusive-topology",
        "kubernetes.io/config.mirror",
        "playground/volume-topology",
        "cluster-autoscaler.kubernetes.io/safe-to-evict-local-volumes",
        "volume.kubernetes.io/selected-node",
        "volume.beta.kubernetes.io/storage-class",
        "scheduler.alpha.kubernetes.io/node-selector",
        *_keys("scheduling.volcano.sh", "group-name queue-name"),
        *_keys(
            "volcano.sh",
            """queue-name job-name job-namespace task-spec hierarchy createdByJobFlow createdByJobTemplate
            job-allocated-hypernode resource-group revocable-zone task-topology-affinity task-topology-anti-affinity
            task-topology-task-order vgpu-node nodegroup-resource-limits""",
        ),
    ]
)
_SETTINGS = [
    "deployment.kubernetes.io/revision",
    "controller.kubernetes.io/pod-deletion-cost",
    "batch.kubernetes.io/job-index-failure-count",
    "storageclass.kubernetes.io/is-default-class",
    *_keys("cluster-autoscaler.kubernetes.io", "safe-to-evict scale-down-disabled pod-scale-up-delay"),
    *_keys("nvidia.com", "use-gputype nouse-gputype"),
    *_keys("scheduling.volcano.sh", "group-min-resources queue-allocation-gate"),
    *_keys(
        "volcano.sh",
        """closed-by-parent hierarchy-weights job-version job-retry-count task-index task-priority partition-id
        sla-waiting-time jdb-min-available jdb-max-unavailable network-topology-mode network-topology-highest-tier
        numa-topology-policy resource-strategy-scoring-type resource-strategy-weight qos-level offline-job-evicting
        oversubscription oversubscription-cpu oversubscription-memory gpu-index gpu-unhealthy-ids node-vgpu-register
        vgpu-ids-new vgpu-mode vgpu-podgroup-policy vgpu-use-gpuuuid vgpu-nouse-gpuuuid""",
    ),
]
KEPT = frozenset([*DESCRIBED, *NAMING, *_SETTINGS])

ANNOTATIONS = Mapped(
    Text(), "Time and pod behaviour go here, as playground/…", DESCRIBED, kept="|".join(map(re.escape, sorted(KEPT)))
)
