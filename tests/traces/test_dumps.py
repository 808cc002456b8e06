"""A dump's jobs are replayed from their timestamps."""

import gzip
import json
import os
import random

import pytest

from playground.cli import main
from scheduler_core.analysis.accuracy.running import check_replay
from scheduler_core.analysis.masking import mask_checked
from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model.problems import InputError
from scheduler_core.simulation.loading import load
from scheduler_core.traces.dumps.reading import import_dump, read_dump
from scheduler_core.traces.outcomes import real_outcomes
from tests.support import objects as make
from tests.support import operators
from tests.support.histories import KINDS, dump_of, fates, imported, loaded, named, replayed
from tests.support.outcome import as_file
from tests.support.runs import PATIENT, PREEMPTING, run_of
from tests.support.workloads import batch_job, daemon_set, replicated

NODE = make.node("n", cpu=16, gpu=8)
FIRST = make.job("first", gpu=8, run_for=30)


def date(seconds):
    return f"2026-01-01T00:{seconds // 60:02}:{seconds % 60:02}Z"


def reals(result):
    return {ref.rpartition("/")[2]: str(real) for ref, (_, real) in real_outcomes(loaded(result)).items()}


def said(result):
    return " ".join(note.message for note in result.notes)


def busy(seed):
    """Jobs of every sort that queue for a few nodes, and have all ended by the dump."""
    rng = random.Random(seed)
    taints = [{"key": "gpu", "effect": "NoSchedule"}]
    nodes = [
        make.node(f"n{i}", 32, gpu=8, labels={"type": "ab"[i % 2]}, at=40 * (i == 2), taints=taints) for i in range(3)
    ]
    queues = [make.queue(name, weight=rng.randint(1, 3)) for name in ("x", "y")]
    documents = [make.conf(), make.priority_class("high", 100), *nodes, *queues]
    for index, at in enumerate([0, *sorted(rng.sample(range(1, 45), 14))]):
        shape = {"gpu": rng.choice([1, 2, 4]), "run_for": rng.randint(5, 60), "tolerations": [{"operator": "Exists"}]}
        shape |= {"nodeSelector": {"type": rng.choice("ab")}} if rng.random() < 0.3 else {}
        shape["annotations"] = {"playground/start-takes": f"{rng.choice([0, 0, 3])}s"}
        shape["annotations"] |= {"playground/exit-code": "3"} if rng.random() < 0.15 else {}
        name, size, queue = f"j{index}", rng.randint(1, 2), rng.choice("xy")
        if rng.random() < 0.25:
            documents += [make.podgroup(name, size, at, queue=queue), make.pod(name, at, name, size, **shape)]
        else:
            documents.append(make.job(name, size, at, queue=queue, priority=rng.choice([None, "high"]), **shape))
    return documents


@pytest.mark.parametrize("seed", range(int(os.environ.get("PROPERTY_SEEDS", 6))))
def test_the_replay_of_a_simulation_is_that_simulation(seed):
    run = run_of(*busy(seed))
    result = imported(dump_of(run))
    assert fates(replayed(result)) == fates(run)


def test_from_get_to_the_proof_on_the_command_line(tmp_path, capsys):
    def output(*words):
        assert main([str(word) for word in words]) == 0
        return capsys.readouterr()

    (tmp_path / "busy.yaml").write_text(as_file(busy(0)).text)
    dump = output("get", ",".join(KINDS), "-A", "-f", tmp_path / "busy.yaml", "-o", "yaml").out
    (tmp_path / "dump.yaml.gz").write_bytes(gzip.compress(dump.replace("\n", "\r\n").encode("utf-16")))
    printed = output("import", tmp_path / "dump.yaml.gz", "--volcano", "v1.14")
    assert "jobs that were deleted before the dump are missing" in printed.err
    (tmp_path / "history.yaml").write_text(printed.out)
    report = json.loads(output("replay", "-f", tmp_path / "history.yaml", "--seeds", "1", "-o", "json").out)
    assert (report["overall"]["jobs"], report["overall"]["error"], report["jobs"]) == (15, 0, [])
    assert report["release"].startswith("v1.14")
    assert report["overall"]["mean"]["real"] > 5000


def ending(seconds):
    return {"annotations": {"playground/run-for": f"{seconds}s"}}


@pytest.mark.parametrize(
    "workload",
    [
        [make.pod("j", gpu=1, run_for=20)],
        [batch_job("j", {"parallelism": 2, "completions": 6}, gpu=1, run_for=20)],
        [make.job("j", tasks=[make.task("a", 2, gpu=1, run_for=20), make.task("b", run_for=5)])],
        [
            make.job(
                "j",
                tasks=[
                    make.task("ps", gpu=1),
                    make.task("w", run_for=20) | {"policies": [{"event": "TaskCompleted", "action": "CompleteJob"}]},
                ],
            )
        ],
        [
            operators.kubeflow(
                "PyTorchJob", {"Master": operators.role(gpu=1, run_for=20), "Worker": operators.role(2, run_for=15)}
            )
        ],
        [operators.kubeflow("TFJob", {"PS": operators.role(gpu=1), "Worker": operators.role(2, run_for=20)})],
        [
            operators.kubeflow(
                "MPIJob", {"Launcher": operators.role(run_for=20), "Worker": operators.role(2, gpu=1)}, "v2beta1"
            )
        ],
        [operators.spark(driver={"memory": "1g", "gpu": {"name": "nvidia.com/gpu", "quantity": 1}, **ending(20)})],
        [
            make.manifest(
                "ray.io/v1",
                "RayJob",
                "j",
                spec={"rayClusterSpec": operators.ray_cluster(), "submitterPodTemplate": make.template(run_for=20)},
            )
        ],
        [
            operators.runtime(numNodes=2),
            operators.trainer(
                "TrainJob",
                "j",
                runtimeRef={"name": "r"},
                podTemplateOverrides=[{"targetJobs": [{"name": "node"}], "metadata": ending(20)}],
            ),
        ],
        [replicated("Deployment", "j", gpu=1)],
        [replicated("StatefulSet", "j", gpu=1)],
        [operators.leader_workers()],
        [
            make.podgroup("j", 2),
            batch_job("b", {"parallelism": 2}, gpu=1, run_for=20, annotations={"scheduling.k8s.io/group-name": "j"}),
        ],
    ],
    ids=lambda workload: workload[-1]["kind"],
)
def test_each_kind_keeps_its_manifest_its_wait_and_its_run_time(workload):
    for one in workload[-1:] if workload[0]["kind"] != "PodGroup" else workload:
        one["metadata"].setdefault("annotations", {})["playground/at"] = "5s"
    run = run_of(PATIENT, NODE, make.job("first", cpu=16, gpu=8, run_for=30), *workload, until=200_000)
    result = imported(dump_of(run))
    assert fates(replayed(result)) == fates(run)
    assert fates(run)["j"][1] == 26
    assert check_replay(loaded(result), 1)["overall"]["mean"] == {
        "real": 13_500,
        "simulated": dict.fromkeys(("least", "mean", "most"), 13_500),
    }


def test_pods_whose_owner_is_not_dumped_are_a_gang_that_replaces_them():
    worker = operators.role(2, gpu=4, run_for=20)
    run = run_of(PATIENT, NODE, FIRST, operators.kubeflow("PyTorchJob", {"Worker": worker}))
    result = imported([one for one in dump_of(run) if one["kind"] != "PyTorchJob"])
    assumed = load([SourceFile("history.yaml", result.text)], Settings(assume=("not-read",)))
    assert fates(simulate(assumed))["j"] == fates(run)["j"]
    assert "lacks the owner of the pods of 1 job (pytorchjob)" in said(result)


def test_other_schedulers_pods_and_daemons_take_their_room():
    web = replicated("Deployment", replicas=1, cpu=4, schedulerName="default-scheduler")
    jobs = [make.job(name, at=at, cpu=5, run_for=20) for name, at in (("a", 2), ("b", 3))]
    run = run_of(PATIENT, NODE, daemon_set(cpu=4), web, *jobs)
    for lacking in "", "DaemonSet":
        result = imported([one for one in dump_of(run) if one["kind"] != lacking])
        assert fates(replayed(result)) == {"a": ("Completed", 1, 21), "b": ("Completed", 20, 40)}


def test_the_work_that_an_eviction_undid_is_neither_run_time_nor_a_first_wait():
    urgent = make.job("urgent", at=20, gpu=4, priority="high", run_for=10, priorityClassName="high")
    run = run_of(PREEMPTING, make.priority_class("high", 9), NODE, make.job("long", 2, gpu=4, run_for=60), urgent)
    result = imported(dump_of(run))
    assert reals(result)["long"] == "Completed started=1s until=1m32s evictions=1 latest-start"
    assert fates(replayed(result)) == fates(run)


def test_a_job_whose_only_pod_was_evicted_is_measured_alike_on_both_sides():
    urgent = make.job("urgent", at=20, gpu=8, priority="high", run_for=10, priorityClassName="high")
    run = run_of(PREEMPTING, make.priority_class("high", 9), NODE, make.job("long", gpu=8, run_for=60), urgent)
    report = check_replay(loaded(imported(dump_of(run))), 1)
    assert (report["overall"]["mean"]["real"], report["overall"]["error"]) == (17_000, 0)
    assert "only the pods that a job had last" in report["notes"][0]


def aborted(job, *phases):
    conditions = [{"status": phase, "lastTransitionTime": date(at)} for phase, at in phases]
    job["status"] = {
        "conditions": conditions,
        "state": {"phase": phases[-1][0], "lastTransitionTime": date(phases[-1][1])},
    }


def test_a_job_that_was_aborted_ran_only_if_volcano_says_so():
    names = ("ran", "waited")
    steps = make.steps(*({"at": "50s", "command": "AbortJob", "target": f"vcjob/{name}"} for name in names))
    objects = dump_of(
        run_of(PATIENT, NODE, FIRST, make.job("ran", 2, 5, gpu=4), make.job("waited", at=6, gpu=8), steps)
    )
    aborted(named(objects, "Job", "ran"), ("Pending", 31), ("Running", 31), ("Aborting", 50), ("Aborted", 50))
    aborted(named(objects, "Job", "waited"), ("Pending", 7), ("Aborted", 45))
    result = imported(objects)
    assert reals(result)["ran"] == "Cancelled started=26s until=45s"
    assert fates(replayed(result)) == {
        "first": ("Completed", 1, 31),
        "ran": ("Completed", 26, 45),
        "waited": ("Deleted", None, 39),
    }


def test_a_gangs_running_condition_is_not_taken_for_its_start():
    """Volcano stamps it anew when the first pod ends."""
    objects = dump_of(run_of(PATIENT, NODE, FIRST, make.job("gang", 2, 5, gpu=4, run_for=40)))
    aborted(named(objects, "Job", "gang"), ("Pending", 6), ("Running", 70), ("Completed", 71))
    result = imported([one for one in objects if not one["metadata"]["name"].startswith("gang-")])
    assert reals(result)["gang"] == "Completed until=1m6s assumed-run-time unknown-start"
    assert check_replay(loaded(result), 1)["overall"]["jobs"] == 1


def test_a_failed_job_fails_once_and_its_tries_are_no_wait():
    failing = {"run_for": 10, "annotations": {"playground/exit-code": "7"}}
    policies = {"policies": [{"event": "*", "action": "RestartJob"}]}
    objects = dump_of(run_of(PATIENT, NODE, make.job("j", **failing), batch_job("b", {"backoffLimit": 1}, **failing)))
    named(objects, "Job", "j")["spec"] |= policies
    assert fates(replayed(imported(objects))) == {"j": ("Failed", 1, 11), "b": ("Failed", 0, 30)}
    named(objects, "Job", "j")["status"]["retryCount"] = 2
    assert "j" not in reals(imported(objects))


def test_what_had_not_ended_runs_as_the_finished_jobs_did_or_as_the_user_says():
    jobs = [make.job("short", run_for=5), FIRST, make.job("running", at=25, gpu=8), make.job("waiting", at=26, gpu=8)]
    objects = dump_of(run_of(PATIENT, NODE, *jobs, until=41_000))
    assert reals(imported(objects))["waiting"] == "Waiting until=15s assumed-run-time"
    assert fates(replayed(imported(objects)))["running"] == ("Completed", 6, 36)
    assert fates(replayed(imported(objects, assume_run_for=60_000)))["running"] == ("Completed", 6, 76)


def test_a_node_takes_jobs_from_its_joining_to_its_cordon():
    nodes = [NODE, make.node("late", gpu=8, at=10)]
    jobs = [
        make.job("first", gpu=8, run_for=60),
        make.job("b", at=2, gpu=8, run_for=5),
        make.job("c", at=30, gpu=8, run_for=5),
    ]
    run = run_of(PATIENT, *nodes, *jobs, make.steps({"at": "20s", "cordon": "node/late"}))
    assert fates(replayed(imported(dump_of(run)))) == fates(run)
    assert (fates(run)["b"][1], fates(run)["c"][1]) == (8, 31)
    assert "1 job ran on nodes that have since gone" in said(
        imported([one for one in dump_of(run) if one["metadata"]["name"] != "late"])
    )


def test_no_secret_and_nothing_unread_is_left():
    objects = dump_of(run_of(PATIENT, NODE, FIRST, make.pod("bare", run_for=3)))
    for spec in (
        named(objects, "Pod", "bare")["spec"],
        named(objects, "Job", "first")["spec"]["tasks"][0]["template"]["spec"],
    ):
        spec["containers"][0] |= {"env": [{"name": "TOKEN", "value": "hunter2"}], "args": ["--key=hunter2"]}
        claim = {"name": "data", "persistentVolumeClaim": {"claimName": "gone"}}
        spec |= {"volumes": [{"name": "v", "secret": {"secretName": "hunter2"}}, claim], "fieldOfNextYear": True}
    for one in objects:
        one["metadata"].setdefault("annotations", {})["kubectl.kubernetes.io/last-applied-configuration"] = "hunter2"
    named(objects, "ConfigMap", "volcano-scheduler-configmap")["data"]["volcano-scheduler.conf"] += "# hunter2\n"
    result = imported([*objects, make.manifest("v1", "Secret", "s", stringData={"key": "hunter2"})])
    assert "hunter2" not in result.text + said(result)
    assert "lacks the claims default/gone" in said(result)
    assert {state for state, _, _ in fates(replayed(result)).values()} == {"Completed"}


def test_the_release_the_flags_and_the_gaps_of_the_cluster_carry_over():
    objects = dump_of(run_of(PATIENT, NODE, FIRST))
    scheduler = make.pod("scheduler", schedulerName="default-scheduler", nodeName="n")
    scheduler["metadata"] |= {"uid": "1", "creationTimestamp": date(0)}
    scheduler["spec"]["containers"][0] |= {"image": "volcanosh/vc-scheduler:v1.12.2", "args": ["--schedule-period=5s"]}
    gap = {"apiVersion": "playground/v1", "kind": "NotRead", "spec": {"reason": "Unlisted", "name": "resourcequotas"}}
    scenario = loaded(imported([*objects, scheduler, gap]))
    assert (scenario.settings.volcano, scenario.flags.period) == ("v1.12.2", 5000)
    assert list(check_replay(scenario, 1)["undetermined"]) == ["vcjob/default/first"]


@pytest.mark.parametrize(("lacking", "message"), [("Pod", "no pods of a cluster"), ("Node", "no nodes of a cluster")])
def test_a_dump_that_cannot_show_a_history_is_refused(lacking, message):
    with pytest.raises(InputError, match=message):
        imported([one for one in dump_of(run_of(PATIENT, NODE, FIRST)) if one["kind"] != lacking])


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("dump.yaml.gz", gzip.compress(b"kind: List\n" * 99)[:-12], "cannot be unpacked"),
        ("dump.yaml.gz", b"apiVersion: v1\n", "cannot be unpacked"),
        ("dump.yaml", gzip.compress(b"apiVersion: v1\n"), "is packed with gzip"),
        ("dump.yaml.gz", gzip.compress(b" " * 2000), "the limit is 1,000 (PLAYGROUND_MAX_INPUT_BYTES)"),
    ],
    ids=["cut short", "not packed", "misnamed", "too large"],
)
def test_a_bad_archive_is_named(tmp_path, capsys, monkeypatch, name, data, message):
    monkeypatch.setenv("PLAYGROUND_MAX_INPUT_BYTES", "1000")
    (tmp_path / name).write_bytes(data)
    assert main(["import", str(tmp_path / name)]) == 2
    assert message in capsys.readouterr().err


def test_a_yaml_list_whose_pods_are_thinned_gives_what_json_does():
    objects = dump_of(run_of(*busy(1)))
    for pod in (one for one in objects if one["kind"] == "Pod"):
        pod["spec"]["containers"][0]["env"] = [{"name": "RANK", "value": pod["metadata"]["name"]}]
        pod["spec"]["volumes"] = [{"name": "token", "projected": {"sources": []}}]
    file = SourceFile("dump.yaml", dump_yaml({"apiVersion": "v1", "items": objects, "kind": "List"}))
    assert import_dump(file).text == imported(objects).text
    containers = [one.body["spec"]["containers"] for one in read_dump([file]).manifests if one.kind == "pod"]
    assert len({id(first["resources"]) for (first,) in containers}) == 3


def test_a_gang_that_was_placed_in_part_has_not_started():
    objects = dump_of(run_of(PATIENT, NODE, make.job("j", 2), until=9000))
    second = named(objects, "Pod", "j-w-1")
    second["status"] = {"phase": "Pending"}
    del second["spec"]["nodeName"]
    assert reals(imported(objects))["j"] == "Waiting until=9s assumed-run-time"


def test_a_pod_that_does_not_say_when_it_ended_ran_until_its_job_did():
    objects = dump_of(run_of(PATIENT, NODE, FIRST))
    named(objects, "Pod", "first-w-0")["status"] = {"phase": "Succeeded", "startTime": date(1)}
    assert fates(replayed(imported(objects))) == {"first": ("Completed", 1, 31)}


def test_a_long_history_is_compact_and_may_come_from_a_dump_past_the_usual_limit():
    objects = dump_of(run_of(PATIENT, NODE, make.job("j", run_for=5)))
    own = json.dumps([one for one in objects if one["kind"] in ("Job", "Pod")])
    copies = [one for index in range(600) for one in json.loads(own.replace('"j', f'"j{index}'))]
    assert len(imported([*objects, *copies]).text) < 700 * 600
    assert Limits.for_a_dump({}).input_bytes == 10 * Limits().input_bytes


def test_masking_keeps_what_really_happened():
    scenario = loaded(imported(dump_of(run_of(*busy(2)))))
    masked = load(mask_checked(scenario.files, Settings()).files)
    assert check_replay(masked, 1)["overall"] == check_replay(scenario, 1)["overall"]


def test_pods_without_the_list_of_their_jobs_do_not_tell_the_waits():
    objects = dump_of(run_of(PATIENT, NODE, FIRST, make.job("second", gpu=8, run_for=30)))
    pods_alone = check_replay(loaded(imported([one for one in objects if one["kind"] != "Job"])), 1)
    assert (pods_alone["overall"], len(pods_alone["undetermined"])) == (None, 2)
    assert "kubectl get jobs.batch.volcano.sh" in pods_alone["notes"][0]
    objects.remove(named(objects, "Job", "first"))
    assert check_replay(loaded(imported(objects)), 1)["undetermined"] == {}


def test_the_proof_repeats_what_the_import_warned_of():
    objects = [one for one in dump_of(run_of(NODE, FIRST)) if one["kind"] != "ConfigMap"]
    named(objects, "Job", "first")["spec"]["ttlSecondsAfterFinished"] = 600
    expiring, unconfigured = check_replay(loaded(imported(objects)), 1)["notes"]
    assert ("ttlSecondsAfterFinished" in expiring, "no scheduler ConfigMap" in unconfigured) == (True, True)
