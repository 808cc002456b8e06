import json
import subprocess

from tests.support.clients import Remote
from tests.support.deployment import COMPOSE_FILE
from tests.support.server import Server
from tests.support.texts import STUCK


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


def test_a_typo_in_the_database_s_address_is_named(tmp_path):
    typo = Server(tmp_path).manage("migrate", DATABASE_URL="postgres://ada:a/b@127.0.0.1/x")
    assert typo.returncode and "percent-encode" in typo.stderr and "Traceback" not in typo.stderr
