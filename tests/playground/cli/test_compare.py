import json

import pytest

from tests.support import objects as make
from tests.support.runs import PREEMPTING, urgent_arrival


@pytest.fixture(autouse=True)
def world(save, tmp_path):
    save("x.yaml", make.conf(), *urgent_arrival())
    save("whole.yaml", make.node("n", gpu=4), make.job("batch", 2, minimum=1, gpu=2))
    save("bigger.yaml", make.node("n", gpu=8))
    (tmp_path / "preempt.conf").write_text(PREEMPTING["data"]["volcano-scheduler.conf"])


@pytest.mark.parametrize(
    ("other", "changes"),
    [
        ("preempt.conf", {"urgent": "starts", "batch": "evicted"}),
        ("bigger.yaml", {"urgent": "starts"}),
        ("bigger.yaml,preempt.conf", {"urgent": "starts"}),
        ("whole.yaml", {"urgent": "removed"}),
        ("add=whole.yaml", {}),
        ("only=bigger.yaml", {"urgent": "removed", "batch": "removed"}),
    ],
)
def test_a_file_is_a_whole_scenario_or_is_laid_over_the_base(cli, other, changes):
    fates = json.loads(cli(f"compare -f x.yaml --with {other} -o json").out)["fates"]
    assert {row["job"].rpartition("/")[2]: row["change"] for row in fates} == changes


def test_a_file_is_labelled_by_as_much_of_its_path_as_is_needed(cli, save):
    for name in "a/nodes.yaml", "b/nodes.yaml", "b/more.yaml":
        save(name, make.node("m"))
    out = cli("compare -f x.yaml --with a/nodes.yaml --with b/nodes.yaml --with b/more.yaml -o csv").out
    assert out.splitlines()[0] == "measure,subject,unit,base,a/nodes.yaml,b/nodes.yaml,more.yaml"


def test_a_variant_takes_the_bases_settings_and_then_its_own(cli):
    out = cli("compare -f x.yaml --seed 2 --with v1.9 --with releasing-failed=on,seed=7 -o json").out
    assert [(run["release"], run["switches"], run["seed"]) for run in json.loads(out)["runs"]] == [
        ("v1.15.1", {}, 2),
        ("v1.9.0", {}, 2),
        ("v1.15.1", {"releasing-failed": True}, 7),
    ]


@pytest.mark.parametrize("output", ["text", "json", "csv", "markdown"])
def test_a_limit_sets_the_exit_code(cli, output):
    line = f"compare -f x.yaml --with preempt.conf -o {output}"
    assert cli(line).code == cli(f"{line} --max-new-evictions 2").code == 0
    code, out, err = cli(f"{line} --max-new-evictions 0")
    assert (code, "2 new evictions (limit 0)" in (out if output == "text" else err)) == (1, True)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "nothing to compare"),
        ("--with absent.yaml", "absent.yaml: No such file"),
        ("--with nope=on", "there is no switch 'nope'"),
        ("--with seed=x", "whole number"),
        ("--seeds 0", "--seeds takes"),
        ("--seeds 2 --max-p95-wait defualt=1m", "there is no queue 'defualt'"),
    ],
)
def test_a_typo_is_bad_input(cli, words, message):
    code, _, err = cli(f"compare -f x.yaml {words}")
    assert (code, message in err) == (2, True)
