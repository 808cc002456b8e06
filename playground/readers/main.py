"""A reader's process: takes pickled calls from standard input, and pickles back their answers, until it closes."""

import pickle
import sys
from typing import Any

from playground.process.collector import relax_collector
from playground.process.priority import give_way
from playground.texts import (
    exporting,  # noqa: F401  now, so that no call's time is spent on imports
    outputs,  # noqa: F401  now, so that no call's time is spent on imports
)
from scheduler_core.model.problems import InputError


def _send(answer: Any) -> None:
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _answer_one() -> None:
    function, args, kwargs = pickle.load(sys.stdin.buffer)
    try:
        _send(function(*args, **kwargs))
    except InputError as error:
        _send(error)


def main(lane: str) -> None:
    if lane == "long":
        give_way()
    relax_collector()
    try:
        _send(True)  # ready
        while True:
            _answer_one()
    except (EOFError, BrokenPipeError):
        sys.stdout = None  # the web process has gone, and there is no one to flush to


if __name__ == "__main__":
    main(sys.argv[1])
