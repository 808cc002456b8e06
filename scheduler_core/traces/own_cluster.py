"""Puts the jobs of a table onto the user's own nodes, queues and configuration."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.traces.dumps.claims import Claims
from scheduler_core.traces.dumps.cluster import ALWAYS, cluster_of
from scheduler_core.traces.dumps.families import Families
from scheduler_core.traces.dumps.reading import setting_of
from scheduler_core.traces.history import History, OtherPod, Version
from scheduler_core.traces.totals import gpus_of, spread_over_nodes
from scheduler_core.traces.workload import GPU, GPU_MODEL, TraceJob, Workload
from scheduler_core.wording.phrases import listed

_NAMES_A_NODE = ("kubernetes.io/hostname",)


def onto(cluster: Scenario, workload: Workload) -> History:
    """The cluster is as it stands, without the jobs that Volcano has placed. Raises InputError."""
    dumped = [one for one in cluster.documents if one.dumped]
    claims = Claims(dumped)
    others = [pod for pod in Families(dumped, cluster.flags.scheduler_names).other_pods if pod.node and not pod.ended]
    versions = [version._replace(at=ALWAYS) for version in cluster_of(cluster, others)]
    nodes = [one.manifest for one in versions if one.manifest["kind"] == "Node"]
    if not nodes:
        raise InputError([Problem("error", "missing", "the manifests beside the jobs have no nodes")])
    history = _fitted(replace(workload, nodes=()), [node for node in nodes if gpus_of(node)]).history()
    versions += [*history.cluster, *(Version(ALWAYS, body) for body in claims.used)]
    pods = [OtherPod(pod.body, ALWAYS) for pod in others]
    return setting_of(cluster, replace(history, cluster=versions, other_pods=pods))


def _fitted(workload: Workload, nodes: Sequence[Body]) -> Workload:
    """Its types of GPU as those nodes spell them. A table has no tolerations, so it gets those that it needs."""
    types = sorted({model for job in workload.jobs for model in job.gpu_models})
    label, values = _type_label(types, nodes) if types else (GPU_MODEL, {})

    def of_type(models: Sequence[str]) -> list[Body]:
        return [one for one in nodes if not models or _labels(one).get(label) in models]

    @cache
    def placement(wanted: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[Body, ...]]:
        models = tuple(dict.fromkeys(value for model in wanted for value in values[model]))
        return models, _tolerations(of_type(models))

    def fitted(job: TraceJob) -> TraceJob:
        models, tolerations = placement(job.gpu_models)
        return replace(job, gpu_models=models, tolerations=tolerations) if GPU in job.request else job

    jobs, notes = list(map(fitted, workload.jobs)), []
    if types:
        taken = "; ".join(f"{model} as {label}={','.join(values[model])}" for model in types)
        notes.append(Problem("note", "gpu-types", f"read the GPU types {taken}"))
    if keys := sorted({toleration["key"] for job in jobs for toleration in job.tolerations}):
        notes.append(Problem("note", "tolerations", f"jobs with GPUs are taken to tolerate {listed(keys, most=10)}"))
    workload = replace(workload, jobs=jobs, model_label=label, notes=[*workload.notes, *notes])
    largest = {models: max(map(gpus_of, of_type(models)), default=0) for models in {job.gpu_models for job in jobs}}
    return workload if workload.as_pods else spread_over_nodes(workload, largest)


def _labels(node: Body) -> dict[str, str]:
    return dig(node, "metadata", "labels") or {}


def _words(text: str) -> set[str]:
    return set(re.findall("[a-z0-9]+", text.lower()))


def _type_label(types: Sequence[str], nodes: Sequence[Body]) -> tuple[str, dict[str, list[str]]]:
    """The label that names them all, and for each type its values: A100 may be NVIDIA-A100-SXM4-80GB."""
    values: dict[str, set[str]] = {}
    for key, value in (pair for node in nodes for pair in _labels(node).items() if pair[0] not in _NAMES_A_NODE):
        values.setdefault(key, set()).add(value)

    def matching(key: str, model: str) -> list[str]:
        same = [value for value in values[key] if _words(model) == _words(value)]
        return sorted(same or (value for value in values[key] if _words(model) <= _words(value)))

    def rank(key: str) -> tuple[int, bool, bool]:
        return sum(bool(matching(key, model)) for model in types), key == GPU_MODEL, "gpu" in key.lower()

    label = max(sorted(values), key=rank, default="")
    if unknown := [model for model in types if not label or not matching(label, model)]:
        message = f"no label of the nodes with GPUs names the type {listed(unknown, last='or')}"
        known = (
            f"; {label} is {listed(sorted(values[label]), most=10, last='or')}" if label and any(rank(label)) else ""
        )
        advice = "Write the types as the nodes do, or drop them with --column NAME=ignore"
        raise InputError([Problem("error", "missing", f"{message}{known}. {advice}")])
    return label, {model: matching(label, model) for model in types}


def _tolerations(nodes: Sequence[Body]) -> tuple[Body, ...]:
    """Of the taint that marks GPUs, and of those without which a job could use none of its nodes."""
    tainted = [{taint["key"] for taint in dig(node, "spec", "taints") or ()} for node in nodes] or [set()]
    keys = set.intersection(*tainted) | (set.union(*tainted) & {GPU})
    return tuple({"key": key, "operator": "Exists"} for key in sorted(keys))
