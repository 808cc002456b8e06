"""The table of pods."""

from datetime import datetime

from scheduler_core.history.tables.columns import AGE, NAME, NONE, Column, field, is_deleted, since, true_conditions
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import ENDED


def _statuses(pod: Body, key: str = "containerStatuses") -> list[Body]:
    return pod["status"].get(key) or []


def _sidecars(pod: Body) -> set[str]:
    return {one.get("name") for one in pod["spec"].get("initContainers") or [] if one.get("restartPolicy") == "Always"}


def _unfinished_init(pod: Body) -> int | None:
    """The place of the init container that the pod has got to."""
    for place, status in enumerate(_statuses(pod, "initContainerStatuses")):
        has_done_its_part = dig(status, "state", "terminated", "exitCode") == 0 or (
            status.get("started") and status.get("name") in _sidecars(pod)
        )
        if not has_done_its_part:
            return place
    return None


def _is_initializing(pod: Body) -> bool:
    return _unfinished_init(pod) is not None and "Initialized" not in true_conditions(pod)


def _lasting(pod: Body) -> list[Body]:
    """The statuses of its containers and sidecars."""
    sidecars = [one for one in _statuses(pod, "initContainerStatuses") if one.get("name") in _sidecars(pod)]
    return sidecars if _is_initializing(pod) else sidecars + _statuses(pod)


def _trouble(status: Body) -> str | None:
    """Why a container does not run."""
    ended = dig(status, "state", "terminated")
    if ended is None:
        return dig(status, "state", "waiting", "reason") or None
    how = f"Signal:{ended['signal']}" if ended.get("signal") else f"ExitCode:{ended.get('exitCode', 0)}"
    return ended.get("reason") or how


def _runs(status: Body) -> bool:
    return bool(status.get("ready")) and dig(status, "state", "running") is not None


def _ready(pod: Body, now: datetime) -> str:
    return f"{sum(map(_runs, _lasting(pod)))}/{len(pod['spec'].get('containers') or []) + len(_sidecars(pod))}"


def _status(pod: Body, now: datetime) -> str:
    status = pod["status"]
    if is_deleted(pod) and status.get("reason") == "NodeLost":
        return "Unknown"
    if is_deleted(pod) and status.get("phase") not in ENDED:
        return "Terminating"
    shown: str = status.get("reason") or status.get("phase") or ""
    if any(one.get("reason") == "SchedulingGated" for one in status.get("conditions") or []):
        shown = "SchedulingGated"
    if (place := _unfinished_init(pod)) is not None:
        trouble = _trouble(_statuses(pod, "initContainerStatuses")[place])
        progress = f"{place}/{len(pod['spec'].get('initContainers') or [])}"
        shown = f"Init:{progress if trouble in (None, 'PodInitializing') else trouble}"
    if _is_initializing(pod):
        return shown
    shown = next(filter(None, map(_trouble, _statuses(pod))), shown)
    if shown == "Completed" and any(map(_runs, _statuses(pod))):
        return "Running" if "Ready" in true_conditions(pod) else "NotReady"
    return shown


def _restarts(pod: Body, now: datetime) -> str:
    counted = _statuses(pod, "initContainerStatuses") if _is_initializing(pod) else _lasting(pod)
    count = sum(one.get("restartCount") or 0 for one in counted)
    last = max((dig(one, "lastState", "terminated", "finishedAt") or "" for one in counted), default="")
    return f"{count} ({since(last, now)} ago)" if count and last else str(count)


def _readiness_gates(pod: Body, now: datetime) -> str:
    gates = [gate.get("conditionType") for gate in pod["spec"].get("readinessGates") or []]
    return f"{sum(gate in true_conditions(pod) for gate in gates)}/{len(gates)}" if gates else NONE


NODE = Column("Node", field("spec.nodeName", NONE), wide=True, shows="outcome")
COLUMNS = [
    NAME,
    Column("Ready", _ready, shows="outcome"),
    Column("Status", _status, shows="status"),
    Column("Restarts", _restarts, shows="outcome"),
    AGE,
    Column("IP", field("status.podIP", NONE), wide=True),
    NODE,
    Column("Nominated Node", field("status.nominatedNodeName", NONE), wide=True, shows="outcome"),
    Column("Readiness Gates", _readiness_gates, wide=True),
]
