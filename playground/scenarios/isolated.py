"""The far side of `isolate`: reads a pickled call from standard input, and pickles back its answer."""

import pickle
import sys

from playground.collector import relax_collector
from playground.priority import give_way
from scheduler_core.model.problems import InputError


def answer_parent() -> None:
    give_way()
    relax_collector()
    function, args, kwargs = pickle.load(sys.stdin.buffer)
    try:
        answer = function(*args, **kwargs)
    except InputError as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    answer_parent()
