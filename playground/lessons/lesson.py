"""Reads a lesson's folder: one Markdown file, the YAML of its scenario, and any images."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import orjson
from django.utils.text import slugify

from playground.lessons.challenge import edits_what_may_be_edited
from playground.lessons.page import LessonError, read_page
from scheduler_core import load
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.decoding import decode
from scheduler_core.model.problems import InputError

Files = tuple[SourceFile, ...]

IMAGE_TYPES = {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}


@dataclass(frozen=True)
class Lesson:
    slug: str
    folder: Path
    text: str
    script: dict[str, Any]  # the front matter, validated
    files: Files
    variants: tuple[Files, ...]
    solved: Files | None

    @property
    def withheld(self) -> bool:
        return bool(self.script["challenge"]) and not self.script["challenge"]["reveal"]

    @property
    def digest(self) -> str:
        """Of all that a verdict rests on."""
        challenge = self.script["challenge"] or {}
        terms = [self.files, *(challenge.get(key) for key in ("goal", "mayEdit", "requires"))]
        return hashlib.sha256(orjson.dumps(terms)).hexdigest()

    def texts(self) -> Iterator[Files]:
        return filter(None, [self.files, *self.variants, self.solved])

    def shown_variants(self) -> Iterator[tuple[dict[str, Any], Files]]:
        """Where the solution is withheld, so is each that goes any of the way to it."""
        for variant, files in zip(self.script["variants"], self.variants, strict=True):
            if not self.withheld or not edits_what_may_be_edited(
                read_scenario(self.files), read_scenario(files), self.script["challenge"]["mayEdit"]
            ):
                yield variant, files

    def shown_script(self) -> dict[str, Any]:
        shown = self.script | {"variants": [variant for variant, _ in self.shown_variants()]}
        if self.withheld:
            shown["challenge"] = self.script["challenge"] | {"debrief": "", "otherWays": [], "solution": []}
        return shown

    def image(self, name: str) -> Path | None:
        """One in its folder that its words show to everyone."""
        words = unquote(f"{self.text} {self.shown_script()}")
        for path in self.folder.rglob("*"):
            if path.suffix.lower() in IMAGE_TYPES and path.relative_to(self.folder).as_posix() == name:
                return path if path.is_file() and name in words else None
        return None


def slug_of(folder: Path) -> str:
    """A leading number orders the lessons, and is no part of their links."""
    return slugify(re.sub(r"^\d+[-_. ]+(?=\w)", "", folder.name), allow_unicode=True)


def scenario_paths(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix in (".yaml", ".yml"))


def read_text(path: Path) -> SourceFile:
    try:
        return SourceFile(path.name, decode(path.name, path.read_bytes()).text.replace("\r\n", "\n"))
    except (InputError, OSError) as error:
        raise LessonError(f"{path.name} cannot be read", str(error)) from None


def read_lesson(folder: Path) -> Lesson:
    pages = sorted(folder.glob("*.md"), key=lambda path: (path.name != "lesson.md", path.name))
    files = tuple(map(read_text, scenario_paths(folder)))
    if not pages or not files:
        raise LessonError("a lesson needs a Markdown file and a .yaml scenario")
    script, text = read_page(read_text(pages[0]), folder.name)
    solution = (script["challenge"] or {}).get("solution")
    variants = tuple(_edited(files, variant["edits"], "a variant") for variant in script["variants"])
    solved = _edited(files, solution, "the solution") if solution else None
    return Lesson(slug_of(folder), folder, text, script, files, variants, solved)


def check_that_it_opens(lesson: Lesson) -> None:
    texts = [("the scenario", lesson.files), *(("a variant", files) for files in lesson.variants)]
    for what, files in [*texts, ("the solution", lesson.solved or lesson.files)]:
        try:
            load(files)
        except InputError as error:
            origin = error.problems[0].origin
            place = f" in {origin.file}, line {origin.line}" if origin and files is lesson.files else ""
            raise LessonError(f"{what} has an error{place}", str(error)) from None


def _edited(files: Files, edits: list[dict[str, str]], what: str) -> Files:
    for edit in edits:
        old, new = edit["replace"], edit["with"]
        if (count := sum(file.text.count(old) for file in files)) != 1:
            detail = f"the text to replace must be there once, and {old!r} is there {count} times"
            raise LessonError(f"{what} does not fit the scenario", detail)
        files = tuple(SourceFile(file.name, file.text.replace(old, new)) for file in files)
    return files
