"""A real `volcano-playground serve`, with its workers.

with Server(tmp_path, mode="redis") as server:
    page.goto(server.url)
    server.restart()
"""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, suppress

import httpx

from tests.support.backing import Postgres, Redis, postgres_programs
from tests.support.processes import Program, free_port

MODES = ("embedded", "redis", "postgres")  # the last has Redis too


def lacking(mode):
    """The program that this machine lacks for the mode, if any."""
    if mode != "embedded" and not shutil.which("redis-server"):
        return "redis-server"
    return "PostgreSQL" if mode == "postgres" and not postgres_programs() else None


def clean_environment():
    """Without what would point a test at someone's real instance."""
    ours = ("PLAYGROUND_", "DJANGO_", "REDIS_URL", "DATABASE_URL")
    kept = ("PLAYGROUND_FRONTEND_DIR",)
    return {name: value for name, value in os.environ.items() if name in kept or not name.startswith(ours)}


class Server(Program):
    def __init__(self, folder, mode="embedded", port=None, env=None, arguments=(), disk=None):
        """The data goes under `disk`, if that is given; the logs stay in `folder`."""
        assert mode in MODES
        folder.mkdir(parents=True, exist_ok=True)
        super().__init__(folder / "serve.log")
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = (disk or folder) / "data"
        self.redis = Redis(folder) if mode != "embedded" else None
        self.postgres = Postgres(folder, disk) if mode == "postgres" else None
        backing = {"REDIS_URL": self.redis, "DATABASE_URL": self.postgres}
        self.env = {
            **clean_environment(),
            "PLAYGROUND_DATA_DIR": str(self.data_dir),
            "PLAYGROUND_LONG_WORKERS": "1",  # each takes a second to start
            **{name: program.url for name, program in backing.items() if program},
            **(env or {}),
        }
        self._arguments = list(map(str, arguments))

    def launch(self):
        serve = [sys.executable, "-m", "playground.cli", "serve", "--port", str(self.port), *self._arguments]
        self.spawn(serve, env=self.env)

    def answers(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/readyz", trust_env=False, verify=False).is_success

    def manage(self, *words, **env):
        command = [sys.executable, "-m", "playground", *words]
        return subprocess.run(command, env=self.env | env, capture_output=True, text=True)

    def add_user(self, name, password):
        options = ["--no-input", "--username", name, "--email", f"{name}@playground.test"]
        self.manage("createsuperuser", *options, DJANGO_SUPERUSER_PASSWORD=password).check_returncode()

    def workers(self):
        return [child for child in self.process.children() if "playground.serving.worker" in child.cmdline()]

    def __enter__(self):
        with ExitStack() as stack:
            for program in filter(None, [self.redis, self.postgres]):
                stack.enter_context(program)
            self.start()
            stack.callback(self.stop)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()
