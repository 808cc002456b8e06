"""The script is run by a real shell, against a kind and a kubectl that only note their arguments."""

import json
import re
from fnmatch import fnmatch
from pathlib import Path

import pytest
import yaml

from playground.cli import main
from scheduler_core.analysis.reports.export import export
from tests.support.answers import dumped, scenario_of
from tests.support.objects import conf, job, manifest, node, pod, podgroup, queue, steps, template
from tests.support.shell import Shell
from tests.support.workloads import daemon_set

AWKWARD = 'it\'s $(touch made) `touch made`; "x"\n%s'


@pytest.fixture
def shell(tmp_path):
    """In the folder of a snapshot's export."""
    shell = Shell(tmp_path)
    snapshot = str(Path(__file__).parent / "harm/snapshot.yaml")
    assert main(["export", "-f", snapshot, "--assume", "unsimulated-usage", "--to", str(shell.folder)]) == 0
    return shell


def documents(files):
    return [one for name in sorted(files) if name.startswith("manifests/") for one in yaml.safe_load_all(files[name])]


def test_a_daemon_set_is_kept_off_the_one_real_node():
    made, agent = documents(export(scenario_of(node("a"), daemon_set())))
    assert agent["spec"]["template"]["spec"]["nodeSelector"] == {"kwok.x-k8s.io/node": "fake"}
    assert made["metadata"]["labels"]["kwok.x-k8s.io/node"] == "fake"


def test_nodes_become_kwok_nodes_and_copies_plain_objects():
    files = export(scenario_of(node("a"), pod("p", at=2, count=2, run_for=5, namespace="ml")))
    made, *pods, namespace = documents(files)
    assert made["metadata"]["annotations"] == {"kwok.x-k8s.io/node": "fake"}
    assert made["metadata"]["labels"]["kubernetes.io/hostname"] == "a"
    assert made["status"]["allocatable"]["pods"] == "110"
    assert [(one["metadata"]["name"], one["metadata"]["annotations"]) for one in pods] == [
        (name, {"playground/run-for": "5s"}) for name in ("p-0", "p-1")
    ]
    assert namespace["metadata"] == {"name": "ml"}


def test_the_script_takes_each_step_in_order(shell):
    script = steps(
        {"at": "3s", "patch": "node/a", "with": {"metadata": {"labels": {"note": AWKWARD}}}},
        {"at": "4s", "command": "AbortJob", "target": "vcjob/x"},
        {"at": "5s", "delete": "pod/x-w-0", "force": True},
    )
    files = export(scenario_of(conf(), node("a"), queue("q"), job("x", at=1), script))
    (shell.folder / "run.sh").write_text(files["run.sh"])
    assert shell.run("sh run.sh setup")[0] == 0
    code, _, calls = shell.run("sh run.sh play")
    verbs = ["cordon", "patch", "apply", "wait", "apply", "patch", "get", "create", "delete", "get"]
    assert (code, [call.words[3] for call in calls]) == (0, verbs)
    assert json.loads(calls[5].words[-1]) == {"metadata": {"labels": {"note": AWKWARD}}}
    assert json.loads(calls[7].input)["action"] == "AbortJob"
    assert not (shell.folder / "made").exists()


def readme_commands(shell):
    return "".join(re.findall(r"```sh\n(.*?)```", (shell.folder / "README.md").read_text(), re.DOTALL))


def test_the_readme_reaches_only_the_cluster_that_it_creates(shell):
    code, _, (created, *later) = shell.run(readme_commands(shell), KUBECONFIG="production")
    name, kubeconfig = created.words[4], str(shell.folder / "kubeconfig")
    assert (code, created.words) == (0, ["kind", "create", "cluster", "--name", name, "--kubeconfig", kubeconfig])
    assert {tuple(call.words[:3]) for call in later} == {
        ("kubectl", f"--kubeconfig={kubeconfig}", f"--context=kind-{name}")
    }
    _, _, [deleted] = shell.run("sh run.sh delete")
    assert deleted.words[:5] == ["kind", "delete", "cluster", "--name", name]
    assert shell.run("sh run.sh")[0] == 0


@pytest.mark.parametrize(
    "failing", ["kind create*", "*volcano-development.yaml", "*rollout*", "*cordon*", "*configmaps*", "*manifests/*"]
)
def test_it_stops_at_the_first_error(failing, shell):
    code, _, calls = shell.run(readme_commands(shell), FAILING=failing)
    assert code != 0
    assert [call for call in calls if fnmatch(" ".join(call.words), failing)] == calls[-1:]


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ("true", "prod"),
        ("true", "play"),
        ("true", "delete"),
        ("sh run.sh setup", "prod"),
        ("sh run.sh setup", "play prod"),
        ("echo prod >kubeconfig", ""),
        ("ln -s ../elsewhere kubeconfig", ""),
        ("sh run.sh setup; echo prod >kubeconfig", "play"),
        ("echo prod >kubeconfig; echo prod $(cksum <kubeconfig) >cluster", "play"),
    ],
)
def test_it_refuses_any_cluster_that_it_did_not_set_up(before, words, shell):
    assert shell.run(before)[0] == 0
    code, complaint, calls = shell.run(f"sh run.sh {words}")
    assert (code, "no replay cluster" in complaint, calls) == (2, True, [])


def test_a_snapshots_scheduler_is_left_out(shell):
    written = "".join(path.read_text() for path in (shell.folder / "manifests").iterdir())
    assert "name: infer" in written
    assert "volcano-scheduler" not in written


@pytest.mark.parametrize(
    ("namespace", "name", "image"),
    [("batch", "ours", "volcanosh/vc-scheduler:v1.15.1"), ("volcano-system", "volcano-admission", "mirror/webhooks")],
)
def test_volcanos_components_are_left_out_with_all_that_they_own(namespace, name, image):
    spec = {"selector": {"matchLabels": {"a": "b"}}, "template": template(labels={"a": "b"})}
    spec["template"]["spec"]["containers"][0]["image"] = image
    going = dumped(pod("old-1", namespace=namespace, nodeName="a"), owner=("apps/v1", "ReplicaSet", "old"))
    going["metadata"]["deletionTimestamp"] = "2026-03-01T11:00:00Z"
    files = export(
        scenario_of(
            dumped(node("a")),
            dumped(manifest("apps/v1", "Deployment", name, namespace=namespace, spec=spec)),
            dumped(
                manifest("apps/v1", "ReplicaSet", "old", namespace=namespace), owner=("apps/v1", "Deployment", name)
            ),
            going,
            steps({"at": "1s", "delete": f"deployment/{namespace}/{name}"}),
        )
    )
    assert [one["kind"] for one in documents(files)] == ["Node"]
    assert "kubectl delete" not in files["run.sh"]


def test_secrets_are_left_out():
    secretive = pod("p")
    secretive["spec"]["containers"][0]["env"] = [{"name": "KEY", "value": "hunter2"}]
    [made] = documents(export(scenario_of(secretive)))
    assert "env" not in made["spec"]["containers"][0]


def test_no_blank_is_written_to_the_replay_cluster(shell):
    [patch] = [call.words[-1] for call in shell.run("sh run.sh")[2] if "configmaps" in call.words]
    assert list(yaml.safe_load(json.loads(patch)["data"]["volcano-scheduler.conf"])) == ["actions", "tiers"]
    assert not any("command" in path.read_text() for path in (shell.folder / "manifests").iterdir())


def test_a_dumps_jobs_are_resubmitted():
    owner = ("batch.volcano.sh/v1alpha1", "Job", "x")
    dump = [
        dumped(node("a")),
        dumped(job("x")),
        dumped(podgroup("x-1"), owner=owner),
        dumped(pod("x-w-0"), owner=owner),
    ]
    ended = dumped(pod("done", nodeName="a"), status={"phase": "Succeeded"})
    files = export(scenario_of(*dump, ended))
    assert [(one["kind"], "uid" in one["metadata"]) for one in documents(files)] == [("Node", False), ("Job", False)]
    assert "are resubmitted" in files["README.md"]
