"""What the flags of Volcano's programs do to a run."""

import pytest

from scheduler_core.model.pods import ALLOCATION_GATE
from scheduler_core.simulation.plugin_check import check_plugins
from tests.support import kube
from tests.support import objects as make
from tests.support.answers import fixes, lines, scenario_of, why
from tests.support.installation import program, values
from tests.support.outcome import play

BATCH = program("--scheduler-name=batch")
FEATURE = "SchedulingGatesQueueAdmission=true"
LIFTING = values(scheduler_feature_gates=FEATURE)
CAPACITY = make.conf("enqueue, allocate, backfill", ["priority", "gang"], ["predicates", "capacity", "nodeorder"])


def gated(name, cpu, group="app", **more):
    gate = {"schedulingGates": [{"name": ALLOCATION_GATE}]}
    return make.pod(name, group=group, cpu=cpu, annotations={ALLOCATION_GATE: "true"}, **gate | more)


def spark(*pods):
    group = make.podgroup("app", queue="spark")
    return CAPACITY, make.node("a", 4), make.node("b", 4), make.queue("spark", capability={"cpu": "5"}), group, *pods


def test_the_scheduler_takes_the_pods_of_its_own_name_only():
    unnamed = make.job("j")
    del unnamed["spec"]["schedulerName"], unnamed["spec"]["tasks"][0]["template"]["spec"]["schedulerName"]
    pods = make.pod("ours", schedulerName="batch"), make.pod("other")
    assert play(BATCH, make.node("n"), unnamed, *pods).binds == {"ours": "n", "j-w-0": "n"}


def test_why_and_fix_name_the_scheduler_that_there_is():
    documents = BATCH, make.node("n"), make.job("train")
    assert "Its schedulerName is volcano, not batch" in why("vcjob/train", *documents).text
    assert fixes("vcjob/train", *documents)["scheduler-name"].title == "Set its schedulerName to batch"


def test_volcano_may_stand_in_for_kube_scheduler():
    played = play(values(scheduler_name="default-scheduler"), make.node("n"), kube.pod("web", at=0.5))
    assert (played.started("web"), len(played.state.records["podgroup"])) == (1, 1)


def test_the_default_queue_is_only_what_the_scheduler_creates():
    played = play(program("--default-queue=main"), make.node("n"), make.job("lost"), make.job("j", queue="main"))
    assert sorted(played.state.records["queue"]) == ["main", "root"]
    assert (played.running, list(played.state.refusals)) == ({"j": 1}, ["vcjob/default/lost"])


@pytest.mark.parametrize(("period", "start"), [("5s", 10), ("200ms", 1.2)])
def test_a_job_takes_one_period_to_be_enqueued_and_one_to_be_placed(period, start):
    documents = values(scheduler_schedule_period=period), make.node("n"), make.job("j", at=1)
    assert play(*documents).started("j-w-0") == start
    assert check_plugins(scenario_of(*documents, until=12)) == []


def test_why_names_a_long_period():
    answer = why("pod/p", values(scheduler_schedule_period="1m"), make.node("n"), make.pod("p", at=1))
    assert answer.text.endswith("cycle, at 1m: the scheduler's --schedule-period is 1m.")


def test_volcano_sees_only_the_selected_nodes_and_kube_scheduler_all():
    nodes = make.node("n1", 2, labels={"pool": "batch"}), make.node("web-1", 32)
    documents = program("--node-selector", "pool:batch"), *nodes, make.job("train", cpu=16)
    assert play(*documents, kube.pod("web", cpu=4)).binds == {"web": "web-1"}
    answer = why("vcjob/train", *documents)
    assert "--node-selector=pool:batch, and does not see web-1." in answer.text
    assert lines(answer, "patience")[0].startswith("Waiting will not help")
    proposed = fixes("vcjob/train", *documents)
    assert proposed["label"].title == "Label web-1 pool=batch"
    assert "pool: batch" in proposed["nodes"].diff.replace('"', "")


def test_the_gate_is_lifted_for_the_pod_that_fits_its_queue():
    documents = spark(make.pod("driver", group="app"), gated("exec-0", 4, at=10), gated("exec-1", 4, at=10))
    played = play(LIFTING, *documents)
    assert (sorted(played.binds), played.started("exec-0")) == (["driver", "exec-0"], 11)
    assert played.state.template(played.pods["exec-1"]).scheduling_gates == [ALLOCATION_GATE]
    assert why("pod/exec-1", LIFTING, *documents).reason.causes[0].code == "queue-share-spent"
    proposed = fixes("pod/exec-1", LIFTING, *documents, make.node("c", 4))
    assert ("capability" in proposed, "gates" in proposed) == (True, False)
    assert list(play(*documents).binds) == ["driver"]
    assert check_plugins(scenario_of(LIFTING, *documents)) == []


def test_a_pod_that_has_passed_the_gate_keeps_its_room_in_the_queue():
    pods = (
        gated("homeless", 4, nodeSelector={"pool": "new"}),
        make.pod("late", at=5, cpu=2, annotations={"scheduling.volcano.sh/queue-name": "spark"}),
    )
    assert "4 are reserved for pods that have passed the" in why("pod/late", LIFTING, *spark(*pods)).text
    assert check_plugins(scenario_of(LIFTING, *spark(*pods))) == []


def test_another_gate_beside_it_is_not_lifted():
    gates = [{"name": ALLOCATION_GATE}, {"name": "other"}]
    assert play(LIFTING, *spark(gated("p", 1, schedulingGates=gates))).binds == {}


@pytest.mark.parametrize(("admissions", "placed"), [("/jobs/mutate", ["p"]), ("/jobs/mutate,/pods/mutate", [])])
def test_the_webhook_adds_the_gate_only_where_it_mutates_pods(admissions, placed):
    stated = values(admission_feature_gates=FEATURE, enabled_admissions=admissions)
    assert list(play(stated, *spark(gated("p", 1, schedulingGates=[]))).binds) == placed
