"""Pod affinity and anti-affinity: the pod's own terms, and those of its neighbours that are about it."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from scheduler_core.model import codes
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.placement.pod_index import PodIndex
from scheduler_core.scheduler.placement.pod_rules import PodRules, Term
from scheduler_core.scheduler.placement.refusals import Refusal


def affinity_refusals(index: PodIndex, task: Task, rules: PodRules) -> Iterator[Refusal]:
    """A node is refused for the first rule that it breaks."""
    refused = np.zeros(index.nodes.count, np.bool_)
    for nodes, term, cause, message in _broken_rules(index, task, rules):
        if (fresh := nodes & ~refused).any():
            refused |= fresh
            yield Refusal.of(fresh, cause(term.facts()), message, resolvable=cause is not codes.POD_AFFINITY)


def _broken_rules(
    index: PodIndex, task: Task, rules: PodRules
) -> Iterator[tuple[Mask, Term, codes.NodeCode[codes.PodTerm], str]]:
    if rules.affinity:
        partners = index.count(*rules.affinity)
        near = [_nearby(index, term, partners) > 0 for term in rules.affinity]
        # Pods that want to be with their own kind could never start if the first one were held to that.
        if not any(nodes.any() for nodes in near) and all(
            index.selects(term, task.pod.namespace, task.pod.labels) for term in rules.affinity
        ):
            near = [index.nodes.facts.domains(term.topology_key).labelled for term in rules.affinity]
        for term, nodes in zip(rules.affinity, near, strict=True):
            yield ~nodes, term, codes.POD_AFFINITY, "node(s) didn't match pod affinity rules"
    for term in rules.anti_affinity:
        nodes = _nearby(index, term, index.count(term)) > 0
        yield nodes, term, codes.POD_ANTI_AFFINITY, "node(s) didn't match pod anti-affinity rules"
    for term, holders in sorted(index.terms_about(task), key=lambda found: repr(found[0].facts())):
        if not term.weight:
            nodes = _nearby(index, term, _per_node(index, holders, index.listed_with_anti_affinity)) > 0
            yield nodes, term, codes.OTHERS_ANTI_AFFINITY, "node(s) didn't satisfy existing pods anti-affinity rules"


def affinity_scores(index: PodIndex, task: Task, rules: PodRules, candidates: Indices) -> Integers | None:
    """From 0 for the least wanted of the candidates to 100 for the most."""
    pulls = [term.weight * _nearby(index, term, index.count(term)) for term in rules.preferences]
    for term, holders in index.terms_about(task):
        if term.weight:
            listed = set(holders) if rules.preferences else index.listed_with_terms
            pulls.append(term.weight * _nearby(index, term, _per_node(index, holders, listed)))
    if not pulls:
        return None
    pull = np.sum(pulls, axis=0)[candidates]
    pull -= pull.min()
    scores: Integers = (100 * (pull / max(pull.max(), 1))).astype(np.int64)
    return scores


def _nearby(index: PodIndex, term: Term, pods: Integers) -> Integers:
    """For each node, how many of those pods share its value of the term's topology key."""
    domains = index.nodes.facts.domains(term.topology_key)
    return domains.totals(pods * domains.labelled)


def _per_node(index: PodIndex, holders: Counter[int], listed: set[int]) -> Integers:
    counts = np.zeros(index.nodes.count, np.int64)
    nodes = list(listed.intersection(holders))
    counts[nodes] = [holders[node] for node in nodes]
    return counts
