"""The roles of a workload's pods, and where in its manifest each takes its annotations."""

from collections.abc import Mapping

from scheduler_core.controllers.operators.ray import SUBMITTER
from scheduler_core.manifests.kinds import kind_of
from scheduler_core.model.objects import Body, dig

# Their pods never end by themselves.
SERVICES = frozenset({"deployment", "replicaset", "statefulset", "raycluster", "leaderworkerset"})
_REPLICA_SPECS = {"pytorchjob": "pytorchReplicaSpecs", "tfjob": "tfReplicaSpecs", "mpijob": "mpiReplicaSpecs"}
REPLAYED = frozenset({*SERVICES, *_REPLICA_SPECS, "pod", "job", "vcjob", "trainjob", "rayjob", "sparkapplication"})
_ROLE_LABELS = {
    **dict.fromkeys(_REPLICA_SPECS, ("training.kubeflow.org/replica-type", "training.kubeflow.org/job-role")),
    "trainjob": ("jobset.sigs.k8s.io/replicatedjob-name",),
    "rayjob": ("ray.io/node-type",),
    "sparkapplication": ("spark-role",),
}
_TRAINER = "node"


def kind_name(manifest: Body) -> str:
    kind = kind_of(manifest.get("apiVersion", ""), manifest.get("kind", ""))
    return kind.name if kind else ""


def role_of(pod: Body, kind: str) -> str:
    """Within a workload of that kind. The only role of a Pod or a Job is the empty one, as is Ray's submitter."""
    if kind == "vcjob":
        return dig(pod, "metadata", "annotations", "volcano.sh/task-spec") or ""
    labels = dig(pod, "metadata", "labels") or {}
    return next((str(labels[key]).lower() for key in _ROLE_LABELS.get(kind, ()) if key in labels), "")


def templates_of(manifest: Body, seen: Mapping[str, object]) -> dict[str, Body]:
    """By role, those whose pods end. Adds to the manifest the ones that it leaves to its operator.

    `seen` has the roles that its pods are known to have.
    """
    kind, spec = kind_name(manifest), manifest.setdefault("spec", {})
    if kind == "pod":
        return {"": manifest}
    if kind == "job":
        return {"": spec.setdefault("template", {})}
    if kind == "vcjob":
        tasks = enumerate(spec.get("tasks", ()))
        return {task.get("name") or f"default{index}": task.setdefault("template", {}) for index, task in tasks}
    if kind in _REPLICA_SPECS:
        roles = spec.get(_REPLICA_SPECS[kind], {})
        return {role.lower(): one.setdefault("template", {}) for role, one in roles.items()}
    if kind == "sparkapplication":  # a role takes its annotations as a template's metadata does
        return {role: {"metadata": spec.setdefault(role, {})} for role in ("driver", "executor")}
    if kind == "trainjob":
        overrides: dict[str, Body] = {role: {"targetJobs": [{"name": role}]} for role in (*seen, _TRAINER) if role}
        spec.setdefault("podTemplateOverrides", []).extend(overrides.values())
        return overrides
    if kind == "rayjob" and spec.get("submissionMode", "K8sJobMode") == "K8sJobMode":
        return {"": spec.setdefault("submitterPodTemplate", {"spec": {"containers": [SUBMITTER]}})}
    if kind == "rayjob" and (head := dig(spec, "rayClusterSpec", "headGroupSpec", "template")):
        return {"head": head}
    return {}


def queue_of(manifest: Body) -> str:
    """The one that it names, if any."""
    places = (
        ("spec", "queue"),
        ("spec", "runPolicy", "schedulingPolicy", "queue"),
        ("spec", "schedulingPolicy", "queue"),
        ("spec", "batchSchedulerOptions", "queue"),
        ("metadata", "labels", "volcano.sh/queue-name"),
        *(
            (*holder, "annotations", "scheduling.volcano.sh/queue-name")
            for holder in (("spec", "template", "metadata"), ("spec",), ("metadata",))
        ),
    )
    return next(filter(None, (dig(manifest, *place) for place in places)), "")
