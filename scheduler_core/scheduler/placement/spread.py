"""Topology spread: constraints that refuse a node, and those that only lower its score."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from scheduler_core.model import codes
from scheduler_core.model.selectors import matches_labels
from scheduler_core.scheduler.cache.arrays import Indices, Integers, Mask
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.placement.pod_index import PodIndex
from scheduler_core.scheduler.placement.pod_rules import Spread
from scheduler_core.scheduler.placement.refusals import Refusal

_HOSTNAME = "kubernetes.io/hostname"
_MESSAGE = "node(s) didn't match pod topology spread constraints"


def spread_refusals(index: PodIndex, task: Task, spreads: Sequence[Spread]) -> Iterator[Refusal]:
    """A node is refused for the first constraint that it breaks."""
    facts = index.nodes.facts
    complete = _with_every_key(index, spreads)
    open_ = index.nodes.everywhere()
    for spread in spreads:
        term, domains = spread.term, facts.domains(spread.term.topology_key)
        if (unlabelled := open_ & ~domains.labelled).any():
            yield Refusal.of(unlabelled, codes.SPREAD_LABEL(term.facts()), f"{_MESSAGE} (missing required label)")
        counted = complete & _eligible(index, task, spread)
        pods = domains.totals(_matching_pods(index, spread) * counted)
        fewest = int(pods[counted].min()) if domains.count_among(counted) >= max(spread.min_domains, 1) else 0
        joins = matches_labels(term.selector, task.pod.labels)
        open_ &= domains.labelled
        if (skewed := open_ & (pods + joins - fewest > spread.max_skew)).any():
            cause = codes.SPREAD({**term.facts(), "maxSkew": spread.max_skew, "fewest": fewest})
            yield Refusal.of(skewed, cause, _MESSAGE, resolvable=True)
            open_ &= ~skewed


def spread_scores(
    index: PodIndex, task: Task, spreads: Sequence[Spread], candidates: Indices, nodes_look_empty: bool
) -> Integers:
    """100 for the emptiest of the candidates. Under a pod's own constraints, a node that lacks a key gets 0."""
    facts = index.nodes.facts
    stated = bool(task.shape.spec.get("topologySpreadConstraints"))
    complete = _with_every_key(index, spreads if stated else ())
    rated = candidates[complete[candidates]]
    crowding = np.zeros(len(rated))
    for spread in spreads:
        domains, pods = facts.domains(spread.term.topology_key), _matching_pods(index, spread)
        choices = len(rated)
        if spread.term.topology_key != _HOSTNAME:
            pods = domains.totals(pods * (complete & _eligible(index, task, spread)))
            choices = domains.count_among(rated)
        elif nodes_look_empty:
            pods = np.zeros_like(pods)
        crowding += (pods[rated] * math.log(choices + 2) + (spread.max_skew - 1)) * domains.labelled[rated]
    rounded = (crowding + 0.5).astype(np.int64)
    worst = rounded.max(initial=0)
    scores = np.zeros(index.nodes.count, np.int64)
    scores[rated] = 100 * (worst + rounded.min() - rounded) // worst if worst else 100
    return scores[candidates]


def _matching_pods(index: PodIndex, spread: Spread) -> Integers:
    """Unlike elsewhere, an empty selector counts no pods."""
    if any((spread.term.selector or {}).values()):
        return index.count(spread.term)
    return np.zeros(index.nodes.count, np.int64)


def _with_every_key(index: PodIndex, spreads: Sequence[Spread]) -> Mask:
    complete = index.nodes.everywhere()
    for spread in spreads:
        complete &= index.nodes.facts.domains(spread.term.topology_key).labelled
    return complete


def _eligible(index: PodIndex, task: Task, spread: Spread) -> Mask:
    facts, spec = index.nodes.facts, task.shape.spec
    nodes = facts.selected_by(spec) if spread.honours_selector else index.nodes.everywhere()
    if spread.honours_taints:
        for _, tainted in facts.untolerated(spec, "NoSchedule", "NoExecute"):
            nodes = nodes & ~tainted
    return nodes
