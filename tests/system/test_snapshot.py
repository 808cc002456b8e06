"""`snapshot` against a real kubectl, kube-apiserver and etcd from the PATH, all on loopback."""

import pytest

from playground.cli import main
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.why import explain
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.api_server import holding, kubectl
from tests.support.outcome import as_file
from tests.support.storage import ZONE, claim, mounts, storage_class, volume


def contents():
    scheduler = make.template(labels={"app": "scheduler"}, volumes=[{"name": "conf", "configMap": {"name": "ours"}}])
    scheduler["spec"]["containers"][0]["image"] = "docker.io/volcanosh/vc-scheduler:v1.12.1"
    del scheduler["spec"]["restartPolicy"]
    deployment = {"replicas": 1, "selector": {"matchLabels": {"app": "scheduler"}}, "template": scheduler}
    holder = make.pod("holder", cpu=6, nodeName="a")
    holder["spec"]["containers"][0] |= {"env": [{"name": "A", "value": "hunter2"}], "args": ["hunter2"]}
    about = {"apiVersion": "v1", "kind": "Pod", "namespace": "default", "name": "stuck"}
    return [
        make.manifest("apps/v1", "Deployment", "scheduler", spec=deployment),
        make.conf("enqueue, allocate") | {"metadata": {"name": "ours"}},
        make.manifest("v1", "Secret", "password", stringData={"a": "hunter2"}),
        make.manifest("v1", "Event", "stuck.1", involvedObject=about, reason="FailedScheduling", message="no room"),
        make.node("a", cpu=8),
        make.queue("team", weight=1),
        make.podgroup("gang", queue="team"),
        make.pod("stuck", group="gang", cpu=4),
        holder,
    ]


@pytest.fixture(scope="module", autouse=True)
def cluster(api_server):
    with holding(contents()):
        yield


def test_a_user_who_may_only_list_gets_a_scenario_that_explains_the_stuck_pod(capsys):
    assert main(["snapshot", "--context", "reader"]) == 0
    printed = capsys.readouterr()
    assert "hunter2" not in printed.out
    assert "warning: resourcequotas are left out" in printed.err
    scenario = load([SourceFile("snapshot.yaml", printed.out)])
    assert "resourcequota" in scenario.unlisted_kinds
    assert (scenario.settings.volcano, scenario.context) == ("v1.12.1", "reader")
    assert {"configmap/default/ours", "event/default/stuck.1", "queue/team"} <= {m.ref for m in scenario.manifests}
    pods = simulate(scenario).state().records["pod"]
    assert {name: pod.data.get("node") for name, pod in pods.items() if "scheduler" not in name} == {
        "default/holder": "a",
        "default/stuck": None,
    }


def test_it_takes_claims_volumes_and_classes(capsys):
    held = [volume("disk", zone="b", nfs={"server": "hunter2", "path": "/"}), claim("data", "s", volumeName="disk")]
    with holding([storage_class("s"), *held]):
        for name in ("pv/disk", "pvc/data"):  # no controller runs, to bind them or to let them go
            kubectl("patch", name, "--type=merge", "-p", '{"metadata": {"finalizers": null}}')
            kubectl("patch", name, "--subresource=status", "--type=merge", "-p", '{"status": {"phase": "Bound"}}')
        assert main(["snapshot", "--context", "reader"]) == 0
    text = capsys.readouterr().out
    assert "hunter2" not in text
    files = [
        SourceFile("snapshot.yaml", text),
        as_file([make.pod("new", schedulerName="default-scheduler", volumes=mounts("data"))]),
    ]
    answer = explain(simulate(load(files, Settings(assume=("snapshot-gap",)))).state(), "pod/default/new").answers[0]
    assert f"claim data, whose volume disk needs {ZONE} In (b)" in answer.text


def test_the_current_context_of_the_kubeconfig_given_is_named(api_server, tmp_path, capsys):
    other = tmp_path / "kubeconfig"
    other.write_text(api_server.read_text().replace('"current-context": "nobody"', '"current-context": "reader"'))
    assert main(["snapshot", "--kubeconfig", str(other)]) == 0
    printed = capsys.readouterr()
    assert load([SourceFile("snapshot.yaml", printed.out)]).context == "reader"
    assert (f"KUBECONFIG={other}" in printed.err, str(other) in printed.out) == (True, False)


@pytest.mark.parametrize(("options", "cause"), [([], "cannot list nodes"), (["--context=typo"], "typo")])
def test_kubectls_own_complaint_is_passed_on(options, cause, capfd):
    assert main(["snapshot", *options]) == 2
    printed = capfd.readouterr()
    assert (printed.out, cause in printed.err) == ("", True)


def test_a_kustomization_is_built(tmp_path, capsys):
    (tmp_path / "kustomization.yaml").write_text("resources: [queue.yaml]\nnamePrefix: built-\n")
    (tmp_path / "queue.yaml").write_text(as_file([make.queue("team")]).text)
    assert main(["get", "queues", "-k", str(tmp_path)]) == 0
    assert "built-team" in capsys.readouterr().out


def test_without_kubectl(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["snapshot"]) == 2
    assert "kubectl is not on the PATH" in capsys.readouterr().err
