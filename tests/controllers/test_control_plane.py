import pytest

from tests.support import objects as make
from tests.support.workloads import run, step


def to_queue(at, command, name):
    return step(at, command=command, target=f"queue/{name}")


def test_a_pod_follows_its_annotations():
    hints = {"playground/start-takes": "1500ms", "playground/exit-code": "7"}
    result = run(make.pod("p", nodeName="n", run_for=4, annotations=hints))
    assert result.phases("pod", "p") == [("Bound", 0), ("Running", 1.5), ("Failed", 5.5)]
    assert result["pod/p"].data["exitCode"] == 7


@pytest.mark.parametrize(
    ("stop_takes", "force", "last"),
    [(3, False, ("Gone", 8)), ("never", False, ("Releasing", 5)), ("never", True, ("Gone", 5))],
)
def test_a_deleted_pod_goes_when_its_kubelet_lets_it(stop_takes, force, last):
    result = run(make.pod("p", stop_takes=stop_takes), steps=[step(5, delete="pod/p", force=force)])
    assert result.phases("pod", "p")[-1] == last
    assert len(result.groups) == (last[0] != "Gone")


def test_a_pod_is_killed_at_its_deadline():
    result = run(make.pod("p", run_for=9, activeDeadlineSeconds=4), make.pod("q", run_for=3, activeDeadlineSeconds=4))
    assert [result.phases("pod", name)[-1] for name in "pq"] == [("Failed", 4), ("Succeeded", 3)]


def test_a_namespace_takes_its_objects_with_it():
    documents = make.manifest("v1", "Namespace", "x"), make.job("a", metadata={"namespace": "x"}), make.pod("p")
    assert set(run(*documents, steps=[step(5, delete="namespace/x")]).pods) == {"p"}


def test_a_deleted_pods_run_time_does_not_keep_the_run_going():
    result = run(make.pod("p", run_for=3600), steps=[step(5, delete="pod/p")], until=None)
    assert result.played.simulation.outcome.at < 10_000


def test_a_plain_pod_gets_its_group_once_its_queue_exists():
    pod = make.pod("p", annotations={"scheduling.volcano.sh/queue-name": "q", "volcano.sh/preemptable": "true"})
    result = run(pod, make.queue("q", at=4))
    assert result.at(3).why("pod/p")["admission-queue-missing"]["queue"] == "queue/q"
    assert (result["pod/p"].state, result.groups[0].data["queue"]) == ("Running", "q")
    assert result.state.manifest(result.groups[0])["metadata"]["annotations"] == {"volcano.sh/preemptable": "true"}


def test_closing_a_queue_closes_its_children_and_opening_it_reopens_only_those():
    queues = make.queue("org"), *(make.queue(name, parent="org") for name in ("busy", "idle", "shut"))
    steps = [to_queue(3, "CloseQueue", "shut"), to_queue(4, "CloseQueue", "org"), to_queue(5, "OpenQueue", "idle")]
    result = run(*queues, make.job("j", queue="busy", run_for=8), steps=[*steps, to_queue(15, "OpenQueue", "org")])
    states = [[result.at(t)[f"queue/{name}"].state for name in ("org", "busy", "idle", "shut")] for t in (6, 12, 16)]
    assert states == [["Closed", "Closing", "Closed", "Closed"], ["Closed"] * 4, ["Open", "Open", "Open", "Closed"]]


@pytest.mark.parametrize(
    ("skipped", "message"),
    [
        (step(9, delete="pod/absent"), "The step at 9s did nothing: pod/default/absent does not exist."),
        (step(9, exit="pod/p", code=1), "The step at 9s did nothing: pod/default/p has already ended."),
    ],
)
def test_a_step_that_cannot_be_taken_is_a_warning_with_its_line(skipped, message):
    warning = run(make.pod("p", run_for=1), steps=[skipped]).warnings[-1]
    assert (warning.message, warning.origin.line) == (message, 4)
