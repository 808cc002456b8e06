"""Nodes as a replay takes them."""

from collections.abc import Iterable, Iterator

from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import Problem
from scheduler_core.traces.dumps.times import conditions
from scheduler_core.traces.history import Version
from scheduler_core.wording.phrases import counted

_TROUBLE = "node.kubernetes.io/"  # the taints that follow from a node's conditions, and from a cordon


def cordoned_if_troubled(node: Body) -> Body:
    """One that is down takes no pods. It evicts none, as the replay's pods there are not the ones that it had."""
    taints = dig(node, "spec", "taints") or []
    lasting = [taint for taint in taints if not taint["key"].startswith(_TROUBLE)]
    is_closed = (
        dig(node, "spec", "unschedulable")
        or any(one["type"] == "Ready" and one["status"] != "True" for one in conditions(node))
        or any(taint not in lasting and taint["effect"] != "PreferNoSchedule" for taint in taints)
    )
    spec = {"unschedulable": bool(is_closed), "taints": lasting}
    status = {"allocatable": dig(node, "status", "allocatable") or {}}
    return node | {"spec": {key: value for key, value in spec.items() if value}, "status": status}


def note_of_removed(versions: Iterable[Version]) -> Iterator[Problem]:
    if removed := sum(one.removed and one.manifest["kind"] == "Node" for one in versions):
        message = f"{counted(removed, 'node')} left the cluster; the replay deletes each then, with any pod that it has"
        yield Problem("note", "removed-nodes", message)
