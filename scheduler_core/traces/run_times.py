"""How long a job holds its nodes in the replay: not the time that it waited, nor work that an eviction undid."""

from bisect import bisect_right
from collections import defaultdict
from statistics import fmean

from scheduler_core.model.durations import SECOND
from scheduler_core.traces.history import History, PastJob
from scheduler_core.traces.roles import SERVICES, kind_name, queue_of

_ENOUGH_JOBS = 5  # for a typical value
_LONGEST_LATENCY = 30 * SECOND  # a cluster whose quickest jobs take longer is full, not slow
_LEAST_LATENCY = 400  # less is what a few short waits for room add to the mean
_ENOUGH_PROMPT_JOBS = 10
_QUICKEST = 0.02
ENQUEUED_FIRST = ("vcjob", "pytorchjob", "tfjob")  # their pods miss the cycle that admits them


def time_run(job: PastJob, now: int) -> int:
    """What one undisturbed run would have taken, or has taken by `now`."""
    lengths = [(now if one.ended is None else one.ended) - one.started for one in job.attempts]
    lost = [length for length, one in zip(lengths[:-1], job.attempts, strict=False) if one.how == "Evicted"]
    # A job that completes in less time than it had run before its eviction must have gone on from a checkpoint.
    resumed = job.ending == "Completed" and max(lost, default=0) > lengths[-1] + SECOND
    held = sum(lengths) if resumed else sum(lengths) - sum(lost)
    if job.ending != "Completed":
        held = max([held, *lost])
    return max(held - job.attempts[-1].start_takes, 0)


def shows_run_time(job: PastJob) -> bool:
    """Whether it came to its own end, or was stopped while it ran."""
    return job.ended is not None and bool(job.attempts) and job.attempts[-1].how != "Evicted"


def is_a_sample(job: PastJob) -> bool:
    """Whether it tells how long other jobs may run."""
    return shows_run_time(job) and kind_name(job.manifest) not in SERVICES


class RunTimes:
    def __init__(self, history: History, assumed: int | None = None) -> None:
        """`assumed` is how much longer a job runs whose end the history does not show."""
        self._end, self._assumed = history.ended, assumed
        self._known: defaultdict[str | None, list[int]] = defaultdict(list)  # by queue, and under None for all
        for job in history.jobs:
            if is_a_sample(job):
                for queue in queue_of(job.manifest), None:
                    self._known[queue].append(time_run(job, self._end))
        for times in self._known.values():
            times.sort()

    def of(self, job: PastJob) -> int | None:
        """None is for ever."""
        so_far = time_run(job, self._end) if job.attempts else 0
        if shows_run_time(job):
            return so_far
        guess = self._typical(job, so_far) if self._assumed is None else so_far + self._assumed
        if job.ended is not None and job.ending != "Cancelled":  # its wait and its run together are known
            return min(job.ended - job.created, job.ended - job.created if guess is None else guess)
        return guess

    def _typical(self, job: PastJob, so_far: int) -> int | None:
        for queue, enough in (queue_of(job.manifest), _ENOUGH_JOBS), (None, 1):
            times = self._known[queue]
            first = bisect_right(times, so_far)
            if len(times) - first >= enough:
                return times[(first + len(times)) // 2]
        return 2 * so_far if so_far and self._known[None] else None


def latency(history: History) -> int:
    """How much longer the jobs that met no queue took to get their nodes than they do in a simulation.

    Controllers, the API server and the cycle itself take time on a cluster, so freed room stands idle that long.
    """
    period = history.flags.period
    to_next_cycle = max(period - SECOND, 0) // 2  # from a whole second
    delays = sorted(
        job.attempts[0].started - job.created - to_next_cycle - period * (kind_name(job.manifest) in ENQUEUED_FIRST)
        for job in history.jobs
        if job.attempts and job.start != "unknown" and job.created >= history.began
    )
    least = delays[int(len(delays) * _QUICKEST)] if delays else 0
    prompt = delays[: bisect_right(delays, least + period)]
    if len(prompt) < _ENOUGH_PROMPT_JOBS or not _LEAST_LATENCY <= fmean(prompt) <= _LONGEST_LATENCY:
        return 0
    return round(round(fmean(prompt), -2))
