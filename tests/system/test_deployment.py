import json
import subprocess

from tests.support.clients import Remote
from tests.support.deployment import COMPOSE_FILE
from tests.support.server import Server
from tests.support.texts import STUCK, script

AWKWARD = STUCK + script(r'{title: "nul \0 and é", description: "\0"}')


def test_docker_compose_takes_the_file_and_workers_can_be_scaled():
    command = ["docker-compose", "-f", COMPOSE_FILE, "config", "--format", "json"]
    services = json.loads(subprocess.check_output(command))["services"]
    assert {name for name, service in services.items() if "healthcheck" not in service} == {"migrate"}
    assert not {"ports", "container_name"} & set(services["worker"])
    assert services["web"]["ports"][0]["host_ip"] == "127.0.0.1"


def test_logs_are_json_and_hold_no_link(deployment):
    with Remote(deployment.url) as remote:
        run = remote.finished(remote.submit(STUCK))["id"]
    lines = [json.loads(line) for line in deployment.web.log.read_text().splitlines() if "is at" not in line]
    assert {"message": "request", "route": "run-detail", "status": 200}.items() <= lines[-1].items()
    assert run not in deployment.web.log.read_text() + deployment.workers[0].log.read_text()


def everything(remote, created):
    run = f"runs/{created['run']['id']}/"
    paths = [run + route for route in ("changes/", "files/", "findings/", "objects/?at=2s")]
    paths += [f"scenarios/{created['id']}/{rows}/" for rows in ("clusters", "queues", "jobs")]
    return [remote.get(path).raise_for_status().text for path in paths]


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
            owner = {"Authorization": f"Bearer {created['token']}"}
            edited = remote.put(f"scenarios/{created['id']}/", content=AWKWARD, headers=owner).raise_for_status()
            assert remote.finished(edited.json()["run"]["id"])["status"] == "done"


def test_a_backup_is_private_and_slips_with_it_are_named(embedded, tmp_path):
    with Remote(embedded.url) as remote:
        remote.finished(remote.submit(STUCK))
    backup, cut = tmp_path / "whole.jsonl.gz", tmp_path / "cut.jsonl.gz"
    embedded.manage("backup", backup).check_returncode()
    cut.write_bytes(backup.read_bytes()[:-200])
    new = Server(tmp_path / "new")
    for slip, complaint in [
        (embedded.manage("backup", tmp_path / "absent" / backup.name), "No such file"),
        (new.manage("backup", backup), "needs `migrate` first"),
        (new.manage("restore", cut), "nothing was restored"),
        (new.manage("migrate", DATABASE_URL="postgres://ada:a/b@127.0.0.1/x"), "percent-encode"),
    ]:
        assert slip.returncode and complaint in slip.stderr and "Traceback" not in slip.stderr
    assert backup.stat().st_mode & 0o777 == 0o600 and not list(tmp_path.glob("*.partial"))
    new.manage("restore", backup).check_returncode()
