"""Kubernetes serves its events under a second group too, with other names for their fields. k9s reads that one."""

import re
from dataclasses import replace

from playground.kube.protocol import Json
from scheduler_core.manifests.kinds import KINDS

EVENTS = replace(KINDS["event"], api_version="events.k8s.io/v1")

_RENAMED = {
    "involvedObject": "regarding",
    "message": "note",
    "reportingComponent": "reportingController",
    "source": "deprecatedSource",
    "count": "deprecatedCount",
    "firstTimestamp": "deprecatedFirstTimestamp",
    "lastTimestamp": "deprecatedLastTimestamp",
}


def in_events_group(event: Json) -> Json:
    own = {"apiVersion": EVENTS.api_version, "eventTime": event["firstTimestamp"].replace("Z", ".000000Z")}
    return {_RENAMED.get(key, key): value for key, value in event.items()} | own


def with_core_names(field_selector: str) -> str:
    core = {new: old for old, new in _RENAMED.items()}
    return re.sub(r"(?:^|(?<=,))\w+", lambda field: core.get(field[0], field[0]), field_selector)
