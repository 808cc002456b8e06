"""What is worked out once from all of a run's changes: the overview, its pages of detail, figures and findings."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

import orjson

from playground.runs.answers import answer
from playground.runs.history import changes_of
from playground.runs.models import Report, Run
from playground.storage.packing import inflate, pack, unpack
from playground.work.models import Status
from scheduler_core.analysis.expectations import Watch
from scheduler_core.analysis.findings import report as find
from scheduler_core.analysis.outcomes import Journal, outcome_findings
from scheduler_core.history.figures import Figures
from scheduler_core.history.overview import Overview
from scheduler_core.history.state import State
from scheduler_core.manifests.scenario import Expectation
from scheduler_core.model.changes import Change
from scheduler_core.model.problems import Problem
from scheduler_core.simulation.simulation import Outcome

OVERVIEW, FIGURES, FINDINGS = "overview", "figures", "findings"


class Folds:
    def __init__(self, expectations: Sequence[Expectation] = ()) -> None:
        self.state, self._overview, self.watch = State(), Overview(), Watch(expectations)
        self._figures, self._journal = Figures(self.state), Journal(self.state)

    def apply(self, change: Change) -> None:
        self._journal.observe(self._figures.apply(change))
        self._overview.apply(change)
        self.watch.apply(change)

    def reports(self, run: Run, outcome: Outcome, problems: Sequence[Problem]) -> list[Report]:
        figures = self._figures.to_json()
        self.state.at = outcome.at
        overview = self._overview.to_json(outcome.at)
        findings = find(self._journal, outcome, problems, outcome_findings(self._journal, outcome)).to_json()
        contents = {OVERVIEW: overview, FIGURES: figures, FINDINGS: findings}
        pages = ((f"detail/{number}", self._overview.page(number)) for number in range(len(overview["pages"])))
        return [Report(run=run, name=name, packed=pack(value)) for name, value in (*contents.items(), *pages)]

    def reports_of_ended(self, run: Run) -> list[Report]:
        """Going by what is stored of it."""
        outcome = Outcome.from_json(run.outcome) if run.outcome else Outcome("until", run.reached)
        return self.reports(run, outcome, list(map(Problem.from_json, run.warnings)))


def packed_report(run: Run, name: str) -> bytes:
    """Of a run that has ended. One that was stopped, or stored without figures, gets what it lacks when first asked."""
    if (run.status != Status.DONE or name == FIGURES) and not _has_figures(run):
        answer(_supply_reports, run)
    return bytes(run.reports.values_list("packed", flat=True).get(name=name))


def pages_naming(run: Run, text: str, limit: int) -> list[int]:
    """The overview's first pages that have a pod with that text in its name."""
    return list(islice(_pages_naming(run, text), limit))


def _pages_naming(run: Run, text: str) -> Iterator[int]:
    for number in count():
        packed = run.reports.filter(name=f"detail/{number}").values_list("packed", flat=True).first()
        if packed is None:
            return
        page = inflate(packed)
        # Most pages can be ruled out without being parsed.
        if text.encode() in page and any(text in pod["name"] for pod in orjson.loads(page)["tracks"]):
            yield number


def _has_figures(run: Run) -> bool:
    return run.reports.filter(name=FIGURES).exists()


def _supply_reports(run: Run) -> None:
    if _has_figures(run):  # a page asks for several at once
        return
    folds = Folds()
    for change in changes_of(run):
        folds.apply(change)
    Report.objects.bulk_create(folds.reports_of_ended(run), ignore_conflicts=True)


def headline(run: Run) -> str:
    """A run in a sentence or two, for a link's preview."""
    findings = unpack(packed_report(run, FINDINGS))["findings"] if run.status == Status.DONE else []
    return " ".join([f"Simulated on Volcano {run.release}.", *(f"{finding['title']}." for finding in findings[:2])])
