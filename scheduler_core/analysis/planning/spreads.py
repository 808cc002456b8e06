"""Figures over several seeds, and goals, in words."""

import math
from collections.abc import Sequence

from scheduler_core.analysis.planning.request import Goal, GoalKind
from scheduler_core.analysis.planning.results import Spread
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.wording.phrases import number

_NAMES = {"starved": "jobs starved", "gpu-hours-lost": "GPU-hours lost", "pod-hours-lost": "pod-hours lost"}


def spread(kind: GoalKind, values: Sequence[float], at_least: bool = False) -> Spread:
    low, high = min(values), max(values)
    text = " to ".join(dict.fromkeys([figure(kind, low), figure(kind, high)]))
    finite = [None if value == math.inf else value for value in (low, high)]
    return Spread(finite[0], finite[1], at_least, f"at least {text}" if at_least and low < math.inf else text)


def figure(kind: GoalKind, value: float) -> str:
    """Rounded up, so that what misses a goal never reads as meeting it."""
    if value == math.inf:
        return "endless"
    if kind == "wait":
        step = 60 * SECOND if value > 3600 * SECOND else SECOND if value > 10 * SECOND else SECOND // 10
        return format_duration(math.ceil(value / step) * step)
    return number(math.ceil(round(value * 100, 6)) / 100)


def measure_name(goal: Goal) -> str:
    if goal.kind != "wait":
        return _NAMES[goal.kind]
    wait = "longest wait" if goal.percentile == 100 else f"p{number(goal.percentile)} wait"
    return f"{goal.queue}'s {wait}" if goal.queue else f"the worst queue's {wait}"


def limit_of(goal: Goal) -> str:
    return format_duration(round(goal.limit)) if goal.kind == "wait" else number(goal.limit)


def goal_label(goal: Goal) -> str:
    return f"{measure_name(goal)} at most {limit_of(goal)}"
