"""Which pods are on which nodes, indexed by label. It costs next to nothing until a pod's rules call for it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from scheduler_core.model.selectors import Labels, matches_labels
from scheduler_core.scheduler.cache.arrays import Integers
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.cache.statuses import RELEASING, RELEASING_FAILED
from scheduler_core.scheduler.cache.view import LedgerView
from scheduler_core.scheduler.placement.pod_rules import ANY_ADDRESS, Label, PodRuleReader, PodRules, Port, Term

_RUNNING_COUNTS = 16  # each is kept up with every move, so only the latest few are worth it


class IndexedPod(NamedTuple):
    node: int
    namespace: str
    labels: Labels
    terminating: bool
    rules: PodRules


class PodIndex:
    def __init__(self, ledger: LedgerView, rules: PodRuleReader) -> None:
        self.nodes, self._rules = ledger.nodes, rules
        self.moved = dict.fromkeys(task for tasks in self.nodes.tasks for task in tasks)
        self._ledger = ledger
        self._residents: dict[Task, IndexedPod] = {}
        self._by_label: defaultdict[Label, set[Task]] = defaultdict(set)
        self._by_port: defaultdict[tuple[str, int], Counter[tuple[int, str]]] = defaultdict(Counter)
        self._forgotten_ports: set[tuple[int, Port]] = set()
        self._terms: dict[Label | None, dict[Term, Counter[int]]] = {}  # by anchor; on which nodes their holders are
        self._counts: dict[tuple[bytes, ...], tuple[tuple[Term, ...], Integers]] = {}  # by the terms' choices
        self._asked: set[tuple[bytes, ...]] = set()  # since `open`
        self._with_terms: Counter[int] = Counter()
        self._with_anti_affinity: Counter[int] = Counter()
        self.open()

    def open(self) -> None:
        """Volcano lists the nodes whose pods have terms once a cycle, and overlooks those that gain such pods in it."""
        self._drop_counts()
        self._forgotten_ports.clear()
        self.catch_up()
        self.relist()

    def _drop_counts(self) -> None:
        """Those of the last round that wanted any stay, unless they rest on namespaces' labels, which may change."""
        for key, (terms, _) in list(self._counts.items()):
            if (self._asked and key not in self._asked) or any(term.namespace_selector is not None for term in terms):
                del self._counts[key]
        self._asked.clear()

    def relist(self) -> None:
        self.listed_with_terms = set(+self._with_terms)
        self.listed_with_anti_affinity = set(+self._with_anti_affinity)

    def catch_up(self) -> None:
        for task in self.moved:
            if gone := self._residents.pop(task, None):
                self._tally(task, gone, -1)
            if task.footprint[2] and task.node in self.nodes.index:
                pod, terminating = task.pod, task.status in (RELEASING, RELEASING_FAILED)
                resident = IndexedPod(
                    self.nodes.index[task.node], pod.namespace, pod.labels, terminating, self._rules.of(task)
                )
                self._residents[task] = resident
                self._tally(task, resident, 1)
        self.moved.clear()

    def selects(self, term: Term, namespace: str, labels: Labels) -> bool:
        if namespace not in term.namespaces:
            if term.namespace_selector is None:
                return False
            known = self._ledger.find(f"namespace/{namespace}")
            namespace_labels = (known.labels if known else {}) | {"kubernetes.io/metadata.name": namespace}
            if not matches_labels(term.namespace_selector, namespace_labels):
                return False
        return matches_labels(term.selector, labels)

    def count(self, *terms: Term) -> Integers:
        """For each node, how many of its pods match all the terms. The array is the index's own."""
        self._asked.add(key := tuple(term.choice for term in terms))
        if key not in self._counts:
            if len(self._counts) == _RUNNING_COUNTS:
                del self._counts[next(iter(self._counts))]
            residents = (self._residents[task] for task in self._worth_testing(terms[0]))
            places = np.array([one.node for one in residents if self._counted(terms, one)], np.intp)
            self._counts[key] = terms, np.bincount(places, minlength=self.nodes.count)
        return self._counts[key][1]

    def terms_about(self, task: Task) -> Iterator[tuple[Term, Counter[int]]]:
        """The anti-affinity terms and preferences of other pods that select this one, and where those pods are."""
        pod = task.pod
        labels = pod.labels
        for anchor in (None, *labels.items()):
            for term, holders in self._terms.get(anchor, {}).items():
                if self.selects(term, pod.namespace, labels):
                    yield term, holders

    def nodes_using(self, port: Port) -> list[int]:
        users: Iterable[tuple[int, str]] = self._by_port[port.protocol, port.number]
        if forgotten := self._forgotten_ports:
            users = [user for user in users if (user[0], port._replace(address=user[1])) not in forgotten]
        return [node for node, address in users if address == port.address or ANY_ADDRESS in (address, port.address)]

    def forget_ports(self, task: Task, node: str) -> None:
        """Kubernetes keeps a node's ports in a set, so taking a pod off frees them even if another pod has them too."""
        self._forgotten_ports.update((self.nodes.index[node], port) for port in self._rules.of(task).ports)

    def _worth_testing(self, term: Term) -> Iterable[Task]:
        choices = [[self._by_label.get(label, set()) for label in anchors] for anchors in term.anchor_sets]
        if not choices:
            return self._residents
        return (task for tasks in min(choices, key=lambda sets: sum(map(len, sets))) for task in tasks)

    def _counted(self, terms: tuple[Term, ...], resident: IndexedPod) -> bool:
        return all(
            (term.counts_terminating or not resident.terminating)
            and self.selects(term, resident.namespace, resident.labels)
            for term in terms
        )

    def _tally(self, task: Task, resident: IndexedPod, sign: int) -> None:
        node, rules = resident.node, resident.rules
        for label in resident.labels.items():
            self._by_label[label] ^= {task}
            if not self._by_label[label]:
                del self._by_label[label]
        for terms, counts in self._counts.values():
            counts[node] += sign * self._counted(terms, resident)
        for port in rules.ports:
            _add(self._by_port[port.protocol, port.number], (node, port.address), sign)
            self._forgotten_ports.discard((node, port))
        if rules.anti_affinity:
            _add(self._with_anti_affinity, node, sign)
        if rules.affinity or rules.anti_affinity or rules.preferences:
            _add(self._with_terms, node, sign)
        for term in (*rules.anti_affinity, *rules.preferences, *rules.attractions):
            for anchor in term.anchor_sets[0] if term.anchor_sets else [None]:
                anchored = self._terms.setdefault(anchor, {})
                _add(anchored.setdefault(term, Counter()), node, sign)
                if not anchored[term]:
                    del anchored[term]


def _add(counter: Counter[Any], key: Any, sign: int) -> None:
    counter[key] += sign
    if not counter[key]:
        del counter[key]
