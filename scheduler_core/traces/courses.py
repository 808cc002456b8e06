"""What really happened to the jobs of a table, going by its columns start, end and state."""

import re
from collections.abc import Sequence
from dataclasses import replace

from scheduler_core.traces.history import Attempt, Ending
from scheduler_core.traces.workload import Course, TraceJob

_EVICTED = re.compile("preempt|evict|requeue|node.fail", re.IGNORECASE)
_CANCELLED = re.compile("cancel|abort|terminat|(?<!oom)kill|delet", re.IGNORECASE)
_FAILED = re.compile("fail|error|time.?out|out.of.memory|oom|deadline", re.IGNORECASE)
_COMPLETED = re.compile("complete|succe|done|finished", re.IGNORECASE)
_RUNNING = re.compile("running|active|in.progress", re.IGNORECASE)
_WAITING = re.compile("pending|waiting|queued|inqueue", re.IGNORECASE)


def course_of(start: int | None, end: int | None, state: str) -> Course:
    """A job that has not ended may have times that are only expected, or that are those of the export."""
    if _WAITING.fullmatch(state):
        return Course((), None, None)
    if end is None or _RUNNING.fullmatch(state):
        return Course(() if start is None else (Attempt(start),), None, None)
    cancelled = bool(_CANCELLED.search(state))
    if start is None and _COMPLETED.match(state):
        return Course((), end, "Completed")
    if start is None or (cancelled and start == end):  # Slurm stamps both as it cancels a job that waits
        return Course((), end, "Cancelled")
    if _EVICTED.search(state):
        return Course((Attempt(start, end, "Evicted"),), end, "Failed")
    ending: Ending = "Cancelled" if cancelled else "Failed" if _FAILED.search(state) else "Completed"
    return Course((Attempt(start, end, ending),), end, ending)


def since(epoch: int, course: Course) -> Course:
    def moved(moment: int | None) -> int | None:
        return None if moment is None else moment - epoch

    attempts = tuple(Attempt(one.started - epoch, moved(one.ended), one.how) for one in course.attempts)
    return Course(attempts, moved(course.ended), course.ending)


def with_attempts_joined(rows: Sequence[TraceJob]) -> list[TraceJob]:
    """After a row that ends in an eviction, the next of that id, or else name, is the same job's next attempt."""
    jobs = dict(enumerate(rows))
    evicted: dict[tuple[str, str], tuple[int, Course]] = {}
    for index, row in sorted(jobs.items(), key=lambda item: _order(item[1])):
        if not (course := row.course):
            continue
        if earlier := evicted.pop((row.namespace, row.id or row.name), None):
            del jobs[index]
            index, course = earlier[0], course._replace(attempts=earlier[1].attempts + course.attempts)
            jobs[index] = replace(jobs[index], course=course)
        if course.attempts and course.attempts[-1].how == "Evicted" and course.ending == "Failed":
            evicted[row.namespace, row.id or row.name] = index, course
    return list(jobs.values())


def _order(row: TraceJob) -> tuple[int, float]:
    return row.submit, row.course.attempts[0].started if row.course and row.course.attempts else float("inf")
