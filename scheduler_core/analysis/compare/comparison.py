"""A comparison, put together from the summaries of its trials."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, get_args

from scheduler_core.analysis.compare.differences import (
    Row,
    Summary,
    any_change,
    changed_fates,
    first_parting,
    jobs_left_to_luck,
    same_decisions,
)
from scheduler_core.analysis.compare.flaws import flaws_in, flaws_of, input_digest, refusals
from scheduler_core.analysis.compare.gaps import gaps, remarks
from scheduler_core.analysis.compare.gate import Check, Verdict, checks, checks_when_resubmitted
from scheduler_core.analysis.compare.measures import metric_rows
from scheduler_core.analysis.compare.summary import Summariser
from scheduler_core.analysis.compare.thresholds import Thresholds
from scheduler_core.analysis.compare.trials import Trial, Variant, plan_further, plan_trials
from scheduler_core.analysis.concerns import concerns_met
from scheduler_core.analysis.findings import disagreeing_subjects
from scheduler_core.analysis.progress import Progress, no_progress
from scheduler_core.analysis.run import Run, simulate
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.model.changes import Change
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.problems import PluginError, Problem
from scheduler_core.releases import SWITCHES
from scheduler_core.simulation.engine import Engine
from scheduler_core.traces.outcomes import cancelled
from scheduler_core.wording.phrases import listed, short_ref


@dataclass(frozen=True)
class Comparison:
    """Its fields are JSON, which docs/compare.md describes. Rows name their run by its place in `runs`."""

    runs: list[Row]
    partings: list[Row]
    fates: list[Row]
    metrics: list[Row]
    switches: list[Row]
    luck: Row | None
    breaches: list[str]
    doubts: list[str] = field(default_factory=list)
    met: list[str] = field(default_factory=list)
    verdict: Verdict | None = None  # None without a limit

    def to_json(self) -> dict[str, Any]:
        return {one.name: getattr(self, one.name) for one in fields(self)}


def summarise(trial: Trial, run: Run) -> Summary:
    summariser = Summariser(run.changes)
    summariser.losses.write_off(cancelled(run.scenario))
    # Only the base stands for the cluster as it is: another run may start a job because of what it changes.
    problems = [*run.problems, *(_doubts(summariser.state) if trial.run == 0 else ())]
    caveats = {"problems": [problem.to_json() for problem in problems], "objections": run.objections}
    measured = summariser.to_json(run.outcome.ended, run.outcome.at)
    if not trial.probe:
        measured["openTo"] = [name for name, met in concerns_met((run.scenario, summariser.state)).items() if all(met)]
    scenario, engine = run.scenario, Engine.of(run.scenario)
    about = {
        "engine": engine.version,
        "plugins": dict(engine.plugins),
        "input": input_digest(scenario),
        "flaws": flaws_of(run, summariser.state),
        "dump": any(manifest.dumped and manifest.kind in WORKLOADS for manifest in scenario.manifests),
        "resubmit": bool(scenario.settings.resubmit),
        "runFor": scenario.settings.assume_run_for,
    }
    return trial.to_json() | about | caveats | measured


def _doubts(state: State) -> list[Problem]:
    refs = [short_ref(subject.ref) for subject in disagreeing_subjects(state)]
    if not refs:
        return []
    message = (
        f"the dump shows {listed(refs)} waiting, and the replay does not: what is said of "
        f"{'it' if len(refs) == 1 else 'them'} may not hold on the cluster, and `why` gives the likely causes"
    )
    return [Problem("note", "dump-disagrees", message)]


def summarise_stored(
    trial: Trial, engine: Engine, changes: Iterable[Change], ended: str, end: int, problems: Sequence[Row]
) -> Summary:
    """Of a run that another engine made. Its settings are taken as they were, since this one may refuse them."""
    settings = trial.settings
    made: Row = {"release": settings.volcano, "switches": settings.behaviour, "seed": settings.seed}
    made |= {"engine": engine.version, "plugins": dict(engine.plugins)}
    about = {"run": trial.run, "label": trial.label, "probe": None, "problems": problems, "objections": []}
    summariser = Summariser(changes)
    flaws = [*flaws_in(map(Problem.from_json, problems)), *refusals(summariser.state)]
    unknown = {"input": None, "dump": False, "resubmit": False, "runFor": None, "resubmitted": False}
    return about | made | unknown | {"flaws": flaws} | summariser.to_json(ended, end)


def compare(summaries: Sequence[Summary], thresholds: Thresholds | None = None) -> Comparison:
    """Takes the summaries of `plan_trials`, in its order, and then those of `plan_further`."""
    trials = [summary for summary in summaries if not (summary["probe"] or summary["resubmitted"])]
    runs = [[trial for trial in trials if trial["run"] == run] for run in range(trials[-1]["run"] + 1)]
    base, *others = runs
    probes = [summary for summary in summaries if summary["probe"]]
    luck = {"seeds": len(base), "jobs": [row for seeded in runs for row in jobs_left_to_luck(seeded)]}
    described = ("label", "engine", "plugins", "release", "switches", "seed", "ended", "end", "problems", "objections")
    again = [summary for summary in summaries if summary["resubmitted"]]
    found = [check for other in others or runs for check in _checks(thresholds or Thresholds(), base, other, again)]
    texts = {verdict: [check.text for check in found if check.verdict == verdict] for verdict in get_args(Verdict)}
    is_gated = thresholds and (thresholds.has_limit or thresholds.strict)
    return Comparison(
        runs=[{key: seeded[0][key] for key in described} | _extent(base[0], seeded[0]) for seeded in runs],
        partings=[parting for other in others if (parting := first_parting(base[0], other[0]))],
        fates=[row for other in others for row in _fates(base, other)],
        metrics=metric_rows(runs),
        switches=[row for other in others for row in _switches(base[0], other[0], probes)],
        luck=luck if len(base) > 1 else None,
        breaches=texts["failed"],
        doubts=texts["cannot-tell"],
        met=texts["passed"],
        verdict=("failed" if texts["failed"] else "cannot-tell" if texts["cannot-tell"] else "passed")
        if is_gated
        else None,
    )


def compare_variants(
    variants: Sequence[Variant], seeds: int = 1, thresholds: Thresholds | None = None, progress: Progress = no_progress
) -> Comparison:
    """Makes every run here. The first variant is the base. Raises InputError for a limit that names no queue."""
    limits = thresholds or Thresholds()
    scenarios = [variant.scenario for variant in variants]
    queues = {one.name for scenario in scenarios for one in scenario.manifests if one.kind == "queue"}
    limits.check_queues(queues | {scenario.flags.default_queue for scenario in scenarios})
    summaries = list(_run_all(variants, plan_trials(variants, seeds), progress))
    summaries += _run_all(variants, plan_further(variants, summaries, limits), progress)
    return compare(summaries, thresholds)


def _run_all(variants: Sequence[Variant], trials: Sequence[Trial], progress: Progress) -> Iterator[Summary]:
    for done, trial in enumerate(trials):

        def report(now: int, done: int = done, what: str = trial.probe or trial.label) -> None:
            progress(done, len(trials), f"{what}: simulated {format_duration(now - now % SECOND)}")

        try:
            run = simulate(replace(variants[trial.run].scenario, settings=trial.settings), report)
        except PluginError as error:
            raise PluginError(f"{trial.label}: {error}", error.traceback) from error
        yield summarise(trial, run)


def _extent(base: Summary, run: Summary) -> Row:
    """What the comparison of a run with the base cannot tell, and how far it goes."""
    return {"gaps": gaps(base, run), "remarks": list(remarks(base, run)), "undetermined": run["undetermined"]}


def _fates(base: Sequence[Summary], other: Sequence[Summary]) -> list[Row]:
    """`seeds` counts the seeds with which the same change is seen: with all it is a rule, with some it is luck."""
    rows = changed_fates(base[0], other[0])
    for row in rows:
        changes = [
            any_change(a["jobs"].get(row["job"]), b["jobs"].get(row["job"])) for a, b in zip(base, other, strict=True)
        ]
        row["seeds"] = changes.count(row["change"])
    return rows


def _switches(base: Summary, other: Summary, probes: Iterable[Summary]) -> list[Row]:
    """A switch explains all if it alone gives the other's result, and part if moving it changes either side's."""

    def alike(one: Summary, another: Summary) -> bool:
        # Where fates differ, a switch that only renames a phase is beside the point.
        return same_decisions(one, another) if base["jobs"] == other["jobs"] else one["jobs"] == another["jobs"]

    rows: dict[str, Row] = {}
    for trial in probes:
        probe = trial["probe"]
        if trial["run"] == other["run"] and not alike(trial, other if probe["undoes"] else base):
            switch = SWITCHES[probe["name"]]
            about = {"run": other["run"], "name": switch.name, "summary": switch.summary, "reference": switch.reference}
            row = rows.setdefault(switch.name, about | {"on": probe["on"] != probe["undoes"], "explains": "part"})
            if not probe["undoes"] and alike(trial, other):
                row["explains"] = "all"
    return sorted(rows.values(), key=lambda row: row["explains"])


def _checks(
    limits: Thresholds, base: Sequence[Summary], other: Sequence[Summary], again: Sequence[Summary]
) -> Iterator[Check]:
    """Each once, with its seeds where not all give it."""
    seeds: dict[Check, dict[int, None]] = {}
    pairs = [(checks, before, after) for before, after in zip(base, other, strict=True)]
    resubmitted = ([summary for summary in again if summary["run"] == run[0]["run"]] for run in (base, other))
    pairs += [(checks_when_resubmitted, before, after) for before, after in zip(*resubmitted, strict=False)]
    for check_pair, before, after in pairs:
        for check in check_pair(limits, before, after):
            seeds.setdefault(check, {})[after["seed"]] = None
    for check, seen in seeds.items():
        luck = f" (seed {', '.join(map(str, seen))})" if len(seen) < len(other) else ""
        yield check._replace(text=f"{other[0]['label']}{luck}: {check.text}")
