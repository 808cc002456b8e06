"""The programs of one cluster, each with its log."""

import itertools
import os
import random
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import httpx

from conformance.recorder.api import Refused

# Many clusters keep time on few cores only if Go spends little on threads and garbage.
_GO_RUNTIME = {"GOGC": "200", "GOMAXPROCS": "1"}


class ClusterFault(Exception):
    """The recorder's cluster failed, which says nothing about Volcano."""


# Below those that the system hands out, one of which a client may take before our program has bound it.
_PORTS = itertools.cycle(random.sample(range(20_000, 32_000), 12_000))


def free_ports(count: int) -> list[int]:
    return list(itertools.islice(filter(_is_free, _PORTS), count))


def _is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


class Processes:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._children: dict[str, subprocess.Popen[bytes]] = {}

    def start(self, program: Path, *flags: str, **variables: str) -> None:
        environment = os.environ | _GO_RUNTIME | variables
        environment |= {"DEBUG_SOCKET_DIR": str(self.folder)}  # else all share one socket
        with self.log(program.name).open("w") as log:
            self._children[program.name] = subprocess.Popen(
                [program, *flags], stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd=self.folder, env=environment
            )

    def stop(self, *names: str) -> None:
        """Those programs, or all."""
        for name in names or reversed(list(self._children)):
            child = self._children.pop(name)
            child.kill()
            child.wait()

    def log(self, name: str) -> Path:
        return self.folder / f"{name}.log"

    def exited(self) -> dict[str, int]:
        """Exit codes, by program."""
        return {name: code for name, child in self._children.items() if (code := child.poll()) is not None}

    def require_alive(self) -> None:
        for name, code in self.exited().items():
            raise ClusterFault(f"{name} exited with {code}: see {self.log(name)}")

    def wait_for(self, what: str, condition: Callable[[], object], seconds: float = 180) -> None:
        deadline, last = time.monotonic() + seconds, ""
        while time.monotonic() < deadline:
            self.require_alive()
            try:
                if condition():
                    return
            except (httpx.TransportError, Refused) as error:
                last = f" ({error})"
            time.sleep(0.3)
        raise ClusterFault(f"gave up waiting for {what}{last}: see {self.folder}")
