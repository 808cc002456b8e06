"""The flags of Volcano's programs, as a scenario states them: in Helm's values, or in the programs' Deployments."""

import re
from collections.abc import Iterable, Iterator

from conformance.facts import Object

Flags = dict[str, list[str]]  # by program, each as --name=value

_PLAYED = (
    *("--scheduler-name", "--default-queue", "--schedule-period", "--node-selector", "--feature-gates"),
    "--ignored-provisioners",
)
_IMAGE = re.compile(r"(?:^|/)vc-(scheduler|controller-manager|webhook-manager)\b")
# What the chart makes of the values under `custom`.
_FROM_VALUES = (
    ("scheduler_name", "scheduler", "--scheduler-name"),
    ("scheduler_name", "controller-manager", "--scheduler-name"),
    ("scheduler_name", "webhook-manager", "--scheduler-name"),
    ("scheduler_schedule_period", "scheduler", "--schedule-period"),
    ("ignored_provisioners", "scheduler", "--ignored-provisioners"),
    ("scheduler_feature_gates", "scheduler", "--feature-gates"),
    ("admission_feature_gates", "webhook-manager", "--feature-gates"),
)


def is_installation(document: Object) -> bool:
    """Helm's values and Volcano's own Deployments are not created in the cluster."""
    return "kind" not in document or any(_programs(document))


def flags(documents: Iterable[Object]) -> Flags:
    found: Flags = {}
    for document in documents:
        for program, flag in _stated(document):
            found.setdefault(program, []).append(flag)
    return found


def _stated(document: Object) -> Iterator[tuple[str, str]]:
    values = document.get("custom") or {}
    yield from ((program, f"{flag}={values[key]}") for key, program, flag in _FROM_VALUES if values.get(key))
    for program, container in _programs(document):
        words = iter([*container.get("command", []), *container.get("args", [])])
        for word in words:
            if word.partition("=")[0] in _PLAYED:
                yield program, word if "=" in word else f"{word}={next(words, '')}"


def _programs(document: Object) -> Iterator[tuple[str, Object]]:
    if document.get("kind") == "Deployment":
        for container in document["spec"]["template"]["spec"]["containers"]:
            if image := _IMAGE.search(container.get("image", "")):
                yield image[1], container
