"""docs/python.md says that a result's `to_json()` is what its command prints."""

import json

import pytest

import scheduler_core as playground
from tests.support import objects as make
from tests.support.outcome import as_file

DOCUMENTS = [make.steps(until="9s"), make.node("n", cpu=4), make.job("big", replicas=3, cpu=2)]
JOB = "vcjob/default/big"


def compared(scenario):
    return playground.compare_variants([playground.Variant(label, scenario) for label in ("base", "other.yaml")])


@pytest.mark.parametrize(
    ("command", "ask"),
    [
        ("run -f test.yaml", playground.simulate),
        (f"why {JOB} -f test.yaml", lambda scenario: playground.explain(playground.simulate(scenario).state(), JOB)),
        ("trace --at 5s -f test.yaml", lambda scenario: playground.trace_cycle(scenario, 5000)),
        (f"fix {JOB} -f test.yaml", lambda scenario: playground.find_fixes(scenario, JOB)),
        (f"shrink {JOB} -f test.yaml", lambda scenario: playground.shrink(scenario, JOB)),
        ("compare -f test.yaml --with other.yaml", compared),
        ("upgrade -f test.yaml --to v1.15.1", lambda scenario: playground.check_upgrade(scenario, "v1.15.1")),
    ],
)
def test_to_json_gives_what_the_command_prints(cli, save, command, ask):
    save("test.yaml", *DOCUMENTS)
    save("other.yaml", *DOCUMENTS)
    result = ask(playground.load([as_file(DOCUMENTS)]))
    assert json.loads(json.dumps(result.to_json())) == json.loads(cli(f"{command} -o json").out)
