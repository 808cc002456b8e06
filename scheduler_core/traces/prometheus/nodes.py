"""The nodes as they changed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import pod_request
from scheduler_core.model.resources import Resources, add_resources, natural
from scheduler_core.traces.dumps.cluster import ALWAYS
from scheduler_core.traces.history import Version
from scheduler_core.traces.lives.nodes import cordoned_if_troubled
from scheduler_core.traces.prometheus.names import Names, quantities
from scheduler_core.traces.prometheus.pods import Pod
from scheduler_core.traces.prometheus.queries import Labels, Queries, refusal

_ALLOCATABLE, _LABELS, _TAINT = "kube_node_status_allocatable", "kube_node_labels", "kube_node_spec_taint"
_CORDONED, _READY = "kube_node_spec_unschedulable", "kube_node_status_condition"
_LONGEST_BLINK = 900 * SECOND
_MATCHERS = {_ALLOCATABLE: "", _LABELS: "", _TAINT: "", _CORDONED: "", _READY: 'condition="Ready",status="true"'}

# A node's series at one moment, by metric and all their labels: two exporters, or one that restarts, give each twice.
_Series = dict[tuple[str, frozenset[tuple[str, str]]], float]


@dataclass
class _Known:
    """Of a node, from elsewhere."""

    labels: Labels = field(default_factory=dict)
    daemons: dict[tuple[str, str], Resources] = field(default_factory=dict)  # what each DaemonSet takes


class Nodes:
    def __init__(self, queries: Queries, names: Names, stated: Iterable[Body], pods: Sequence[Pod]) -> None:
        """`stated` nodes lend their labels, and a pod's selector shows some of its node's. Raises InputError."""
        self._names = names
        self._known: defaultdict[str, _Known] = defaultdict(_Known)
        self.exported_labels: set[str] = set()
        for pod in pods:
            self._known[pod.node].labels |= pod.selector
            if pod.is_daemon:
                self._known[pod.node].daemons[pod.namespace, pod.owner_name] = pod_request(pod.spec()) | {"pods": 1}
        for node in stated:
            self._known[node["metadata"]["name"]].labels |= dig(node, "metadata", "labels") or {}
        self.versions = _without_blinks(self._read(queries))
        if not self.versions:
            raise refusal(f"Prometheus has no {_ALLOCATABLE} for that time, and the nodes cannot be told without")

    def _read(self, queries: Queries) -> Iterator[Version]:
        changes = [(one, metric) for metric, matchers in _MATCHERS.items() for one in queries.changes(metric, matchers)]
        series: defaultdict[str, _Series] = defaultdict(dict)
        bodies: dict[str, Body] = {}
        changed: dict[str, None] = {}
        is_first = True
        for at, together in groupby(sorted(changes, key=lambda pair: pair[0].at), key=lambda pair: pair[0].at):
            for (_, labels, value), metric in together:
                name, key = labels.get("node", ""), (metric, frozenset(labels.items()))
                changed[name] = None
                series[name].pop(key, None) if value is None else series[name].update({key: value})
            if not any(series.values()):  # it is the scrape that has failed
                continue
            for name in filter(None, changed):
                if (body := self._node(name, series[name])) and body != bodies.get(name):
                    bodies[name] = body
                    yield Version(ALWAYS if is_first else at, body)
                elif not body and name in bodies:
                    yield Version(at, bodies.pop(name), removed=True)
            changed, is_first = {}, False

    def _node(self, name: str, series: _Series) -> Body | None:
        of: defaultdict[str, list[tuple[Labels, float]]] = defaultdict(list)
        for (metric, labels), value in series.items():
            of[metric].append((dict(labels), value))
        if not of[_ALLOCATABLE]:
            return None
        known = self._known[name]
        exported = {key: value for one, _ in of[_LABELS] for key, value in self._names.under("label_", one).items()}
        self.exported_labels.update(exported)
        amounts = {self._names.resource(one.get("resource", "")): value for one, value in of[_ALLOCATABLE]}
        taints = sorted({(one.get("key", ""), one.get("value", ""), one.get("effect", "")) for one, _ in of[_TAINT]})
        spec = {
            "unschedulable": any(value for _, value in of[_CORDONED]) or not all(value for _, value in of[_READY]),
            "taints": [
                {"key": key, "effect": effect} | ({"value": text} if text else {}) for key, text, effect in taints
            ],
        }
        node = new_manifest("node", name, labels=dict(sorted((known.labels | exported).items())))
        allocatable = quantities(_less(amounts, known.daemons.values()))
        return cordoned_if_troubled(node | {"spec": spec, "status": {"allocatable": allocatable}})


def _without_blinks(versions: Iterable[Version]) -> list[Version]:
    """A node that is soon back never left: one shard of the exporter was not scraped."""
    by_node: defaultdict[str, list[Version]] = defaultdict(list)
    for version in versions:
        earlier = by_node[version.manifest["metadata"]["name"]]
        if earlier and earlier[-1].removed and version.at - earlier[-1].at <= _LONGEST_BLINK:
            earlier.pop()
        earlier.append(version)
    return [version for name in sorted(by_node) for version in by_node[name]]


def _less(amounts: Mapping[str, float], requests: Iterable[Resources]) -> dict[str, float]:
    taken: Resources = {}
    for request in requests:
        add_resources(taken, request)
    return {name: max(amount - natural(name, taken.get(name, 0)), 0) for name, amount in amounts.items() if name}
