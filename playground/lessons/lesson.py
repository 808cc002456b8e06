"""Reads a lesson's folder: one Markdown file, and the YAML of its scenario."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from django.utils.text import slugify

from playground.lessons.front_matter import FrontMatter
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.decoding import decode
from scheduler_core.model.problems import InputError

Files = tuple[SourceFile, ...]

_FRONT_MATTER = re.compile(r"\A(---\n.*?)^---$\n?", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r"\A\s*# (.+)")


class LessonError(Exception):
    """Says, for the lesson's author, what is wrong and where."""


@dataclass(frozen=True)
class Lesson:
    slug: str
    text: str
    script: dict[str, Any]  # the front matter, validated
    files: Files
    variants: tuple[Files, ...]
    solved: Files | None


def slug_of(folder: Path) -> str:
    """A leading number orders the lessons, and is no part of their links."""
    return slugify(re.sub(r"^\d+[-_. ]+(?=\w)", "", folder.name), allow_unicode=True)


def scenario_paths(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix in (".yaml", ".yml"))


def read_text(path: Path) -> SourceFile:
    try:
        return SourceFile(path.name, decode(path.name, path.read_bytes()).text.replace("\r\n", "\n"))
    except (InputError, OSError) as error:
        raise LessonError(str(error)) from None


def read_lesson(folder: Path) -> Lesson:
    pages = sorted(folder.glob("*.md"), key=lambda path: (path.name != "lesson.md", path.name))
    files = tuple(map(read_text, scenario_paths(folder)))
    if not pages or not files:
        raise LessonError("a lesson needs a Markdown file and a .yaml scenario")
    script, text = _read_page(read_text(pages[0]), folder.name)
    solution = (script["challenge"] or {}).get("solution")
    variants = tuple(_edited(files, variant["edits"]) for variant in script["variants"])
    return Lesson(slug_of(folder), text, script, files, variants, _edited(files, solution) if solution else None)


def _read_page(page: SourceFile, title: str) -> tuple[dict[str, Any], str]:
    front = _FRONT_MATTER.match(page.text)
    text = page.text[front.end() :] if front else page.text
    if heading := _HEADING.match(text):
        title, text = heading[1], text[heading.end() :]
    try:
        # Every scalar stays text until its field says otherwise, so an option may be "No" or "1:30".
        given = yaml.load(front[1], yaml.BaseLoader) if front else None
    except yaml.YAMLError as error:
        raise LessonError(f"{page.name}: {' '.join(str(error).split())}") from None
    fields = FrontMatter(data={"title": title} | given if isinstance(given, dict) else given or {"title": title})
    if not fields.is_valid():
        raise LessonError(f"{page.name}: {' '.join(_complaints(fields.errors))}")
    return fields.validated_data, text.strip()


def _complaints(errors: Any, place: str = "") -> Iterator[str]:
    if isinstance(errors, str):
        yield f"{place.lstrip('.').removesuffix('.non_field_errors')}: {errors}"
        return
    for key, inner in errors.items() if isinstance(errors, dict) else enumerate(errors):
        yield from _complaints(inner, place if isinstance(inner, str) else f"{place}.{key}")


def _edited(files: Files, edits: list[dict[str, str]]) -> Files:
    for edit in edits:
        old, new = edit["replace"], edit["with"]
        if (count := sum(file.text.count(old) for file in files)) != 1:
            raise LessonError(f"the text to replace must be in the scenario once, and {old!r} is there {count} times")
        files = tuple(SourceFile(file.name, file.text.replace(old, new)) for file in files)
    return files
