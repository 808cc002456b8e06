from django.apps import AppConfig
from django.conf import settings


class LessonsConfig(AppConfig):
    name = "playground.lessons"

    def ready(self) -> None:
        from playground.lessons.course import read_course
        from playground.lessons.withholding import is_of_withheld_lesson
        from playground.runs.advice import withholders
        from playground.scenarios.public_comments import publishers

        publishers.append(lambda: read_course(settings.LESSON_DIRS).texts())
        withholders.append(is_of_withheld_lesson)
