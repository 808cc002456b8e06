"""`snapshot` against a real kubectl, kube-apiserver and etcd from the PATH, all on loopback."""

import json
import shutil
import socket
import subprocess
import time

import pytest

from playground.cli import main
from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from tests.support import objects as make

USERS = ("admin", "reader", "nobody")
RBAC = "rbac.authorization.k8s.io"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def kubeconfig(port):
    server = {"server": f"https://127.0.0.1:{port}", "insecure-skip-tls-verify": True}
    return {
        "clusters": [{"name": "test", "cluster": server}],
        "users": [{"name": user, "user": {"token": user}} for user in USERS],
        "contexts": [{"name": user, "context": {"cluster": "test", "user": user}} for user in USERS],
        "current-context": "nobody",
    }


def kubectl(*arguments, documents=(), check=True):
    listed = json.dumps({"apiVersion": "v1", "kind": "List", "items": documents})
    result = subprocess.run(["kubectl", "--context=admin", *arguments], input=listed, text=True, capture_output=True)
    assert result.returncode == 0 or not check, result.stderr
    return result.returncode == 0


def definition(kind):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {
        "group": kind.group,
        "scope": "Namespaced" if kind.namespaced else "Cluster",
        "names": {"kind": kind.api_kind, "plural": kind.plural},
        "versions": [{"name": kind.api_version.partition("/")[2], "served": True, "storage": True, "schema": schema}],
    }
    return make.manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", kind.resource, spec=spec)


def contents():
    scheduler = make.template(labels={"app": "scheduler"}, volumes=[{"name": "conf", "configMap": {"name": "ours"}}])
    scheduler["spec"]["containers"][0]["image"] = "docker.io/volcanosh/vc-scheduler:v1.12.1"
    del scheduler["spec"]["restartPolicy"]
    deployment = {"replicas": 0, "selector": {"matchLabels": {"app": "scheduler"}}, "template": scheduler}
    holder = make.pod("holder", cpu=6, nodeName="a")
    holder["spec"]["containers"][0] |= {"env": [{"name": "A", "value": "hunter2"}], "args": ["hunter2"]}
    about = {"apiVersion": "v1", "kind": "Pod", "namespace": "default", "name": "stuck"}
    readable = [kind.plural for kind in KINDS.values() if kind.name != "resourcequota"]
    role = {"apiGroup": RBAC, "kind": "ClusterRole", "name": "reader"}
    return [
        make.manifest(
            f"{RBAC}/v1",
            "ClusterRole",
            "reader",
            rules=[{"apiGroups": ["*"], "resources": readable, "verbs": ["list"]}],
        ),
        make.manifest(
            f"{RBAC}/v1", "ClusterRoleBinding", "reader", roleRef=role, subjects=[{"kind": "User", "name": "reader"}]
        ),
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
def cluster(tmp_path_factory):
    absent = [program for program in ("etcd", "kube-apiserver", "kubectl", "openssl") if not shutil.which(program)]
    assert not absent, f"not on the PATH: {absent}; conda-forge has etcd, kubernetes-server and kubernetes-client"
    folder, port = tmp_path_factory.mktemp("cluster"), free_port()
    store, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    (folder / "tokens.csv").write_text("admin,admin,0,system:masters\nreader,reader,1\nnobody,nobody,2\n")
    (folder / "kubeconfig").write_text(json.dumps(kubeconfig(port)))
    subprocess.run(["openssl", "genrsa", "-out", folder / "key", "2048"], check=True, capture_output=True)
    commands = [
        f"""etcd --listen-client-urls={store} --advertise-client-urls={store} --listen-peer-urls={peer}
        --initial-advertise-peer-urls={peer} --initial-cluster=default={peer}""",
        f"""kube-apiserver --etcd-servers={store} --bind-address=127.0.0.1 --advertise-address=127.0.0.1
        --secure-port={port} --cert-dir=certificates --endpoint-reconciler-type=none --token-auth-file=tokens.csv
        --authorization-mode=RBAC --service-account-key-file=key --service-account-signing-key-file=key
        --service-account-issuer=test --service-cluster-ip-range=10.96.0.0/24 --watch-cache=false
        --disable-admission-plugins=ServiceAccount,TaintNodesByCondition""",
    ]
    with (folder / "log").open("w") as log, pytest.MonkeyPatch.context() as patch:
        patch.setenv("KUBECONFIG", str(folder / "kubeconfig"))
        patch.setenv("KUBECACHEDIR", str(folder / "cache"))
        servers = [subprocess.Popen(command.split(), cwd=folder, stdout=log, stderr=log) for command in commands]
        try:
            deadline = time.monotonic() + 120
            while not kubectl("get", "namespace", "default", check=False) or not kubectl(
                "get", "--raw=/readyz", check=False
            ):
                assert time.monotonic() < deadline and servers[1].poll() is None, (folder / "log").read_text()[-3000:]
                time.sleep(0.5)
            kubectl("create", "-f", "-", documents=[definition(KINDS[name]) for name in ("queue", "podgroup")])
            kubectl("wait", "--for=condition=Established", "crd", "--all")
            kubectl("apply", "-f", "-", documents=contents())
            yield
        finally:
            for server in servers:
                server.kill()
                server.wait()


def test_a_user_who_may_only_list_gets_a_scenario_that_explains_the_stuck_pod(capsys):
    assert main(["snapshot", "--context", "reader"]) == 0
    printed = capsys.readouterr()
    assert "hunter2" not in printed.out
    assert "warning: resourcequotas are left out" in printed.err
    scenario = load([SourceFile("snapshot.yaml", printed.out)])
    assert scenario.settings.volcano == "v1.12.1"
    assert {"configmap/default/ours", "event/default/stuck.1", "queue/team"} <= {m.ref for m in scenario.manifests}
    pods = simulate(scenario).state().records["pod"]
    assert {name: pod.data.get("node") for name, pod in pods.items()} == {"default/holder": "a", "default/stuck": None}


@pytest.mark.parametrize(("options", "cause"), [([], "cannot list nodes"), (["--context=typo"], "typo")])
def test_kubectls_own_complaint_is_passed_on(options, cause, capsys):
    assert main(["snapshot", *options]) == 2
    printed = capsys.readouterr()
    assert (printed.out, cause in printed.err) == ("", True)


def test_without_kubectl(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["snapshot"]) == 2
    assert "kubectl is not on the PATH" in capsys.readouterr().err
