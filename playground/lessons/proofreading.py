"""Runs a lesson, and finds where its words and its runs disagree."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from playground.lessons.challenge import forbidden_edits, values_of
from playground.lessons.claims import Claims, contradictions
from playground.lessons.goals import Assessment, Challenge, assess, fields_spoken_of
from playground.lessons.lesson import Files, Lesson
from scheduler_core import load
from scheduler_core.analysis.run import Run, simulate
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import InputError


def proofread(lesson: Lesson, terms: Collection[str]) -> Iterator[str]:
    for term in sorted(set(re.findall(r"\]\(#([^)]*)\)", f"{lesson.text} {lesson.script}")) - set(terms)):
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
        yield from _check_claims("narration", run, moment["shows"] and replace(moment["shows"], start=at, end=at))


def _check_challenge(lesson: Lesson, given: Run) -> Iterator[str]:
    challenge = lesson.script["challenge"]
    if not unmet(challenge, given):
        yield "the challenge is passed as given: the scenario needs an expectation that fails"
    if not lesson.solved:
        yield "the challenge has no solution, so nothing shows that it can be passed"
        return
    solved = _run(lesson.solved)
    yield from (f"the solution fails: {text}" for text in unmet(challenge, solved))
    for edit in forbidden_edits(given.scenario, solved.scenario, challenge["mayEdit"]):
        yield f"the solution breaks the rules: {edit}"
    yield from _check_claims("the solution", solved, challenge["shows"])


def _check_claims(where: str, run: Run, claims: Claims | None) -> Iterator[str]:
    if claims:
        (found,) = contradictions([claims], run.changes, values_of(run.scenario, claims.fields))
        yield from (f"{where} at {format_duration(claims.end)}: {text}" for text in found)


def assess_run(challenge: Challenge, run: Run) -> Assessment:
    stopped_at = None if run.outcome.ended == "settled" else run.outcome.at
    return assess(challenge, run.changes, values_of(run.scenario, fields_spoken_of(challenge)), stopped_at)


def unmet(challenge: Challenge, run: Run) -> list[str]:
    required = assess_run(challenge, run).requirements
    unexpected = [verdict.text for verdict in run.expectations if not verdict.met]
    return unexpected + [requirement["text"] for requirement in required if not requirement["met"]]
