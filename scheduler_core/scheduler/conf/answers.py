"""Checks what an outside plugin returns. A wrong answer would otherwise fail far from the plugin that gave it."""

from collections.abc import Callable, Iterable
from functools import partial
from inspect import getattr_static, isfunction
from typing import Any

import numpy as np

from scheduler_core.model import codes
from scheduler_core.scheduler.plugin import Plugin, Reason, Refusal, Task


class CheckedStage:
    """Takes the place of one of a plugin's methods. Raises TypeError."""

    def __init__(self, plugin: Plugin, stage: str) -> None:
        self.plugin, self.stage = plugin, stage
        self._ask = partial(getattr(type(plugin), stage), plugin)

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return _CHECKS[self.stage](self._ask(*arguments, **named), self.plugin, arguments)


def check_answers(plugin: Plugin) -> None:
    for stage in _CHECKS:
        if plugin.joins(stage) and isfunction(getattr_static(plugin, stage)):
            setattr(plugin, stage, CheckedStage(plugin, stage))


def _wrong(wanted: str, answer: object) -> TypeError:
    return TypeError(f"it must return {wanted}, not {' '.join(repr(answer).split()):.80}")


def _refusals(answer: Any, plugin: Plugin, _: object) -> list[Refusal]:
    count = plugin.ledger.nodes.count
    found: list[Any] = list(answer) if isinstance(answer, Iterable) else [None]
    if not all(isinstance(one, Refusal) and np.shape(one.nodes) == (count,) for one in found):
        raise _wrong(f"a list of Refusals, each with a mask over all {count} nodes", answer)
    return found


def _scores(answer: Any, _: Plugin, arguments: tuple[Any, ...]) -> Any:
    count = len(getattr(arguments[-1], "indices", arguments[-1]))
    if answer is not None and (np.shape(answer) not in ((), (1,), (count,)) or np.isnan(answer).any()):
        raise _wrong(f"None or a number for each of the {count} nodes that it is given", answer)
    return answer


def _refusal(answer: Any, *_: object) -> Any:
    if answer and not isinstance(answer, Reason):
        raise _wrong("a Reason or None", answer)
    return _with_its_facts(answer)


def _with_its_facts(answer: Any, *_: object) -> Any:
    """Under a built-in name, as a stand-in has, a reason with one of our codes is read as ours."""
    is_ours = isinstance(answer, Reason) and answer.by in codes.BUILT_IN and answer.code in codes.CATALOGUE
    if is_ours and (lacking := codes.CATALOGUE[answer.code].facts.__required_keys__ - answer.facts.keys()):
        raise TypeError(f"its reason {answer.code} lacks {', '.join(sorted(lacking))}; give those, or another code")
    return answer


def _tasks_with_reasons(answer: Any, *_: object) -> Any:
    pairs = answer.items() if isinstance(answer, dict) else answer
    found: list[Any] = list(pairs) if isinstance(pairs, Iterable) else [pairs]
    for pair in found:
        match pair:
            case (Task(), Reason() as reason):
                _with_its_facts(reason)
            case _:
                raise _wrong("pairs of a task and a Reason", pair)
    return found


_CHECKS: dict[str, Callable[[Any, Plugin, tuple[Any, ...]], Any]] = {
    "enqueue_vote": _with_its_facts,
    **dict.fromkeys(("static_filter", "filter"), _refusals),
    **dict.fromkeys(("score_load", "score"), _scores),
    **dict.fromkeys(("job_invalid", "overused", "refuse_allocation", "refuse_reclaim"), _refusal),
    **dict.fromkeys(
        ("shield_from_preempt", "shield_from_reclaim", "shield_from_gang", "victim_tasks"), _tasks_with_reasons
    ),
}
