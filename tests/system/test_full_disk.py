"""A small filesystem is filled to its last byte while a run is going."""

import errno
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.clients import Remote
from tests.support.processes import eventually
from tests.support.server import Server
from tests.support.texts import STUCK, busy


@pytest.fixture
def disk():
    with tempfile.TemporaryDirectory() as folder:  # PostgreSQL's user cannot enter pytest's folders
        mount = ["mount", "-t", "tmpfs", "-o", "size=120m", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
            pytest.skip("mounting a filesystem takes root")
        yield Path(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk):
    with pytest.raises(OSError) as refusal, (disk / "filler").open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(1 << 20))
    assert refusal.value.errno == errno.ENOSPC


@pytest.mark.parametrize("mode", ["embedded", "postgres"])
def test_a_full_disk_gives_a_clear_error_and_damages_nothing(tmp_path, disk, mode):
    with Server(tmp_path, mode, disk=disk) as server, Remote(server.url) as remote:
        kept = remote.post("scenarios/?draft=true", content=STUCK).json()["run"]["id"]
        remote.finished(kept)
        whole = remote.changes(kept)
        going = remote.submit(busy(1500))
        eventually(lambda: remote.run(going)["progress"]["changes"], "the first changes")
        fill(disk)

        accepted = []
        while (answer := remote.post("scenarios/", content=STUCK)).is_success:
            accepted.append(answer.json()["run"]["id"])
        assert answer.status_code == 507 and "disk is full" in answer.json()["detail"]
        with Remote(server.url) as visitor:
            assert visitor.run(kept)["status"] == "done" and visitor.changes(kept) == whole

        (disk / "filler").unlink()
        for run in [kept, *accepted, going, remote.submit(STUCK)]:
            ended, changes = remote.finished(run), remote.changes(run)
            assert ended["status"] == "done" or ended["stopped"]["code"] == "disk-full"
            assert [change["seq"] for change in changes] == list(range(1, ended["progress"]["changes"] + 1))
            assert run == going or changes == whole[: len(changes)]
        assert changes == whole
    assert "Traceback" not in server.log.read_text()
