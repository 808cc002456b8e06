"""A made-up workload: jobs that arrive at random, with sizes and durations drawn by weight."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from scheduler_core.model.durations import SECOND
from scheduler_core.traces.workload import TraceJob, Workload

T = TypeVar("T")
Weighted = Sequence[tuple[T, float]]


@dataclass(frozen=True)
class Recipe:
    jobs: int
    mean_gap: float  # between arrivals
    gang_sizes: Weighted[int]
    durations: Weighted[tuple[int, int]]  # shortest and longest
    queues: Weighted[str]
    request: Mapping[str, str]  # of each pod
    seed: int = 0


def generate(recipe: Recipe) -> Workload:
    """Arrivals are a Poisson process. Within a range, a duration is as likely to be doubled as halved."""
    rng = random.Random(recipe.seed)
    jobs, now = [], 0.0
    for index in range(recipe.jobs):
        shortest, longest = _draw(rng, recipe.durations)
        duration = math.exp(rng.uniform(math.log(max(shortest, 1)), math.log(max(longest, 1))))
        name = f"job-{index:0{len(str(recipe.jobs - 1))}}"
        pods, queue = _draw(rng, recipe.gang_sizes), _draw(rng, recipe.queues)
        jobs.append(
            TraceJob(
                name, _whole_seconds(now), max(_whole_seconds(duration), shortest), recipe.request, pods, queue=queue
            )
        )
        now += rng.expovariate(1) * recipe.mean_gap
    return Workload(f"{recipe.jobs:,} generated jobs, seed {recipe.seed}", jobs)


def _draw(rng: random.Random, choices: Weighted[T]) -> T:
    return rng.choices([value for value, _ in choices], [weight for _, weight in choices])[0]


def _whole_seconds(millis: float) -> int:
    return int(millis // SECOND) * SECOND
