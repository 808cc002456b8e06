import json

import pytest

from tests.support import bad_runs

LOOP = "evict-each-other:vcjob/new"


def test_the_id_that_run_prints_is_mended(cli, save):
    save("loop.yaml", *bad_runs.evict_each_other())
    assert f"[{LOOP}]" in cli("run -f loop.yaml").out
    assert "Ends all 21 evictions" in cli(f"fix --finding {LOOP} -f loop.yaml").out
    assert json.loads(cli(f"fix --finding {LOOP} -f loop.yaml -o json").out)["finding"] == LOOP


@pytest.mark.parametrize(
    ("aim", "said"),
    [
        ("", "name either a job"),
        (f"vcjob/new --finding {LOOP}", "name either a job"),
        (f"--finding {LOOP} --at 5s", "its own moments"),
        ("--finding evict-each-other", f"the nearest are {LOOP}"),
    ],
)
def test_a_wrong_aim_is_refused(cli, save, aim, said):
    save("loop.yaml", *bad_runs.evict_each_other())
    done = cli(f"fix {aim} -f loop.yaml")
    assert (done.code, said in done.err) == (2, True)
