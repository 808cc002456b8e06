"""Plays the slips as `kubectl create --dry-run=server` would, on one of the recorder's clusters."""

import tempfile
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path

from conformance.dry_runs.slips import slips
from conformance.dry_runs.verdicts import Verdict, cluster_objects, manifests
from conformance.facts import Object
from conformance.recorder.api import Api, Refused
from conformance.recorder.cluster import Cluster, Programs
from conformance.recorder.processes import ClusterFault


def play(programs: Programs, seed: int, count: int) -> tuple[str, list[Verdict]]:
    """The API server's version, and its verdicts."""
    programs.require_all()
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(programs, Path(folder))
        try:
            cluster.start()
            with cluster.running(None):
                _prepare(cluster)
                verdicts = []
                for manifest, edit in slips(manifests(), seed, count):
                    message = _refusal(cluster.api, manifest, edit.applied(manifest))
                    verdicts.append(Verdict(manifest, edit, message is None, message or ""))
                cluster.processes.require_alive()
                return cluster.kubernetes.version(), verdicts
        finally:
            cluster.stop()


def _prepare(cluster: Cluster) -> None:
    """Until the webhooks have seen what a manifest refers to, they refuse it."""
    for item in cluster_objects():
        cluster.api.call("POST", _collection(cluster.api, item, item), item)
    for manifest in manifests():
        name = manifest["metadata"]["name"]
        cluster.processes.wait_for(f"{name} to be valid", partial(_dry_run, cluster.api, manifest, manifest), 30)


def _refusal(api: Api, original: Object, edited: Object) -> str | None:
    try:
        _dry_run(api, original, edited)
    except Refused as refusal:
        if "failed calling webhook" in str(refusal):
            raise ClusterFault(str(refusal)) from None
        return str(refusal)
    return None


@cache
def _resources(api: Api, root: str) -> list[Object]:
    return list(api.call("GET", root).get("resources", []))


def _dry_run(api: Api, original: Object, edited: Object) -> Object:
    return api.call("POST", f"{_collection(api, original, edited)}?dryRun=All&fieldValidation=Strict", edited)


def _collection(api: Api, original: Object, edited: Object) -> str:
    """kubectl finds the resource by the manifest's own type, and refuses one that the server does not list."""
    version, kind = edited.get("apiVersion"), edited.get("kind")
    root = "/api/v1" if version == "v1" else f"/apis/{version}"
    listed = _resources(api, root) if isinstance(version, str) and version else []
    resource = next((one for one in listed if one["kind"] == kind and "/" not in one["name"]), None)
    if resource is None:
        raise Refused(f"no matches for kind {kind} in version {version}", HTTPStatus.NOT_FOUND)
    home = f"/namespaces/{original['metadata'].get('namespace', 'default')}" * resource["namespaced"]
    return f"{root}{home}/{resource['name']}"
