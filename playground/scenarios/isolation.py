"""Reading large input in a process of its own, so that it stalls no one and its memory has a bound."""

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
from django.conf import settings

from playground.database import return_connection
from playground.environment import limit_variable
from scheduler_core.model.problems import InputError, Problem

P = ParamSpec("P")
T = TypeVar("T")

SMALL = 256 * 1024  # read in well under a second, where starting a process would cost more
_turns = threading.BoundedSemaphore(2)


def isolate(size: int, function: Callable[P, T]) -> Callable[P, T]:
    """`function` itself for a small input. It must import no Django model, and may raise InputError."""

    def in_child(*args: P.args, **kwargs: P.kwargs) -> T:
        command = [sys.executable, "-P", "-m", "playground.scenarios.isolated"]
        return_connection()
        with _turns:
            call = pickle.dumps((function, args, kwargs))
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
                answer: T | InputError = pickle.loads(_converse(child, call))
        if isinstance(answer, InputError):
            raise answer
        return answer

    return function if size <= SMALL else in_child


def _converse(child: "subprocess.Popen[bytes]", call: bytes) -> bytes:
    limits = settings.LIMITS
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
