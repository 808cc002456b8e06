"""Whatever a well-formed request holds, it is stored and runs, or gets 400: never a fault."""

import random

import pytest
import yaml

from tests.support.texts import STUCK, job, script

VALUES = [None, True, -1, 0, 2**63, 1e308, "", " ", "\0", "a\nb: [", "@1s", "x" * 300, "'\"", [], [[]], {}, {"": None}]
TEXT = STUCK + script("{title: t, seed: 1, until: 9s, steps: [{at: 5s, delete: vcjob/first}]}")
DOCUMENTS = dict(
    zip(["node/worker", "queue/team", "vcjob/first", "vcjob/second", "scenario"], yaml.safe_load_all(TEXT), strict=True)
)


def paths(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from paths(child, (*path, key))


def assert_no_fault(api, response):
    assert response.status_code in (200, 201, 400), response.content
    if response.status_code != 400:
        assert api.read(f"runs/{response.json()['run']['id']}/")["status"] == "done"


@pytest.mark.parametrize("seed", range(4))
def test_edits(api, seed):
    rng, run = random.Random(seed), api.run(TEXT)
    for _ in range(40):
        target = rng.choice(list(DOCUMENTS))
        path = [*rng.choice(list(paths(DOCUMENTS[target]))), *rng.choice([(), (), (0,), (99,), ("new",)])]
        op = rng.choice(["set"] * 6 + ["unset", "patch", "replace", "add", "configure", "configurationText", "addStep"])
        value = rng.choice(VALUES) if op in ("set", "configurationText") else {str(path[0]): rng.choice(VALUES)}
        edit = {"op": op, "target": target, "path": path, "value": value}
        print(edit)
        assert_no_fault(api, api.send("POST", f"{run}fork/?edits=true", {"edits": [edit, edit]}))


@pytest.mark.parametrize(
    "text",
    [
        STUCK + script(r'{title: "\ud800", description: "\0"}'),
        STUCK + script("{seed: 9223372036854775808}"),
        STUCK + script("{now: 9999-12-31T23:59:59Z}"),
        STUCK + script("{now: 0001-01-01T00:00:00+01:00}"),
        STUCK + job(r'"a@1s\0"', 1),
        STUCK.replace(
            "weight: 1", "weight: 1\n  extra: [99999999999999999999999, .nan, {1: 2, null: 3}, !!binary AA==]\n "
        ),
        '{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a", "labels": {"a": "\\ud800"}}}',
    ],
)
def test_values_that_a_database_or_json_cannot_hold(api, text):
    response = api.send("POST", "scenarios/", text)
    assert_no_fault(api, response)
    assert api.send("POST", "check/", text).status_code == 200
    for route in (
        ("objects/", "objects/?at=10000h", "why/", "source/", "export/") if response.status_code == 201 else ()
    ):
        assert api.get(f"runs/{response.json()['run']['id']}/{route}").status_code in (200, 409)
