"""What a whole job asks for, as a batch system's log gives it, and the pods that it comes to."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.model.resources import parse_quantity
from scheduler_core.traces.workload import GPU, TraceJob, Workload
from scheduler_core.wording.phrases import counted, listed

_TRES = re.compile(r"([\w/:.-]+)=(\d{1,15}(?:\.\d{1,9})?)([KMGTP]?)")
_TYPED_GPU = "gres/gpu:"


class Tres(NamedTuple):
    """Slurm's trackable resources, such as `cpu=16,gres/gpu:h100=16,mem=64G,node=2`."""

    nodes: int | None
    totals: dict[str, str]
    gpu_types: list[str]


def parse_tres(text: str) -> Tres:
    """Raises ValueError."""
    found: dict[str, tuple[str, str]] = {}
    for part in text.split(","):
        if not (match := _TRES.fullmatch(part.strip())):
            raise ValueError(f"{part[:40]!r} is not as Slurm writes it, such as cpu=8,gres/gpu=8,mem=64G,node=1")
        found[match[1]] = match[2], match[3]
    typed = {key.removeprefix(_TYPED_GPU): float(one[0]) for key, one in found.items() if key.startswith(_TYPED_GPU)}
    totals = {"cpu": found["cpu"][0]} if "cpu" in found else {}
    if "mem" in found:
        totals["memory"] = f"{found['mem'][0]}{found['mem'][1] or 'M'}i"  # Slurm's G is a Gi
    if gpus := int(float(found["gres/gpu"][0]) if "gres/gpu" in found else sum(typed.values())):
        totals[GPU] = str(gpus)
    return Tres(int(float(found["node"][0])) if "node" in found else None, totals, list(typed))


def per_pod(totals: Mapping[str, str], pods: int) -> dict[str, str]:
    """Raises ValueError."""
    if pods == 1:
        return dict(totals)
    if int(totals.get(GPU, 0)) % pods:
        raise ValueError(f"{totals[GPU]} GPUs do not divide among {pods} pods")
    return {resource: _share(resource, total, pods) for resource, total in totals.items()}


def _share(resource: str, total: str, pods: int) -> str:
    share = float(parse_quantity(total)) / pods
    if resource == "memory":
        return f"{math.ceil(share / 2**20)}Mi"
    return str(int(share)) if share.is_integer() else f"{math.ceil(share * 1000)}m"


def gpus_of(node: Body) -> int:
    stated = dig(node, "status", "allocatable", GPU) or dig(node, "status", "capacity", GPU)
    return int(parse_quantity(str(stated or 0)))


def spread_over_nodes(workload: Workload, largest: Mapping[tuple[str, ...], int]) -> Workload:
    """No pod can have had more GPUs than a node, so such a figure is the whole job's. Raises InputError.

    `largest` has the most GPUs on a node, for each job's types.
    """
    jobs, spread, unclear = [], 0, []
    for job in workload.jobs:
        gpus, most = int(job.request.get(GPU, 0)), largest[job.gpu_models]
        if 0 < most < gpus and job.pods > 1:
            unclear.append(job)
        elif 0 < most < gpus:
            pods = next(count for count in range(math.ceil(gpus / most), gpus + 1) if gpus % count == 0)
            job, spread = replace(job, request=per_pod(job.request, pods), pods=pods, min_available=None), spread + 1
        jobs.append(job)
    if ran := [job for job in unclear if not job.course or job.course.attempts]:
        raise InputError([Problem("error", "bad-row", _too_large(ran, largest[ran[0].gpu_models]))])
    message = f"in {counted(spread, 'job')}, the GPUs are more than a node has, so they go to a gang of equal pods"
    return replace(workload, jobs=jobs, notes=[*workload.notes, *[Problem("note", "spread", message)] * (spread > 0)])


def _too_large(jobs: Sequence[TraceJob], most: int) -> str:
    names = listed([job.name[:60] for job in jobs])
    return (
        f"the pods of {names} fit no node: each of the first asks for {jobs[0].request[GPU]} GPUs, and the largest "
        f"that it may use has {most}. If a column is for the whole job, write --column NAME=total_gpu, and likewise "
        "total_cpu and total_memory"
    )
