import sqlite3
from contextlib import closing

import pytest

from tests.support.clients import Remote
from tests.support.server import Server
from tests.surface.stored_instances import FOLDER, install

# Wording may improve, the address is the test's own, and a corrected engine no longer replays an old run.
# Only its owner is told a run's parent, and its release may have been recorded since.
# A resourceVersion used to stand still, and an event about a pod that had gone used to name another's uid.
MAY_DIFFER = ("text", "title", "evidence", "url", "replayable", "parent", "approximate", "resourceVersion")
VERSIONS = sorted(path.stem for path in FOLDER.glob("*.sql"))


def differences(old, new, where):
    """A later version may add fields, and events."""
    if where.endswith(".items") and (names := {one["metadata"]["name"] for one in old}):
        new = [one for one in new if one["kind"] != "Event" or one["metadata"]["name"] in names]
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key not in new:
                yield f"{where}.{key}"
            elif key not in MAY_DIFFER or "files" in where:
                yield from differences(old[key], new[key], f"{where}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif old != new and not where.endswith(".involvedObject.uid"):
        yield where


def test_the_first_release_is_among_them():
    assert "0.1.0" in VERSIONS


@pytest.mark.parametrize("version", VERSIONS)
def test_a_database_of_an_earlier_version_is_served_as_it_was(version, tmp_path):
    server = Server(tmp_path, env={"PLAYGROUND_SHORT_WORKERS": "1", "PLAYGROUND_LONG_WORKERS": "0"})
    known = install(server, FOLDER, version)

    with server, Remote(server.url) as remote:
        for path, old in known["answers"].items():
            assert list(differences(old, remote.get(path).json(), path)) == []
        assert "<title>Over quota" in remote.get(f"{server.url}/r/{known['run']}").text
        owner = {"Authorization": f"Bearer {known['token']}"}
        edited = remote.post(f"scenarios/{known['scenario']}/edits/", json={"edits": []}, headers=owner)
        assert remote.finished(edited.json()["run"]["id"])["status"] == "done"
    with closing(sqlite3.connect(server.data_dir / "playground.sqlite3")) as database:
        chunks = "SELECT sum(length(packed)) FROM runs_chunk WHERE run_id = runs_run.id"
        query = f"SELECT owner != '', stored_bytes > ({chunks}) FROM runs_run WHERE id = ?"
        assert database.execute(query, [known["run"]]).fetchone() == (1, 1)  # it counts towards its owner's quota
