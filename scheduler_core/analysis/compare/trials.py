"""The runs that a comparison needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from scheduler_core.analysis.compare.differences import Summary, same_decisions
from scheduler_core.analysis.compare.gaps import is_unchanged
from scheduler_core.analysis.compare.thresholds import Thresholds
from scheduler_core.manifests.scenario import Scenario, Settings
from scheduler_core.model.durations import SECOND
from scheduler_core.releases import Release, resolve_release

_BRIEF_RUN = 60 * SECOND  # so that every job has its turn soon


@dataclass(frozen=True)
class Variant:
    label: str
    scenario: Scenario
    replayable: bool = True  # if not, its one trial is measured from changes that were stored


@dataclass(frozen=True)
class Trial:
    """One simulation: the files of variant number `run`, with these settings."""

    run: int
    label: str
    settings: Settings
    probe: str | None = None  # the one switch that this trial moves, to see what it does
    undoes: bool = False  # whether it moves it back from the variant's side, or forward from the base's
    resubmitted: bool = False  # it only tries the change on a dump's jobs, for the limits

    @property
    def release(self) -> Release:
        return resolve_release(self.settings.volcano, self.settings.behaviour)

    def to_json(self) -> dict[str, Any]:
        release = self.release
        return {
            "run": self.run,
            "label": self.label,
            "release": release.name,
            "switches": dict(release.moved),
            "seed": self.settings.seed or 0,
            "probe": self.probe and {"name": self.probe, "on": release.has(self.probe), "undoes": self.undoes},
            "resubmitted": self.resubmitted,
        }


def plan_trials(variants: Sequence[Variant], seeds: int = 1) -> list[Trial]:
    """Each variant with its own seed and the ones after it. The first variant is the base."""
    trials = []
    for run, variant in enumerate(variants):
        settings = variant.scenario.settings
        for offset in range(seeds):
            trials.append(Trial(run, variant.label, replace(settings, seed=(settings.seed or 0) + offset)))
    return trials


def plan_further(variants: Sequence[Variant], summaries: Sequence[Summary], limits: Thresholds) -> list[Trial]:
    """What the summaries of `plan_trials` call for."""
    return [*_probes(variants, summaries), *(_resubmissions(variants, summaries) if limits.counts_jobs else ())]


def _resubmissions(variants: Sequence[Variant], summaries: Sequence[Summary]) -> list[Trial]:
    """A dump's jobs are placed already, and never end, so a change that lets no job start would pass on it unseen."""
    firsts = {summary["run"]: summary for summary in reversed(summaries)}
    untried = {
        run
        for run, summary in firsts.items()
        if run and summary["dump"] and not (summary["resubmit"] and summary["runFor"] is not None)
        if variants[0].replayable and variants[run].replayable and not is_unchanged(firsts[0], summary)
    }
    return [
        replace(trial, settings=replace(trial.settings, resubmit=True, assume_run_for=_BRIEF_RUN), resubmitted=True)
        for trial in plan_trials(variants, len(summaries) // len(variants))
        if untried and trial.run in {0, *untried}
    ]


def _probes(variants: Sequence[Variant], summaries: Sequence[Summary]) -> list[Trial]:
    """For each variant that went another way on the same files, a switch at a time.

    Only those are tried that differ between the two, and that either is open to.
    """
    firsts = {summary["run"]: summary for summary in reversed(summaries)}
    base, *others = plan_trials(variants)
    probes = []
    for other in others:
        same_files = _texts(variants[other.run]) == _texts(variants[0])
        if (
            same_files
            and variants[0].replayable
            and variants[other.run].replayable
            and other.settings.seed == base.settings.seed
            and not same_decisions(firsts[0], firsts[other.run])
        ):
            open_to = {*firsts[0]["openTo"], *firsts[other.run]["openTo"]}
            for switch in sorted((base.release.switches ^ other.release.switches) & open_to):
                probes += [_flip(base, switch, other, undoes=False), _flip(other, switch, other, undoes=True)]
    return probes


def _texts(variant: Variant) -> list[str]:
    return [file.text for file in variant.scenario.files]


def _flip(start: Trial, switch: str, about: Trial, undoes: bool) -> Trial:
    behaviour = {**start.settings.behaviour, switch: not start.release.has(switch)}
    return Trial(about.run, about.label, replace(start.settings, behaviour=behaviour), switch, undoes)
