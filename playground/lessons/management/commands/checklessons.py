from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from playground.lessons.course import read_course
from playground.lessons.proofreading import proofread


class Command(BaseCommand):
    help = "Run the lessons in a folder, or the built-in ones, and check their claims and challenges."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folders", nargs="*", type=Path, metavar="DIR")

    def handle(self, *args: Any, folders: list[Path], **options: Any) -> None:
        course = read_course(folders)
        lessons = [lesson for slug, lesson in course.lessons.items() if slug in course.added or not folders]
        faults = [f"{lesson.slug}: {fault}" for lesson in lessons for fault in proofread(lesson, course.glossary)]
        if faults := course.details + faults:
            raise CommandError("\n".join(faults))
        self.stdout.write(f"Lessons checked: {len(lessons)}. Each does what it says.")
