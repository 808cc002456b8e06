"""The findings of a run that goes badly, though every job may finish: unfair waits, wasted evictions, idle GPUs.

journal = Journal(state)
for change in changes:
    journal.observe(state.apply(change))
outcome_findings(journal, outcome)
"""

from scheduler_core.analysis.outcomes.journal import Journal
from scheduler_core.analysis.outcomes.ranking import outcome_findings

__all__ = ["Journal", "outcome_findings"]
