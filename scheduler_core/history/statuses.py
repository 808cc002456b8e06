"""The `status` of each kind, as its controller would have written it.

The messages of conditions are Kubernetes' and Volcano's own (Apache-2.0; see NOTICE).
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import Any

from scheduler_core.history.calendar import Calendar
from scheduler_core.history.events import pod_message
from scheduler_core.history.records import TERMINATING, Record
from scheduler_core.history.state import State
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, made_up_uid
from scheduler_core.model.pods import PodTemplate
from scheduler_core.model.resources import format_quantity, parse_quantity

_ALLOCATED = ("Allocated", "Bound", "Running")


class Statuses:
    def __init__(self, state: State, date: Calendar) -> None:
        self._state, self._date = state, date
        self._qos_classes: dict[str, str] = {}  # by manifest, which a gang's pods share

    def of(self, record: Record, body: Body) -> Body:
        writers: dict[str, Callable[[Record, Body], Body]] = {
            "pod": self._pod,
            "podgroup": self._podgroup,
            "vcjob": self._vcjob,
            "queue": self._queue,
            "node": self._node,
        }
        return writers.get(record.kind, self._reported)(record, body)

    def _reported(self, record: Record, body: Body) -> Body:
        status: Body = self._with_dates(record.data.get("status") or body.get("status") or {})
        return status

    def _with_dates(self, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: self._with_dates(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [self._with_dates(item) for item in value]
        return self._date(value) if isinstance(value, int) and key.endswith("Time") else value

    def _condition(self, kind: str, holds: bool, at: int, **more: str) -> Body:
        return {"type": kind, "status": str(holds), "lastTransitionTime": self._date(at), **more}

    def _pod(self, pod: Record, body: Body) -> Body:
        spec, dumped, phase = body.get("spec") or {}, body.get("status") or {}, pod.data["phase"]
        if spec.get("nodeName") and dumped.get("phase") == phase and "ready" not in pod.data:
            return dumped
        if (manifest := pod.data["manifest"]) not in self._qos_classes:
            self._qos_classes[manifest] = qos_class(self._state.template(pod))
        status: Body = {"phase": phase, "qosClass": self._qos_classes[manifest]}
        if pod.bound is None:
            return status | self._unscheduled(pod, spec)
        changed = next(at for at in (pod.ended, pod.started, pod.bound) if at is not None)
        ready = phase == "Running" and pod.data.get("ready", True)
        status["conditions"] = [
            self._condition("PodScheduled", True, pod.bound),
            self._condition("Ready", ready, changed),
        ]
        status["startTime"] = dumped.get("startTime") or self._date(pod.bound)
        state = self._container_state(pod, pod.data.get("started", pod.bound if pod.started is None else pod.started))
        status["containerStatuses"] = [
            {
                "name": c.get("name"),
                "image": c.get("image"),
                "ready": ready,
                "restartCount": pod.data.get("restarts", 0),
                "state": state,
            }
            for c in spec.get("containers") or []
        ]
        return status

    def _unscheduled(self, pod: Record, spec: Body) -> Body:
        status: Body = {"nominatedNodeName": pod.data["nominated"]} if pod.data.get("nominated") else {}
        if spec.get("schedulingGates"):
            reason, message = "SchedulingGated", "Scheduling is blocked due to non-empty scheduling gates"
        elif message := pod_message(self._state, pod) or "":
            reason = (
                "Schedulable"
                if "once minAvailable is satisfied" in message and pod.data.get("message")
                else "Unschedulable"
            )
        else:
            return status
        return status | {
            "conditions": [self._condition("PodScheduled", False, pod.since, reason=reason, message=message)]
        }

    def _container_state(self, pod: Record, started: int) -> Body:
        if pod.ended is not None:
            code = pod.data.get("exitCode") or 0
            times = {"startedAt": self._date(started), "finishedAt": self._date(pod.ended)}
            return {"terminated": {"exitCode": code, "reason": "Error" if code else "Completed", **times}}
        if codes.CRASH_LOOP.matches(pod.reason):
            return {"waiting": {"reason": "CrashLoopBackOff"}}
        if pod.data["phase"] == "Running":
            return {"running": {"startedAt": self._date(started)}}
        return {"waiting": {"reason": "ContainerCreating"}}

    def _podgroup(self, group: Record, body: Body) -> Body:
        conditions = []
        if group.started is not None:
            ready = "tasks in gang are ready to be scheduled"
            transition = made_up_uid(f"{group.ref}/scheduled", group.started)
            conditions.append(self._condition("Scheduled", True, group.started, reason=ready, transitionID=transition))
        if message := group.data.get("message"):
            at = group.since if group.reason_since is None else group.reason_since
            why = {"reason": "NotEnoughResources", "message": message}
            conditions.append(
                self._condition("Unschedulable", True, at, **why, transitionID=made_up_uid(group.ref, at))
            )
        states = Counter(pod.state for pod in self._state.pods_of(group.name))
        counts = {name.lower(): states[name] for name in ("Running", "Succeeded", "Failed") if states[name]}
        return {"phase": group.state, **counts} | ({"conditions": conditions} if conditions else {})

    def _vcjob(self, job: Record, body: Body) -> Body:
        status = self._reported(job, body)
        status["state"] = {"lastTransitionTime": self._date(job.since)} | status.get("state", {}) | {"phase": job.state}
        status.setdefault("minAvailable", body["spec"].get("minAvailable", 0))
        counts: Counter[str] = Counter()
        tasks: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for pod in self._owned_pods.get(job.ref, ()):
            if pod.state in TERMINATING:
                counts["terminating"] += 1
            else:
                counts[pod.data["phase"].lower()] += 1
                tasks[pod.data["task"]][pod.data["phase"]] += 1
        for key in ("pending", "running", "succeeded", "failed", "terminating", "unknown", "taskStatusCount"):
            status.pop(key, None)
        by_task = {task: {"phase": dict(phases)} for task, phases in tasks.items()}
        return status | counts | ({"taskStatusCount": by_task} if by_task else {})

    def _queue(self, queue: Record, body: Body) -> Body:
        held = {"cpu": 0, "memory": 0} | self._allocated.get(queue.name, {})
        allocated = {resource: format_quantity(resource, amount) for resource, amount in held.items()}
        return {"state": queue.state, "allocated": allocated, "reservation": {}}

    def _node(self, node: Record, body: Body) -> Body:
        given = body.get("status") or {}
        amounts = {resource: format_quantity(resource, amount) for resource, amount in node.data["allocatable"].items()}
        conditions = {"Ready": self._condition("Ready", True, node.created)}
        for condition in given.get("conditions") or []:
            conditions[condition.get("type")] = {"lastTransitionTime": self._date(node.since)} | condition
        # A reader of the dump takes the newest heartbeat as its moment.
        beating = [condition | {"lastHeartbeatTime": self._date(self._state.at)} for condition in conditions.values()]
        return given | {"allocatable": amounts, "capacity": given.get("capacity") or amounts, "conditions": beating}

    @cached_property
    def _owned_pods(self) -> dict[str | None, list[Record]]:
        owned = defaultdict(list)
        for pod in self._state.records["pod"].values():
            owned[pod.data.get("owner")].append(pod)
        return owned

    @cached_property
    def _allocated(self) -> dict[str, dict[str, float]]:
        """A queue counts what its descendants hold, and not the pods that are on their way out."""
        totals: dict[str, dict[str, float]] = {}
        for group in self._state.records["podgroup"].values():
            pods = [pod for pod in self._state.pods_of(group.name) if pod.state in _ALLOCATED]
            for queue in self._lineage(group.data["queue"]) if pods else ():
                total = totals.setdefault(queue, {})
                for pod in pods:
                    for resource, amount in (*pod.data["request"].items(), ("pods", 1)):
                        total[resource] = total.get(resource, 0) + amount
        return totals

    def _lineage(self, name: str) -> list[str]:
        lineage: list[str] = []
        while name not in lineage and (queue := self._state.records["queue"].get(name)):
            lineage.append(name)
            name = queue.data.get("parent") or "root"
        return lineage


def qos_class(template: PodTemplate) -> str:
    spec, pairs = template.spec, []
    for container in (*(spec.get("containers") or []), *(spec.get("initContainers") or [])):
        resources = container.get("resources") or {}
        for name in ("cpu", "memory"):
            limit = (resources.get("limits") or {}).get(name)
            pairs.append(((resources.get("requests") or {}).get(name, limit), limit))
    if not any(request or limit for request, limit in pairs):
        return "BestEffort"
    return (
        "Guaranteed"
        if all(limit and parse_quantity(request) == parse_quantity(limit) for request, limit in pairs)
        else "Burstable"
    )
