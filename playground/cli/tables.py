"""kubectl's tables."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from playground.cli.output import table
from scheduler_core.history.objects import Item, ObjectWriter
from scheduler_core.history.records import Event, Record
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import UNDETERMINED, causes_of
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.resources import format_quantity
from scheduler_core.wording.placement import node_terms

NONE = "<none>"
_OUTCOMES = (
    *("STATUS", "READY", "RESTARTS", "RUNNINGS", "NODE", "NOMINATED NODE", "TASK STATUS"),
    *("UP-TO-DATE", "AVAILABLE", "ACTIVE"),
)
_ROLE_LABEL = "node-role.kubernetes.io/"
_ACCESS_MODES = {"ReadWriteOnce": "RWO", "ReadOnlyMany": "ROX", "ReadWriteMany": "RWX", "ReadWriteOncePod": "RWOP"}
_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "y": 365 * 86400}
# kubectl's ages: below so many seconds, these units.
_AGE_UNITS = [
    (120, "s"),
    (600, "ms"),
    (3 * 3600, "m"),
    (8 * 3600, "hm"),
    (48 * 3600, "h"),
    (8 * 86400, "dh"),
    (730 * 86400, "d"),
]

Cells = dict[str, Any]


def age(millis: int) -> str:
    seconds = max(millis, 0) // SECOND
    text = ""
    for unit in next((units for limit, units in _AGE_UNITS if seconds < limit), "yd"):
        count, seconds = divmod(seconds, _UNIT_SECONDS[unit])
        text += f"{count}{unit}" if count or not text else ""
    return text


class Tables:
    def __init__(self, state: State, writer: ObjectWriter, wide: bool) -> None:
        self._state, self._writer, self._wide = state, writer, wide
        # Each gives the columns that are always shown, and those of -o wide.
        self._columns: dict[str, Callable[[Record, Body], tuple[Cells, Cells]]] = {
            "pod": self._pod,
            "podgroup": self._podgroup,
            "vcjob": self._vcjob,
            "queue": self._queue,
            "node": self._node,
            "priorityclass": self._priority_class,
            "daemonset": self._daemon_set,
            "cronjob": self._cron_job,
            "persistentvolumeclaim": self._claim,
            "persistentvolume": self._volume,
            "storageclass": self._storage_class,
        }

    def render(self, items: Sequence[Item], with_kinds: bool, with_namespaces: bool) -> str:
        kinds: defaultdict[str, list[Cells]] = defaultdict(list)
        for item in items:
            if isinstance(item, Event):
                kind, namespace, row = "event", item.about.partition("/")[2].rpartition("/")[0], self._event(item)
            else:
                kind, namespace, row = item.kind, item.namespace, self._record(item, with_kinds)
            shows_namespace = with_namespaces and (namespace or kind == "event")
            kinds[kind].append({"NAMESPACE": namespace or "default"} | row if shows_namespace else row)
        return "\n\n".join(table([list(rows[0]), *(list(row.values()) for row in rows)]) for rows in kinds.values())

    def _record(self, record: Record, with_kind: bool) -> Cells:
        kind = KINDS[record.kind]
        prefix = ".".join(filter(None, [kind.api_kind.lower(), kind.group])) + "/" if with_kind else ""
        usual, wide = self._columns.get(record.kind, self._other)(record, self._writer.write(record))
        cells = usual | (wide if self._wide else {})
        if causes_of(self._state, record.ref):
            cells |= {column: UNDETERMINED if column == "STATUS" else "?" for column in cells if column in _OUTCOMES}
        return {"NAME": prefix + record.short_name} | cells

    def _age(self, at: int) -> str:
        return age(self._state.at - at)

    def _pod(self, pod: Record, body: Body) -> tuple[Cells, Cells]:
        status = body["status"]
        containers = status.get("containerStatuses") or []
        reasons = [dig(c, "state", state, "reason") for c in containers for state in ("waiting", "terminated")]
        shown = next(filter(None, reasons), None) or {"Succeeded": "Completed"}.get(status["phase"], status["phase"])
        if body["spec"].get("schedulingGates"):
            shown = "SchedulingGated"
        return {
            "READY": f"{sum(bool(c.get('ready')) for c in containers)}/{len(body['spec'].get('containers') or [])}",
            "STATUS": "Terminating" if "deletionTimestamp" in body["metadata"] and pod.ended is None else shown,
            "RESTARTS": sum(c.get("restartCount") or 0 for c in containers),
            "AGE": self._age(pod.created),
        }, {
            "NODE": pod.data.get("node") or NONE,
            "NOMINATED NODE": status.get("nominatedNodeName") or NONE,
            "TASK STATUS": pod.state
            + (f" on {pod.data['pipelined']}" if pod.state in ("Allocated", "Pipelined") else ""),
        }

    def _podgroup(self, group: Record, body: Body) -> tuple[Cells, Cells]:
        usual = {
            "STATUS": group.state,
            "MINMEMBER": group.data["minMember"],
            "RUNNINGS": body["status"].get("running", ""),
        }
        return usual | {"AGE": self._age(group.created)}, {"QUEUE": group.data["queue"]}

    def _vcjob(self, job: Record, body: Body) -> tuple[Cells, Cells]:
        status = body["status"]
        usual = {"STATUS": job.state, "MINAVAILABLE": status["minAvailable"], "RUNNINGS": status.get("running", "")}
        return usual | {"AGE": self._age(job.created)}, {"QUEUE": body["spec"].get("queue", "")}

    def _queue(self, queue: Record, body: Body) -> tuple[Cells, Cells]:
        allocated = [
            f"{resource}={amount}" for resource, amount in body["status"]["allocated"].items() if amount != "0"
        ]
        return {"PARENT": queue.data["parent"]}, {
            "STATE": queue.state,
            "WEIGHT": queue.data["weight"],
            "ALLOCATED": ",".join(allocated) or NONE,
            "DESERVED": _amounts(queue.data.get("deserved") or {}),
            "CAPABILITY": _amounts(queue.data["capability"]),
        }

    def _node(self, node: Record, body: Body) -> tuple[Cells, Cells]:
        cordoned = ",SchedulingDisabled" if body["spec"].get("unschedulable") else ""
        roles = sorted(
            label.removeprefix(_ROLE_LABEL) for label in node.data["labels"] if label.startswith(_ROLE_LABEL)
        )
        return {
            "STATUS": ("NotReady" if node.state == "NotReady" else "Ready") + cordoned,
            "ROLES": ",".join(roles) or NONE,
            "AGE": self._age(node.created),
            "VERSION": dig(body, "status", "nodeInfo", "kubeletVersion") or "",
        }, {"REQUESTED": _amounts(self._requested[node.name]), "ALLOCATABLE": _amounts(node.data["allocatable"])}

    def _priority_class(self, record: Record, body: Body) -> tuple[Cells, Cells]:
        default = str(bool(body.get("globalDefault"))).lower()
        return {"VALUE": body.get("value", 0), "GLOBAL-DEFAULT": default, "AGE": self._age(record.created)}, {}

    def _daemon_set(self, record: Record, body: Body) -> tuple[Cells, Cells]:
        fields = {
            "DESIRED": "desiredNumberScheduled",
            "CURRENT": "currentNumberScheduled",
            "READY": "numberReady",
            "UP-TO-DATE": "updatedNumberScheduled",
            "AVAILABLE": "numberAvailable",
        }
        counts = {column: dig(body, "status", field) or 0 for column, field in fields.items()}
        return counts | {"AGE": self._age(record.created)}, {}

    def _cron_job(self, record: Record, body: Body) -> tuple[Cells, Cells]:
        spec, last = body["spec"], dig(record.data, "status", "lastScheduleTime")
        return {
            "SCHEDULE": spec.get("schedule", ""),
            "TIMEZONE": spec.get("timeZone") or NONE,
            "SUSPEND": bool(spec.get("suspend")),
            "ACTIVE": sum(job.owner == record.ref and job.ended is None for job in self._state.records["job"].values()),
            "LAST SCHEDULE": NONE if last is None else self._age(last),
            "AGE": self._age(record.created),
        }, {}

    def _claim(self, record: Record, body: Body) -> tuple[Cells, Cells]:
        claim = self._state.claim(record)
        volume = self._state.find(claim.volume_ref) if record.state == "Bound" else None
        offered = dig(self._state.manifest(volume), "spec") if volume else None
        return {
            "STATUS": "Terminating" if claim.is_deleted else record.state,
            "VOLUME": claim.volume_name,
            **_capacity_and_modes(offered or {}),
            "STORAGECLASS": claim.class_name,
            "AGE": self._age(record.created),
        }, {"VOLUMEMODE": claim.mode}

    def _volume(self, record: Record, body: Body) -> tuple[Cells, Cells]:
        spec = body.get("spec") or {}
        claim = spec.get("claimRef")
        return {
            **_capacity_and_modes(spec),
            "RECLAIM POLICY": spec.get("persistentVolumeReclaimPolicy") or "Retain",
            "STATUS": "Terminating" if "deletionTimestamp" in body["metadata"] else record.state,
            "CLAIM": f"{claim.get('namespace')}/{claim.get('name')}" if claim else "",
            "STORAGECLASS": spec.get("storageClassName") or "",
            "AGE": self._age(record.created),
        }, {"NODE AFFINITY": node_terms(dig(spec, "nodeAffinity", "required", "nodeSelectorTerms") or ()) or NONE}

    def _storage_class(self, record: Record, body: Body) -> tuple[Cells, Cells]:
        return {
            "PROVISIONER": body.get("provisioner") or "",
            "RECLAIMPOLICY": body.get("reclaimPolicy") or "Delete",
            "VOLUMEBINDINGMODE": body.get("volumeBindingMode") or "Immediate",
            "AGE": self._age(record.created),
        }, {"DEFAULT": str(self._state.storage_class(record).is_default).lower()}

    def _other(self, record: Record, body: Body) -> tuple[Cells, Cells]:
        return {"STATUS": record.state, "AGE": self._age(record.created)}, {}

    def _event(self, event: Event) -> Cells:
        kind, _, key = event.about.partition("/")
        about = f"{KINDS[kind].api_kind.lower() if kind in KINDS else kind}/{key.rpartition('/')[2]}"
        row: Cells = {"LAST SEEN": self._age(event.last), "TYPE": event.type, "REASON": event.reason, "OBJECT": about}
        wide = {"SOURCE": event.source, "FIRST SEEN": self._age(event.first), "COUNT": event.times}
        return row | (wide if self._wide else {}) | {"MESSAGE": event.message}

    @cached_property
    def _requested(self) -> defaultdict[str, defaultdict[str, float]]:
        nodes: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        for pod in self._state.holding_pods():
            for resource, amount in (*pod.data["request"].items(), ("pods", 1)):
                nodes[pod.data.get("node", "")][resource] += amount
        return nodes


def _capacity_and_modes(spec: Body) -> Cells:
    modes = (_ACCESS_MODES.get(mode, mode) for mode in spec.get("accessModes") or ())
    return {"CAPACITY": dig(spec, "capacity", "storage") or "", "ACCESS MODES": ",".join(modes)}


def _amounts(amounts: Mapping[str, float]) -> str:
    return ",".join(f"{name}={format_quantity(name, amount)}" for name, amount in amounts.items() if amount) or NONE
