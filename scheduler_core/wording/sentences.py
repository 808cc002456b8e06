"""Finds the wording of a reason. Only an outside plugin's reasons have none, and are told as they were given."""

from typing import Any

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.wording import (
    admission,
    autoscaling,
    controllers,
    evictions,
    gangs,
    machines,
    placement,
    protections,
    queues,
    volumes,
)
from scheduler_core.wording.formatter import Context, ReasonFormatter, Sentence, Wording

WORDINGS: dict[str, Wording[Any]] = dict(
    pair
    for topic in (
        admission,
        autoscaling,
        controllers,
        queues,
        gangs,
        placement,
        evictions,
        protections,
        machines,
        volumes,
    )
    for pair in topic.WORDINGS
)
_NO_CONTEXT = Context()


def sentence(reason: Reason, context: Context = _NO_CONTEXT) -> str:
    return str(_word(ReasonFormatter(reason, context, _word)))


def _word(fmt: ReasonFormatter) -> Sentence:
    if codes.category_of(fmt.reason) in (None, codes.Category.NODE):
        return _as_given(fmt)
    words = WORDINGS[fmt.reason.code]
    told = words if isinstance(words, str) else words(fmt.reason.facts, fmt)
    return Sentence("", told) if isinstance(told, str) else told


def _as_given(fmt: ReasonFormatter) -> Sentence:
    reason = fmt.reason
    what = (reason.message or reason.code.replace("-", " ")).rstrip(".")
    figures = ", ".join(f"{name} {value}" for name, value in reason.facts.items() if name != "message")
    return Sentence(
        f"Says {fmt.by}", fmt.followed_by(f"{what} ({figures})." if figures else f"{what}.", fmt.causes[:1])
    )
