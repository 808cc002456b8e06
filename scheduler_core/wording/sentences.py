"""Finds the wording of a reason, or makes do without one."""

from functools import partial

from scheduler_core.model.reasons import Reason
from scheduler_core.wording import controllers, evictions, gangs, placement, queues
from scheduler_core.wording.formatter import Context, ReasonFormatter, Wording

WORDINGS: dict[str, Wording] = {
    code: wording
    for topic in (controllers, queues, gangs, placement, evictions)
    for code, wording in topic.WORDINGS.items()
}
_NO_CONTEXT = Context()


def sentence(reason: Reason, context: Context = _NO_CONTEXT) -> str:
    """Never fails: a plugin from another package has codes of its own, or ours with other facts."""
    try:
        return worded(reason, context)
    except (LookupError, TypeError, ValueError, AttributeError):
        return _as_given(reason, context)


def worded(reason: Reason, context: Context = _NO_CONTEXT) -> str:
    """Raises KeyError if the code has no wording, or the reason lacks a fact that its wording needs."""
    wording = WORDINGS[reason.code]
    formatter = ReasonFormatter(reason, context, partial(sentence, context=context))
    return formatter(wording) if isinstance(wording, str) else wording(formatter)


def _as_given(reason: Reason, context: Context) -> str:
    facts = dict(reason.facts)
    what = str(facts.pop("message", None) or reason.code.replace("-", " ")).rstrip(".")
    figures = ", ".join(f"{name} {value}" for name, value in facts.items())
    causes = [sentence(cause, context) for cause in reason.causes[:1]]
    return " ".join([f"Says {reason.by}: {what}{f' ({figures})' if figures else ''}.", *causes])
