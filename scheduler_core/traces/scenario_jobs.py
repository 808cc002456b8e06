"""A history's jobs as manifests that are submitted when they were, and run as long as they did."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from scheduler_core.manifests.kinds import make_ref
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body
from scheduler_core.model.pods import GROUP_ANNOTATION
from scheduler_core.model.real import REAL_ANNOTATION, Mark, Real
from scheduler_core.traces.clock import Clock, annotate, timed
from scheduler_core.traces.history import History, OtherPod, PastJob, PodRun
from scheduler_core.traces.retries import forbid_retries
from scheduler_core.traces.roles import SERVICES, kind_name, templates_of
from scheduler_core.traces.run_times import RunTimes, latency, shows_run_time
from scheduler_core.traces.submitted import as_submitted

_TIME_TO_LIVE = ("ttlSecondsAfterFinished", "timeToLiveSeconds")


class JobWriter:
    def __init__(self, history: History, clock: Clock, assume_run_for: int | None) -> None:
        self._history, self._clock = history, clock
        self._run_times = RunTimes(history, assume_run_for)
        self._nodes = {one.manifest["metadata"]["name"] for one in history.cluster if one.manifest["kind"] == "Node"}
        self._first_nodes = {
            one.manifest["metadata"]["name"]
            for one in history.cluster
            if one.manifest["kind"] == "Node" and one.at <= history.began
        }
        self._names: Counter[str] = Counter()
        self.latency = latency(history)
        self.documents: list[Body] = []
        self.steps: list[tuple[int, Body]] = []
        self.counts: Counter[str] = Counter()  # the jobs with each mark, and those `cancelled` or `under-way`

    def add(self, job: PastJob) -> None:
        clock = self._clock
        under_way = bool(job.attempts) and job.attempts[0].started < clock.began
        at = 0 if under_way else clock.at(job.created)
        # What it ran before the history began is over, and in the lead it runs again.
        spent = max(clock.zero + self._history.flags.period - job.attempts[-1].started, 0) if under_way else 0
        manifest = self._named(job.manifest)
        annotate(manifest, {"playground/at": format_duration(at)})
        parts = [(manifest, job.runs)]
        for member in job.members:
            later = 0 if under_way else max(member.created - max(job.created, clock.began), 0)
            parts.append((timed(self._named(member.manifest), at + later), member.runs))
            _name_group(parts[-1][0], manifest["metadata"]["name"])
        assumed = [self._give_run_times(body, runs, job, spent) for body, runs in parts]
        self.documents += [body for body, _ in parts]

        marks = self._marks(job, any(assumed), under_way)
        if clock.pace == 1 and marks != {"unknown-start"}:
            annotate(manifest, {REAL_ANNOTATION: str(self._real(job, clock.zero + at, marks))})
        is_service = any(kind_name(body) in SERVICES for body, _ in parts)
        if job.ended is not None and (is_service or (job.ending == "Cancelled" and not shows_run_time(job))):
            for body, _ in parts:
                self._delete(body, at + job.ended - (clock.zero if under_way else max(job.created, clock.began)))
            self.counts["cancelled"] += not is_service
        self.counts.update([*marks, *["under-way"] * under_way])

    def add_other(self, pod: OtherPod) -> None:
        """One that came later is placed anew, as the replay may have given its node to others."""
        manifest, at = self._named(pod.manifest), self._clock.stage(pod.started)
        spec = manifest.setdefault("spec", {})
        spec["schedulerName"] = "default-scheduler"
        if at or spec.get("nodeName") not in self._first_nodes:
            spec.pop("nodeName", None)
        if pod.ended is not None:
            spec["restartPolicy"] = "Never"
            _annotate_run(manifest, PodRun(pod.ended - max(pod.started, self._clock.zero)))
        self.documents.append(timed(manifest, at))

    def _named(self, manifest: Body) -> Body:
        """A name may have been used again once its first job had gone."""
        body = as_submitted(manifest)
        metadata = body["metadata"]
        stem, first = metadata["name"], _ref(body)
        while self._names[_ref(body)]:
            self._names[first] += 1
            metadata["name"] = f"{stem}-{self._names[first]}"
        self._names[_ref(body)] = 1
        return body

    def _give_run_times(self, manifest: Body, runs: Mapping[str, PodRun], job: PastJob, spent: int) -> bool:
        """Returns whether any had to be assumed."""
        templates = templates_of(manifest, runs)
        if manifest["kind"] == "Pod":
            manifest["spec"].pop("nodeName", None)
        fails = job.ending == "Failed" and forbid_retries(manifest, templates)
        whole = PodRun(self._run_times.of(job), job.attempts[-1].start_takes if job.attempts else 0)
        no_pod_failed = not any(run.exit_code for run in runs.values())
        for role, template in templates.items():
            run = runs.get(role, whole)
            start_takes = max(run.start_takes + self.latency - spent, 0)
            run_for = None if run.run_for is None else max(run.run_for - max(spent - run.start_takes, 0), 0)
            _annotate_run(template, PodRun(run_for, start_takes, (run.exit_code or no_pod_failed) * fails))
            if run_for is not None and template.get("spec", {}).get("restartPolicy") == "Always":
                template["spec"]["restartPolicy"] = "Never"
        return not shows_run_time(job) and not templates.keys() <= runs.keys()

    def _marks(self, job: PastJob, assumed: bool, under_way: bool) -> set[Mark]:
        end = self._history.ended if job.ended is None else job.ended
        used = {node for attempt in job.attempts for node in attempt.nodes}
        holds: dict[Mark, bool] = {
            "unknown-start": under_way or job.start == "unknown",
            "latest-start": job.start == "latest" and not under_way,
            "assumed-run-time": assumed,
            "in-gap": any(gap.began < end and job.created < gap.ended for gap in self._history.gaps),
            "node-gone": not used <= self._nodes,
        }
        return {mark for mark, held in holds.items() if held}

    def _real(self, job: PastJob, submitted: int, marks: set[Mark]) -> Real:
        submitted = submitted if "unknown-start" in marks else max(job.created, self._clock.began)
        runs = bool(job.attempts) and job.attempts[-1].ended is None
        until = max((self._history.ended if job.ended is None else job.ended) - submitted, 0)
        evictions = sum(attempt.how == "Evicted" for attempt in job.attempts)
        real = Real(job.ending or ("Running" if runs else "Waiting"), None, until, evictions, frozenset(marks))
        if job.attempts and "unknown-start" not in marks:
            return replace(real, started=max(job.attempts[0].started - submitted, 0))
        return real

    def _delete(self, manifest: Body, at: int) -> None:
        spec = manifest.get("spec", {})
        for holder in spec, spec.get("runPolicy", {}):  # it must still be there, though it may have ended
            for key in _TIME_TO_LIVE:
                holder.pop(key, None)
        self.steps.append((at, {"delete": _ref(manifest)}))


def _ref(manifest: Body) -> str:
    return make_ref(kind_name(manifest), manifest["metadata"].get("namespace", ""), manifest["metadata"]["name"])


def _name_group(member: Body, group: str) -> None:
    if member["kind"] == "Pod":
        annotate(member, {GROUP_ANNOTATION: group})
    elif "template" in member.get("spec", {}):
        annotate(member["spec"]["template"], {GROUP_ANNOTATION: group})


def _annotate_run(template: Body, run: PodRun) -> None:
    stated = {
        "playground/start-takes": run.start_takes and format_duration(run.start_takes),
        "playground/run-for": run.run_for is not None and format_duration(run.run_for),
        "playground/exit-code": run.exit_code and str(run.exit_code),
    }
    annotate(template, {key: value for key, value in stated.items() if value})
