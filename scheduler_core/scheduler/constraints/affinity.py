"""Pod affinity and anti-affinity: the pod's own terms, and those of its neighbours that are about it."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from scheduler_core.scheduler.constraints.census import Census
from scheduler_core.scheduler.constraints.node_facts import node_facts
from scheduler_core.scheduler.constraints.pod_rules import PodRules, Term
from scheduler_core.scheduler.nodes import Indices, Integers, Mask
from scheduler_core.scheduler.plugin import Refusal
from scheduler_core.scheduler.tasks import Task


def affinity_refusals(census: Census, task: Task, rules: PodRules) -> Iterator[Refusal]:
    """A node is refused for the first rule that it breaks."""
    refused = np.zeros(census.nodes.count, np.bool_)
    for nodes, term, cause, message in _broken_rules(census, task, rules):
        if (fresh := nodes & ~refused).any():
            refused |= fresh
            yield Refusal(fresh, cause, message, resolvable=cause != "pod-affinity", facts=term.facts())


def _broken_rules(census: Census, task: Task, rules: PodRules) -> Iterator[tuple[Mask, Term, str, str]]:
    if rules.affinity:
        partners = census.count(*rules.affinity)
        near = [_nearby(census, term, partners) > 0 for term in rules.affinity]
        # Pods that want to be with their own kind could never start if the first one were held to that.
        if not any(nodes.any() for nodes in near) and all(
            census.selects(term, task.pod.namespace, task.pod.labels) for term in rules.affinity
        ):
            near = [node_facts(census.nodes).domains(term.topology_key).labelled for term in rules.affinity]
        for term, nodes in zip(rules.affinity, near, strict=True):
            yield ~nodes, term, "pod-affinity", "node(s) didn't match pod affinity rules"
    for term in rules.anti_affinity:
        nodes = _nearby(census, term, census.count(term)) > 0
        yield nodes, term, "pod-anti-affinity", "node(s) didn't match pod anti-affinity rules"
    for term, holders in sorted(census.terms_about(task), key=lambda found: repr(found[0].facts())):
        if not term.weight:
            nodes = _nearby(census, term, _per_node(census, holders, census.listed_with_anti_affinity)) > 0
            yield nodes, term, "others-anti-affinity", "node(s) didn't satisfy existing pods anti-affinity rules"


def affinity_scores(census: Census, task: Task, rules: PodRules, candidates: Indices) -> Integers | None:
    """From 0 for the least wanted of the candidates to 100 for the most."""
    pulls = [term.weight * _nearby(census, term, census.count(term)) for term in rules.preferences]
    for term, holders in census.terms_about(task):
        if term.weight:
            listed = set(holders) if rules.preferences else census.listed_with_terms
            pulls.append(term.weight * _nearby(census, term, _per_node(census, holders, listed)))
    if not pulls:
        return None
    pull = np.sum(pulls, axis=0)[candidates]
    pull -= pull.min()
    scores: Integers = (100 * (pull / max(pull.max(), 1))).astype(np.int64)
    return scores


def _nearby(census: Census, term: Term, pods: Integers) -> Integers:
    """For each node, how many of those pods share its value of the term's topology key."""
    domains = node_facts(census.nodes).domains(term.topology_key)
    return domains.totals(pods * domains.labelled)


def _per_node(census: Census, holders: Counter[int], listed: set[int]) -> Integers:
    counts = np.zeros(census.nodes.count, np.int64)
    nodes = list(listed.intersection(holders))
    counts[nodes] = [holders[node] for node in nodes]
    return counts
