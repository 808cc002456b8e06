"""The few lines that follow the cause: who decided an eviction, who is in the way, any known trap, and what to do."""

from collections.abc import Iterator, Sequence

from scheduler_core.analysis.traps import Diagnosis
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.answers import Lead
from scheduler_core.analysis.why.in_the_way import Obstacle
from scheduler_core.history.records import Eviction
from scheduler_core.model import codes
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import capitalised, plain_name


def decision(allocations: Allocations, evictions: Sequence[Eviction], said: str) -> Iterator[Lead]:
    """Of the last eviction that the tiers voted on, unless the answer has `said` it."""
    voted = [one for one in evictions if codes.EVICTED.matches(one.reason) and "tier" in one.reason.facts]
    if voted and (text := sentence(voted[-1].reason, allocations)) not in said:
        pod = f"pod/{voted[-1].pod}"
        yield Lead(
            "eviction", "Last eviction", f"{plain_name(pod)}, at {allocations.time(voted[-1].at)}. {text}", (pod,)
        )


def lead(obstacles: Sequence[Obstacle], traps: Sequence[Diagnosis], advice: str) -> Iterator[Lead]:
    """Where a trap holds the job, its blocker is only the symptom, so the trap's remedy replaces the advice."""
    if obstacles:
        text = " ".join(f"{capitalised(one.text)}." for one in obstacles)
        yield Lead("obstacles", "In the way", text, tuple(ref for one in obstacles for ref in one.objects))
    yield from (Lead("trap", "Known trap", one.text, one.objects, one.trap.thread) for one in traps)
    if to_do := " ".join(one.remedy for one in traps) or advice:
        yield Lead("advice", "What to do", to_do)
