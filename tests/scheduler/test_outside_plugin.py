"""The package that docs/plugins.md describes, taken from that page as it stands and as each release had it."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.objects import conf, job, node
from tests.support.outcome import as_file
from tests.support.packages import wheel_of, write_examples
from tests.surface.promises import pages


def node_of_the_pod(scenario, path):
    command = [sys.executable, "-c", "from playground.cli import main; raise SystemExit(main())"]
    command += ["get", "pods", "-f", str(scenario), "-o", "json", "--assume", "conf-unknown-plugin"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True, check=True)
    return json.loads(done.stdout)["items"][0]["spec"]["nodeName"], done.stderr


@pytest.mark.parametrize("page", pages("plugins.md"), ids=lambda page: page.parent.name)
def test_it_loads_by_its_entry_point_and_changes_a_run(page, tmp_path):
    write_examples(page, tmp_path)
    wheel = wheel_of(tmp_path)
    cheapest = {"name": "cheapest", "arguments": {"cheapest.limit": 50}}
    nodes = [
        node("big", 64, labels={"price": "90"}),
        node("mid", 16, labels={"price": "30"}),
        node("small", 8, labels={"price": "5"}),
    ]
    scenario = tmp_path / "scenario.yaml"
    scenario.write_text(as_file([conf("allocate", ["gang", "nodeorder", cheapest]), *nodes, job("a", cpu=4)]).text)

    without, warnings = node_of_the_pod(scenario, "")
    assert (without, "no plugin 'cheapest'" in warnings) == ("big", True)
    installed, warnings = node_of_the_pod(scenario, wheel)
    assert (installed, "cheapest" in warnings) == ("small", False)
