"""A real Redis and a real PostgreSQL, each with nothing in it."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
import redis

from tests.support.processes import Program, free_port


def postgres_programs():
    """The folder that has initdb, or None. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Redis(Program):
    """It keeps nothing on disk, so it comes back empty."""

    def __init__(self, folder, certificate=None):
        """With the file of a certificate and its key, it speaks only TLS."""
        super().__init__(folder / "redis.log")
        self.port = free_port()
        self.certificate = certificate
        self.url = f"{'rediss' if certificate else 'redis'}://127.0.0.1:{self.port}/0"

    def launch(self):
        listen = ["--port", str(self.port)]
        if self.certificate:
            listen = ["--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no"]
            listen += ["--tls-cert-file", self.certificate, "--tls-key-file", self.certificate]
        self.spawn(["redis-server", "--bind", "127.0.0.1", *listen, "--save", ""], cwd=self.log.parent)

    def client(self):
        """The test's own, which takes any certificate."""
        return redis.Redis.from_url(self.url, **({"ssl_cert_reqs": "none"} if self.certificate else {}))

    def answers(self):
        with suppress(redis.RedisError), self.client() as client:
            return client.ping()


class Postgres(Program):
    def __init__(self, folder, disk=None):
        super().__init__(folder / "postgres.log")
        self._disk = disk
        self.port = free_port()
        self.url = f"postgres://playground@127.0.0.1:{self.port}/postgres"
        # It refuses to run as root, and another user cannot enter pytest's folders.
        self._as = {"user": "nobody"} if os.geteuid() == 0 else {}
        self._data = None

    def launch(self):
        programs = postgres_programs()
        if self._data is None:
            self._data = tempfile.mkdtemp(prefix="playground-postgres-", dir=self._disk)
            if self._as:
                shutil.chown(self._data, **self._as)
            initdb = [programs / "initdb", "-D", self._data, "-U", "playground", "-A", "trust", "-E", "UTF8", "-N"]
            subprocess.run([*initdb, "--no-locale"], check=True, capture_output=True, cwd="/", **self._as)
        command = [programs / "postgres", "-D", self._data, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.spawn(command, cwd="/", **self._as)

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True

    def ask_to_stop(self):
        self.process.send_signal(signal.SIGINT)  # on SIGTERM it would wait for its clients

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._data)
