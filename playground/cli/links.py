"""What the link of a run shows, which a replay by another engine might not give again."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from playground.cli.errors import CommandError
from playground.cli.fetching import address_of, fetched, is_link
from scheduler_core.analysis.run import Run
from scheduler_core.manifests.scenario import Expectation, Scenario, Settings, SourceFile
from scheduler_core.model.changes import Change
from scheduler_core.model.problems import InputError, Origin, Problem
from scheduler_core.releases import Release
from scheduler_core.simulation.engine import Engine
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Outcome

Json = dict[str, Any]

_CHANGES_PER_PAGE = 50_000


class StoredRun(NamedTuple):
    source: SourceFile  # named by its link
    about: Json  # as the API gives it

    @property
    def made_by(self) -> Engine:
        return Engine(self.about["engine"], self.about.get("plugins", {}))

    @property
    def engines(self) -> str:
        return f"{self.made_by} made {self.source.name}, and this is {Engine.here(self.made_by.plugins)}"

    def reaches(self, moment: int | None) -> bool:
        outcome = self.about["outcome"]
        return bool(outcome) and (Outcome.from_json(outcome).is_final or (moment or 0) <= outcome["at"])

    def result(self) -> Run:
        about, scenario = self.about, self._scenario()
        release = about["release"]
        replay = address_of(self.source.name, "source/")
        message = f"{self.engines}, so this is the link's stored result; `-f {replay}` replays it here"
        return Run(
            scenario,
            Release(release["name"], frozenset(release["switches"]), release.get("moved", scenario.settings.behaviour)),
            list(self._changes()),
            Outcome.from_json(about["outcome"]),
            [Problem("note", "stored-result", message), *map(Problem.from_json, about["warnings"])],
        )

    def _scenario(self) -> Scenario:
        try:
            return load([self.source])
        except InputError:  # today's rules refuse it, and the result needs little of it
            about = self.about
            return Scenario(
                (self.source,),
                (),
                expectations=tuple(map(_expectation, about["expectations"])),
                settings=Settings(about["release"]["name"], seed=about["seed"]),
                title=about["title"],
                now=datetime.fromisoformat(about["now"]),
            )

    def _changes(self) -> Iterator[Change]:
        page: Json = {"last": 0, "more": True}
        while page["more"]:
            page = _get(self.source.name, f"changes/?after={page['last']}&limit={_CHANGES_PER_PAGE}")
            yield from map(Change.from_json, page["changes"])


def of_another_engine(file: SourceFile) -> StoredRun | None:
    """The run whose link the file came from, unless this engine made it. Raises CommandError."""
    run = StoredRun(file, _get(file.name, "")) if is_link(file.name) else None
    return run if run and not run.made_by.is_here else None


def replay_notes(files: Sequence[SourceFile]) -> Iterator[Problem]:
    for file in files:
        try:
            doubt = (run := of_another_engine(file)) and run.engines
        except CommandError:
            doubt = f"{file.name} does not say which engine made it"
        if doubt:
            yield Problem("note", "other-engine", f"{doubt}, so this replay may differ from what the link shows")


def _get(link: str, route: str) -> Json:
    with fetched(link, route) as response:
        answer: Json = json.load(response)
    return answer


def _expectation(verdict: Json) -> Expectation:
    by, origin = "by" in verdict, Origin(verdict["file"], verdict["line"])
    return Expectation(verdict["by" if by else "at"], by, verdict["object"], verdict["is"], origin)
