"""The causes that stand behind Volcano's messages. Each has a scenario: in `examples/`, or its known trap's."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypedDict

from scheduler_core.analysis.traps import TRAPS

_EXAMPLES = Path(__file__).parent / "examples"


class PossibleCauseJson(TypedDict):
    name: str
    title: str
    remedy: str
    thread: str | None
    example: str


@dataclass(frozen=True)
class PossibleCause:
    name: str
    title: str
    remedy: str
    phase: Literal["Pending", "Inqueue", None] = None  # the only one that it leaves a waiting PodGroup in
    needs_volcano: bool = True  # it cannot hold a pod of kube-scheduler's

    @property
    def thread(self) -> str | None:
        return TRAPS[self.name].thread if self.name in TRAPS else None

    @property
    def example(self) -> str:
        return TRAPS[self.name].example if self.name in TRAPS else (_EXAMPLES / f"{self.name}.yaml").read_text("utf-8")

    def to_json(self) -> PossibleCauseJson:
        return {
            "name": self.name,
            "title": self.title,
            "remedy": self.remedy,
            "thread": self.thread,
            "example": self.example,
        }


def _at_enqueue(name: str, title: str, remedy: str) -> PossibleCause:
    return PossibleCause(name, title, remedy, "Pending")


def _once_enqueued(name: str, title: str, remedy: str) -> PossibleCause:
    return PossibleCause(name, title, remedy, "Inqueue")


def _on_nodes(name: str, title: str, remedy: str) -> PossibleCause:
    return PossibleCause(name, title, remedy, "Inqueue", needs_volcano=False)


def _trap(name: str, remedy: str, phase: Literal["Pending", "Inqueue", None] = None) -> PossibleCause:
    return PossibleCause(name, TRAPS[name].title, remedy, phase)


CAUSES = {
    cause.name: cause
    for cause in (
        _at_enqueue("queue-full", "Other jobs hold the queue's capability", "Wait for them, or raise the capability."),
        _at_enqueue(
            "larger-than-queue", "The job needs more than the queue's capability", "Raise it, or request less."
        ),
        _at_enqueue(
            "queue-limit-is-cluster",
            "The cluster is full, which also limits a queue that has no capability",
            "Wait, or add nodes.",
        ),
        _at_enqueue(
            "others-guarantees",
            "Other queues' guarantees are kept free, even when idle",
            "Lower those guarantees, or add nodes.",
        ),
        _at_enqueue(
            "cluster-full", "What runs and this job exceed the cluster times overcommit-factor", "Wait, or add nodes."
        ),
        _at_enqueue(
            "resource-on-no-node",
            "No node offers a resource that the job needs",
            "Check the resource's name, and the device plugin.",
        ),
        _at_enqueue(
            "enqueued-job-reserves",
            "An enqueued job that can never start keeps its minResources reserved",
            "Delete that job, or its leftover PodGroup.",
        ),
        _at_enqueue(
            "namespace-quota", "The job's minResources exceed the namespace's ResourceQuota", "Raise the quota."
        ),
        _at_enqueue(
            "pods-not-enqueued",
            "The pods were made without waiting for their PodGroup, which is not enqueued",
            "Read the PodGroup's events, which name the vote that refused it.",
        ),
        _trap("enqueue-before-reclaim", "Turn off the enqueue vote that refuses it.", "Pending"),
        _trap("eaten-guarantee", "Give the other queues capabilities that leave the guarantee free."),
        _trap("lost-devices", "Repair or drain the node that has lost the device."),
        _trap("quota-counts-twice", "Turn off the resourcequota plugin's enqueue vote.", "Pending"),
        _once_enqueued("quota-refuses-pods", "A ResourceQuota refuses the pods", "Raise the quota, or end other pods."),
        _once_enqueued(
            "podgroup-without-pods",
            "No pod names the PodGroup, or its pods are gone",
            "Check the pods' group-name annotation, or delete the PodGroup.",
        ),
        _once_enqueued(
            "too-few-pods", "Fewer pods exist than the gang's minimum", "Create the others, or lower the minimum."
        ),
        _trap("stalled-rollout", "Raise maxSurge to the gang's minimum.", "Inqueue"),
        _once_enqueued(
            "share-spent", "The queue holds all that it deserves", "Wait, or raise the queue's weight or capability."
        ),
        _once_enqueued(
            "gang-beyond-share", "The queue's share holds only part of the gang", "Raise its weight or capability."
        ),
        _trap("dead-nodes-in-shares", "Bring those nodes back, or delete them."),
        _on_nodes("nodes-full", "Other pods hold what it needs", "Wait for them, or add nodes."),
        _on_nodes("fragmented", "There is enough in all, but on no single node", "Move pods, or enable binpack."),
        _on_nodes(
            "larger-than-any-node", "The pod needs more than any node has", "Request less, or add a larger node."
        ),
        _once_enqueued(
            "gang-partly-fits", "Only part of the gang fits, so none of it starts", "Add room, or lower the minimum."
        ),
        _on_nodes("taint", "The pod does not tolerate a node's taint", "Add a toleration, or remove the taint."),
        _on_nodes(
            "selector", "No node has the labels that the pod selects", "Correct its nodeSelector or node affinity."
        ),
        _on_nodes("cordoned", "The nodes are cordoned", "Uncordon them."),
        _on_nodes("pod-limit", "The nodes run as many pods as they may", "End other pods, or raise maxPods."),
        _on_nodes("host-port", "Another pod has the host port", "Use another port, or add nodes."),
        _on_nodes("pod-affinity", "No pod runs that its affinity asks for", "Start that pod, or relax the rule."),
        _on_nodes("anti-affinity", "An anti-affinity rule keeps it from other pods", "Relax the rule, or add nodes."),
        _on_nodes(
            "spread", "The only nodes with room would exceed its maxSkew", "Add room in the other zones, or relax it."
        ),
        _trap("predicate-error-cache", "Set predicateErrorCacheEnable to false for allocate.", "Inqueue"),
        _on_nodes("claim-missing", "Its PersistentVolumeClaim does not exist", "Create the claim."),
        _on_nodes("claim-unbound", "No volume is bound to its claim", "Provide a volume, or check the StorageClass."),
        _on_nodes("volume-elsewhere", "Its volume cannot be reached from the nodes", "Add a node where the volume is."),
        _once_enqueued("waits-for-victims", "Pods that were evicted for it are still terminating", "Wait for them."),
        _trap("stuck-terminating", "Find out why that pod does not stop, or force-delete it.", "Inqueue"),
        PossibleCause(
            "extra-pods-wait", "The job has its minimum, and there is no room for the rest", "Wait, or add nodes."
        ),
        PossibleCause(
            "extra-pods-beyond-share",
            "The job has its minimum, and its queue may hold no more",
            "Raise the queue's weight or capability.",
        ),
        _once_enqueued(
            "gang-protects",
            "The gang plugin keeps a job from being evicted below its minimum",
            "Lower that job's minimum, or set gang's enablePreemptable to false.",
        ),
        _once_enqueued(
            "priority-protects", "The running jobs' priority is not lower", "Give the job a higher PriorityClass."
        ),
        _trap("deserved-devices-only", "Add cpu and memory to the queue's deserved."),
        PossibleCause(
            "preempted",
            "A job of higher priority in the same queue needed the room",
            "Raise its priority, or add nodes.",
        ),
        PossibleCause("gang-evicted", "Its pods were evicted or deleted", "Read the pods' events for who did it."),
        PossibleCause(
            "preempted-by-drf",
            "drf gave the room to a job with a smaller share, whatever its priority",
            "Set drf's enablePreemptable to false.",
        ),
        PossibleCause(
            "reclaimed", "Its queue held more than it deserves", "Raise the queue's share, or make it not reclaimable."
        ),
        PossibleCause(
            "reclaimed-within-share",
            "An earlier tier decided, so the queue's share was never looked at",
            "Put capacity or proportion in the first tier that has a say in reclaim.",
        ),
        PossibleCause(
            "default-scheduler",
            "The pod does not name Volcano as its scheduler",
            "Set schedulerName: volcano, if Volcano is to schedule it.",
            needs_volcano=False,
        ),
        PossibleCause("queue-missing", "The queue does not exist", "Create it, or correct its name."),
        PossibleCause("queue-closed", "The queue is closed", "Open it, or name another."),
        PossibleCause("queue-not-leaf", "The queue has children", "Name one of them."),
        _trap("guarantees-crash", "Lower the guarantees to what the cluster has, or upgrade."),
        _trap("hierarchy-stops", "Keep each queue's limits within its parent's, or upgrade."),
    )
}
