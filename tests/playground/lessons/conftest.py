import shutil

import pytest

from playground.lessons.course import BUILT_IN


@pytest.fixture
def teach(settings, tmp_path):
    """Gives the instance a teacher's copy of a built-in lesson, and returns its folder."""

    def copy(built_in, name):
        settings.LESSON_DIRS = [tmp_path]
        return shutil.copytree(BUILT_IN / built_in, tmp_path / name)

    return copy
