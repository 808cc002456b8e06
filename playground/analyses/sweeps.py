"""A comparison spread over the workers.

The whole is claimed up to three times: to plan its trials, to plan those that they call for, and to put it together.
"""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any

from playground.analyses.models import Analysis, Kind
from playground.analyses.parts import Part, hand_out, results_of_parts
from playground.runs.computing import load_run
from playground.runs.history import changes_of
from playground.runs.models import Run
from playground.storage.packing import pack
from playground.work.claims import Claim, Stopped
from scheduler_core.analysis.compare.comparison import compare, summarise, summarise_stored
from scheduler_core.analysis.compare.differences import Summary
from scheduler_core.analysis.compare.flaws import unseen
from scheduler_core.analysis.compare.thresholds import Thresholds
from scheduler_core.analysis.compare.trials import Trial, Variant, plan_further, plan_trials
from scheduler_core.analysis.progress import Progress
from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import Scenario, Settings
from scheduler_core.model.changes import Change
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.releases import SWITCHES

_DELETED = "One of the runs to compare was deleted."


def run_trial(part: Analysis, progress: Progress) -> Any:
    summary = _summary(part, progress)
    if blanked := list(unseen(map(Problem.from_json, summary["problems"]), part.run.pk)):
        return summary | {"flaws": [*summary["flaws"], *blanked], "input": None}
    return summary


def _summary(part: Analysis, progress: Progress) -> Summary:
    trial = Trial(**part.question["trial"] | {"settings": Settings(**part.question["trial"]["settings"])})
    if part.question["stored"]:
        run = part.run
        ended = run.outcome["ended"] if run.outcome else "stopped"
        return summarise_stored(trial, run.made_by, _reported(run, trial, progress), ended, run.reached, run.warnings)
    # The text may move switches of its own, so each is stated.
    behaviour = {name: trial.release.has(name) for name in SWITCHES}
    scenario = load_run(part.run, replace(trial.settings, behaviour=behaviour))
    # What the input lacks was worked out when it was stored, and the command line warns of it too.
    lacks = [Problem("warning", "missing", lack["message"]) for lack in part.run.missing]
    scenario = replace(scenario, problems=(*scenario.problems, *lacks))
    return summarise(trial, simulate(scenario, lambda now: progress(0, 1, trial.label)))


def _reported(run: Run, trial: Trial, progress: Progress) -> Iterator[Change]:
    for change in changes_of(run):
        progress(0, 1, trial.label)
        yield change


def advance(whole: Analysis, claim: Claim) -> None:
    sides = whole.question["sides"]
    runs = Run.objects.in_bulk([side["run"] for side in sides])
    if any(side["run"] not in runs for side in sides):
        raise Stopped("bad-input", _DELETED)
    # Planning goes by files and settings alone, so nothing is parsed here.
    variants = [
        Variant(
            side["label"],
            Scenario(tuple(runs[side["run"]].source.files()), (), settings=_settings(side)),
            not side["stored"],
        )
        for side in sides
    ]
    trials = plan_trials(variants, whole.question["seeds"])
    summaries, limits = results_of_parts(whole), _thresholds(whole.question.get("limits", {}))
    if summaries:
        try:
            limits.check_queues({queue for summary in summaries for queue in summary["queues"]})
        except InputError as error:
            raise Stopped("bad-input", str(error)) from error
        trials += plan_further(variants, summaries[: len(trials)], limits)
    if len(summaries) < len(trials):
        parts = (_part(trial, sides[trial.run], runs) for trial in trials[len(summaries) :])
        hand_out(whole, claim, Kind.TRIAL, parts, len(summaries))
    else:
        claim.finish(packed_result=pack(compare(summaries, limits).to_json()))


def _part(trial: Trial, side: dict[str, Any], runs: Mapping[str, Run]) -> Part:
    return Part(runs[side["run"]], trial.label, {"trial": asdict(trial), "stored": side["stored"]})


def _thresholds(limits: dict[str, Any]) -> Thresholds:
    return Thresholds(
        newly_stuck=limits.get("maxNewlyStuck"),
        new_evictions=limits.get("maxNewEvictions"),
        p95_waits={None if queue == "*" else queue: wait for queue, wait in limits.get("maxP95Wait", {}).items()},
        newly_harmed=limits.get("maxNewlyHarmed"),
        strict=limits.get("strict", False),
    )


def _settings(side: dict[str, Any]) -> Settings:
    return Settings(side["volcano"], side["behaviour"], side["seed"], stand_ins=side.get("standIns"))
