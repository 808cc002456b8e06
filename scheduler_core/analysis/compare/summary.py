"""One run boiled down to what comparisons need: its jobs' fates, its decisions and its metrics."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from scheduler_core.analysis.harm import fates, pods_lost
from scheduler_core.analysis.losses import Losses, is_removal
from scheduler_core.analysis.metrics import Meter
from scheduler_core.history.jobs import job_evicted, job_of, jobs_of
from scheduler_core.history.records import Record, is_eviction
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import undetermined
from scheduler_core.model.changes import GONE, Change
from scheduler_core.model.reasons import Reason
from scheduler_core.wording import sentence

_MOST_WAITS_WORDED = 2000  # runs part early, and a busy day has tens of thousands


class Summariser:
    def __init__(self, changes: Iterable[Change] = ()) -> None:
        self.state = State()
        self._meter = Meter(self.state)
        self.losses = Losses(self.state)
        self._decisions: dict[tuple[int, str, str], Counter[str]] = {}  # (at, job, verb): how often each object
        self._waits: list[tuple[int, str, Reason]] = []
        self._group_jobs: dict[str, str] = {}
        for change in changes:
            self.apply(change)

    def apply(self, change: Change) -> None:
        state = self.state
        before = state.records[change.kind].get(change.name)
        was = before.state if before else None
        earlier = before.reason if before else None
        record = state.apply(change)
        if record is None:
            if change.kind == "refusal":
                verb = "update-refused" if state.find(change.name) else "refused"
                self._decide(change.name, verb, change.reason.by if change.reason else "")
            return
        self._meter.observe(record)
        if record.kind == "pod":
            job = self._group_jobs.get(record.data.get("group") or "") or job_of(state, record)
            self._note_pod(record, job, was, earlier)
            self.losses.observe(record)
        elif record.kind == "podgroup":
            job = self._group_jobs[record.name] = job_of(state, record)
            if was not in (None, record.state) and record.state != GONE and not (change.data or {}).get("withinCycle"):
                self._decide(job, "phase", record.state)
                if was == "Pending":
                    self._decide(job, "enqueued", "")
            is_new = record.reason and (earlier is None or earlier.code != record.reason.code)
            if record.reason and is_new and len(self._waits) < _MOST_WAITS_WORDED:
                self._waits.append((state.at, job, record.reason))

    def to_json(self, ended: str, end: int) -> dict[str, Any]:
        """`ended` and `end` are the outcome's."""
        jobs = jobs_of(self.state)
        measured, lost = self._meter.to_json(end), self.losses.totals(jobs)
        found = fates(self.state, self.losses, jobs)
        # kube-scheduler also evicts pods that are nobody's job, or that leave none behind.
        evicted = (job_evicted(self.state, eviction) for eviction in self.state.evictions)
        pods = Counter(ref for ref in evicted if ref not in found) + Counter(
            {r: pods_lost(f) for r, f in found.items()}
        )
        return {
            "ended": ended,
            "end": end,
            "jobs": found,
            "podsLost": dict(pods),
            "undetermined": {
                ref: [cause.to_json() for cause in causes] for ref, causes in undetermined(self.state).items()
            },
            "queues": list(self.state.records["queue"]),
            "decisions": [[*key, dict(objects)] for key, objects in self._decisions.items()],
            "waits": [[at, job, sentence(reason)] for at, job, reason in self._waits],
            "waitsComplete": len(self._waits) < _MOST_WAITS_WORDED,
            **measured,
            **lost,
            "gpuHoursLost": None if measured["gpusStranded"] is None else lost["gpuHoursLost"],
        }

    def _note_pod(self, pod: Record, job: str, was: str | None, earlier: Reason | None) -> None:
        if is_eviction(pod.reason, earlier):
            verb, node = "evicted", pod.data.get("node")
        elif was != pod.state == "Bound":
            verb, node = "bound", pod.data["node"]
        elif was != pod.state == "Pipelined":
            verb, node = "pipelined", pod.data.get("pipelined")
        elif is_removal(pod.reason) and not is_removal(earlier) and pod.data.get("node"):
            verb, node = "lost", pod.data["node"]
        else:
            return
        self._decide(job, verb, node or "")

    def _decide(self, job: str, verb: str, what: str) -> None:
        key = (self.state.at, job, verb)
        if key not in self._decisions:
            self._decisions[key] = Counter()
        self._decisions[key][what] += 1
