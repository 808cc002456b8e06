import json

import pytest

from tests.support.answers import dumped
from tests.support.objects import job, node, queue
from tests.support.workloads import batch_job


@pytest.fixture(autouse=True)
def scenario(save):
    places = [("x", "ml"), ("both", "ml"), ("both", "default"), ("twin", "a"), ("twin", "b")]
    jobs = [job(name, cpu=9, metadata={"namespace": namespace}) for name, namespace in places]
    save("s.yaml", node("n"), queue("x"), *jobs, job("fits", metadata={"namespace": "ml"}))


@pytest.mark.parametrize(
    ("words", "ref"),
    [
        ("vcjob x", "vcjob/ml/x"),
        ("vj/x", "vcjob/ml/x"),
        ("x", "vcjob/ml/x"),
        ("queue x", "queue/x"),
        ("pg x", "podgroup/ml/x"),
        ("default", "queue/default"),
        ("fits-w-0", "pod/ml/fits-w-0"),
        ("both", "vcjob/default/both"),
        ("both -n ml", "vcjob/ml/both"),
        ("vcjob -n b twin", "vcjob/b/twin"),
    ],
)
def test_the_kind_and_the_namespace_may_be_left_out(cli, words, ref):
    assert json.loads(cli(f"why {words} -f s.yaml -o json").out)["answers"][0]["object"] == ref


@pytest.mark.parametrize("command", ["trace", "fix", "shrink"])
@pytest.mark.parametrize("words", ["x", "vcjob x"])
def test_every_command_takes_the_short_forms(cli, command, words):
    short = cli(f"{command} {words} -f s.yaml")
    assert short.code == 0
    assert short == cli(f"{command} vcjob/ml/x -f s.yaml")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("twin", "twin could be vcjob/a/twin or vcjob/b/twin"),
        ("twni", "nothing is named twni; did you mean twin?"),
        ("fits -n a", "nothing is named fits"),
        ("x fits", "'x' is not a kind"),
    ],
)
def test_a_name_that_fits_none_or_several_is_bad_input(cli, words, message):
    code, _, err = cli(f"why {words} -f s.yaml")
    assert code == 2
    assert message in err


def test_an_absent_owner_stands_for_a_workload_that_has_made_nothing(cli, save):
    save("s.yaml", node("n"), dumped(batch_job(spec={"suspend": True}), owner=("x.io/v1", "Pipeline", "nightly")))
    assert "It is suspended" in cli("why nightly -f s.yaml").out
