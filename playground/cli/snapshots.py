"""A live cluster as a scenario, with a record of what could not be read."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime

from playground.cli.errors import CommandError
from playground.cli.kubectl import Kubectl
from playground.cli.output import tell
from scheduler_core.manifests.kinds import KINDS, kind_of
from scheduler_core.manifests.reading.entries import CONF_NAME, Entry, conf_key, objects_of
from scheduler_core.manifests.reading.installation import live_scheduler, mounted_by, tag_of
from scheduler_core.manifests.reading.not_read import not_read_document
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.schema.catalogue import scenario_document
from scheduler_core.manifests.yaml.documents import Document, Lines
from scheduler_core.manifests.yaml.writing import dump_scenario
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Problem
from scheduler_core.sharing.secrets import blank_secrets

_ESSENTIAL = ("nodes", "pods")
_NAME = "snapshot"


@dataclass(frozen=True)
class Snapshot:
    file: SourceFile
    problems: list[Problem]
    summary: str


def take_snapshot(kubectl: Kubectl) -> Snapshot:
    kubectl = kubectl.in_one_context()
    cluster = _Cluster(kubectl)
    objects = cluster.objects()
    scheduler = _scheduler_among(objects)
    configuration = cluster.configuration(scheduler)
    spec = {"now": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")}
    if kubectl.context:
        spec["context"] = kubectl.context
    unlisted = sorted(cluster.unlisted)
    gaps = [not_read_document("Unlisted", resource) for resource in unlisted]
    documents = [scenario_document(_NAME, spec), *gaps, *configuration, *objects]
    files, notes = blank_secrets([SourceFile(_NAME, dump_scenario(documents))])
    if kubectl.kubeconfig:  # a path on this machine has no place in a file that is passed on
        tell(
            f"note: the commands that `fix` prints name only the context; run them with KUBECONFIG={kubectl.kubeconfig}"
        )
    warnings = [Problem("warning", "snapshot-gap", f"{one} are left out, and the snapshot says so") for one in unlisted]
    nodes, pods = (sum(item["kind"] == kind for item in objects) for kind in ("Node", "Pod"))
    release = tag_of(scheduler) if scheduler else "release unknown"
    summary = f"{len(objects):,} objects, of which {nodes:,} nodes and {pods:,} pods; Volcano {release}"
    return Snapshot(files[0], [*warnings, *notes], summary)


class _Cluster:
    def __init__(self, kubectl: Kubectl) -> None:
        self._kubectl = kubectl
        self.unlisted: set[str] = set()

    def objects(self) -> list[Body]:
        # One broken add-on makes kubectl fail here, though it lists all the rest.
        served = self._kubectl.run("api-resources", "--verbs=list", "--output=name").stdout.decode().split()
        if not served:
            raise CommandError("kubectl cannot reach the cluster")
        if KINDS["podgroup"].resource not in served:
            tell("warning: this cluster has no PodGroups; is Volcano installed?")
        wanted = [kind.resource for kind in KINDS.values() if kind.resource in served and kind.name != "configmap"]
        with ThreadPoolExecutor(4) as pool:  # side by side, so that the lists are of nearly one moment
            return [item for items in pool.map(self._list, wanted) for item in items if _matters(item)]

    def configuration(self, scheduler: Entry | None) -> list[Body]:
        """Asks only for the ConfigMaps that the scheduler mounts, or else for those of the usual name."""
        places = [("--all-namespaces", CONF_NAME)]
        if scheduler and mounted_by(scheduler):
            places = [(f"--namespace={scheduler.field('metadata', 'namespace')}", one) for one in mounted_by(scheduler)]
        for scope, name in places:
            listed = self._list("configmaps", scope, f"--field-selector=metadata.name={name}")
            if found := list(filter(conf_key, listed)):
                self.unlisted.discard("configmaps")
                return found
        if "configmaps" not in self.unlisted:
            tell("warning: the scheduler's ConfigMap was not found, so a run will assume the default configuration")
        return []

    def _list(self, resource: str, *options: str) -> list[Body]:
        result = self._kubectl.run("get", resource, *(options or ["--all-namespaces"]), "--output=json")
        if result.returncode == 0:
            try:
                return list(json.loads(result.stdout)["items"])
            except (ValueError, LookupError, TypeError):
                raise CommandError(f"what kubectl printed for {resource} is not a list in JSON") from None
        if resource in _ESSENTIAL:
            raise CommandError(f"kubectl cannot list {resource}")
        if resource != KINDS["event"].resource:  # they are only quoted
            self.unlisted.add(resource)
        return []


def _matters(item: Body) -> bool:
    about = item.get("involvedObject")
    return about is None or bool(kind_of(about.get("apiVersion") or "v1", about.get("kind", "")))


def _scheduler_among(objects: Sequence[Body]) -> Entry | None:
    """The one that a run of the snapshot goes by."""
    return live_scheduler(objects_of(Document(Lines(SourceFile(_NAME, "")), 0, 0, list(objects), is_json=True)))
