"""What Prometheus has kept of a cluster, as a history. Manifests beside it supply what it does not have."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.manifests.missing.objects import priority_of
from scheduler_core.manifests.reading.installation import scheduler_tag
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.durations import format_duration
from scheduler_core.model.flags import Flags
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.model.problems import Problem
from scheduler_core.releases import DEFAULT_RELEASE, resolve_release
from scheduler_core.traces.dumps.cluster import ALWAYS, cluster_of
from scheduler_core.traces.dumps.reading import setting_of
from scheduler_core.traces.history import History, Version
from scheduler_core.traces.lives.jobs import jobs_of
from scheduler_core.traces.lives.life import DATE, uid_of
from scheduler_core.traces.lives.nodes import note_of_removed
from scheduler_core.traces.prometheus.gangs import CREATED, Gangs
from scheduler_core.traces.prometheus.names import Names
from scheduler_core.traces.prometheus.nodes import Nodes
from scheduler_core.traces.prometheus.pods import Pods
from scheduler_core.traces.prometheus.queries import Queries, refusal
from scheduler_core.traces.roles import kind_name, queue_of
from scheduler_core.wording.phrases import counted, listed

_FROM_THE_SERIES = ("node", "daemonset")
_SNAPSHOT = "add a snapshot with -f"


@dataclass(frozen=True)
class _Lack:
    """It leaves the jobs undetermined."""

    what: str
    said: str


def read_prometheus(queries: Queries, stated: Scenario | None, release: str | None) -> History:
    """Raises InputError."""
    scrapes, flags = queries.scrapes, stated.flags if stated else Flags()
    documents = stated.documents if stated else ()
    stated_nodes = [one.body for one in documents if one.kind == "node"]
    names = Names(stated_nodes)
    pods = Pods(queries, names)
    nodes = Nodes(queries, names, stated_nodes, list(pods))
    gangs = Gangs(queries, (pod for pod in pods if not pod.is_daemon), flags.scheduler_names)
    if not any(gang.pods for gang in gangs):
        raise refusal(
            f"none of the {counted(len(list(pods)), 'pod')} is known to be Volcano's; that shows in "
            f"kube_pod_scheduler, in the annotation scheduling.k8s.io/group-name, or in {CREATED}"
        )
    volcano_jobs = {uid_of(one.body): one.body for one in documents if one.kind == "vcjob" and one.dumped}
    lives = [life for number, gang in enumerate(gangs) for life in gangs.lives(gang, number, volcano_jobs)]
    lives += [replace(pod, scheduler=DEFAULT_SCHEDULER).life() for pod in gangs.other_pods]
    found = jobs_of(lives, flags.scheduler_names, scrapes.began, scrapes.ended)

    supplied = [
        one for one in (cluster_of(stated) if stated else ()) if kind_name(one.manifest) not in _FROM_THE_SERIES
    ]
    have = {(kind_name(one.manifest), one.manifest["metadata"]["name"]) for one in supplied}
    queues = sorted({queue_of(job.manifest) or flags.default_queue for job in found.jobs})
    lacking_queues = [name for name in queues if ("queue", name) not in have]
    classes = sorted({pod.priority_class for pod in pods if not pod.is_daemon} - {""})
    lacking_classes = [one for one in classes if ("priorityclass", one) not in have and not one.startswith("system-")]
    guessed = [new_manifest("priorityclass", name) | {"value": priority_of(name, ())} for name in lacking_classes]
    cluster = [
        *nodes.versions,
        *supplied,
        *_queues(queries, lacking_queues),
        *(Version(ALWAYS, one) for one in guessed),
    ]

    kinds = {kind for kind, _ in have}
    lacks = [
        *_lacking_objects(kinds, lacking_queues, guessed),
        *_lacking_series(pods, gangs, nodes, stated_nodes, volcano_jobs),
    ]
    history = History("Jobs from Prometheus", scrapes.began, scrapes.ended, found.jobs, cluster, found.other_pods)
    history = setting_of(stated, history) if stated else history
    release = release or history.release or _release(queries)
    notes = [
        *(Problem("warning", "missing", lack.said) for lack in lacks),
        *_of_the_time(queries),
        *_assumed(gangs, pods, volcano_jobs, found.stand_ins, bool(supplied)),
        *found.notes,
        *note_of_removed(nodes.versions),
        *(note for note in history.notes if note.code != "assumed-release"),
    ]
    if not release:
        message = f"nothing shows Volcano's release, so {DEFAULT_RELEASE} is assumed; --volcano sets it"
        notes.append(Problem("note", "assumed-release", message))
    return replace(
        history,
        gaps=scrapes.gaps,
        notes=notes,
        release=release,
        not_read=[*history.not_read, *(lack.what for lack in lacks)],
    )


def _queues(queries: Queries, names: Sequence[str]) -> Iterator[Version]:
    """The plugin proportion exports the weight of each queue that has jobs."""
    weights: dict[str, list[tuple[int, int]]] = {name: [] for name in names}
    for at, labels, value in queries.changes("volcano_queue_weight") if names else ():
        if value and 1 <= value < 2**31:
            weights.get(labels.get("queue_name", ""), []).append((at, int(value)))
    for name, steps in weights.items():
        for index, (at, weight) in enumerate(sorted(steps) or [(ALWAYS, 1)]):
            yield Version(at if index else ALWAYS, new_manifest("queue", name) | {"spec": {"weight": weight}})


def _release(queries: Queries) -> str | None:
    found = queries.above_zero("kube_pod_container_info", 'image=~".*(vc|volcano)-scheduler.*"')
    tags = [scheduler_tag(one.labels.get("image_spec") or one.labels["image"]) for one in found]
    try:
        return resolve_release(tags[-1]).name if tags and tags[-1] else None
    except ValueError:
        return None


def _lacking_objects(kinds: set[str], queues: Sequence[str], classes: Sequence[Body]) -> Iterator[_Lack]:
    if "configmap" not in kinds:
        said = f"Prometheus does not have the scheduler's configuration, so the default one is assumed; {_SNAPSHOT}"
        yield _Lack("the scheduler's configuration", said)
    if queues:
        said = f"Prometheus does not have the specs of the queues {listed(queues, most=10)}"
        taken = "each gets its volcano_queue_weight, or else 1, and no bounds"
        yield _Lack("the spec of some queues", f"{said}; {taken}; {_SNAPSHOT}")
    if classes:
        values = listed([f"{one['metadata']['name']} {one['value']:,}" for one in classes], most=10)
        said = f"Prometheus does not have the values of priority classes, so they are guessed from the names ({values})"
        yield _Lack("the value of some priority classes", f"{said}; {_SNAPSHOT}")


def _lacking_series(
    pods: Pods, gangs: Gangs, nodes: Nodes, stated_nodes: Sequence[Body], volcano_jobs: dict[str, Body]
) -> Iterator[_Lack]:
    from_pods = [gang for gang in gangs if gang.pods and gang.job[1] not in volcano_jobs]
    if unknown := sum(not gang.known_queue for gang in from_pods):
        said = f"no series shows the queue of {counted(unknown, 'job')}, so they are put in the default one"
        yield _Lack(
            "the queue of some jobs", f"{said}; scrape Volcano's scheduler, or allow the queue-name annotations"
        )
    if from_pods and not gangs.has_volcanos_metrics:
        said = f"there is no {CREATED}, so a job is taken to be submitted with its first pod"
        yield _Lack(
            "when the jobs were submitted", f"{said}, after its wait to be enqueued; scrape Volcano's scheduler"
        )
    if from_pods and "kube_pod_nodeselectors" not in pods.answered:
        said = "there is no kube_pod_nodeselectors, so jobs may run on any node; it is in --metric-opt-in-list"
        yield _Lack("which nodes the jobs select", said)
    is_tainted = any(dig(one.manifest, "spec", "taints") for one in nodes.versions)
    if from_pods and is_tainted and "kube_pod_tolerations" not in pods.answered:
        yield _Lack("which taints the jobs tolerate", "there is no kube_pod_tolerations, so no job tolerates a taint")
    labelled = {
        *nodes.exported_labels,
        *(key for node in stated_nodes for key in dig(node, "metadata", "labels") or ()),
    }
    selected = {key for gang in gangs for pod in gang.pods if pod.node for key in pod.selector}
    if keys := sorted(selected - labelled - {"kubernetes.io/hostname"}):
        said = (
            f"kube_node_labels lacks {listed(keys)}, so only the nodes that ran a pod which selects it have the label"
        )
        yield _Lack("some labels of the nodes", f"{said}; {_SNAPSHOT}")


def _of_the_time(queries: Queries) -> Iterator[Problem]:
    scrapes = queries.scrapes
    slack = 3 * scrapes.interval
    if scrapes.began > queries.since + slack or scrapes.ended < queries.until - slack:
        message = f"Prometheus has these series only from {DATE(scrapes.began)} to {DATE(scrapes.ended)}"
        yield Problem("warning", "missing", message)
    message = (
        f"the series were scraped every {format_duration(scrapes.interval)}: a pod that came and went in between is "
        "missing, and a deletion or a change to a node is known only to about that"
    )
    yield Problem("note", "scrape-interval", message)


def _assumed(
    gangs: Gangs, pods: Pods, volcano_jobs: dict[str, Body], stand_ins: int, is_supplied: bool
) -> Iterator[Problem]:
    if stand_ins:
        message = (
            f"Prometheus has only the pods of {counted(stand_ins, 'job')}. Each is replayed as a Volcano Job whose "
            "gang is the pods that were placed together, with no affinity, spread, volumes or policies"
        )
        yield Problem("note", "assumed-owner", message)
    if unsized := sum(not gang.pods and gang.job[1] not in volcano_jobs for gang in gangs):
        message = f"no pod was seen of {counted(unsized, 'PodGroup')}, whose size is therefore unknown"
        yield Problem("warning", "missing", f"{message}; they are left out")
    if any(pod.is_daemon for pod in pods):
        yield Problem("note", "assumed-daemons", "what DaemonSets request is taken off each node's allocatable")
    if is_supplied:
        message = "the queues, the classes and the configuration that you gave are taken to have held throughout"
        yield Problem("note", "assumed-unchanged", message)
