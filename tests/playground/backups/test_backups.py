"""0.1.0.jsonl.gz is a backup that the first release wrote, and 0.1.0.json what its owner knew. Neither changes."""

import errno
import gzip
import json
from io import StringIO
from pathlib import Path
from unittest.mock import Mock

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction
from django.db.migrations.recorder import MigrationRecorder

from playground.backups import first_release
from playground.backups.files import Backup
from playground.backups.schema import Schema
from playground.backups.upgrading import as_default_database
from playground.scenarios.models import Scenario
from playground.storage.versions import known_migrations
from tests.support.api import Api
from tests.support.texts import STUCK

FIRST = Path(__file__).with_name("0.1.0.jsonl.gz")
KNOWN = json.loads(FIRST.with_name("0.1.0.json").read_text("utf-8"))

pytestmark = pytest.mark.usefixtures("broker")


def manage(*words):
    call_command(*words, stdout=(out := StringIO()))
    return out.getvalue()


def lines_of(file):
    return gzip.decompress(file.read_bytes()).splitlines(keepends=True)


def stored():
    return list(Schema(known_migrations()).rows())


def empty_the_database():
    call_command("flush", interactive=False)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.jsonl.gz"


@pytest.fixture
def good(api, file):
    """A backup of the database."""
    api.create(STUCK)
    manage("backup", file)
    return file.read_bytes()


def test_every_row_comes_back_as_it_was(api, file):
    api.create(STUCK)
    api.post("lessons/gang/runs/")
    manage("createtoken", "ada")
    before = stored()
    assert manage("backup", file).endswith("test.sqlite3: 1 scenario, 2 runs, 1 user, 1 API token.\n")
    assert file.stat().st_mode & 0o777 == 0o600
    with pytest.raises(CommandError, match="in use"):
        manage("restore", file)
    empty_the_database()
    manage("restore", file)
    assert stored() == before


@pytest.mark.parametrize("compressed_anew", [False, True])
def test_the_first_release_s_backup_restores(api, file, settings, compressed_anew):
    file.write_bytes(gzip.compress(b"".join(lines_of(FIRST))) if compressed_anew else FIRST.read_bytes())
    assert first_release.is_as_written(file) != compressed_anew
    assert "2 scenarios, 3 runs, 1 user, 1 API token" in manage("restore", file)
    run = f"runs/{KNOWN['run']}/"
    assert api.read(f"{run}files/")["files"] == KNOWN["answers"][f"{run}files/"]["files"]
    old, new = (answer["changes"] for answer in (KNOWN["answers"][f"{run}changes/"], api.read(f"{run}changes/")))
    assert [(change["seq"], change["at"]) for change in new] == [(change["seq"], change["at"]) for change in old]
    assert Api(Authorization=f"Bearer {KNOWN['token']}").read(f"scenarios/{KNOWN['scenario']}/")["mine"]
    settings.LOGIN = "accounts"
    assert Api(Authorization=f"Bearer {KNOWN['apiToken']}").read("session/")["user"] == "ada"


def test_the_first_release_s_backup_is_found_wanting_wherever_it_is_cut(tmp_path):
    backup = Backup(FIRST)
    schema, rows = Schema(backup.migrations), list(backup.rows())
    with as_default_database(tmp_path / "scratch.sqlite3"):
        schema.migrate()
        for length in range(len(rows) + 1):
            with transaction.atomic():
                schema.load(rows[:length])
                assert bool(first_release.what_is_missing(schema)) == (length < len(rows)), length
                transaction.set_rollback(True)


def test_what_is_not_a_whole_backup_is_refused(good, file):
    lines = lines_of(file)
    cut = [lines[:length] for length in range(len(lines))] + [lines[:5] + lines[6:], lines_of(FIRST)[:-4]]
    others = [b"", good[:-4], good[:200], STUCK.encode(), *map(gzip.compress, [b"[]\n", b"{}\n", STUCK.encode()])]
    empty_the_database()
    for content in [gzip.compress(b"".join(part)) for part in cut] + others:
        file.write_bytes(content)
        with pytest.raises(CommandError, match="not a whole backup, and nothing was restored"):
            manage("restore", file)
    assert stored() == []


def test_a_database_that_is_not_yet_migrated_is_backed_up_as_it_is(file, tmp_path):
    first = Backup(FIRST)
    schema = Schema(first.migrations)
    with as_default_database(tmp_path / "old.sqlite3"):
        schema.migrate()
        schema.load(first.rows())
        manage("backup", file)
    assert Backup(file).migrations == schema.migrations
    manage("restore", file)
    by_way_of_ours = stored()
    empty_the_database()
    manage("restore", FIRST)
    assert stored() == by_way_of_ours


def test_a_later_version_s_data_is_refused(good, file):
    later = MigrationRecorder.Migration.objects.create(app="runs", name="9999_later")
    try:
        with pytest.raises(CommandError, match="later version"):
            manage("backup", file)
    finally:
        later.delete()
    empty_the_database()
    header, *rest = lines_of(file)
    file.write_bytes(gzip.compress(header.replace(b"0001_initial", b"9999_later") + b"".join(rest)))
    with pytest.raises(CommandError, match="later version"):
        manage("restore", file)


def test_a_database_with_only_lessons_replaces_no_backup(api, good, file):
    empty_the_database()
    api.post("lessons/gang/runs/")
    with pytest.raises(CommandError, match="no scenario and no user"):
        manage("backup", file)
    assert file.read_bytes() == good


def test_a_full_disk_replaces_no_backup(good, file, monkeypatch):
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(CommandError, match="No space left"):
        manage("backup", file)
    assert file.read_bytes() == good and list(file.parent.iterdir()) == [file]


def test_another_database_s_backup_is_not_replaced_unasked(api, file, settings):
    api.create(STUCK)
    file.write_bytes(FIRST.read_bytes())
    with pytest.raises(CommandError, match="another database"):
        manage("backup", file)
    assert file.read_bytes() == FIRST.read_bytes()
    assert "1 scenario," in manage("backup", file, "--data-dir", settings.DATA_DIR)


def test_a_database_replaces_its_own_backup_after_a_move_or_with_other_scenarios(api, file):
    file.write_bytes(FIRST.read_bytes())
    manage("restore", file)
    assert "2 scenarios," in manage("backup", file)
    Scenario.objects.all().delete()
    api.create(STUCK)
    assert "1 scenario," in manage("backup", file)
