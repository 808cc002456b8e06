"""Programs that a test starts on loopback, and may kill."""

import socket
import subprocess
import time
from contextlib import suppress

import psutil


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, what, seconds=180):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Program:
    """Subclasses give `launch`, which calls `spawn`, and `answers`."""

    process = None

    def __init__(self, log):
        self.log = log

    def spawn(self, command, **options):
        with self.log.open("ab") as log:
            self.process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **options)

    def start(self):
        self.launch()
        try:
            eventually(lambda: self.process.poll() is not None or self.answers(), f"{type(self).__name__} to start")
            assert self.process.poll() is None, self.log.read_text()
        except BaseException:
            self.stop()
            raise
        return self

    def family(self):
        return [self.process, *self.process.children(recursive=True)]

    def stop(self):
        if self.process.poll() is None:
            self.ask_to_stop()
            self.process.wait(30)

    def ask_to_stop(self):
        self.process.terminate()

    def kill(self):
        """SIGKILL, for it and all that it started."""
        family = self.family()
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        eventually(lambda: not any(map(is_alive, family)), "the killed to go")

    def freeze(self):
        """SIGSTOP, for it and all that it started."""
        self._frozen = self.family()
        for process in self._frozen:
            with suppress(psutil.NoSuchProcess):
                process.suspend()

    def thaw(self):
        for process in self._frozen:
            with suppress(psutil.NoSuchProcess):
                process.resume()

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
