"""`backup` and `restore` as a host runs them, and the privacy of the data folder."""

import gzip
import re
from pathlib import Path

import pytest

from tests.support.clients import Remote
from tests.support.server import Server
from tests.support.texts import STUCK, script

AWKWARD = STUCK + script(r'{title: "nul \0 and é", description: "\0"}')
FIRST_RELEASE = Path(__file__).parents[1] / "playground/backups/0.1.0.jsonl.gz"
NO_WORKERS = {"PLAYGROUND_SHORT_WORKERS": "0", "PLAYGROUND_LONG_WORKERS": "0"}


def as_owner(created):
    return {"Authorization": f"Bearer {created['token']}"}


def everything(remote, created):
    run = f"runs/{created['run']['id']}/"
    paths = [run + route for route in ("changes/", "files/", "findings/", "objects/?at=2s")]
    paths += [f"scenarios/{created['id']}/{rows}/" for rows in ("clusters", "queues", "jobs")]
    return [remote.get(path, headers=as_owner(created)).raise_for_status().text for path in paths]


def test_a_backup_moves_from_sqlite_to_postgresql_and_back(embedded, tmp_path):
    with Remote(embedded.url) as remote:
        created = remote.post("scenarios/", content=AWKWARD).json()
        remote.finished(created["run"]["id"])
        before = everything(remote, created)
    source, backup = embedded, tmp_path / "backup.jsonl.gz"
    assert source.manage("backup", backup).returncode == 0
    assert "in use" in source.manage("restore", backup).stderr
    for mode in "postgres", "embedded":
        with (
            Server(tmp_path / mode, mode, env={"PLAYGROUND_LONG_WORKERS": "0"}) as server,
            Remote(server.url) as remote,
        ):
            restored = server.manage("restore", backup)
            assert restored.returncode == 0, restored.stderr
            assert everything(remote, created) == before
            assert server.manage("backup", backup).returncode == 0
            owner = as_owner(created)
            edited = remote.put(f"scenarios/{created['id']}/", content=AWKWARD, headers=owner).raise_for_status()
            assert remote.finished(edited.json()["run"]["id"])["status"] == "done"


def test_the_first_release_s_backup_restores_into_postgresql_and_is_blanked_there(tmp_path):
    server = Server(tmp_path, "postgres")
    with server.postgres:
        assert "2 scenarios, 3 runs" in server.manage("restore", FIRST_RELEASE).stdout
        blanked = server.manage("blank", "--apply")
        assert blanked.returncode == 0 and "Rewrote 0" not in blanked.stdout, blanked.stderr
        assert "would rewrite 0 of" in server.manage("blank").stdout
        server.manage("createtoken", "grace").check_returncode()  # her number follows those restored
        again = server.manage("backup", tmp_path / "again.jsonl.gz").stdout
        assert f"from postgres://127.0.0.1:{server.postgres.port}/postgres: 2 scenarios, 3 runs, 2 users" in again
        assert "give only one" in server.manage("backup", tmp_path / "x.jsonl.gz", "--data-dir", tmp_path).stderr
    assert not server.data_dir.exists()


def refused(done, complaint):
    return done.returncode == 1 and complaint in done.stderr and "Traceback" not in done.stderr


def test_the_default_folder_does_not_replace_another_s_backup(tmp_path):
    default, chosen, backup = Server(tmp_path), tmp_path / "chosen", tmp_path / "backup.jsonl.gz"
    default.manage("restore", FIRST_RELEASE, "--data-dir", chosen).check_returncode()
    written = default.manage("backup", backup, f"--data-dir={chosen}").stdout
    assert written == f"Wrote {backup} from {chosen}/playground.sqlite3: 2 scenarios, 3 runs, 1 user, 1 API token.\n"
    good = backup.read_bytes()

    assert refused(default.manage("backup", backup), "there is no database") and not default.data_dir.exists()
    default.manage("migrate").check_returncode()
    assert refused(default.manage("backup", backup), "no scenario and no user")
    assert backup.read_bytes() == good


def test_a_typo_creates_nothing(embedded, tmp_path):
    server, cut, bad = Server(tmp_path), tmp_path / "cut.jsonl.gz", tmp_path / "bad.jsonl.gz"
    lines = gzip.decompress(FIRST_RELEASE.read_bytes()).splitlines(keepends=True)
    cut.write_bytes(gzip.compress(b"".join(lines[:-3])))
    assert refused(server.manage("restore", cut), "cut short")

    # Its counts are right, so this one fails only once the database has been made.
    embedded.manage("createtoken", "ada").check_returncode()
    embedded.manage("backup", bad).check_returncode()
    bad.write_bytes(gzip.compress(re.sub(rb'"user":\d+', b'"user":999', gzip.decompress(bad.read_bytes()))))
    assert refused(server.manage("restore", bad), "a missing or bad row")

    assert refused(embedded.manage("backup", tmp_path / "absent" / cut.name), "No such file")
    assert refused(server.manage("createtoken", "ada", "--data-dir", tmp_path), "there is no database")
    assert refused(server.manage("ready", PLAYGROUND_DATA_DIR=str(tmp_path)), "no answer from the database")
    assert set(tmp_path.iterdir()) == {cut, bad}


@pytest.mark.parametrize("name", [Path.symlink_to, Path.hardlink_to])
def test_a_backup_does_not_overwrite_the_database(embedded, tmp_path, name):
    name(tmp_path / "x.jsonl.gz", embedded.data_dir / "playground.sqlite3")
    assert refused(embedded.manage("backup", tmp_path / "x.jsonl.gz"), "is the database itself")


def open_to_others(folder):
    return [path.name for path in folder.iterdir() if path.stat().st_mode & 0o077]


def test_the_data_is_private_in_a_folder_that_is_not(tmp_path):
    server = Server(tmp_path, env=NO_WORKERS)
    server.data_dir.mkdir(mode=0o755)
    server.manage("migrate").check_returncode()
    assert open_to_others(server.data_dir) == []
    (server.data_dir / "playground.sqlite3").chmod(0o644)
    with server, Remote(server.url) as remote:
        remote.submit(STUCK)
        files = list(server.data_dir.iterdir())
        assert {"playground.sqlite3-wal", "playground.sqlite3-shm", "serve.lock", "broker"} < {f.name for f in files}
        assert open_to_others(server.data_dir) == open_to_others(server.data_dir / "broker") == []
        for file in files:
            file.chmod(0o755 if file.is_dir() else 0o644)  # as the first release left them
        server.manage("backup", server.data_dir / "backup.jsonl.gz").check_returncode()
        assert open_to_others(server.data_dir) == []
