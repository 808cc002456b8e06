"""A pod's status."""

from scheduler_core.history.events import pod_message
from scheduler_core.history.records import Record
from scheduler_core.history.statuses.moment import Moment
from scheduler_core.model import codes
from scheduler_core.model.objects import Body
from scheduler_core.model.pods import qos_class

_INITIALIZING = {"waiting": {"reason": "PodInitializing"}}


def pod_status(moment: Moment, pod: Record, body: Body) -> Body:
    spec, dumped, phase = body.get("spec") or {}, body.get("status") or {}, pod.data["phase"]
    if spec.get("nodeName") and dumped.get("phase") == phase and "ready" not in pod.data:
        return dumped
    if (manifest := pod.data["manifest"]) not in moment.qos_classes:
        moment.qos_classes[manifest] = qos_class(spec)
    status: Body = {"phase": phase, "qosClass": moment.qos_classes[manifest]}
    if nominated := pod.data.get("nominated"):  # it stays once the pod is bound
        status["nominatedNodeName"] = nominated
    if pod.bound is None:
        return status | _unscheduled(moment, pod, spec)
    changed = next(at for at in (pod.ended, pod.started, pod.bound) if at is not None)
    status["conditions"] = [
        moment.condition("PodScheduled", True, pod.bound),
        moment.condition("Ready", is_ready(moment, pod), changed),
    ]
    status["startTime"] = dumped.get("startTime") or moment.date(pod.bound)
    started = pod.bound if pod.started is None else pod.started
    main = _containers(moment, pod, pod.data.get("started", started))
    if first := spec.get("initContainers"):
        status["initContainerStatuses"] = [_named(one) | _init_container(moment, pod, one, started) for one in first]
        main |= {"state": _INITIALIZING} if phase == "Pending" else {}
    status["containerStatuses"] = [_named(container) | main for container in spec.get("containers") or []]
    return status


def is_ready(moment: Moment, pod: Record) -> bool:
    return pod.data.get("ready", True) and _containers_are_ready(moment, pod)


def _containers_are_ready(moment: Moment, pod: Record) -> bool:
    """They stay so when their node fails, as no kubelet says otherwise. So do those that a dump shows not to be."""
    if pod.data["phase"] != "Running" or codes.CRASH_LOOP.matches(pod.reason):
        return False
    dumped = moment.state.manifest(pod).get("status") or {}
    conditions = dumped.get("conditions") if dumped.get("phase") == "Running" else None
    return all(str(one.get("status")) == "True" for one in conditions or () if one.get("type") == "Ready")


def _unscheduled(moment: Moment, pod: Record, spec: Body) -> Body:
    if spec.get("schedulingGates"):
        reason, message = "SchedulingGated", "Scheduling is blocked due to non-empty scheduling gates"
    elif message := pod_message(moment.state, pod) or "":
        has_a_place = "once minAvailable is satisfied" in message and pod.data.get("message")
        reason = "Schedulable" if has_a_place else "Unschedulable"
    else:
        return {}
    condition = moment.condition("PodScheduled", False, pod.created, reason=reason, message=message)
    return {"conditions": [condition]}


def _named(container: Body) -> Body:
    return {"name": container.get("name"), "image": container.get("image") or ""}


def _containers(moment: Moment, pod: Record, started: int) -> Body:
    """All of a pod's containers start and end together."""
    status: Body = {"ready": _containers_are_ready(moment, pod), "restartCount": pod.data.get("restarts", 0)}
    if pod.ended is not None:
        return status | {"state": _terminated(moment, pod.data.get("exitCode") or 0, started, pod.ended)}
    if codes.CRASH_LOOP.matches(pod.reason):
        last = _terminated(moment, pod.reason.facts["exitCode"], started, pod.reason_since or 0)
        return status | {"state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": last}
    if pod.data["phase"] == "Running":
        return status | {"state": {"running": {"startedAt": moment.date(started)}}}
    return status | {"state": {"waiting": {"reason": "ContainerCreating"}}}


def _init_container(moment: Moment, pod: Record, container: Body, started: int) -> Body:
    """They are over once the pod has started; a sidecar runs as long as the pod does."""
    is_sidecar = container.get("restartPolicy") == "Always"
    if pod.data["phase"] == "Pending":
        return {"ready": False, "restartCount": 0, "state": _INITIALIZING}
    if is_sidecar and pod.ended is None:
        running = {"running": {"startedAt": moment.date(started)}}
        return {"ready": True, "restartCount": 0, "started": True, "state": running}
    ended = pod.ended if is_sidecar and pod.ended is not None else started
    return {"ready": not is_sidecar, "restartCount": 0, "state": _terminated(moment, 0, started, ended)}


def _terminated(moment: Moment, code: int, started: int, ended: int) -> Body:
    times = {"startedAt": moment.date(started), "finishedAt": moment.date(ended)}
    return {"terminated": {"exitCode": code, "reason": "Error" if code else "Completed", **times}}
