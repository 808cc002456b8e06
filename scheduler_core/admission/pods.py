"""What the API server does to a new pod, and which changes it allows to one that exists."""

from collections.abc import Iterator

from scheduler_core.admission.comparison import without_empties
from scheduler_core.admission.gates import allocation_gate
from scheduler_core.admission.limit_ranges import within_limit_ranges
from scheduler_core.admission.priorities import priority_fields
from scheduler_core.admission.refusals import ADMISSION, reject
from scheduler_core.admission.runtime_classes import with_runtime_class
from scheduler_core.admission.validation.places import Place
from scheduler_core.admission.validation.pods import spec_faults
from scheduler_core.model import codes
from scheduler_core.model.cluster import Cluster, WatchEvent
from scheduler_core.model.identity import IdentityMap, content_key
from scheduler_core.model.objects import Body, Object
from scheduler_core.model.pods import CONTAINER_LISTS, Pod, PodTemplate
from scheduler_core.model.selectors import untolerated_taints
from scheduler_core.model.specs import Taint
from scheduler_core.model.taints import NOT_READY, UNREACHABLE

_NODE_TROUBLE: list[Taint] = [{"key": key, "effect": "NoExecute"} for key in (NOT_READY, UNREACHABLE)]
_MUTABLE = ("tolerations", "schedulingGates", "activeDeadlineSeconds", "terminationGracePeriodSeconds")
_ONLY_SOME_FIELDS = (
    "spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,"
    "`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` "
    "(only additions to existing tolerations),`spec.terminationGracePeriodSeconds`"
)


class PodAdmission:
    """Admits a body once, however many pods are made from it, and a spec once, however many bodies have it."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._admitted = IdentityMap[Body, PodTemplate]()
        self._by_spec: dict[bytes, PodTemplate] = {}
        for kind in ("priorityclass", "limitrange", "runtimeclass"):
            cluster.watch(kind, self._on_defaults_changed)

    def _on_defaults_changed(self, source: Object, event: WatchEvent) -> None:
        self._admitted.clear()
        self._by_spec.clear()

    def template(self, namespace: str, name: str, body: Body) -> PodTemplate:
        known = self._admitted.get(body)
        if known is None:
            written = body.get("spec") or {}
            gate = allocation_gate(self._cluster, namespace, body) if self._cluster.flags.adds_allocation_gates else {}
            alike = self._by_spec.get(key := content_key([namespace, written, gate]))
            spec = alike.spec if alike else self._admit_spec(name, self._defaults(namespace, name, written) | gate)
            admitted = {field: value for field, value in body.items() if field != "status"} | {"spec": spec}
            known = self._admitted[body] = self._by_spec[key] = PodTemplate(admitted, alike)
        return known

    def forget(self, body: Body) -> None:
        """No more pods will be made from it."""
        self._admitted.discard(body)

    def _admit_spec(self, name: str, spec: Body) -> Body:
        spec |= priority_fields(self._cluster, name, spec)
        reject("Pod", name, list(spec_faults(Place(spec, "spec"))))
        return spec

    def _defaults(self, namespace: str, name: str, spec: Body) -> Body:
        spec = with_runtime_class(self._cluster, name, spec)
        spec = _with_default_tolerations(spec)
        spec = within_limit_ranges(self._cluster, namespace, name, spec)
        for key in CONTAINER_LISTS:
            if spec.get(key) and spec.get("hostNetwork"):
                spec[key] = [_on_host_network(container) for container in spec[key]]
        return spec


def _with_default_tolerations(spec: Body) -> Body:
    own = spec.get("tolerations") or []
    added = [
        {"key": taint["key"], "operator": "Exists", "effect": taint["effect"], "tolerationSeconds": 300}
        for taint in untolerated_taints(_NODE_TROUBLE, own)
    ]
    return spec | {"tolerations": own + added}


def _on_host_network(container: Body) -> Body:
    ports = [
        port | {"hostPort": port.get("hostPort") or port.get("containerPort")} for port in container.get("ports") or []
    ]
    return container | {"ports": ports} if ports else container


def admit_pod_update(pod: Pod, body: Body) -> Body:
    """The manifest as it would be stored. Raises Refused."""
    new = body.get("spec") or {}
    if new.get("tolerations") != pod.spec.get("tolerations"):
        new = _with_default_tolerations(new)
    for field, message in _forbidden_changes(pod.spec, new):
        reject("Pod", pod.name, [codes.ADMISSION_IMMUTABLE(ADMISSION, {"message": message, "field": f"spec.{field}"})])
    return body | {"spec": new}


def _forbidden_changes(old: Body, new: Body) -> Iterator[tuple[str, str]]:
    kept = [_tolerated(one) for one in new.get("tolerations") or []]
    if any(_tolerated(one) not in kept for one in old.get("tolerations") or []):
        fault = "existing toleration can not be modified except its tolerationSeconds"
        yield "tolerations", f"spec.tolerations: Forbidden: {fault}"
    for index, gate in enumerate(new.get("schedulingGates") or []):
        if gate not in (old.get("schedulingGates") or []):
            fault = f"only deletion is allowed, but found new scheduling gate '{gate.get('name')}'"
            yield "schedulingGates", f"spec.schedulingGates[{index}].name: Forbidden: {fault}"
    free = (*_MUTABLE, "nodeSelector", "affinity") if old.get("schedulingGates") else _MUTABLE
    for key in old | new:
        if key not in free and _fixed_part(key, old.get(key)) != _fixed_part(key, new.get(key)):
            yield key, _ONLY_SOME_FIELDS


def _tolerated(toleration: Body) -> Body:
    return {key: value for key, value in toleration.items() if value and key != "tolerationSeconds"}


def _fixed_part(key: str, value: list[Body] | None) -> object:
    """Of a container only its resources are compared: a dump's has many defaults that its manifest lacks."""
    return without_empties([c.get("resources") or {} for c in value or []] if key in CONTAINER_LISTS else {key: value})
