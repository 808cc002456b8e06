"""The real and the simulated waits of some jobs, summed up."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from scheduler_core.analysis.accuracy.pairs import Pair, seed_range
from scheduler_core.analysis.accuracy.results import QueueAccuracy, WaitPair, WaitPeriod, WaitQuantile
from scheduler_core.analysis.waits import Bounds, Waits

PERIODS = 40
_SHARES = [step / 20 for step in range(1, 21)]


class Sides:
    """The real waits of some jobs, and those with each seed."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self.fates = [[pair.real_fate for pair in pairs], *zip(*(pair.fates for pair in pairs), strict=True)]
        self.jobs, self.mean = len(pairs), _mean(pairs)
        self._waits = [Waits(fates, "until", pairs[0].until) for fates in self.fates]

    def bounds(self, share: float) -> list[Bounds]:
        """The real one first."""
        return [bounds for waits in self._waits if (bounds := waits.percentile(share))]

    def quantile(self, share: float) -> WaitPair:
        first, *rest = (bounds.least for bounds in self.bounds(share))
        return {"real": round(first), "simulated": seed_range(rest)}


def figures(queue: str | None, pairs: Sequence[Pair], last_submitted: int) -> QueueAccuracy:
    """Periods run up to `last_submitted`, so that they are the same for every queue."""
    sides = Sides(pairs)
    mean, quantile = sides.mean, sides.quantile
    real_unstarted, *unstarted = (sum(fate["started"] is None for fate in fates) for fates in sides.fates)
    return {
        "queue": queue,
        "jobs": len(pairs),
        "mean": mean,
        "p50": quantile(0.5),
        "p95": quantile(0.95),
        "error": round(mean["simulated"]["mean"] / mean["real"] - 1, 4) if mean["real"] else None,
        "neverStarted": {"real": real_unstarted, "simulated": seed_range(unstarted)},
        "quantiles": [WaitQuantile(share=share, **quantile(share)) for share in _SHARES],
        "overTime": _over_time(pairs, last_submitted // PERIODS + 1),
    }


def _mean(pairs: Sequence[Pair]) -> WaitPair:
    by_seed = zip(*(pair.waits for pair in pairs), strict=True)
    return {"real": round(fmean(pair.wait["real"] for pair in pairs)), "simulated": seed_range(map(fmean, by_seed))}


def _over_time(pairs: Sequence[Pair], length: int) -> list[WaitPeriod]:
    periods = defaultdict(list)
    for pair in pairs:
        periods[pair.created // length].append(pair)
    return [
        WaitPeriod(began=index * length, ended=(index + 1) * length, jobs=len(within), **_mean(within))
        for index, within in sorted(periods.items())
    ]
