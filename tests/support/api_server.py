"""A real kubectl, kube-apiserver and etcd from the PATH, all on loopback. No controller runs."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

from scheduler_core.manifests.kinds import KINDS, Kind
from tests.support import objects as make

USERS = ("admin", "reader", "nobody")
COMMAND = Kind("command", "bus.volcano.sh/v1alpha1", "Command")
CUSTOM_KINDS = (KINDS["queue"], KINDS["podgroup"], KINDS["vcjob"], COMMAND)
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
    return result


def definition(kind):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {
        "group": kind.group,
        "scope": "Namespaced" if kind.namespaced else "Cluster",
        "names": {"kind": kind.api_kind, "plural": kind.plural},
        "versions": [{"name": kind.api_version.partition("/")[2], "served": True, "storage": True, "schema": schema}],
    }
    return make.manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", kind.resource, spec=spec)


def reader_role():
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
    ]


@contextmanager
def serving(folder):
    """Gives its kubeconfig, which is also that of the environment."""
    absent = [program for program in ("etcd", "kube-apiserver", "kubectl", "openssl") if not shutil.which(program)]
    assert not absent, f"not on the PATH: {absent}; conda-forge has etcd, kubernetes-server and kubernetes-client"
    port = free_port()
    store, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    (folder / "tokens.csv").write_text("admin,admin,0,system:masters\nreader,reader,1\nnobody,nobody,2\n")
    (folder / "etcd-url").write_text(store)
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
            while any(kubectl("get", what, check=False).returncode for what in ("namespace/default", "--raw=/readyz")):
                assert time.monotonic() < deadline and servers[1].poll() is None, (folder / "log").read_text()[-3000:]
                time.sleep(0.5)
            kubectl("create", "-f", "-", documents=[*map(definition, CUSTOM_KINDS), *reader_role()])
            kubectl("wait", "--for=condition=Established", "crd", "--all")
            yield folder / "kubeconfig"
        finally:
            for server in servers:
                server.kill()
                server.wait()


@contextmanager
def holding(documents):
    """Leaves the server as it was, for the next test."""
    try:
        kubectl("create", "-f", "-", documents=documents)
        yield
    finally:
        remove(documents)


def remove(documents):
    kubectl(
        "delete", "--force", "--grace-period=0", "--wait=false", "--ignore-not-found", "-f", "-", documents=documents
    )
