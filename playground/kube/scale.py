"""The subresource `scale`, which `kubectl scale` and `autoscale` may read before they write."""

from datetime import datetime
from typing import NamedTuple

from playground.kube.forms import Form
from playground.kube.protocol import Json
from scheduler_core.history.tables.columns import selector_text

SCALED = "deployment", "replicaset", "statefulset"
SCALE = {"group": "autoscaling", "version": "v1", "kind": "Scale"}

_METADATA = "name", "namespace", "uid", "resourceVersion", "creationTimestamp"
_COLUMNS = [
    {"name": "Name", "type": "string", "format": "name"},
    {"name": "Desired", "type": "integer"},
    {"name": "Available", "type": "integer"},
]


class ScaleForm(NamedTuple):
    form: Form

    def single(self, body: Json, date: datetime) -> Json:
        metadata = {key: body["metadata"][key] for key in _METADATA}
        wanted, present = body["spec"]["replicas"], body["status"]["replicas"]
        scale = {
            "kind": "Scale",
            "apiVersion": "autoscaling/v1",
            "metadata": metadata,
            "spec": {"replicas": wanted},
            "status": {"replicas": present, "selector": selector_text(body["spec"].get("selector"))},
        }
        if not self.form.is_table:
            return scale
        row = {"cells": [metadata["name"], wanted, present], "object": scale}
        return self.form.single(body, date) | {"columnDefinitions": _COLUMNS, "rows": [row]}
