"""The statuses of Volcano's kinds."""

from collections import Counter, defaultdict
from operator import itemgetter

from scheduler_core.history.records import TERMINATING, Record
from scheduler_core.history.statuses.moment import Moment, reported
from scheduler_core.model.objects import Body, dig, made_up_uid
from scheduler_core.model.resources import format_quantity


def _podgroup(moment: Moment, group: Record, body: Body) -> Body:
    conditions = []
    if group.started is not None:
        ready = "tasks in gang are ready to be scheduled"
        transition = made_up_uid(f"{group.ref}/scheduled", group.started)
        conditions.append(moment.condition("Scheduled", True, group.started, reason=ready, transitionID=transition))
    at = group.since if group.reason_since is None else group.reason_since
    if not (message := group.data.get("message")):  # Volcano never removes the condition
        message, at = group.data.get("lastMessage"), group.data.get("lastMessageAt", at)
    if message:
        why = {"reason": "NotEnoughResources", "message": message}
        conditions.append(moment.condition("Unschedulable", True, at, **why, transitionID=made_up_uid(group.ref, at)))
    conditions = _with_dumped(conditions, dig(body, "status", "conditions") or [])
    states = Counter(pod.state for pod in moment.state.pods_of(group.name))
    counts = {name.lower(): states[name] for name in ("Running", "Succeeded", "Failed") if states[name]}
    return {"phase": group.state, **counts} | ({"conditions": conditions} if conditions else {})


def _with_dumped(conditions: list[Body], dumped: list[Body]) -> list[Body]:
    """Volcano rewrites a condition, and so its time, only when it has something else to say."""
    by_type = {one.get("type"): one for one in dumped if one.get("lastTransitionTime")}
    for one in conditions:
        earlier = by_type.get(one["type"], {})
        is_the_same = earlier and earlier.get("message") == one.get("message")
        by_type[one["type"]] = one | {"lastTransitionTime": earlier["lastTransitionTime"]} if is_the_same else one
    return sorted(by_type.values(), key=itemgetter("lastTransitionTime"))


def _job(moment: Moment, job: Record, body: Body) -> Body:
    status = reported(moment, job, body)
    status["state"] = {"lastTransitionTime": moment.date(job.since)} | status.get("state", {}) | {"phase": job.state}
    status.setdefault("minAvailable", body["spec"].get("minAvailable", 0))
    counts: Counter[str] = Counter()
    tasks: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for pod in moment.dependents.of(job.ref, "pod"):
        if pod.state in TERMINATING:
            counts["terminating"] += 1
        else:
            counts[pod.data["phase"].lower()] += 1
            tasks[pod.data["task"]][pod.data["phase"]] += 1
    for key in ("pending", "running", "succeeded", "failed", "terminating", "unknown", "taskStatusCount"):
        status.pop(key, None)
    by_task = {task: {"phase": dict(phases)} for task, phases in tasks.items()}
    return status | counts | ({"taskStatusCount": by_task} if by_task else {})


def _queue(moment: Moment, queue: Record, body: Body) -> Body:
    held = {"cpu": 0, "memory": 0, **moment.allocated(queue.name)}
    allocated = {resource: format_quantity(resource, amount) for resource, amount in held.items()}
    return {"state": queue.state, "allocated": allocated, "reservation": {}}


def _hypernode(moment: Moment, hypernode: Record, body: Body) -> Body:
    """Volcano counts its direct members, be they nodes or HyperNodes, and whether or not a named one exists."""
    members = dig(body, "spec", "members") or []
    names = {dig(member, "selector", "exactMatch", "name") for member in members}
    if None in names:
        if "nodes" not in hypernode.data or any(member.get("type") != "Node" for member in members):
            return {}
        names = (names - {None}) | set(hypernode.data["nodes"])
    return {"nodeCount": len(names)} if names else {}


STATUSES = {"podgroup": _podgroup, "vcjob": _job, "queue": _queue, "hypernode": _hypernode}
