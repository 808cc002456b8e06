"""Redis with TLS: each of our clients verifies its certificate."""

import sys

import pytest
import trustme

from tests.support.backing import Redis
from tests.support.clients import Remote
from tests.support.processes import Program, eventually
from tests.support.server import Server
from tests.support.texts import STUCK

OURS, OTHER = trustme.CA(), trustme.CA()
ONE_WORKER = {"PLAYGROUND_SHORT_WORKERS": "1", "PLAYGROUND_LONG_WORKERS": "0"}
EACH_CLIENT = """
from playground.runs.models import Run
from playground.web.health import readiness
from playground.work import sending
sending.send(Run()), sending.announce("id"), readiness()
sending._to_broker._thread.shutdown(), sending._to_layer._thread.shutdown()
"""


@pytest.fixture
def authority(tmp_path):
    file = tmp_path / "our ca+1.pem"
    OURS.cert_pem.write_to_path(file)
    return {"PLAYGROUND_REDIS_CA_FILE": str(file)}


def redis_with(certificate, folder):
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "redis.pem")
    return Redis(folder, folder / "redis.pem")


def test_a_run_goes_through_a_redis_that_a_private_ca_vouches_for(tmp_path, authority):
    with redis_with(OURS.issue_cert("127.0.0.1"), tmp_path) as redis:
        env = ONE_WORKER | authority | {"REDIS_URL": redis.url}
        with Server(tmp_path, env=env) as server, Remote(server.url) as remote, redis.client() as client:
            assert remote.finished(remote.submit(STUCK))["status"] == "done"
            used = {"cmdstat_lpush", "cmdstat_publish", "cmdstat_subscribe"}
            eventually(lambda: used <= set(client.info("commandstats")), "Celery and Channels to use it", 60)
    assert "WARNING" not in server.log.read_text()


@pytest.mark.parametrize(
    ("issuer", "name", "names_ca"),
    [(OTHER, "127.0.0.1", True), (OURS, "redis.test", True), (OURS, "127.0.0.1", False)],
    ids=["another CA", "another host", "a CA that was not named"],
)
def test_a_wrong_certificate_is_refused(tmp_path, authority, issuer, name, names_ca):
    with redis_with(issuer.issue_cert(name), tmp_path) as redis, redis.client() as client:
        server = Server(tmp_path, env=ONE_WORKER | {"REDIS_URL": redis.url} | (authority if names_ca else {}))
        client.config_resetstat()
        complaints = server.manage("shell", "-c", EACH_CLIENT).stderr.splitlines()
        for client_of_ours in "the broker took no", "the channel layer took no", "Redis does not answer":
            assert any(client_of_ours in line and "CERTIFICATE_VERIFY_FAILED" in line for line in complaints)

        worker = Program(tmp_path / "worker.log")
        worker.spawn([sys.executable, "-m", "playground.cli", "serve", "--only", "workers"], env=server.env)
        try:
            eventually(lambda: "CERTIFICATE_VERIFY_FAILED" in worker.log.read_text(), "the worker to refuse", 60)
        finally:
            worker.stop()
        assert set(client.info("commandstats")) == {"cmdstat_config|resetstat"}
