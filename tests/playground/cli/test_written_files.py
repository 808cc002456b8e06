"""No command overwrites its input, and a table of names is its user's alone."""

import io
from pathlib import Path

import pytest

from tests.support.texts import STUCK


@pytest.fixture
def given(cli):
    file = Path("dump/x.yaml")
    file.parent.mkdir()
    file.write_text(STUCK)
    Path("soft.txt").symlink_to(file)
    Path("hard.txt").hardlink_to(file)
    return file


@pytest.mark.parametrize("source", ["dump/x.yaml", "dump", "soft.txt", "-"])
@pytest.mark.parametrize("table", ["dump/x.yaml", "dump/../dump/x.yaml", "soft.txt", "hard.txt"])
def test_the_table_does_not_replace_the_input(cli, given, monkeypatch, source, table):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(given.read_bytes())))
    code, out, err = cli(f"mask -f {source} --table {table}")
    assert (code, out, given.read_text()) == (2, "", STUCK) and "holds the input" in err


@pytest.mark.parametrize("to", ["dump", "dump/x.yaml", "soft.txt", "."])
def test_an_export_does_not_replace_the_input(cli, given, to):
    assert cli(f"export -f dump --to {to}").code == 2
    assert given.read_text() == STUCK and list(given.parent.iterdir()) == [given]


def test_the_table_is_private_whether_it_is_new_or_not(cli, given):
    table = Path("names.txt")
    for _ in range(2):
        assert cli("mask -f dump --table names.txt").code == 0
        assert table.stat().st_mode & 0o777 == 0o600 and "ORIGINAL" in table.read_text()
        table.chmod(0o644)
