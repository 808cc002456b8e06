"""Reads a lesson's Markdown file: its front matter, and the text below."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from playground.lessons.front_matter import FrontMatter
from scheduler_core.manifests.scenario import SourceFile

_OPENING = re.compile(r"\A\s*---[ \t]*\n")
_CLOSING = re.compile(r"^---[ \t]*$\n?", re.MULTILINE)
_HEADING = re.compile(r"\A\s*# (.+)")
_CODE_BLOCK = re.compile(r"^(```|~~~).*?^\1", re.DOTALL | re.MULTILINE)
_KEY_OF_ANSWERS = re.compile(
    r"^[ \t]*(?:(?:prediction|narration|variants|challenge|solution):[ \t]*(?:[\[{#]|$)|answer: *\d+ *$|debrief:)",
    re.MULTILINE,
)


class LessonError(Exception):
    """`public` is for the course page, and quotes nothing. The detail may quote an answer, and is for the author."""

    def __init__(self, public: str, detail: str = "") -> None:
        super().__init__(f"{public}: {detail}" if detail else public)
        self.public = public


def read_page(page: SourceFile, title: str) -> tuple[dict[str, Any], str]:
    front, text = _divided(page)
    if heading := _HEADING.match(text):
        title, text = heading[1], text[heading.end() :]
    try:
        # Every scalar stays text until its field says otherwise, so an option may be "No" or "1:30".
        given = yaml.load(front, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{page.name}, line {mark.line + 1}" if mark else page.name
        raise LessonError(f"{place}, is not valid YAML", " ".join(str(error).split())) from None
    fields = FrontMatter(data={"title": title} | given if isinstance(given, dict) else given or {"title": title})
    if not fields.is_valid():
        part = ", ".join(key for key in fields.errors if key in fields.fields) or "front matter"
        raise LessonError(f"a mistake in the {part} of {page.name}", " ".join(_complaints(fields.errors)))
    return fields.validated_data, text.strip()


def _divided(page: SourceFile) -> tuple[str, str]:
    opening = _OPENING.match(page.text)
    closing = opening and _CLOSING.search(page.text, opening.end())
    front, text = (page.text[: closing.start()], page.text[closing.end() :]) if closing else ("", page.text)
    if _KEY_OF_ANSWERS.search(_CODE_BLOCK.sub("", text)):
        raise LessonError(f"the front matter of {page.name} must come first, all of it between two lines of ---")
    return front, text


def _complaints(errors: Any, place: str = "") -> Iterator[str]:
    if isinstance(errors, str):
        yield f"{place.lstrip('.').removesuffix('.non_field_errors')}: {errors}"
        return
    for key, inner in errors.items() if isinstance(errors, dict) else enumerate(errors):
        yield from _complaints(inner, place if isinstance(inner, str) else f"{place}.{key}")
