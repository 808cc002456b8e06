"""Reasons in plain words."""

from scheduler_core.wording.sentences import sentence

__all__ = ["sentence"]
