import subprocess
import sys
from pathlib import Path

from tests.support.clients import Remote
from tests.support.texts import STUCK

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def configuration(remote):
    """Real ids for each group of routes, or nearly every request would end at a 404."""
    created = remote.post("scenarios/", content=STUCK).json()
    scenario, run = created["id"], remote.finished(created["run"]["id"])["id"]
    ids = {
        "^/api/v1/scenarios/.id./": scenario,
        "^/api/v1/runs/": run,
        "^/api/v1/analyses/": remote.post(f"runs/{run}/compare/", json={"seeds": 2}).json()["id"],
        **{
            f"/{rows}/": remote.get(f"scenarios/{scenario}/{rows}/").json()[0]["id"]
            for rows in ("clusters", "queues", "jobs")
        },
    }
    operations = [
        f'[[operations]]\ninclude-path-regex = "{path}"\nexclude-method = "DELETE"\n'
        f'parameters = {{ "path.id" = "{pk}", "path.scenario" = "{scenario}" }}\n'
        for path, pk in ids.items()
    ]
    return f'headers = {{ Authorization = "Bearer {created["token"]}" }}\n' + "".join(operations)


def test_no_server_error_and_no_departure_from_the_schema(deployment, tmp_path):
    with Remote(deployment.url) as remote:
        (tmp_path / "schemathesis.toml").write_text(configuration(remote))
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{deployment.url}/api/v1/schema/"]
    options = ["--checks", CHECKS, "--phases", "coverage,fuzzing", "--max-examples", "15", "--seed", "1", "--no-color"]
    done = subprocess.run([*command, *options], cwd=tmp_path, env=deployment.env, capture_output=True, text=True)
    print(done.stdout[-20_000:])
    assert done.returncode == 0
