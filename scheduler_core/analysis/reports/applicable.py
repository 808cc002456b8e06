"""Blanked documents as a cluster would take them: a blank probe or plugin argument is refused, or misread."""

from typing import Any

from scheduler_core.analysis.reports.documents import annotated, untimed
from scheduler_core.analysis.reports.node_steps import KWOK_KEY
from scheduler_core.manifests.scenario import Manifest
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model.objects import Body, Node, dig, merge_patch
from scheduler_core.sharing.bodies import without_unread

_KWOK = {KWOK_KEY: "fake"}
_BLANKS: tuple[Any, ...] = ("", [], {})


def for_kwok(manifest: Manifest) -> Body:
    document = _applicable(untimed(manifest))
    if manifest.kind == "daemonset":
        # Its pods tolerate the cordon that keeps the scenario's images off kind's own node.
        return merge_patch(document, {"spec": {"template": {"spec": {"nodeSelector": _KWOK}}}})
    if manifest.kind != "node":
        return document
    status, metadata = document.get("status", {}), document["metadata"]
    allocatable = {"pods": "110"} | (status.get("allocatable") or status.get("capacity") or {})
    labels = {"kubernetes.io/hostname": manifest.name, **_KWOK} | metadata.get("labels", {})
    status = {"capacity": allocatable} | status | {"allocatable": allocatable}
    node = document | {"metadata": metadata | {"labels": labels}, "status": status}
    # KWOK would make it Ready.
    return annotated(node, _KWOK) if Node(manifest.name, node, 0).ready else node


def _applicable(document: Body) -> Body:
    if document["kind"] == "Service":  # only a headless one needs no ports
        kept = without_unread(document)
        return kept | {"spec": {"clusterIP": "None", **kept.get("spec", {})}}
    if document["kind"] == "PersistentVolume":
        # It needs a source, though nothing is mounted. A reference with another cluster's uid would release it.
        source = {"csi": None, "hostPath": {"path": f"/volumes/{document['metadata']['name']}"}}
        claim = {"claimRef": {"uid": None}} if dig(document, "spec", "claimRef") else {}
        return merge_patch(without_unread(document), {"spec": source | claim})
    # A RuntimeClass needs a handler, though nothing runs on KWOK's nodes.
    return _with_host_paths(without_unread(document)) | (
        {"handler": "runc"} if document["kind"] == "RuntimeClass" else {}
    )


def _with_host_paths(body: Body) -> Body:
    """A hostPath volume needs a path, and its own was blanked."""

    def filled(value: Any) -> Any:
        if isinstance(value, dict):
            return _with_host_paths(value)
        return list(map(filled, value)) if isinstance(value, list) else value

    return {key: {"path": "/tmp"} if (key, one) == ("hostPath", {}) else filled(one) for key, one in body.items()}


def applicable_configuration(text: str) -> str:
    return dump_yaml(_without_blanks(parse_value(text) or {}))


def _without_blanks(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_blanks(entry) for entry in value]
    if not isinstance(value, dict):
        return value
    return {key: kept for key, entry in value.items() if (kept := _without_blanks(entry)) not in _BLANKS}
