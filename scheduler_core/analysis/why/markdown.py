"""Answers as Markdown, in which users' text stays text."""

import re
from collections.abc import Iterable, Iterator

from scheduler_core.analysis.why.answers import Answer, Evidence, Explanation
from scheduler_core.model.problems import Problem

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&@#!$]")


def ticket(explanation: Explanation, problems: Iterable[Problem]) -> str:
    blocks = [block for answer in explanation.answers for block in _answer(explanation, answer)]
    blocks = blocks or [inert(explanation.nothing_waits)]
    if notes := [f"- {problem.severity.capitalize()}: {inert(str(problem))}" for problem in problems]:
        blocks += ["### Notes", "\n".join(notes)]
    return "\n\n".join(blocks)


def _answer(explanation: Explanation, answer: Answer) -> Iterator[str]:
    yield f"### {inert(explanation.heading(answer))}"
    yield inert(answer.text)
    if answer.lead:
        yield "\n".join(f"- **{line.title}:** {inert(line.text)} {line.link or ''}".rstrip() for line in answer.lead)
    for section in answer.evidence:
        yield f"#### {inert(section.title)}"
        yield "\n".join(bullets(section.items))
    if answer.volcano:
        yield f"#### {answer.speaker} says"
        yield fenced(answer.volcano, "text")


def inert(text: str) -> str:
    """Markdown that shows the text as it is. On GitHub an escaped @ still notifies someone, so it is set apart."""
    return re.sub(r"(?<!\w)\\@(?=\w)", r"\g<0><!-- -->", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def fenced(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def bullets(items: Iterable[Evidence], indent: str = "") -> Iterator[str]:
    for item in items:
        yield f"{indent}- {inert(item.text)}"
        yield from bullets(item.details, indent + "  ")
