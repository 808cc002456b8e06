"""`blank` on a database that version 0.1.0 wrote."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from scheduler_core.history.state import State
from scheduler_core.model.changes import Change
from tests.support.clients import Remote
from tests.support.exposure import ROWS, RUN_ROUTES, columns_with, unzipped
from tests.support.markers import COMMENT, MARKER
from tests.support.server import Server
from tests.surface.secret_cases import FOLDER
from tests.surface.stored_instances import DATABASE, install

KNOWN = json.loads((FOLDER / "0.1.0.json").read_text("utf-8"))
LINKS = KNOWN["links"]
DUMP = LINKS["dump"]["run"]


def connect(server):
    return closing(sqlite3.connect(server.data_dir / DATABASE, isolation_level=None))


def holding(word, database):
    tables = [name for [name] in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return columns_with(word, database.cursor(), tables)


def changes_in(database, run):
    chunks = database.execute("SELECT packed FROM runs_chunk WHERE run_id = ? ORDER BY last", [run])
    return [change for [packed] in chunks for change in json.loads(gzip.decompress(packed))]


def decisions(database):
    return {
        name: [
            (one["seq"], one["at"], one["name"], one["state"], one.get("reason", {}).get("code"))
            for one in changes_in(database, known["run"])
        ]
        for name, known in LINKS.items()
    }


def add_checkpoint(database):
    """Only a far larger run would have one."""
    state = State(map(Change.from_json, changes_in(database, DUMP)))
    row = [DUMP, state.seq, state.at, gzip.compress(json.dumps(state.to_json()).encode())]
    database.execute("INSERT INTO runs_checkpoint (run_id, seq, at, format, packed) VALUES (?, ?, ?, 1, ?)", row)


def leave_old_copies(database):
    """In free pages and in the log, which lasts while this connection does."""
    database.executescript(
        "PRAGMA secure_delete = OFF; CREATE TABLE gone AS SELECT printf('%.90000c', 'x') || 'LEAK60'; DROP TABLE gone;"
    )


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("blank"), env={"PLAYGROUND_LONG_WORKERS": "0"})
    install(server, FOLDER, "0.1.0")
    told = {"server": server, "unmigrated": server.manage("blank")}
    server.manage("migrate").check_returncode()
    with connect(server) as database:
        add_checkpoint(database)
        leave_old_copies(database)
        told |= {"leaks": holding("LEAK", database), "decisions": decisions(database)}
        told["sources"] = [packed for [packed] in database.execute("SELECT packed FROM scenarios_source")]
        before = list(database.iterdump())
        told["dry run"] = server.manage("blank", "--data-dir", server.data_dir, PLAYGROUND_DATA_DIR="")
        told["unchanged"] = before == list(database.iterdump())
        told["applied"] = server.manage("blank", "--apply")
        told["bytes"] = b"".join(file.read_bytes() for file in server.data_dir.glob(f"{DATABASE}*"))
    told["again"] = server.manage("blank")
    with server:
        yield told


def test_a_dry_run_lists_the_links_and_changes_nothing(story):
    assert story["unmigrated"].returncode == 1 and "migrate" in story["unmigrated"].stderr
    listed = story["dry run"].stdout
    assert story["unchanged"] and "would rewrite 4 of the 6 texts" in listed and "LEAK" not in listed
    assert [name for name, known in LINKS.items() if known["run"] not in listed] == ["hand-in"]


def test_nothing_is_left_in_any_table_or_in_the_files(story):
    assert (story["applied"].returncode, story["applied"].stderr) == (0, "")
    tables = {column.partition(".")[0] for column in story["leaks"]}
    assert tables >= {"scenarios_source", "scenarios_job", "runs_chunk", "runs_checkpoint", "analyses_analysis"}
    with connect(story["server"]) as database:
        assert holding("LEAK", database) == holding(MARKER, database) == set()
        assert holding(COMMENT, database) == {"scenarios_source.commented", "scenarios_cluster.commented_configuration"}
        assert database.execute("SELECT count(*) FROM runs_checkpoint").fetchone() == (1,)
    assert b"LEAK" not in story["bytes"] and MARKER.encode() not in story["bytes"]
    secret = [packed for packed in story["sources"] if b"LEAK" in gzip.decompress(packed)]
    assert secret and not any(packed[-40:] in story["bytes"] for packed in secret)
    assert "would rewrite 0 of" in story["again"].stdout


def test_every_decision_and_the_schedulers_own_words_stay(story):
    with connect(story["server"]) as database:
        assert decisions(database) == story["decisions"]
        assert "0/1 nodes were available" in str(changes_in(database, DUMP))


@pytest.mark.parametrize("link", LINKS)
def test_every_link_still_opens(story, link):
    run, scenario = f"runs/{LINKS[link]['run']}/", f"scenarios/{LINKS[link]['scenario']}/"
    with Remote(story["server"].url) as remote:
        paths = [*(run + route for route in (*RUN_ROUTES, "detail/0/")), *(scenario + rows for rows in ROWS)]
        shown = "".join(remote.get(path).raise_for_status().text for path in paths)
        shown += unzipped(remote.get(f"{run}export/").content)
        assert [word for word in ("LEAK", MARKER, COMMENT, "Two small machines") if word in shown] == []
        assert remote.finished(remote.post(f"{run}fork/").json()["run"]["id"])["status"] == "done"


def test_owners_keep_their_comments_and_are_told_and_lessons_keep_theirs(story):
    known = LINKS["marked"]
    with Remote(story["server"].url, headers={"Authorization": f"Bearer {known['token']}"}) as owner:
        assert COMMENT in owner.get(f"runs/{known['run']}/source/").text
        run = owner.run(known["run"])
        [note] = [warning for warning in run["warnings"] if warning["code"] == "blanked-later"]
        assert run["comments"] == "private" and "annotations" in note["message"]
        for public in KNOWN["lesson"], LINKS["hand-in"]["run"]:
            assert "# " in owner.get(f"runs/{public}/source/").text
        assert owner.get(f"lessons/gang/attempts/{LINKS['hand-in']['run']}/").json()["passed"]
