"""The statuses of nodes, namespaces and volumes."""

from functools import lru_cache

from scheduler_core.history.records import Record, outage_of
from scheduler_core.history.statuses.moment import Moment, reported
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.resources import format_quantity
from scheduler_core.model.volumes import CLAIM, VOLUME

_quantity = lru_cache(maxsize=1024)(format_quantity)  # most nodes are alike


def _node(moment: Moment, node: Record, body: Body) -> Body:
    given = body.get("status") or {}
    amounts = {resource: _quantity(resource, amount) for resource, amount in node.data["allocatable"].items()}
    conditions = {"Ready": moment.condition("Ready", True, node.created)}
    for condition in given.get("conditions") or []:
        conditions[condition.get("type")] = {"lastTransitionTime": moment.date(node.since)} | condition
    beating = [one | {"lastHeartbeatTime": _last_heartbeat(moment, node, one)} for one in conditions.values()]
    return given | {"allocatable": amounts, "capacity": given.get("capacity") or amounts, "conditions": beating}


def _last_heartbeat(moment: Moment, node: Record, condition: Body) -> str:
    """A reader of the dump takes the newest as its moment."""
    outage = outage_of(node)
    if outage is None:
        return moment.date(moment.state.at)
    dumped = condition.get("lastHeartbeatTime") if condition.get("status") == "Unknown" else None
    return dumped if dumped and outage.facts["since"] <= 0 else moment.date(outage.facts["since"])


def _namespace(moment: Moment, namespace: Record, body: Body) -> Body:
    phase = "Terminating" if dig(body, "metadata", "deletionTimestamp") else "Active"
    return reported(moment, namespace, body) | {"phase": phase}


def _claim(moment: Moment, claim: Record, body: Body) -> Body:
    volume = moment.state.find(moment.state.claim(claim).volume_ref) if claim.state == "Bound" else None
    offered = (moment.state.manifest(volume).get("spec") or {}) if volume else {}
    taken = {field: offered[field] for field in ("accessModes", "capacity") if field in offered}
    return reported(moment, claim, body) | taken | {"phase": claim.state}


def _volume(moment: Moment, volume: Record, body: Body) -> Body:
    return reported(moment, volume, body) | {"phase": volume.state}


STATUSES = {"node": _node, "namespace": _namespace, CLAIM: _claim, VOLUME: _volume}
