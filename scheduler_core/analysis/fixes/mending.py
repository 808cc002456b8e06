"""The aim that a finding goes away, and not by harm to those whom it is about."""

from collections.abc import Sequence
from dataclasses import replace

from scheduler_core.analysis.finding import Finding
from scheduler_core.analysis.fixes.aims import Aim, Gain, Heartbeat, Start, case_of
from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.harm import LASTING, harms
from scheduler_core.analysis.replays import Interval, Replay, replay
from scheduler_core.history.jobs import job_evicted, job_of
from scheduler_core.history.records import Eviction
from scheduler_core.history.undetermined import Cause, undetermined
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import listed, plain_name

_OF_ONE_WAIT = ("passed-over", "starved")  # their other objects are those that passed it
_FOR_ONE_PREEMPTOR = ("surplus-evictions", "evictions-in-vain")
_SPARE_EVICTIONS = 100


def job_to_edit(run: Replay, finding: Finding) -> str:
    """The one that waits, or for which the first of the pods was evicted."""
    evictions = _evictions(run, finding)
    return (_preemptor(run, evictions[0]) if evictions else None) or _jobs(finding)[0]


class Mend(Aim):
    is_of_one_job = False

    def __init__(self, baseline: Replay, finding: Finding) -> None:
        """`baseline` has watched the finding's `job_to_edit`."""
        self.baseline, self._finding, self.ref = baseline, finding, job_to_edit(baseline, finding)
        self._evictions = _evictions(baseline, finding)
        self._victims = {job_evicted(baseline.state, one) for one in self._evictions}
        self._subjects = _subjects(baseline, finding)
        self._known = {(one.id, ref) for one in baseline.findings for ref in _subjects(baseline, one)}
        # An edit that sets off a loop mends nothing, and takes many times as long to replay.
        self.most_evictions = len(baseline.state.evictions) + 2 * len(baseline.journal.stays) + _SPARE_EVICTIONS
        wait = None if self._evictions else baseline.wait(self.ref, finding.at)
        self._start = Start(baseline, self.ref, wait, finding.at) if wait else None
        if self._start:
            self.served, self.needs_all_pods = self._start.served, self._start.needs_all_pods

    def first_case(self, scenario: Scenario, heartbeat: Heartbeat) -> Case | None:
        return self.next_case(scenario, self.baseline, heartbeat)

    def next_case(self, scenario: Scenario, run: Replay, heartbeat: Heartbeat) -> Case | None:
        """At the finding's moment. One about a wait may have gone while the job waits on, for another reason."""
        finding = self._remaining(run) or (self._finding if self._start and not self._start.is_met(run) else None)
        if finding is None or finding.at is None:
            return None
        ref = job_to_edit(run, finding)
        then = replay(scenario, [ref], finding.at, heartbeat, like=self.baseline)
        wait = (run if ref in run.intervals else then).wait(ref, finding.at) or Interval(None, finding.at, [])
        case = case_of(scenario, then.state, ref, wait, run)
        return case and replace(case, unwanted=_evictions(run, finding))

    def is_met(self, run: Replay) -> bool:
        if self._remaining(run) or self._is_cut_short(run) or self._harms_its_subjects(run):
            return False
        if self._start:
            return self._start.is_met(run)
        # Evictions are no longer in vain once the preemptor starts. Any other kind must become fewer.
        return self._finding.kind == "evictions-in-vain" or self._lost(run) < self._lost(self.baseline)

    def doubts(self, run: Replay) -> Sequence[Cause]:
        """A finding is not told once an undetermined job has a part in it."""
        known = undetermined(self.baseline.state)
        return [cause for ref, causes in undetermined(run.state).items() if ref not in known for cause in causes]

    def gain(self, run: Replay) -> Gain:
        name = plain_name(self.ref)
        if self._start:
            gain = self._start.gain(run)
            return gain._replace(text=f"job {name} {gain.text}")
        text = self._evictions_ended(run)
        if self._finding.kind in _FOR_ONE_PREEMPTOR and self.ref in run.fates:
            started = run.fates[self.ref]["started"]
            text += (
                f"; {name} still does not start"
                if started is None
                else f"; {name} starts at {format_duration(started)}"
            )
        return Gain(text)

    def _evictions_ended(self, run: Replay) -> str:
        before, after = self._lost(self.baseline), self._lost(run)
        if after >= before:
            return "leaves no eviction in vain"
        whose = f" of {listed([plain_name(ref) for ref in sorted(self._victims)])}" if run.state.evictions else ""
        if after:
            return f"ends {before - after:,} of the {before:,} evictions{whose}"
        return {1: "ends the eviction", 2: "ends both evictions"}.get(before, f"ends all {before:,} evictions") + whose

    def _remaining(self, run: Replay) -> Finding | None:
        """The finding itself; or a new one about any of its subjects, which is the same trouble under another id."""
        for one in sorted(run.findings, key=lambda one: one.id != self._finding.id):
            shared = _subjects(run, one) & self._subjects
            if one.id == self._finding.id or any((one.id, ref) not in self._known for ref in shared):
                return one
        return None

    def _is_cut_short(self, run: Replay) -> bool:
        """What a run does not reach, it does not find."""
        assert run.outcome
        return run.outcome.ended != "settled" and run.outcome.at < self.baseline.state.at

    def _harms_its_subjects(self, run: Replay) -> bool:
        before, after = self.baseline.fates, run.fates
        loops = [one.objects for one in self.baseline.findings if one.kind == "evict-each-other"]
        # In a loop that never ends nobody keeps a place. One may have to wait, so that another can run.
        looping = {ref for jobs in loops for ref in jobs if ref in before and before[ref]["ended"] is None}
        if looping & self._subjects and not any(_runs(run, ref) for ref in looping.intersection(self._finding.objects)):
            return True
        for ref in self._subjects & before.keys():
            kinds = {harm.kind for harm in harms(before[ref], after.get(ref))}
            if ref in looping:
                kinds &= {"fails", "disappears"}
            elif ref != self._finding.object or self._finding.kind == "evict-each-other":
                kinds &= set(LASTING)  # among several, one may pay for another's gain
                if self._finding.kind == "evictions-in-vain":
                    kinds.discard("stalls")  # the room that it lost is now the preemptor's
            if kinds:
                return True
        return False

    def _lost(self, run: Replay) -> int:
        evicted = (one for one in run.state.evictions if codes.EVICTED.matches(one.reason))
        return sum(job_evicted(run.state, one) in self._victims for one in evicted)


def _jobs(finding: Finding) -> list[str]:
    return [ref for ref in finding.objects if not ref.startswith("queue/")]


def _subjects(run: Replay, finding: Finding) -> set[str]:
    """Its main object, and the jobs that wait or are evicted."""
    if finding.kind in _OF_ONE_WAIT:
        return {finding.objects[0]}
    victims = [job_evicted(run.state, one) for one in _evictions(run, finding)]
    return {finding.objects[0], *(victims or _jobs(finding))}


def _evictions(run: Replay, finding: Finding) -> list[Eviction]:
    """Those between its jobs at its moments."""
    if not (finding.cost and finding.cost.evictions):
        return []
    moments, jobs = set(finding.moments), set(finding.objects)
    then = (one for one in run.state.evictions if one.at in moments and codes.EVICTED.matches(one.reason))
    return [one for one in then if job_evicted(run.state, one) in jobs and _preemptor(run, one) in jobs]


def _preemptor(run: Replay, eviction: Eviction) -> str | None:
    served = run.state.recall(eviction.reason.facts.get("for", ""))
    return job_of(run.state, served) if served else None


def _runs(run: Replay, ref: str) -> bool:
    return ref in run.fates and run.fates[ref]["state"] in ("Running", "Completed")
