"""Nothing in a request is dropped in silence."""

import re

import pytest

from tests.support import objects as make
from tests.support.outcome import as_file

TEXT = as_file([make.node("n"), make.job("j")]).text


@pytest.fixture
def run(api):
    return api.run(TEXT)


def refusal(api, method, path, body=None):
    return api.json(method, path, body, 400)["detail"]


def test_every_route_refuses_a_parameter_that_it_does_not_declare_and_takes_those_that_it_does(api):
    for path, methods in api.read("schema/")["paths"].items():
        address = re.sub(r"\{\w+\}", "1", path)
        for method, operation in methods.items():
            declared = [f"{one['name']}=1" for one in operation.get("parameters", ()) if one["in"] == "query"]
            errors = api.json(method.upper(), f"{address}?{'&'.join([*declared, 'unheard=1'])}", None, 400)["errors"]
            assert [error["message"].partition(":")[0] for error in errors] == ["unheard"], (method, path)


def test_a_near_miss_is_named_and_nothing_is_stored(api):
    detail = refusal(api, "POST", "scenarios/?fillmissing=true", TEXT)
    assert detail == "fillmissing: There is no such query parameter. Did you mean fillMissing?"
    assert api.read("scenarios/")["count"] == 0


def test_a_parameter_with_one_value_is_not_given_two(api, run):
    assert refusal(api, "GET", f"{run}why/?at=1s&at=2s").startswith("at: It is given more than once")
    assert api.read(f"{run}objects/?kind=pods&kind=nodes")["items"]


@pytest.mark.parametrize(
    ("route", "body", "named"),
    [
        ("compare/", {"variants": [{"release": "v1.7.0"}]}, "variants.0.release"),
        ("compare/", {"seed": 2}, "seed"),
        ("upgrade/", {"to": "v1.15.1", "from": "v1.7.0"}, "from"),
        ("fixes/", {"object": "vcjob/j", "until": "1h"}, "until"),
        ("fork/?edits=true", {"edits": [{"op": "remove", "target": "vcjob/j", "force": True}]}, "edits.0.force"),
        ("cancel/", {"force": True}, "force"),
    ],
)
def test_an_unknown_key_is_named_at_any_depth(api, run, route, body, named):
    assert refusal(api, "POST", run + route, body).startswith(f"{named}: There is no such key.")


def test_a_row_is_taken_back_as_it_was_given(api):
    rows = f"scenarios/{api.create(TEXT)['id']}/jobs/"
    [row] = api.read(rows)
    assert api.json("PUT", f"{rows}{row['id']}/", row)["name"] == "j"
    assert refusal(api, "PATCH", f"{rows}{row['id']}/", {"manifest": {}, "spec": {}}).startswith("spec: ")
