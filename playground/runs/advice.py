"""The runs for which nobody is told what to change."""

from collections.abc import Callable

from playground.runs.models import Run

# Each says whether a run is somebody's exercise. The lessons add theirs.
withholders: list[Callable[[Run], bool]] = []


class AdviceWithheld(Exception):
    pass


def is_advised(run: Run) -> bool:
    return not any(withholds(run) for withholds in withholders)


def require_advised(run: Run) -> None:
    if not is_advised(run):
        raise AdviceWithheld("This is the scenario of a lesson whose solution is withheld, so no edit is suggested.")
