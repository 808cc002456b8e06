"""The built-in lessons and a teacher's, with their glossary."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from django.utils.text import slugify

from playground.lessons.lesson import Files, Lesson, LessonError, read_lesson, read_text, scenario_paths, slug_of

BUILT_IN = Path(__file__).parent
GLOSSARY = "glossary.md"


@dataclass(frozen=True)
class Term:
    id: str
    name: str
    text: str


@dataclass(frozen=True)
class Course:
    lessons: dict[str, Lesson]
    added: frozenset[str]  # the slugs that are a teacher's
    glossary: dict[str, Term]
    problems: list[str]  # a broken lesson is left out, so that it does not take the course with it

    def texts(self) -> Iterator[Files]:
        for lesson in self.lessons.values():
            yield from filter(None, [lesson.files, *lesson.variants, lesson.solved])


def read_course(added: Sequence[Path] = ()) -> Course:
    """Read again whenever a file has changed, so that an author needs no restart."""
    roots = (BUILT_IN, *added)
    files = [path for root in roots for pattern in ("*.*", "*/*.*") for path in root.glob(pattern) if path.is_file()]
    return _read_course(roots, frozenset((path, path.stat().st_mtime_ns) for path in files))


def lesson_folders(root: Path) -> list[Path]:
    """A folder of lessons, or just one."""
    inner = sorted(path for path in root.glob("[!.]*/") if scenario_paths(path) or any(path.glob("*.md")))
    return inner or ([root.resolve()] if scenario_paths(root) else [])


@lru_cache(maxsize=1)
def _read_course(roots: tuple[Path, ...], _versions: object) -> Course:
    lessons: dict[str, Lesson] = {}
    glossary: dict[str, Term] = {}
    added, problems = set(), []
    for root in roots:
        folders = lesson_folders(root)
        if not folders:
            problems.append(f"{root.name}: there is no lesson in this folder")
        for folder in folders:
            try:
                lessons[slug_of(folder)] = read_lesson(folder)
            except LessonError as error:
                problems.append(f"{folder.name}: {error}")
                continue
            if root != BUILT_IN:
                added.add(slug_of(folder))
        try:
            glossary |= _read_glossary(root / GLOSSARY)
        except LessonError as error:
            problems.append(str(error))
    return Course(lessons, frozenset(added), dict(sorted(glossary.items())), problems)


def _read_glossary(path: Path) -> dict[str, Term]:
    if not path.exists():
        return {}
    _, *parts = re.split(r"^## +(.+)$", read_text(path).text, flags=re.MULTILINE)
    terms = [Term(slugify(name), name, text.strip()) for name, text in zip(parts[::2], parts[1::2], strict=True)]
    return {term.id: term for term in terms}
