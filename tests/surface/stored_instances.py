"""Databases and links that released versions made. `python -m tests.surface.stored_instances` adds this version's.

Each is the SQL of a data folder, and what its links answered. They are never made again or edited.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.clients import Remote
from tests.support.server import Server
from tests.support.texts import STUCK, script

FOLDER = Path(__file__).with_name("stored")
DATABASE = "playground.sqlite3"
_RUN_ROUTES = ("", "changes/", "files/", "findings/", "overview/", "detail/0/", "objects/?at=9s", "why/?at=9s")


def use(remote):
    """Returns what the owner knows: the ids, the token, and the answers."""
    created = remote.post("scenarios/?volcano=v1.7.0", content=STUCK + script("{title: Over quota}")).json()
    first = remote.finished(created["run"]["id"])["id"]
    step = {"op": "addStep", "value": {"at": "5s", "delete": "vcjob/first"}}
    fork = remote.finished(remote.post(f"runs/{first}/fork/?edits=true", json={"edits": [step]}).json()["run"]["id"])
    remote.cookies.clear()
    paths = [f"runs/{first}/{route}" for route in _RUN_ROUTES] + [f"runs/{fork['id']}/"]
    paths += [f"scenarios/{created['id']}/{rows}/" for rows in ("clusters", "queues", "jobs")]
    answers = {path: remote.get(path).raise_for_status().json() for path in paths}
    return {"scenario": created["id"], "token": created["token"], "run": first, "answers": answers}


def record(server, known, folder, name):
    with closing(sqlite3.connect(server.data_dir / DATABASE)) as database:
        dump = "\n".join(database.iterdump())
    for suffix, text in ("sql", dump), ("json", json.dumps(known)):
        with (folder / f"{name}.{suffix}").open("x", encoding="utf-8") as file:
            file.write(text + "\n")


def install(server, folder, name):
    """Gives a server that has not started the recorded database, and returns what its owner knows."""
    server.data_dir.mkdir()
    with closing(sqlite3.connect(server.data_dir / DATABASE)) as database:
        database.executescript((folder / f"{name}.sql").read_text("utf-8"))
    return json.loads((folder / f"{name}.json").read_text("utf-8"))


if __name__ == "__main__":
    name = version("volcano-playground")
    with tempfile.TemporaryDirectory() as scratch:
        with Server(Path(scratch), env={"PLAYGROUND_LONG_WORKERS": "0"}) as server, Remote(server.url) as remote:
            known = use(remote)
        record(server, known, FOLDER, name)
