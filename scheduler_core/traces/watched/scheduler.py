"""Volcano's scheduler among a cluster's pods."""

from scheduler_core.manifests.reading.installation import scheduler_tag
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import ENDED


def is_scheduler(body: Body) -> bool:
    containers = dig(body, "spec", "containers") or ()
    return dig(body, "status", "phase") not in ENDED and any(scheduler_tag(one.get("image")) for one in containers)


def mounted_config_maps(pod: Body) -> list[tuple[str, str]]:
    """The namespace and name of each."""
    names = (dig(volume, "configMap", "name") for volume in pod["spec"].get("volumes") or ())
    return [(pod["metadata"]["namespace"], name) for name in names if name]
