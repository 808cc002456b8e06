"""The services of docker-compose.yml, each one's own command as a process on loopback."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import yaml

from tests.support.backing import Postgres, Redis
from tests.support.processes import Program, free_port
from tests.support.server import clean_environment

COMPOSE_FILE = Path(__file__).parents[2] / "docker-compose.yml"
SERVICES = yaml.safe_load(COMPOSE_FILE.read_text())["services"]


class Service(Program):
    def __init__(self, deployment, name):
        super().__init__(deployment.folder / f"{name}.log")
        self._deployment, self._service = deployment, SERVICES[name]

    def launch(self):
        self.spawn(self._deployment.here(self._service["command"]), env=self._deployment.env)

    def answers(self):
        """By the service's own health check."""
        return self._deployment.call(self._service["healthcheck"]["test"][1:]).returncode == 0


class Deployment(ExitStack):
    def __init__(self, folder, workers=1, env=None):
        super().__init__()
        self.folder, self._port = folder, free_port()
        self.url = f"http://127.0.0.1:{self._port}"
        self.redis, self.postgres = Redis(folder), Postgres(folder)
        self.web, self.workers = Service(self, "web"), [Service(self, "worker") for _ in range(workers)]
        fixed = {name: value for name, value in SERVICES["web"]["environment"].items() if "${" not in value}
        self.env = {
            **clean_environment(),
            **fixed,
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PLAYGROUND_DATA_DIR": str(folder / "data"),
            "REDIS_URL": self.redis.url,
            "DATABASE_URL": self.postgres.url,
            "no_proxy": "127.0.0.1",
            **(env or {}),
        }

    def here(self, command):
        """Only the address differs from a container's."""
        return [word.replace("0.0.0.0", "127.0.0.1").replace("8000", str(self._port)) for word in command]

    def call(self, command):
        return subprocess.run(self.here(command), env=self.env, capture_output=True, text=True, cwd=self.folder)

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self.redis)
            stack.enter_context(self.postgres)
            migrated = self.call(SERVICES["migrate"]["command"])
            assert migrated.returncode == 0, migrated.stderr
            for service in *self.workers, self.web:
                stack.enter_context(service)
            self.push(stack.pop_all())
        return self
