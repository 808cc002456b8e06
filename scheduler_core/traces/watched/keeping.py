"""What is kept of an object: what scheduling reads, less what changes all the time and tells no history."""

from scheduler_core.manifests.kinds import Kind
from scheduler_core.model.objects import Body, dig
from scheduler_core.sharing.bodies import blank_manifest, without_unread

_BOOKKEEPING = ("managedFields", "resourceVersion", "generation", "finalizers")
_STATUS = {
    "pod": ("phase", "reason", "startTime", "conditions", "containerStatuses"),
    "node": ("allocatable", "conditions"),
    "queue": ("state",),
    "podgroup": ("phase",),
    "persistentvolume": ("phase",),
    "persistentvolumeclaim": ("phase",),
    **dict.fromkeys(("deployment", "replicaset", "statefulset", "daemonset", "leaderworkerset"), ()),
}
_TRIES = ("retryCount", "executionAttempts")
_CONDITIONS = {"pod": ("PodScheduled", "Ready", "DisruptionTarget"), "node": ("Ready",)}
_OF_A_CONDITION = ("type", "status", "reason", "lastTransitionTime")
# Without the keys of their blanks, these would not be valid.
_WITH_BLANKS = ("persistentvolume", "runtimeclass")


def kept(kind: Kind, item: Body) -> Body:
    body = {key: value for key, value in item.items() if key != "status"}
    body["metadata"] = {key: value for key, value in item["metadata"].items() if key not in _BOOKKEEPING}
    if status := _status(kind, item):
        body["status"] = status
    if kind.name in _WITH_BLANKS:
        return blank_manifest(body)
    body = without_unread(body)
    return blank_manifest(body) if kind.name == "configmap" else body  # the configuration has unread parts of its own


def _status(kind: Kind, item: Body) -> Body:
    status = item.get("status") or {}
    if kind.name in _STATUS or not kind.workload:
        status = {key: status[key] for key in _STATUS.get(kind.name, ()) if key in status}
    else:  # its counts of pods follow from the pods
        status = {key: value for key, value in status.items() if type(value) is not int or key in _TRIES}
    if kind.name in _CONDITIONS and dig(status, "conditions"):
        conditions = (one for one in status["conditions"] if one.get("type") in _CONDITIONS[kind.name])
        status["conditions"] = [{key: one[key] for key in _OF_A_CONDITION if one.get(key)} for one in conditions]
    return status
