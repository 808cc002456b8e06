"""The jobs that fare differently on two sides, and whether by a rule or by the luck of a seed."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from scheduler_core.analysis.compare.differences import Summary, describe_fate, fate_change
from scheduler_core.analysis.harm import Fate
from scheduler_core.analysis.upgrade.sides import Side
from scheduler_core.model.durations import SECOND
from scheduler_core.wording.phrases import counted

_A_CYCLE_OR_TWO = 2 * SECOND  # releases differ by that much in when they notice things
_TIMES = ("started", "ended", "stopped", "resumed")
_GAINS = ("starts", "spared", "earlier")
_WORDS = {  # losses are listed in this order, and then gains
    "no-longer-starts": "would no longer start",
    "starts": "would now start",
    "ends-differently": "would fare differently",
    "interrupted": "would be stopped more often",
    "evicted": "would lose more pods to eviction",
    "spared": "would lose fewer pods to eviction",
    "other-queue": "would be in another queue",
    "later": "would start later",
    "earlier": "would start earlier",
    "added": "would now be made",
    "removed": "would no longer be made",
}


@dataclass(frozen=True, eq=False)
class ChangedFate:
    job: str
    resubmitted: bool
    change: str  # a key of _WORDS
    before: Fate | None
    after: Fate | None
    seeds: int  # those with which it fares as it never did before
    is_rule: bool

    @property
    def is_loss(self) -> bool:
        return self.change not in _GAINS

    def describe(self, before: str) -> str:
        lead = "resubmitted, it " * self.resubmitted
        was, now = describe_fate(self.before), describe_fate(self.after)
        if self.before and self.after and _is_in_other_queue(self.before, self.after):
            was, now = f"{was}, in queue {self.before['queue']}", f"{now}, in queue {self.after['queue']}"
        return f"{lead}{now} ({before}: {was})"


def changed_fates(old: Side, new: Side) -> list[ChangedFate]:
    """Worst first. A job whose every fate on the new side is one that some seed gives it on the old is left out."""
    found = [
        fate
        for resubmitted in old.summaries.keys() & new.summaries.keys()
        for fate in _changed(old.summaries[resubmitted], new.summaries[resubmitted], resubmitted)
    ]
    return sorted(found, key=lambda fate: (not fate.is_loss, list(_WORDS).index(fate.change), fate.resubmitted))


def by_change(fates: Sequence[ChangedFate]) -> dict[str, list[ChangedFate]]:
    """Under titles such as "2 jobs would start later if resubmitted"."""
    titled = {}
    for change in dict.fromkeys(fate.change for fate in fates):
        alike = [fate for fate in fates if fate.change == change]
        title = f"{counted(len({fate.job for fate in alike}), 'job')} {_WORDS[change]}"
        title += " if resubmitted" * all(fate.resubmitted for fate in alike)
        titled[title + " with some seeds" * (not any(fate.is_rule for fate in alike))] = alike
    return titled


def _changed(old: Sequence[Summary], new: Sequence[Summary], resubmitted: bool) -> Iterator[ChangedFate]:
    unknown = {job for run in (*old, *new) for job in run["undetermined"]}
    for job in {job: None for run in (*old, *new) for job in run["jobs"] if job not in unknown}:
        befores, afters = ([run["jobs"].get(job) for run in runs] for runs in (old, new))
        unseen = [seed for seed, after in enumerate(afters) if all(_change(before, after) for before in befores)]
        if unseen:
            before, after = befores[unseen[0]], afters[unseen[0]]
            directions = {_change(*pair) in _GAINS for pair in product(befores, afters)}
            is_rule = len(unseen) == len(afters) and len(directions) == 1
            yield ChangedFate(job, resubmitted, str(_change(before, after)), before, after, len(unseen), is_rule)


def _change(before: Fate | None, after: Fate | None) -> str | None:
    if before and after:
        times = [key for key in _TIMES if None not in (before.get(key), after.get(key))]
        after = after | {key: before[key] for key in times if abs(after[key] - before[key]) <= _A_CYCLE_OR_TWO}
        after["gpuHoursLost"] = before.get("gpuHoursLost", 0)  # it only follows from those times
        return fate_change(before, after) or ("other-queue" if _is_in_other_queue(before, after) else None)
    return fate_change(before, after)


def _is_in_other_queue(before: Fate, after: Fate) -> bool:
    """Its share and its limits are then another's, even if it starts as it did."""
    return bool(before["queue"] and after["queue"] and before["queue"] != after["queue"])


def causes(new: Side, fates: Sequence[ChangedFate], switches: Sequence[str]) -> dict[ChangedFate, str]:
    """The switch at which each fate turns, as they are moved in the order given. Bisected, since there are dozens."""

    @cache
    def jobs(resubmitted: bool, moved: int) -> dict[str, Fate]:
        held_back = {name: not new.release.has(name) for name in switches[moved:]}
        found: dict[str, Fate] = new.probe(resubmitted, held_back)["jobs"]
        return found

    def turning_point(fate: ChangedFate) -> int:
        def has_turned(moved: int) -> bool:
            return _change(fate.before, jobs(fate.resubmitted, moved).get(fate.job)) == fate.change

        return 0 if has_turned(0) else bisect_left(range(len(switches)), True, lo=1, key=has_turned)

    return {fate: switches[moved - 1] for fate in fates if switches and (moved := turning_point(fate))}
