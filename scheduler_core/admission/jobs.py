"""Defaults and refusals for Volcano Jobs."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import islice, pairwise

from scheduler_core.admission.comparison import without_empties
from scheduler_core.admission.groups import TIER_TWICE, job_queue_faults, names_tier_twice, with_topology_defaults
from scheduler_core.admission.policies import policy_faults
from scheduler_core.admission.queue_tree import ROOT, children_of
from scheduler_core.admission.refusals import ADMISSION, deny, invalid
from scheduler_core.admission.schemas import check_schema
from scheduler_core.admission.validation.names import DNS_SUBDOMAIN
from scheduler_core.admission.validation.places import Place
from scheduler_core.admission.validation.pods import template_faults
from scheduler_core.manifests.reading.strictness import UNWATCHED_NAMESPACES
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body, dig, given
from scheduler_core.model.pods import CONTAINER_LISTS
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import parse_resources
from scheduler_core.releases import Release

_FRAMEWORKS = ("tensorflow", "mpi", "pytorch", "ray")
_PLUGINS = ("ssh", "env", "svc", "hcclrank", *_FRAMEWORKS)
_MAX_RETRY = 3
_LONGEST_NAME = 63


def admit_job(cluster: Cluster, name: str, body: Body, old: Body | None) -> Body:
    release = cluster.release
    namespace, written = dig(body, "metadata", "namespace"), body.get("spec") or {}
    spec = job_defaults(cluster, namespace, written)
    named = [
        task | {"name": filled["name"]} for task, filled in zip(written.get("tasks") or [], spec["tasks"], strict=True)
    ]
    check_schema(release, "Job.batch.volcano.sh", name, written | {"queue": spec["queue"] or None, "tasks": named})
    if old is None:
        faults = creation_faults(cluster, name, spec)
        deny("job", [fault for fault in faults if namespace not in UNWATCHED_NAMESPACES or not _is_about_queue(fault)])
    else:
        deny("job", list(_update_faults(release, name, spec, job_defaults(cluster, namespace, old["spec"])))[:1])
        if body["spec"].get("minAvailable") == 0:  # defaults are filled in at creation only
            spec["minAvailable"] = 0
    return body | {"spec": spec}


def _is_about_queue(fault: Reason) -> bool:
    return "queue" in fault.facts


def job_defaults(cluster: Cluster, namespace: str | None, spec: Body) -> Body:
    release = cluster.release
    tasks = [_task_defaults(release, task, index) for index, task in enumerate(spec.get("tasks") or [])]
    watched = namespace not in UNWATCHED_NAMESPACES
    spec = spec | {
        "queue": spec.get("queue") or ("default" if watched or release.has("job-queue-in-crd") else ""),
        "schedulerName": spec.get("schedulerName")
        or (cluster.flags.webhook_names[0] if watched else "default-scheduler"),
        "maxRetry": spec.get("maxRetry") or _MAX_RETRY,
        "minAvailable": spec.get("minAvailable") or (sum(task["minAvailable"] for task in tasks) if watched else 0),
        "tasks": tasks,
    }
    plugins = spec.get("plugins") or {}
    if any(framework in plugins for framework in _FRAMEWORKS):
        spec["plugins"] = {"svc": []} | ({"ssh": []} if "mpi" in plugins else {}) | plugins
    return with_topology_defaults(release, spec)


def _task_defaults(release: Release, task: Body, index: int) -> Body:
    replicas, partitions = task.get("replicas") or 0, task.get("partitionPolicy") or {}
    in_partitions = _minimum_in_partitions(release, partitions) if partitions else None
    return task | {
        "name": task.get("name") or f"default{index}",
        "replicas": replicas,
        "minAvailable": given(task.get("minAvailable"), given(in_partitions, replicas)),
        "maxRetry": task.get("maxRetry") or _MAX_RETRY,
    }


def _minimum_in_partitions(release: Release, policy: Body) -> int | None:
    """None where the partitions leave the task's minAvailable free."""
    least: int = (policy.get("minPartitions") or 0) * (policy.get("partitionSize") or 0)
    return None if not least and release.has("min-partitions-optional") else least


def plugin_flag(arguments: list[str] | None, flag: str, default: str) -> str:
    """A job plugin's arguments are Go flags: `--port=22`, or `-port` and `22`."""
    words = [word for argument in arguments or [] for word in str(argument).split("=", 1)]
    values = [value for key, value in pairwise(words) if key in (f"-{flag}", f"--{flag}")]
    return values[-1] if values else default


def creation_faults(cluster: Cluster, name: str, spec: Body) -> Iterator[Reason]:
    release, tasks, plugins = cluster.release, spec["tasks"], spec.get("plugins") or {}
    names = [task["name"] for task in tasks]
    if not tasks:
        yield invalid("spec.tasks", "No task specified in job spec")
        return
    for role in ("master",) if release.has("mpi-worker-optional") else ("master", "worker"):
        if "mpi" in plugins and plugin_flag(plugins["mpi"], role, role) not in names:
            yield invalid("spec.plugins.mpi", f"The specified mpi {role} task was not found")
            return
    if names_tier_twice(spec):
        yield invalid("spec.networkTopology", TIER_TWICE)
    replicas = 0
    for index, task in enumerate(tasks):
        replicas += task["replicas"]
        if task["minAvailable"] > task["replicas"]:
            yield _too_few(task, f"'minAvailable' is greater than 'replicas' in task: {task['name']}, job: {name};")
        if task["name"] in names[:index]:
            yield invalid(f"spec.tasks[{index}].name", f"duplicated task name {task['name']};")
            break
        yield from _task_faults(release, name, task, index)
    if spec["minAvailable"] > replicas:
        message = "job 'minAvailable' should not be greater than total replicas in tasks;"
        yield _too_few({"minAvailable": spec["minAvailable"], "replicas": replicas}, message)
    minimums = sum(task["minAvailable"] for task in tasks)
    if spec["minAvailable"] != minimums and release.has("validate-min-available"):
        message = f"job 'minAvailable' {spec['minAvailable']} differs from the sum of its tasks', {minimums};"
        yield codes.ADMISSION_MIN_AVAILABLE_DIFFERS(
            ADMISSION, {"message": message, "minAvailable": spec["minAvailable"], "taskMinimums": minimums}
        )
    yield from policy_faults(release, spec.get("policies"), "spec.policies")
    for plugin in plugins:
        if plugin not in _PLUGINS or release.contents.lacks("job plugin", plugin):
            yield invalid(f"spec.plugins.{plugin}", f"unable to find job plugin: {plugin};")
    if wrong := next(_volume_errors(spec.get("volumes") or []), None):
        yield invalid("spec.volumes", wrong)
    yield from _queue_faults(cluster, spec["queue"])
    if not _dependencies_resolve(tasks):
        message = "job has dependencies between tasks, but doesn't form a directed acyclic graph(DAG);"
        yield invalid("spec.tasks.dependsOn", message)


def _too_few(counts: Body, message: str) -> Reason:
    task, minimum, replicas = counts.get("name"), counts["minAvailable"], counts["replicas"]
    return codes.ADMISSION_MIN_AVAILABLE(
        ADMISSION, {"message": message, "task": task, "minAvailable": minimum, "replicas": replicas}
    )


def _task_faults(release: Release, job: str, task: Body, index: int) -> Iterator[Reason]:
    yield from policy_faults(release, task.get("policies"), "spec.tasks.policies")
    pod = f"{job}-{task['name']}-{index}"
    if len(pod) > _LONGEST_NAME:
        too_long = f"name part must be no more than {_LONGEST_NAME} characters"
        yield invalid("metadata.name", f"create pod with name {pod} validate failed [{too_long}];")
    for place, fault in enumerate(template_faults(Place(task.get("template"), "template"))):
        message = f"{'' if place else f'spec.task[{index}].'}{fault.message}."
        field, facts = f"spec.tasks[{index}].{fault.facts['field']}", fault.facts
        yield invalid(field, message, facts.get("correction", ""), facts.get("meant"))
    if task.get("topologyPolicy") not in (None, "", "none"):
        yield from islice(_whole_cpu_faults(dig(task, "template", "spec") or {}, index), 1)
    yield from _partition_faults(release, job, task, index)


def _whole_cpu_faults(spec: Body, index: int) -> Iterator[Reason]:
    for place, container in enumerate(one for key in CONTAINER_LISTS for one in spec.get(key) or []):
        cpu = parse_resources(dig(container, "resources", "requests") or dig(container, "resources", "limits")).get(
            "cpu"
        )
        if not cpu or cpu % 1000:
            message = f"the cpu request isn't  an integer in spec.task[{index}] container[{place}]."
            yield invalid(f"spec.tasks[{index}].topologyPolicy", message, "Ask for whole cores in every container.")


def _partition_faults(release: Release, job: str, task: Body, index: int) -> Iterator[Reason]:
    policy = task.get("partitionPolicy")
    if policy is None:
        return
    total, size = (policy.get(key) or 0 for key in ("totalPartitions", "partitionSize"))
    field, where = f"spec.tasks[{index}].partitionPolicy", f"in task: {task['name']}, job: {job}"
    if not total or not size:
        yield invalid(field, f"'{'PartitionSize' if total else 'TotalPartitions'}' must be greater than 0 {where}")
    elif task["replicas"] != total * size:
        yield invalid(field, f"'Replicas' are not equal to TotalPartitions*PartitionSize {where}")
    elif _minimum_in_partitions(release, policy) not in (None, task["minAvailable"]):
        yield invalid(field, f"'MinAvailable' is not equal to MinPartitions*PartitionSize {where}")
    if names_tier_twice(policy):
        yield invalid(f"{field}.networkTopology", TIER_TWICE)


def _volume_errors(volumes: list[Body]) -> Iterator[str]:
    paths = [volume.get("mountPath") for volume in volumes]
    for index, (path, volume) in enumerate(zip(paths, volumes, strict=True)):
        if not path:
            yield "mountPath is required;"
        if path in paths[:index]:
            yield f"duplicated mountPath: {path};"
        if volume.get("volumeClaim") is None and not volume.get("volumeClaimName"):
            yield "either VolumeClaim or VolumeClaimName must be specified;"
        if (claim := volume.get("volumeClaimName")) and volume.get("volumeClaim") is not None:
            yield "conflict: If you want to use an existing PVC, just specify VolumeClaimName."
        if claim and not DNS_SUBDOMAIN.fits(claim):
            yield f"invalid VolumeClaimName {claim} : [{DNS_SUBDOMAIN.rule}]"


def _queue_faults(cluster: Cluster, name: str) -> Iterator[Reason]:
    yield from job_queue_faults(cluster, name)
    if name in cluster.queues and (children := [child.ref for child in children_of(cluster, name)]):
        message = f"can only submit job to leaf queue, queue `{name}` has {len(children)} child queues;"
        message = "can not submit job to root queue;" if name == ROOT else message
        facts: codes.QueueWithChildren = {"message": message, "queue": f"queue/{name}", "children": children}
        yield codes.ADMISSION_QUEUE_NOT_LEAF(ADMISSION, facts)


def _dependencies_resolve(tasks: list[Body]) -> bool:
    if not any("dependsOn" in task for task in tasks):
        return True
    needs = {task["name"]: dig(task, "dependsOn", "name") or [] for task in tasks}
    if any(len(set(names)) < len(names) for names in needs.values()):
        return False
    try:
        return not any(needs.values()) or set(TopologicalSorter(needs).static_order()) == set(needs)
    except CycleError:
        return False


def _update_faults(release: Release, name: str, spec: Body, old: Body) -> Iterator[Reason]:
    for index, task in enumerate(spec["tasks"]):
        if task["minAvailable"] > task["replicas"]:
            yield _too_few(task, f"'minAvailable' must be <= 'replicas' in task: {task['name']}")
        yield from _partition_faults(release, name, task, index)
    replicas = sum(task["replicas"] for task in spec["tasks"])
    if spec["minAvailable"] > replicas:
        message = "job 'minAvailable' must not be greater than total replicas"
        yield _too_few({"minAvailable": spec["minAvailable"], "replicas": replicas}, message)
    if len(spec["tasks"]) != len(old["tasks"]):
        yield codes.ADMISSION_IMMUTABLE(
            ADMISSION, {"message": "job updates may not add or remove tasks", "field": "spec.tasks"}
        )
    now, before = _fixed_fields(spec), _fixed_fields(old)
    for key in now | before:
        if now.get(key) != before.get(key):
            allowed = "`minAvailable`, `tasks[*].replicas under spec` and `PriorityClassName`"
            yield codes.ADMISSION_IMMUTABLE(
                ADMISSION,
                {"message": f"job updates may not change fields other than {allowed}", "field": f"spec.{key}"},
            )


def _fixed_fields(spec: Body) -> Body:
    tasks = [without_empties(task | {"replicas": None, "minAvailable": None}) for task in spec["tasks"]]
    return spec | {"tasks": tasks, "minAvailable": None, "priorityClassName": None}
