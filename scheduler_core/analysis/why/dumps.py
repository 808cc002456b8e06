"""Where the simulation contradicts the cluster that a dump was taken from."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scheduler_core.analysis.targets import Subject
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.model.dumped import AT_ONCE, LONG_ENOUGH
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.model.volumes import CLAIM, VOLUME
from scheduler_core.wording.phrases import counted, listed

_STORAGE_LIMIT = re.compile("max volume count|attachable-volumes|free storage")
_SETTING = ("node", "queue", "priorityclass", "configmap")


class Disagreement(NamedTuple):
    text: str
    message: str | None  # the cluster's own
    causes: list[str]

    @property
    def details(self) -> list[str]:
        said = [f"The cluster says: {self.message}"] if self.message else []
        return [*said, *(f"Likely cause: {cause}." for cause in self.causes)]


def overtaken(state: State, record: Record) -> bool:
    """Whether a pod or PodGroup had long been waiting on the cluster, and gets through at once here, unaided."""
    if record.created > -LONG_ENOUGH or record.data.get("freedByInput"):
        return False
    if record.kind == "pod":
        at_once = record.bound is not None and record.bound <= AT_ONCE
        return at_once and not state.template(record).node_name
    at_once = record.started is not None and record.started <= AT_ONCE
    return at_once and state.dumped(record).phase == "Pending"


def disagreement(state: State, subject: Subject) -> Disagreement | None:
    pods = [pod for pod in subject.pods if overtaken(state, pod)]
    parts = pods or [group for group in subject.groups if overtaken(state, group)]
    if not parts:
        return None
    age = format_duration(-min(part.created for part in parts) // SECOND * SECOND)
    what = f"{counted(len(pods), 'pod')} of it" if pods else "its PodGroup"
    nodes = sorted({pod.data["node"] for pod in pods or subject.pods if pod.data.get("node")})
    text = f"On the cluster {what} had been Pending for {age}, yet here it starts at once"
    message = next(filter(None, (_own_message(state, part) for part in (*parts, *subject.groups))), None)
    causes = list(_likely_causes(state, pods, message))
    return Disagreement(f"{text} on {listed(nodes)}." if nodes else f"{text}.", message, causes)


def _own_message(state: State, record: Record) -> str | None:
    if (condition := state.dumped(record).unschedulable) is not None:
        return condition or None
    about = (event for event in reversed(state.events.values()) if event.about == record.ref)
    return next((event.message for event in about if event.type == "Warning"), None)


def _likely_causes(state: State, pods: Sequence[Record], message: str | None) -> Iterator[str]:
    templates = [state.template(pod) for pod in pods]
    claims = sorted({name for pod in pods for name in _claims_not_shown(state, pod)})
    if any(_by_hand(state, record) for kind in _SETTING for record in state.records[kind].values()):
        yield "the input changes the dumped cluster's nodes, queues, classes or configuration"
    if claims:
        yield f"a volume ({listed(claims)}) is unbound or tied to other nodes; the dump lacks it, so add pvc, pv and sc"
    elif _STORAGE_LIMIT.search(message or ""):
        yield "a node's limit on attached volumes, or a lack of storage capacity; neither is simulated"
    elif "volume" in (message or "").lower():
        yield "the nodes that can reach its volumes were taken when the scheduler said so, or others scored higher"
    if any(template.has_resource_claims for template in templates):
        yield "its resource claims cannot be met; DRA is not simulated"
    if message is None:
        yield "the scheduler has said nothing about it, so it may be down or watching other nodes or pods"
    if any(template.scheduler_name == DEFAULT_SCHEDULER for template in templates):
        yield "the cluster's kube-scheduler does not have the default profile, which was assumed"
    elif not state.records["configmap"]:
        yield "the cluster's scheduler configuration is not the default, which was assumed; add its ConfigMap"
    yield "a plugin or scheduler flag that is not simulated, or another Volcano release"
    yield "pods that the dump lacks fill the nodes; take it with -A"


def _claims_not_shown(state: State, pod: Record) -> Iterator[str]:
    """Those that the input does not show bound to a volume that it holds."""
    for name in state.template(pod).claim_names(pod.short_name):
        claim = state.records[CLAIM].get(f"{pod.namespace}/{name}")
        if not claim or state.claim(claim).volume_name not in state.records[VOLUME]:
            yield name


def _by_hand(state: State, record: Record) -> bool:
    standing = record.kind == "queue" and record.created < 0
    return not standing and not state.dumped(record).uid
