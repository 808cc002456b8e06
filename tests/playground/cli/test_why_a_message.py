"""`why` with only what a reporter has."""

import json
from pathlib import Path

import pytest

from tests.support.answers import dumped
from tests.support.objects import podgroup

LINE = "Normal Unschedulable podgroup/moonshot queue resource quota insufficient: insufficient cpu"


@pytest.mark.parametrize("given", [("--message", LINE), (LINE,), ("-f", "events.txt"), (LINE, "-o", "markdown")])
def test_a_message_gets_its_causes_and_the_command_that_collects_the_rest(cli, given):
    Path("events.txt").write_text(LINE)
    code, out, _ = cli("why", *given)
    assert code == 0
    assert "queue-full" in out
    assert "volcano-playground snapshot > cluster.yaml" in out


def test_a_causes_scenario_is_printed_and_gives_the_message(cli):
    Path("example.yaml").write_text(cli("why --example queue-full").out)
    assert "queue resource quota insufficient" in cli("why train -f example.yaml --evidence").out


def test_it_cannot_tell_of_a_message_that_is_not_known(cli):
    code, out, _ = cli("why --message", "the moon is full")
    assert (code, out[:12]) == (3, "Cannot tell:")


def test_a_lone_podgroup_is_not_blamed_on_the_nodes_that_were_left_out(cli, save):
    save("group.yaml", dumped(podgroup("train", minResources={"cpu": "4"}), status={"phase": "Pending"}))
    [known] = json.loads(cli("why podgroup/train -f group.yaml -o json").out)["messages"]
    assert known["words"] == "phase: Pending"
    assert "answers" in json.loads(cli("why podgroup/train -f group.yaml --fill-missing -o json").out)


def test_a_message_takes_no_input(cli):
    assert cli("why -f cluster.yaml --message", LINE).code == 2
