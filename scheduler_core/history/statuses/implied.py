"""Conditions that follow from the rest of a status. Nothing here reads them, but `kubectl wait` asks for them."""

from scheduler_core.model.objects import Body, dig

_KUBEFLOW = "pytorchjob", "tfjob", "mpijob"


def with_implied_conditions(kind: str, body: Body) -> Body:
    if (kind != "pod" and kind not in _KUBEFLOW) or not (stated := dig(body, "status", "conditions")):
        return body
    implied = _of_pod(body["status"]) if kind == "pod" else {"Created": True}
    types = [one.get("type") for one in stated]
    missing = [{"type": name, "status": str(holds)} for name, holds in implied.items() if name not in types]
    # A Kubeflow job's last condition is its state.
    return body | {"status": body["status"] | {"conditions": [*missing, *stated]}}


def _of_pod(status: Body) -> dict[str, bool]:
    if not (containers := status.get("containerStatuses")):
        return {}
    first = status.get("initContainerStatuses") or []
    return {
        "Initialized": status.get("phase") != "Pending" or all(one.get("ready") for one in first),
        "ContainersReady": all(one.get("ready") for one in containers),
    }
