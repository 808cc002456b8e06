"""The built-in lessons and a teacher's, with their glossary."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from django.utils.text import slugify

from playground.lessons.lesson import (
    Files,
    Lesson,
    check_that_it_opens,
    read_lesson,
    read_text,
    scenario_paths,
    slug_of,
)
from playground.lessons.page import LessonError

BUILT_IN = Path(__file__).parent
GLOSSARY = "glossary.md"


@dataclass(frozen=True)
class Term:
    id: str
    name: str
    text: str


@dataclass(frozen=True)
class Course:
    lessons: dict[str, Lesson]  # in the order of the course: a teacher's come first
    added: frozenset[str]  # the slugs that are a teacher's
    glossary: dict[str, Term]
    problems: list[str]  # a broken lesson is left out, so that it does not take the course with it
    details: list[str]  # the same for their author, as these may quote an answer

    def texts(self) -> Iterator[Files]:
        for lesson in self.lessons.values():
            yield from lesson.texts()


def read_course(added: Sequence[Path] = ()) -> Course:
    """Read again whenever a file has changed, so that an author needs no restart."""
    files = [path for root in added for pattern in ("*.*", "*/*.*") for path in root.glob(pattern) if path.is_file()]
    return _read_course(tuple(added), frozenset((path, path.stat().st_mtime_ns) for path in files))


def lesson_folders(root: Path) -> list[Path]:
    """A folder of lessons, or just one."""
    inner = [path for path in root.glob("[!.]*/") if scenario_paths(path) or any(path.glob("*.md"))]
    return sorted(inner, key=_by_number) or ([root.resolve()] if scenario_paths(root) else [])


def _by_number(folder: Path) -> list[int | str]:
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", folder.name)]


@lru_cache(maxsize=1)
def _read_course(roots: tuple[Path, ...], _versions: object) -> Course:
    own: dict[str, Lesson] = {}
    folders: dict[str, Path] = {}
    glossary = _read_glossary(BUILT_IN / GLOSSARY)
    errors = []
    for root in roots:
        if not (found := lesson_folders(root)):
            errors.append((root, LessonError("there is no lesson in this folder")))
        for folder in found:
            try:
                own[slug_of(folder)] = _read_own(folder, folders.setdefault(slug_of(folder), folder))
            except LessonError as error:
                errors.append((folder, error))
        try:
            glossary |= _read_glossary(root / GLOSSARY)
        except LessonError as error:
            errors.append((root, error))
    # A broken lesson still replaces the built-in one of its name, which might show the solution that it withholds.
    lessons = own | {lesson.slug: lesson for lesson in _built_in() if lesson.slug not in folders}
    problems = [f"{folder.name}: {error.public}" for folder, error in errors]
    details = [f"{folder.name}: {error}" for folder, error in errors]
    return Course(lessons, frozenset(own), dict(sorted(glossary.items())), problems, details)


@cache
def _built_in() -> list[Lesson]:
    return [read_lesson(folder) for folder in lesson_folders(BUILT_IN)]


def _read_own(folder: Path, first_of_name: Path) -> Lesson:
    if not slug_of(folder):
        raise LessonError("its folder's name needs a letter or a digit, to make a link of")
    if first_of_name != folder:
        raise LessonError(f"its link, /learn/{slug_of(folder)}, is that of {first_of_name.name}")
    lesson = read_lesson(folder)
    check_that_it_opens(lesson)
    return lesson


def _read_glossary(path: Path) -> dict[str, Term]:
    if not path.exists():
        return {}
    _, *parts = re.split(r"^## +(.+)$", read_text(path).text, flags=re.MULTILINE)
    terms = [Term(slugify(name), name, text.strip()) for name, text in zip(parts[::2], parts[1::2], strict=True)]
    return {term.id: term for term in terms}
