"""Fields that many kinds have."""

import re
from collections.abc import Mapping

from scheduler_core.manifests.schema.fields import (
    Field,
    Flag,
    Integer,
    ListOf,
    Mapped,
    Quantity,
    Struct,
    Text,
    Time,
    duration,
)


def _whole_number(text: str) -> None:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise ValueError(f"{text!r} is not a whole number of 0 or more")


def _duration_or_never(text: str) -> None:
    if text != "never":
        duration(text)


def _rendered(text: str) -> None:
    if "{{" in text or "/" in text or len(text) > 1000 or not text.isprintable():
        raise ValueError(f"{text[:80]!r} cannot be a name")


def amounts(about: str = "", bits: int = 53) -> Mapped:
    known = {"cpu": "Cores: 2, 500m.", "memory": "Bytes: 4Gi, 512Mi.", "nvidia.com/gpu": "Whole GPUs."}
    return Mapped(Quantity(bits=bits), about, {name: Quantity(text, bits) for name, text in known.items()})


def bounds(about: str = "") -> Mapped:
    """Amounts that are never placed on a node, and are often set to the largest number there is."""
    return amounts(about, bits=73)


def strings(about: str = "") -> ListOf:
    return ListOf(Text(), about)


def labels(about: str = "") -> Mapped:
    return Mapped(Text(), about)


ANNOTATIONS = {
    "playground/at": Text("When it is created, such as 90s.", parse=duration),
    "playground/count": Text("Makes this many, named NAME-0, NAME-1 and so on.", parse=_whole_number),
    "playground/every": Text("The time between those copies.", parse=duration),
    "playground/start-takes": Text("From bound to Running.", parse=duration),
    "playground/run-for": Text("From Running to exit; for ever if absent.", parse=duration),
    "playground/exit-code": Text("0 ends Succeeded, any other Failed.", parse=_whole_number),
    "playground/stop-takes": Text("From deleted to gone; `never` makes a zombie.", parse=_duration_or_never),
    "playground/assumed": Text("Marks what was filled in for a missing object; no command writes it.", "true"),
    "scheduling.k8s.io/group-name": Text("The PodGroup that this pod belongs to."),
    "scheduling.volcano.sh/queue-name": Text("The queue of the PodGroup that is made for this pod."),
    "scheduling.volcano.sh/group-min-member": Text("The minMember of the PodGroup that is made for this workload."),
    "volcano.sh/preemptable": Text("Whether preempt and reclaim may evict it.", "true false"),
    "volcano.sh/cooldown-time": Text("How long the cdp plugin protects it after it starts."),
    "sla-waiting-time": Text("How long it may wait before the sla plugin lets it in."),
}

METADATA = Struct(
    {
        "name": Text("Unique among its kind in its namespace.", parse=_rendered),
        "generateName": Text("A prefix, from which a name is made.", parse=_rendered),
        "namespace": Text("`default` if absent.", parse=_rendered),
        "labels": labels("What selectors match."),
        "annotations": Mapped(Text(), "Time and pod behaviour go here, as playground/…", ANNOTATIONS),
        "uid": Text("Marks an object that came from a cluster: it exists at 0 s with its status."),
        "creationTimestamp": Time(),
        "deletionTimestamp": Time(),
        "deletionGracePeriodSeconds": Integer(),
        "finalizers": strings(),
        "ownerReferences": ListOf(
            Struct(
                {"apiVersion": Text(), "kind": Text(), "name": Text(), "uid": Text(), "controller": Flag()},
                zero={"apiVersion": "", "kind": "", "name": ""},
            )
        ),
    },
    "Its name, namespace, labels and annotations.",
    unread="resourceVersion generation managedFields selfLink clusterName",
)

REQUIREMENTS = ListOf(
    Struct(
        {
            "key": Text("The label."),
            "operator": Text("How the label is compared.", "In NotIn Exists DoesNotExist Gt Lt"),
            "values": strings("What it is compared with."),
        },
        unread="",
        zero={"key": "", "operator": ""},
    ),
    "All must hold.",
)
SELECTOR = Struct(
    {"matchLabels": labels("Labels that must all be there."), "matchExpressions": REQUIREMENTS},
    "Chooses objects by their labels.",
    unread="",
)
CONDITIONS = ListOf(
    Struct(
        dict.fromkeys(["type", "status", "reason", "message"], Text())
        | dict.fromkeys(["lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime"], Time()),
        zero={"type": "", "status": ""},
    )
)
NETWORK_TOPOLOGY = Struct(
    {
        "mode": Text("Whether the tier is a must or a wish.", "hard soft"),
        "highestTierAllowed": Integer("The pods stay within one HyperNode of at most this tier."),
        "highestTierName": Text("The same, by the tier's name."),
    },
    "Keeps the pods close together in the network.",
    unread="",
)
QUEUE_NAME = Text("The queue that it is charged to; `default` if absent.")
PRIORITY_CLASS = Text("The PriorityClass that gives it its priority.")


def status(fields: Mapping[str, Field] | None = None) -> Struct:
    return Struct({"conditions": CONDITIONS, **(fields or {})}, "What the cluster reports; a dump brings it.")


def top_level(about: str, unread: str = "", **fields: Field) -> Struct:
    head = {"apiVersion": Text("Its API group and version."), "kind": Text("What it is."), "metadata": METADATA}
    return Struct({**head, **fields}, about, unread)
