"""Reading the flags of Volcano's programs, and keeping them through all that rewrites a scenario."""

import pytest

from scheduler_core.analysis.reports.documents import scenario_text
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.flags import Flags
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation
from tests.support import objects as make
from tests.support.answers import dumped, scenario_of
from tests.support.installation import program, values
from tests.support.outcome import Played

GATE = "SchedulingGatesQueueAdmission=true"
STATED = {
    "--scheduler-name": "batch",
    "--default-queue": "main",
    "--schedule-period": "1m30s",
    "--node-selector": "pool:a,example.com/role:b",
    "--feature-gates": f"CSIStorage=false,{GATE}",
}
ALL = Flags(*[("batch",)] * 3, "main", 90_000, (("pool", "a"), ("example.com/role", "b")), True)


def warnings(*documents, **settings):
    return [one.message for one in scenario_of(*documents, **settings).problems if one.severity == "warning"]


@pytest.mark.parametrize("args", [list(map("=".join, STATED.items())), [w for pair in STATED.items() for w in pair]])
@pytest.mark.parametrize("source", [lambda document: document, dumped])
def test_both_spellings_count_and_outlast_blanking_and_shrinking(args, source):
    scenario = scenario_of(source(program("-v=3", "--logtostderr", *args, "2>&1")))
    assert scenario.flags == ALL
    assert load(blank_secrets(scenario.files)[0]).flags == ALL
    assert load(blank_secrets([SourceFile("shrunk.yaml", scenario_text(scenario, "shrunk"))])[0]).flags == ALL


def test_masking_renames_flags_with_what_they_name():
    nodes = make.node("ours", 1, labels={"tenant": "acme"}), make.node("theirs", 64)
    flags = program("--scheduler-name=acmebatch", "--node-selector=tenant:acme")
    masked = mask_scenario(scenario_of(flags, *nodes, make.pod("p", schedulerName="acmebatch")))
    assert "acme" not in masked.file.text
    assert [masked.table[node] for node in Played(Simulation(load([masked.file]))).binds.values()] == ["ours"]


def test_helm_values_override_a_dump_flag_by_flag():
    stated = values(scheduler_name="batch", scheduler_schedule_period="5s", scheduler_feature_gates=GATE)
    flags = scenario_of(dumped(program("--default-queue=main", "--schedule-period=2s")), stated).flags
    assert flags == Flags(*[("batch",)] * 3, "main", 5000, lifts_allocation_gates=True)


def test_a_later_manifest_of_the_deployment_replaces_its_flags():
    assert scenario_of(dumped(program("--schedule-period=2s")), program()).flags == Flags()


def test_a_program_that_is_shown_has_its_own_names():
    flags = scenario_of(program("--scheduler-name=a", "--scheduler-name=b"), program(image="controller-manager")).flags
    assert (flags.scheduler_names, flags.controller_names, flags.webhook_names) == (
        ("a", "b"),
        ("volcano",),
        ("a", "b"),
    )


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--minimum-feasible-nodes", "30"], "--minimum-feasible-nodes=30 is not simulated"),
        (["--percentage-nodes-to-find=all"], "--percentage-nodes-to-find is not a number"),
        (["--schedule-period=5"], "is not a duration"),
        (["--schedule-period=0s"], "10ms is assumed"),
        (["--node-selector=pool=a"], "not written as KEY:VALUE"),
        (["--scheduler-name=$(NAME)"], "from a variable"),
        (["--feature-gates=PriorityClass=false"], "PriorityClass=false is not simulated"),
    ],
)
def test_what_cannot_be_followed_is_said(args, words):
    assert [words in message for message in warnings(program(*args))] == [True]


def test_two_schedulers_are_taken_for_one():
    both = program(), program("--scheduler-name=b", name="second")
    assert scenario_of(*both).flags.scheduler_names == ("volcano", "b")
    assert "2 Volcano schedulers" in warnings(*both)[0]


def test_a_name_is_no_typo_if_the_scheduler_has_it():
    flags = values(scheduler_name="volcano-batch")
    assert warnings(flags, make.pod("p", schedulerName="volcano-batch")) == []
    assert "only the pods that say `volcano-batch`" in warnings(flags, make.pod("p"))[0]


def test_an_older_release_lacks_the_feature_gate():
    assert "does not know the feature gate" in warnings(values(scheduler_feature_gates=GATE), volcano="v1.14.4")[0]
