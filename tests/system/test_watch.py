"""`watch` against a real kube-apiserver, as the service account of the manifest that we ship."""

import json
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
import yaml

from playground.cli import main
from playground.cli.dispatch import command_parser
from playground.cli.kubectl import Kubectl
from playground.cli.watching.cluster import FOLLOWED, Cluster
from playground.cli.watching.journal import Journal
from scheduler_core.model.real import Real
from scheduler_core.traces.watched import lines
from scheduler_core.traces.watched.files import Files
from tests.support import objects as make
from tests.support.api_server import holding, kubeconfig, kubectl, remove
from tests.support.imported import Imported
from tests.support.processes import Program, eventually

ROOT = Path(__file__).parents[2]
MANIFEST = list(yaml.safe_load_all((ROOT / "deploy/watch.yaml").read_text()))
SECRET = "hunter2"


def shipped(*kinds):
    return [one for one in MANIFEST if one["kind"] in kinds]


class Link:
    """Passes connections on to the API server, until it is cut."""

    def __init__(self, port):
        self._listener, self._upstream = socket.create_server(("127.0.0.1", 0)), ("127.0.0.1", port)
        self.port, self.is_up, self._open = self._listener.getsockname()[1], True, []
        self._lock = threading.Lock()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        with self._lock:
            self.is_up = False
            for end in self._open:
                self._close(end)

    def close(self):
        self.cut()
        self._close(self._listener)
        for end in self._listener, *self._open:
            end.close()

    def _accept(self):
        with suppress(OSError):
            while client := self._listener.accept()[0]:
                with self._lock:
                    self._connect(client) if self.is_up else client.close()

    def _connect(self, client):
        ends = [client, socket.create_connection(self._upstream)]
        self._open += ends
        for pair in ends, ends[::-1]:
            threading.Thread(target=self._pass_on, args=pair, daemon=True).start()

    def _pass_on(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)
        self._close(target)

    def _close(self, end):
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


class Watch(Program):
    def __init__(self, folder, config):
        super().__init__(folder / "log")
        self.folder, self._config = folder / "history", config

    def launch(self):
        self.log.write_text("")
        program = "import sys; from playground.cli import main; sys.exit(main())"
        self.spawn([sys.executable, "-c", program, "watch", self.folder, f"--kubeconfig={self._config}"], cwd=ROOT)

    def answers(self):
        return "Z following" in self.log.read_text()

    def lines(self, kind=object, source=None):
        found = Files(list(self.folder.glob("*.gz")))
        return [one for one in found if isinstance(one, kind) and source in (None, getattr(one, "source", None))]

    def wait_for(self, kind, source, count=1):
        eventually(lambda: len(self.lines(kind, source)) >= count, f"{kind.__name__} of {source}", 90)


@pytest.fixture(scope="module")
def token(api_server):
    kubectl("apply", "-f", "-", documents=[*shipped("Namespace"), make.manifest("v1", "Namespace", "volcano-system")])
    with holding(shipped("ServiceAccount", "ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding")):
        yield kubectl("create", "token", "watch", "--namespace=volcano-playground").stdout.strip()


@pytest.fixture
def link(api_server):
    link = Link(httpx.URL(json.loads(api_server.read_text())["clusters"][0]["cluster"]["server"]).port)
    yield link
    link.close()


@pytest.fixture
def config(token, link, tmp_path):
    path = tmp_path / "kubeconfig"
    path.write_text(json.dumps(kubeconfig(link.port) | {"users": [{"name": "nobody", "user": {"token": token}}]}))
    return path


def contents():
    mounts = [{"name": "conf", "configMap": {"name": "volcano-scheduler-configmap"}}]
    scheduler = make.pod("scheduler", namespace="volcano-system", volumes=mounts, schedulerName="default-scheduler")
    scheduler["spec"]["containers"][0] |= {"image": "volcanosh/vc-scheduler:v1.12.1", "args": [f"--token={SECRET}"]}
    conf = make.conf("enqueue, allocate")
    conf["data"] = {key: f"{text}# {SECRET}\nmetrics: {{address: {SECRET}}}\n" for key, text in conf["data"].items()}
    conf["data"]["other"] = SECRET
    return [
        scheduler,
        conf,
        make.manifest("v1", "Secret", "password", stringData={"a": SECRET}),
        make.node("a"),
        make.queue("team", weight=1, annotations={"note": SECRET}),
    ]


def run_and_remove(name):
    """A pod that has come, completed and gone by the time that this returns."""
    pod = make.pod(name, nodeName="a", annotations={"note": SECRET, "scheduling.volcano.sh/queue-name": "team"})
    pod["spec"]["containers"][0] |= {"env": [{"name": "A", "value": SECRET}], "command": [SECRET]}
    kubectl("create", "-f", "-", documents=[pod])
    status = json.dumps({"status": {"phase": "Succeeded", "message": SECRET}})
    kubectl("patch", f"pod/{name}", "--subresource=status", "--type=merge", "-p", status)
    remove([pod])


def forget_old_changes(api_server):
    """As the API server has etcd do every five minutes."""
    revision = json.loads(kubectl("get", "--raw=/api/v1/nodes").stdout)["metadata"]["resourceVersion"]
    etcd = (api_server.parent / "etcd-url").read_text()
    httpx.post(f"{etcd}/v3/kv/compaction", json={"revision": revision}, trust_env=False).raise_for_status()


def test_it_follows_through_a_cut_an_expired_watch_and_a_kill(api_server, link, config, tmp_path, capsys):
    with holding(contents()), Watch(tmp_path, config) as watch:
        assert "warning" not in watch.log.read_text()  # so the RBAC suffices
        run_and_remove("seen")
        watch.wait_for(lines.Deleted, "pods")

        link.cut()
        run_and_remove("caught-up")
        watch.wait_for(lines.Lost, "pods")
        link.is_up = True
        watch.wait_for(lines.Deleted, "pods", 2)
        assert (len(watch.lines(lines.Resumed, "pods")), len(watch.lines(lines.Listed, "pods"))) == (1, 1)
        assert "nothing was recorded" not in Imported(capsys, watch.folder).said  # while it is being written

        link.cut()
        run_and_remove("missed")
        kubectl("patch", "queue/team", "--type=merge", "-p", '{"spec": {"weight": 4}}')
        forget_old_changes(api_server)
        link.is_up = True
        watch.wait_for(lines.Listed, "pods", 2)
        watch.wait_for(lines.Listed, "queues.scheduling.volcano.sh", 2)
        assert "warning: cannot follow" in watch.log.read_text()
        assert "nothing was recorded from" in Imported(capsys, watch.folder).said

        watch.kill()
        kubectl("cordon", "a")
        watch.start()
        run_and_remove("after-the-restart")
        watch.wait_for(lines.Deleted, "pods", 3)
        children = watch.process.children()
    assert (watch.process.returncode, any(child.is_running() for child in children)) == (0, False)

    assert SECRET not in str(watch.lines())
    history = Imported(capsys, watch.folder)
    assert [one["metadata"]["name"] for one in history.all("Pod")] == ["seen", "caught-up", "after-the-restart"]
    assert {Real.parse(history.real(name, "Pod")).state for name in ("caught-up", "after-the-restart")} == {"Completed"}
    assert [weight for _, weight in history.versions("Queue", "team", "spec", "weight")] == [1, 4]
    assert [cordoned for _, cordoned in history.versions("Node", "a", "spec", "unschedulable")] == [None, True]
    [(_, conf)] = history.versions("ConfigMap", None, "data", "volcano-scheduler.conf")
    assert (conf.splitlines()[0], history.documents[0]["spec"]["volcano"]) == ("actions: enqueue, allocate", "v1.12.1")
    assert not history.replayed().undetermined


def test_it_lists_in_pages_and_follows_the_config_map_that_the_scheduler_mounts(token, tmp_path, monkeypatch):
    def scheduler(name):
        pod = contents()[0] | {"metadata": {"name": name, "namespace": "volcano-system"}}
        pod["spec"]["volumes"][0]["configMap"]["name"] = name
        return [pod, make.conf() | {"metadata": pod["metadata"]}]

    monkeypatch.setattr("playground.cli.watching.follower._PAGE", 2)
    watch, stop = Watch(tmp_path, None), threading.Event()
    with holding([*scheduler("old"), make.pod("a"), make.pod("b")]), Journal(watch.folder, "") as journal:
        following = threading.Thread(target=Cluster(Kubectl(context="admin"), {}, journal).follow, args=[stop.is_set])
        following.start()
        try:
            watch.wait_for(lines.Seen, "configmaps/volcano-system/old")
            assert {"a", "b", "old"} <= {one.object["metadata"]["name"] for one in watch.lines(lines.Seen, "pods")}
            with holding(scheduler("new")):
                remove(scheduler("old")[:1])
                watch.wait_for(lines.Seen, "configmaps/volcano-system/new")
                watch.wait_for(lines.Dropped, "configmaps/volcano-system/old")
        finally:
            stop.set()
            following.join()


def test_the_service_account_may_only_list_and_watch_what_is_followed(config):
    def rules(namespace):
        review = {"apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectRulesReview"}
        found = json.loads(
            as_watch(
                "create", "-f-", "-ojson", "--validate=false", given=review | {"spec": {"namespace": namespace}}
            ).stdout
        )
        return {
            (verb, group, resource, *rule.get("resourceNames", ()))
            for rule in found["status"]["resourceRules"]
            for verb in rule["verbs"]
            for group in rule["apiGroups"]
            for resource in rule["resources"]
            if not resource.startswith("selfsubject")  # everyone may ask what they may do
        }

    def as_watch(*arguments, given=None):
        command = ["kubectl", f"--kubeconfig={config}", *arguments]
        return subprocess.run(command, input=json.dumps(given), text=True, capture_output=True)

    followed = {(verb, kind.group, kind.plural) for kind in FOLLOWED for verb in ("list", "watch")}
    conf = {(verb, "", "configmaps", "volcano-scheduler-configmap") for verb in ("list", "watch")}
    assert (rules("volcano-playground"), rules("volcano-system")) == (followed, followed | conf)
    for refused in (
        "get secrets -A",
        "get configmaps -n volcano-system",
        "delete pod any",
        "create -f- --validate=false",
    ):
        assert "Forbidden" in as_watch(*refused.split(), given=make.queue("new")).stderr


def test_the_pod_of_the_manifest_is_admitted_and_the_image_has_what_it_runs(token):
    [deployment] = shipped("Deployment")
    template = deployment["spec"]["template"]
    pod = make.manifest("v1", "Pod", "watch", namespace="volcano-playground", spec=template["spec"])
    documents = [*shipped("PersistentVolumeClaim"), deployment, pod]
    kubectl("create", "--dry-run=server", "--warnings-as-errors", "-f", "-", documents=documents)
    [container] = template["spec"]["containers"]
    _, command, *arguments = container["command"]
    folder = command_parser(command).parse_args(arguments).folder
    assert {"name": "history", "mountPath": str(folder.parent)} in container["volumeMounts"]
    assert " kubernetes-client " in (ROOT / "Dockerfile").read_text().rpartition("FROM")[2]


@pytest.mark.parametrize(
    ("context", "cause"), [("nobody", "cannot list"), ("reader", "and cannot watch them"), ("typo", "cannot reach")]
)
def test_a_user_who_cannot_follow_is_told_at_once(api_server, tmp_path, capfd, monkeypatch, context, cause):
    monkeypatch.setattr("playground.cli.watching.cluster.FOLLOWED", [one for one in FOLLOWED if one.name == "pod"])
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["watch", str(tmp_path), f"--context={context}"]) == 2
    assert cause in capfd.readouterr().err.splitlines()[-1]
