"""Reading large input in a process of its own, so that it stalls no one and its memory has a bound.

The parent pickles a function and its arguments to the child's standard input, and the child pickles back its answer.
"""

import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import ParamSpec, TypeVar

import psutil

from playground.collector import relax_collector
from playground.environment import ServiceLimits, limit_variable
from scheduler_core.model.problems import InputError, Problem

P = ParamSpec("P")
T = TypeVar("T")

SMALL = 256 * 1024  # read in well under a second, where starting a process would cost more
_turns = threading.BoundedSemaphore(2)


def isolate(size: int, limits: ServiceLimits, function: Callable[P, T]) -> Callable[P, T]:
    """`function` itself for a small input. It must import no Django model, and may raise InputError."""

    def in_child(*args: P.args, **kwargs: P.kwargs) -> T:
        command = [sys.executable, "-P", "-m", __name__]
        with _turns:
            call = pickle.dumps((function, args, kwargs))
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
                answer: T | InputError = pickle.loads(_converse(child, call, limits))
        if isinstance(answer, InputError):
            raise answer
        return answer

    return function if size <= SMALL else in_child


def _converse(child: "subprocess.Popen[bytes]", call: bytes, limits: ServiceLimits) -> bytes:
    deadline = time.monotonic() + limits.run_seconds
    with ThreadPoolExecutor(1) as threads:
        talk = threads.submit(child.communicate, call)
        try:
            while not wait([talk], timeout=0.05).done:
                with suppress(psutil.NoSuchProcess):
                    if psutil.Process(child.pid).memory_info().rss > limits.memory_mb << 20:
                        raise _over("memory_mb", f"{limits.memory_mb} MB of memory")
                if time.monotonic() > deadline:
                    raise _over("run_seconds", f"{limits.run_seconds} seconds")
        finally:
            child.kill()
    if child.returncode:
        raise ChildProcessError(f"the process that read the input ended with code {child.returncode}")
    return talk.result()[0]


def _over(limit: str, amount: str) -> InputError:
    message = f"reading the input takes more than the limit of {amount} ({limit_variable(limit)})"
    return InputError([Problem("error", f"limit-{limit.replace('_', '-')}", message)])


def _answer_parent() -> None:
    relax_collector()
    function, args, kwargs = pickle.load(sys.stdin.buffer)
    try:
        answer = function(*args, **kwargs)
    except InputError as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _answer_parent()
