"""Reasons in plain words."""

from scheduler_core.model.reasons import Reason


def sentence(reason: Reason) -> str:
    facts = ", ".join(f"{name} {value}" for name, value in reason.facts.items())
    return f"{reason.by}: {reason.code.replace('-', ' ')}{f' ({facts})' if facts else ''}."
