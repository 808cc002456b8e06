"""Keeps a month's pods in memory: as each is parsed it loses what nothing reads, and shares what others have too."""

from hashlib import blake2b
from typing import Any

import orjson

from scheduler_core.manifests.reading.installation import is_volcano_image
from scheduler_core.manifests.schema.pods import CONTAINER
from scheduler_core.model.objects import Body, dig
from scheduler_core.sharing.declarations import Declarations

_UNREAD_STATUS = ("containerID", "imageID", "lastState", "user", "volumeMounts")


class PodThinner:
    def __init__(self) -> None:
        self._seen: dict[bytes, Any] = {}
        self._unread = () if "pod" in Declarations.installed().fields else CONTAINER.unread

    def __call__(self, item: Any) -> None:
        """Of a List. It has not been checked yet."""
        if dig(item, "kind") != "Pod":
            return
        containers = [*_entries(item, "spec", "containers"), *_entries(item, "spec", "initContainers")]
        if any(is_volcano_image(container.get("image")) for container in containers):
            return
        statuses = [*_entries(item, "status", "containerStatuses"), *_entries(item, "status", "initContainerStatuses")]
        for entries, keys in (containers, self._unread), (statuses, _UNREAD_STATUS):
            for entry in entries:
                for key in entry.keys() & keys:
                    del entry[key]
        for volume in _entries(item, "spec", "volumes"):
            volume.pop("projected", None)  # the service account's token, under a new name in each pod
        for part in (item[key] for key in ("metadata", "spec", "status") if type(item.get(key)) is dict):
            for key, value in part.items():
                if type(value) in (dict, list):
                    part[key] = self._seen.setdefault(blake2b(orjson.dumps(value), digest_size=16).digest(), value)


def _entries(item: Body, *path: str) -> list[Body]:
    found = dig(item, *path)
    return [entry for entry in found if type(entry) is dict] if type(found) is list else []
