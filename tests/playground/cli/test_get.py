import json

import pytest
import yaml

from tests.support import objects as make
from tests.support.runs import PATIENT


@pytest.fixture(autouse=True)
def world(save):
    jobs = make.job("a", 2, run_for=10), make.job("b", at=5)
    save("x.yaml", PATIENT, make.node("n", cpu=2), *jobs, make.steps(until="9s"))


def cells(text):
    return [line.split() for line in text.splitlines()]


def test_pods_are_in_kubectls_table(cli):
    assert cli("get po -f x.yaml --at 1m").out == (
        "NAME    READY   STATUS      RESTARTS   AGE\n"
        "a-w-0   0/1     Completed   0          60s\n"
        "a-w-1   0/1     Completed   0          60s\n"
        "b-w-0   1/1     Running     0          55s\n"
    )


def test_the_moment_is_the_runs_end_unless_given(cli):
    assert cells(cli("get vj -f x.yaml -o wide").out) == [
        ["NAME", "STATUS", "MINAVAILABLE", "RUNNINGS", "AGE", "QUEUE"],
        ["a", "Running", "2", "2", "9s", "default"],
        ["b", "Pending", "1", "4s", "default"],
    ]


def test_several_kinds_carry_their_prefix(cli):
    names = [row[0] for row in cells(cli("get no,vcjobs -f x.yaml").out) if row]
    assert names == ["NAME", "node/n", "NAME", "job.batch.volcano.sh/a", "job.batch.volcano.sh/b"]


def test_each_at_gives_a_list_in_the_order_asked(cli):
    lists = yaml.safe_load_all(cli("get vj -f x.yaml --at 1m --at 2s -o yaml").out)
    assert [[job["status"]["state"]["phase"] for job in each["items"]] for each in lists] == [
        ["Completed", "Running"],
        ["Running"],
    ]


@pytest.mark.parametrize("words", ["vcjob/a", "vj a", "vcjob/default/a"])
def test_one_name_gives_the_object_itself(cli, words):
    assert json.loads(cli(f"get {words} -f x.yaml -o json").out)["metadata"]["name"] == "a"


def test_an_absent_name_fails_and_the_others_are_shown(cli):
    code, out, err = cli("get vj a -f x.yaml nope")
    assert (code, cells(out)[1][0], err) == (1, "a", "error: vcjob nope not found at 9s\n")


def test_other_namespaces_are_shown_unless_one_is_chosen(cli, save):
    save("other.yaml", make.pod("p", namespace="other"))
    assert cells(cli("get pods -f x.yaml -f other.yaml").out)[-1][:2] == ["other", "p"]
    assert [row[0] for row in cells(cli("get pods -f x.yaml -f other.yaml -n other").out)] == ["NAME", "p"]
    assert cli("get pods -f x.yaml -n other") == (0, "", "No resources found in other namespace.\n")


def test_a_refusal_is_mentioned_and_is_no_failure(cli, save):
    save("wrong.yaml", make.job("wrong", minimum=5))
    code, _, err = cli("get all -f x.yaml -f wrong.yaml -o json")
    assert (code, "\nrefused: vcjob/default/wrong at 0s" in err) == (0, True)


def test_its_yaml_is_a_scenario(cli, tmp_path):
    (tmp_path / "dump.yaml").write_text(cli("get all,cm -f x.yaml -o yaml").out)
    assert cli("get po,vj,pg -f dump.yaml --at 0s -o wide").out.endswith(cli("get po,vj,pg -f x.yaml -o wide").out)


def test_an_unknown_kind_is_bad_input(cli):
    code, _, err = cli("get gadgets -f x.yaml")
    assert (code, "'gadgets' is not a kind" in err) == (2, True)
