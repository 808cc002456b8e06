from copy import deepcopy

import pytest
from django.core.management import call_command

from tests.surface.api_promises import RECORD, current_schema, losses, promises

SCHEMA = current_schema()
CHANGES = "/api/v1/runs/{id}/changes/"


def test_the_schema_is_valid_and_complete(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert CHANGES in (tmp_path / "schema.yaml").read_text()


def test_the_schema_keeps_all_that_was_released():
    released = set(RECORD.read_text().splitlines())
    assert f"GET {CHANGES} ?after: integer" in released
    assert losses(released, promises(SCHEMA)) == []


@pytest.mark.parametrize(
    ("change", "loses"),
    [
        (lambda paths, shapes: paths.pop(CHANGES), True),
        (lambda paths, shapes: paths[CHANGES]["get"]["parameters"].pop(0), True),
        (lambda paths, shapes: paths[CHANGES]["get"]["parameters"][0].update(required=True), True),
        (lambda paths, shapes: shapes["Run"]["properties"].pop("seed"), True),
        (lambda paths, shapes: shapes["Run"]["properties"]["seed"].update(nullable=True), True),
        (lambda paths, shapes: shapes["EditRequest"]["properties"]["op"]["enum"].pop(), True),
        (lambda paths, shapes: shapes["EditRequest"]["required"].append("path"), True),
        (lambda paths, shapes: shapes["Run"]["properties"].update(more={"type": "string"}), False),
        (lambda paths, shapes: paths.update({"/api/v1/new/": paths["/api/v1/edit/"]}), False),
    ],
)
def test_what_counts_as_a_loss(change, loses):
    later = deepcopy(SCHEMA)
    change(later["paths"], later["components"]["schemas"])
    assert bool(losses(promises(SCHEMA), promises(later))) is loses
