"""Print a live cluster as a scenario. It only reads, through your own kubectl."""

import argparse
import json
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from playground.cli.errors import OK, CommandError
from playground.cli.output import say, tell
from scheduler_core.manifests.kinds import KINDS, kind_of
from scheduler_core.manifests.reading.entries import CONF_NAME, conf_key
from scheduler_core.manifests.reading.installation import scheduler_tag
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.schema.catalogue import scenario_document
from scheduler_core.manifests.yaml.writing import dump_scenario
from scheduler_core.model.objects import Body, dig
from scheduler_core.releases import resolve_release
from scheduler_core.sharing.secrets import blank_secrets

_ESSENTIAL = ("nodes", "pods")


class _Kubectl:
    def __init__(self, context: str | None, kubeconfig: str | None) -> None:
        program = shutil.which("kubectl")
        if not program:
            raise CommandError("kubectl is not on the PATH; snapshot reads the cluster through it")
        self._command = [program, *([f"--kubeconfig={kubeconfig}"] if kubeconfig else [])]
        # Empty inside a pod. Otherwise every request names it, as another terminal may switch the current one.
        self.context = context or self._run("config", "current-context").stdout.strip()
        self._command += [f"--context={self.context}"] if self.context else []

    def resources(self) -> list[str]:
        """One broken add-on makes kubectl fail here, though it lists all the rest."""
        result = self._run("api-resources", "--verbs=list", "--output=name")
        if not result.stdout.strip():
            raise CommandError(f"kubectl cannot reach the cluster: {_last_line(result.stderr)}")
        return result.stdout.split()

    def get(self, resource: str, *options: str) -> list[Body]:
        result = self._run("get", resource, *(options or ["--all-namespaces"]), "--output=json")
        if result.returncode == 0:
            return list(json.loads(result.stdout)["items"])
        if resource in _ESSENTIAL:
            raise CommandError(f"kubectl cannot list {resource}: {_last_line(result.stderr)}")
        tell(f"warning: {resource} are left out: {_last_line(result.stderr)}")
        return []

    def _run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([*self._command, *arguments], capture_output=True, encoding="utf-8", errors="replace")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--context", help="the kubectl context (default: the current one)")
    parser.add_argument("--kubeconfig", metavar="FILE", help="as for kubectl")


def run(args: argparse.Namespace) -> int:
    kubectl = _Kubectl(args.context, args.kubeconfig)
    served = kubectl.resources()
    if KINDS["podgroup"].resource not in served:
        tell("warning: this cluster has no PodGroups; is Volcano installed?")
    wanted = [kind.resource for kind in KINDS.values() if kind.resource in served and kind.name != "configmap"]
    with ThreadPoolExecutor(4) as pool:  # side by side, so that the lists are of nearly one moment
        objects = [item for items in pool.map(kubectl.get, wanted) for item in items if _matters(item)]
    spec = {"now": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")}
    if kubectl.context:
        spec["context"] = kubectl.context
    schedulers = list(_schedulers(objects))
    if release := _release(schedulers):
        spec["volcano"] = release
    documents = [scenario_document("snapshot", spec), *_configuration(kubectl, schedulers), *objects]
    files, notes = blank_secrets([SourceFile("snapshot", dump_scenario(documents))])
    say(files[0].text.removesuffix("\n"))
    for note in notes:
        tell(f"note: {note}")
    if args.kubeconfig:  # a path on this machine has no place in a file that is passed on
        tell(f"note: the commands that `fix` prints name only the context; run them with KUBECONFIG={args.kubeconfig}")
    nodes, pods = (sum(item["kind"] == kind for item in objects) for kind in ("Node", "Pod"))
    tell(
        f"{len(objects):,} objects, of which {nodes:,} nodes and {pods:,} pods; Volcano {release or 'release unknown'}"
    )
    return OK


def _matters(item: Body) -> bool:
    about = item.get("involvedObject")
    return about is None or bool(kind_of(about.get("apiVersion") or "v1", about.get("kind", "")))


def _schedulers(objects: Sequence[Body]) -> Iterator[tuple[str, str, Body]]:
    """The image tag, namespace and pod spec of each; a Deployment comes before its pods."""
    for item in objects:
        spec = (
            item["spec"] if item["kind"] == "Pod" else item["kind"] == "Deployment" and item["spec"]["template"]["spec"]
        )
        for container in spec["containers"] if spec else []:
            if tag := scheduler_tag(container.get("image")):
                yield tag, item["metadata"]["namespace"], spec


def _release(schedulers: Sequence[tuple[str, str, Body]]) -> str | None:
    try:
        return resolve_release(schedulers[0][0]).name if schedulers else None
    except ValueError:
        return None


def _configuration(kubectl: _Kubectl, schedulers: Sequence[tuple[str, str, Body]]) -> list[Body]:
    """Asks only for the ConfigMaps that the scheduler mounts, or else for those of the usual name."""
    places = [
        (f"--namespace={namespace}", name)
        for _, namespace, spec in schedulers[:1]
        for volume in spec.get("volumes", [])
        if (name := dig(volume, "configMap", "name"))
    ]
    for scope, name in [*places, ("--all-namespaces", CONF_NAME)]:
        if found := list(filter(conf_key, kubectl.get("configmaps", scope, f"--field-selector=metadata.name={name}"))):
            return found
    tell("warning: the scheduler's ConfigMap was not found, so a run will assume the default configuration")
    return []


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2]
