"""All kinds together, worst first."""

from itertools import chain

from scheduler_core.analysis.finding import Cost, Finding
from scheduler_core.analysis.outcomes.evictions import wasted_evictions
from scheduler_core.analysis.outcomes.idle import idle_gpus
from scheduler_core.analysis.outcomes.journal import Journal
from scheduler_core.analysis.outcomes.review import Review
from scheduler_core.analysis.outcomes.shares import evicted_below_share, kept_below_share
from scheduler_core.analysis.outcomes.starvation import starving_jobs
from scheduler_core.history.undetermined import undetermined
from scheduler_core.simulation.simulation import Outcome

_FINDERS = (starving_jobs, wasted_evictions, evicted_below_share, kept_below_share, idle_gpus)


def outcome_findings(journal: Journal, outcome: Outcome) -> list[Finding]:
    """Every one of them. One in which an undetermined job has a part, or a queue that has one, is left out."""
    review = Review(journal, outcome)
    unknown = set(undetermined(journal.state))
    unknown |= {f"queue/{job.queue}" for job in review.jobs.values() if job.ref in unknown}
    found = [one for one in chain(*(find(review) for find in _FINDERS)) if unknown.isdisjoint(one.objects)]
    return sorted(found, key=lambda one: (one.cost or Cost()).size, reverse=True)
