"""Every operation of the schema, with generated requests, against PostgreSQL, which is the stricter about text."""

import os
from itertools import pairwise

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis import checks

from playground.work.waiting import LONGEST_WAIT_SECONDS
from tests.support.clients import Remote
from tests.support.texts import STUCK
from tests.surface.api_promises import current_schema

schema = schemathesis.openapi.from_dict(current_schema())
schema.config.phases.coverage.enabled = "PROPERTY_SEEDS" in os.environ  # thousands of requests, to each field's bounds
checks.load_all_checks()
CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def stored(deployment):
    """Real ids for one operation's requests, by the word before them in a path, or nearly all would end at a 404."""
    with Remote(deployment.url) as remote:
        created = remote.post("scenarios/", content=STUCK).json()
        scenario, run = created["id"], remote.finished(created["run"]["id"])["id"]
        rows = {
            rows: remote.get(f"scenarios/{scenario}/{rows}/").json()[0]["id"] for rows in ("clusters", "queues", "jobs")
        }
        analysis = remote.post(f"runs/{run}/trace/", json={"at": "1s"}).json()["id"]
        owner = {"Authorization": f"Bearer {created['token']}"}
        asked = {"goals": [{"kind": "starved"}], "seeds": 1}
        plan = remote.post(f"runs/{run}/plans/", json=asked, headers=owner).json()["id"]
    return {"scenarios": scenario, "runs": run, "analyses": analysis, "plans": plan, **rows}, created["token"]


@schema.parametrize()
@settings(max_examples=10, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
def test_no_server_error_and_no_departure_from_the_schema(case, deployment, stored):
    ids, token = stored
    for before, word in pairwise(case.path.split("/")):
        if word.startswith("{") and before in ids:
            case.path_parameters[word.strip("{}")] = ids[before]
    headers = {"Authorization": f"Bearer {token}"}
    case.call_and_validate(base_url=deployment.url, headers=headers, checks=CHECKS, timeout=2 * LONGEST_WAIT_SECONDS)
