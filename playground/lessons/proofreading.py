"""Runs a lesson, and finds where its words and its runs disagree."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from typing import Any

from playground.lessons.challenge import forbidden_edits, short_ref
from playground.lessons.lesson import Files, Lesson
from scheduler_core import load
from scheduler_core.analysis.run import Run, simulate
from scheduler_core.history.records import Record
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import InputError
from scheduler_core.model.reasons import Reason

_DESCRIPTION = re.compile(r"(?P<state>.*?)(?: on (?P<node>\S+))?(?: by (?P<by>\S+))?")


def proofread(lesson: Lesson, terms: Collection[str]) -> Iterator[str]:
    for term in sorted(set(re.findall(r"\]\(#([^)]*)\)", lesson.text + json.dumps(lesson.script))) - set(terms)):
        yield f"the glossary has no term #{term}"
    try:
        given = _run(lesson.files)
        yield from _check_narration(lesson, given)
        for variant, files in zip(lesson.script["variants"], lesson.variants, strict=True):
            yield from _check_claims(f"variant {variant['title']!r}", _run(files), variant["shows"])
        if lesson.script["challenge"]:
            yield from _check_challenge(lesson, given)
    except InputError as error:
        yield from map(str, error.problems)


def _run(files: Files) -> Run:
    return simulate(load(files))


def _check_narration(lesson: Lesson, run: Run) -> Iterator[str]:
    for moment in lesson.script["narration"]:
        at, selected = moment["at"], moment["select"]
        if at > run.outcome.at:
            yield f"narration at {format_duration(at)}: the run ends at {format_duration(run.outcome.at)}"
        if selected and not run.state(at).recall(selected):
            yield f"narration at {format_duration(at)}: there is no {selected} to select"
        yield from _check_claims("narration", run, moment["shows"] | {"at": at})


def _check_challenge(lesson: Lesson, given: Run) -> Iterator[str]:
    challenge = lesson.script["challenge"]
    if all(verdict.met for verdict in given.expectations):
        yield "the challenge is passed as given: the scenario needs an expectation that fails"
    if not lesson.solved:
        yield "the challenge has no solution, so nothing shows that it can be passed"
        return
    solved = _run(lesson.solved)
    yield from (f"the solution fails: {verdict.text}" for verdict in solved.expectations if not verdict.met)
    for edit in forbidden_edits(given.scenario, solved.scenario, challenge["mayEdit"]):
        yield f"the solution breaks the rules: {edit}"
    yield from _check_claims("the solution", solved, challenge["shows"])


def _check_claims(where: str, run: Run, claims: dict[str, Any]) -> Iterator[str]:
    if not claims:
        return
    records = [record for kind in run.state(claims["at"]).records.values() for record in kind.values()]
    for pattern, claimed in claims.items():
        if pattern != "at":
            named = (record for record in records if fnmatchcase(short_ref(record.ref), pattern))
            found = Counter(next((text for text in claimed if _fits(r, text)), r.state) for r in named)
            if found != claimed:
                yield f"{where} at {format_duration(claims['at'])}: {pattern} is {dict(found)}, not {claimed}"


def _fits(record: Record, description: str) -> bool:
    """`STATE`, then perhaps `on NODE` and `by PLUGIN`."""
    wanted = _DESCRIPTION.fullmatch(description)
    return bool(
        wanted
        and record.state == wanted["state"]
        and fnmatchcase(record.data.get("node") or "", wanted["node"] or "*")
        and (not wanted["by"] or (record.reason and wanted["by"] in _deciders(record.reason)))
    )


def _deciders(reason: Reason) -> set[str]:
    return {reason.by}.union(*map(_deciders, reason.causes))
