"""Fields that many kinds have."""

from collections.abc import Mapping

from scheduler_core.manifests.schema.annotations import ANNOTATIONS
from scheduler_core.manifests.schema.fields import (
    Field,
    Flag,
    Integer,
    ListOf,
    Mapped,
    Message,
    Quantity,
    Struct,
    Text,
    Time,
)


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


def words(names: str) -> dict[str, Field]:
    """Fields that each hold one name, number or keyword."""
    return dict.fromkeys(names.split(), Text())


def labels(about: str = "") -> Mapped:
    return Mapped(Text(), about)


METADATA = Struct(
    {
        "name": Text("Unique among its kind in its namespace.", parse=_rendered),
        "generateName": Text("A prefix, from which a name is made.", parse=_rendered),
        "namespace": Text("`default` if absent.", parse=_rendered),
        "labels": labels("What selectors match."),
        "annotations": ANNOTATIONS,
        "uid": Text("Marks an object that came from a cluster: it exists at 0 s with its status."),
        "creationTimestamp": Time(),
        "deletionTimestamp": Time(),
        "deletionGracePeriodSeconds": Integer(),
        "finalizers": strings(),
        "ownerReferences": ListOf(
            Struct(
                {"apiVersion": Text(), "kind": Text(), "name": Text(), "uid": Text(), "controller": Flag()},
                unread="blockOwnerDeletion",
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
        required="key operator",
    ),
    "All must hold.",
)
SELECTOR = Struct(
    {"matchLabels": labels("Labels that must all be there."), "matchExpressions": REQUIREMENTS},
    "Chooses objects by their labels.",
    unread="",
)
_SCHEDULERS_CONDITIONS = ("PodScheduled", "Unschedulable", "Scheduled")
CONDITIONS = ListOf(
    Struct(
        words("type status reason")
        | {"message": Message(is_kept=lambda condition: condition.get("type") in _SCHEDULERS_CONDITIONS)}
        | dict.fromkeys(["lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime"], Time()),
        unread="lastProbeTime observedGeneration transitionID",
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


def cron_spec(job_spec: Struct) -> Struct:
    fields = {
        "schedule": Text("Five cron fields, or a word such as @hourly."),
        "timeZone": Text("UTC if absent."),
        "concurrencyPolicy": Text("What to do while the last job still runs.", "Allow Forbid Replace"),
        "suspend": Flag("No jobs are made while this is true."),
        "startingDeadlineSeconds": Integer("How late a job may still start."),
        "successfulJobsHistoryLimit": Integer("How many completed jobs are kept."),
        "failedJobsHistoryLimit": Integer("How many failed jobs are kept."),
        "jobTemplate": Struct({"metadata": METADATA, "spec": job_spec}, "The job to make.", unread=""),
    }
    return Struct(fields, unread="", required="schedule jobTemplate")


def status(
    fields: Mapping[str, Field] | None = None, kept: Mapping[str, Field] | None = None, unread: str | None = None
) -> Struct:
    about = "What the cluster reports; a dump brings it."
    return Struct({"conditions": CONDITIONS, **(fields or {})}, about, unread, kept=kept)


def top_level(about: str, unread: str = "", kept: Mapping[str, Field] | None = None, **fields: Field) -> Struct:
    head = {"apiVersion": Text("Its API group and version."), "kind": Text("What it is."), "metadata": METADATA}
    return Struct({**head, **fields}, about, unread, kept=kept)
