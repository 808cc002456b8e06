"""Repeated keys, arguments that end the scheduler, and a dump's configuration that Volcano has rejected."""

import pytest

from scheduler_core.model.problems import InputError
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.answers import dumped, fixes, scenario_of, why
from tests.support.outcome import play

FIT = "resource-strategy-fit"
REPEATED = """\
actions: enqueue
actions: enqueue, allocate
metrics: {address: "https://user:hunter2@metrics"}
metrics: {}
tiers:
- plugins:
  - name: gang
    enablePreemptable: true
    enablePreemptable: false
  - name: binpack
    arguments: {binpack.weight: 2, binpack.cpu: 3}
    arguments: {binpack.weight: 5}
"""


def written(text):
    return make.conf() | {"data": {"volcano-scheduler.conf": text}}


def with_arguments(plugin, arguments):
    return make.conf("enqueue, allocate", ["gang", {"name": plugin, "arguments": arguments}])


def in_force(*documents):
    return play(*documents, until=1).state.find("scheduler/volcano").data


@pytest.mark.parametrize("source", [lambda document: document, dumped])
def test_the_last_of_a_repeated_key_holds_and_arguments_add_up(source):
    configuration = in_force(source(written(REPEATED)))
    gang, binpack = configuration["tiers"][0]
    assert (configuration["actions"], gang["flags"]) == (["enqueue", "allocate"], {"enablePreemptable": False})
    assert binpack["arguments"] == {"binpack.weight": 5, "binpack.cpu": 3}


def test_a_repeated_key_is_said_and_hides_nothing_from_blanking():
    scenario = scenario_of(written(REPEATED))
    assert "Volcano takes the last value" in scenario.problems[0].message
    files = blank_secrets(scenario.files)[0]
    assert "hunter2" not in files[0].text
    assert "binpack.cpu: 3" in load(files).manifests[0].body["data"]["volcano-scheduler.conf"]


def test_a_fix_can_edit_such_a_configuration():
    assert "action" in fixes("vcjob/j", written(REPEATED), make.node("n"), make.job("j", cpu=0))


@pytest.mark.parametrize("text", ["actions: enqueue, alocate\n", "actions: [\n", "actions: allocate\ntiers: 3\n"])
def test_a_rejected_configuration_is_an_error_unless_a_cluster_runs_with_it(text):
    with pytest.raises(InputError):
        scenario_of(written(text))
    assert in_force(dumped(written(text)))["actions"] == ["enqueue", "allocate", "backfill"]
    assert any("would reject" in problem.message for problem in scenario_of(dumped(written(text))).problems)


@pytest.mark.parametrize(
    ("plugin", "arguments", "named"),
    [
        (FIT, {"resourceStrategyFitWeight": "10"}, "resourceStrategyFitWeight"),
        (FIT, {"resources": {"cpu": {"Weight": "heavy"}}}, "resources.cpu.Weight"),
        (FIT, {"resources": ["cpu"]}, "resources"),
        (FIT, {"sra": {"enable": "true"}}, "sra.enable"),
        ("predicates", {"volumebinding.shape": [{"score": "1"}]}, "volumebinding.shape.0.score"),
    ],
)
def test_an_argument_that_cannot_be_decoded_ends_the_scheduler(plugin, arguments, named):
    documents = with_arguments(plugin, arguments), make.node("n"), make.job("j")
    assert play(*documents).pods == {}
    assert f"crashes in every cycle, so nothing is placed: the argument {named} of" in why("vcjob/j", *documents).text
    assert "conf-crash" in [problem.code for problem in scenario_of(*documents).problems]
    assert "argument" in fixes("vcjob/j", *documents, assume=("unsimulated-argument",))


@pytest.mark.parametrize(
    ("plugin", "arguments"),
    [
        (FIT, {"resourceStrategyFitWeight": 2.5, "resources": {"cpu": {"weight": 1.5, "other": "x"}}, "sra": None}),
        ("predicates", {"volumebinding.weight": "1", "predicate.VolumeBindingEnable": False}),
        ("binpack", {"binpack.weight": "10"}),
    ],
)
def test_others_do_not(plugin, arguments):
    assert play(with_arguments(plugin, arguments), make.node("n"), make.job("j")).running == {"j": 1}


def test_a_corrected_configuration_brings_the_scheduler_back():
    broken = with_arguments(FIT, {"resourceStrategyFitWeight": "10"})
    assert play(broken, make.conf(at=5), make.node("n"), make.job("j")).started("j-w-0") == 6
