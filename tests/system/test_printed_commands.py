"""Each kind of command that `fix` prints for a snapshot, run by a real shell and kubectl on a real API server."""

import json
import subprocess
import time
from dataclasses import dataclass, field

import pytest
import yaml

from playground.cli import main
from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.analysis.reports.export import export
from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.api_server import CUSTOM_KINDS, holding, kubectl, remove

pytestmark = pytest.mark.usefixtures("api_server")

WATCHED = ",".join(["nodes,pods,configmaps,deployments,priorityclasses", *(kind.resource for kind in CUSTOM_KINDS)])
BOOKKEEPING = ("/metadata/resourceVersion", "/metadata/generation")
NODE = make.node("a", gpu=8)
TAINT = {"key": "k", "value": "v", "effect": "NoSchedule"}
RESOURCES = "Deployment/x/spec/template/spec/containers/1/resources"
CONF = "volcano-scheduler.conf"
NO_BACKFILL = make.conf("enqueue, allocate") | {"metadata": {"name": "volcano-scheduler-configmap"}}
PREEMPTING = make.conf("allocate, preempt", ["priority", "gang"], ["predicates"]) | {
    "metadata": NO_BACKFILL["metadata"]
}


def deployment(**shape):
    """With much that a snapshot blanks."""
    pods = make.template(
        labels={"app": "x"}, restartPolicy="Always", volumes=[{"name": "v", "secret": {"secretName": "s"}}], **shape
    )
    pods["spec"]["containers"].insert(0, {"name": "proxy", "image": "proxy"})
    for container in pods["spec"]["containers"]:
        container |= {
            "command": ["serve", "--password=hunter2"],
            "env": [{"name": "DB_URL", "value": "postgres://hunter2"}],
            "volumeMounts": [{"name": "v", "mountPath": "/v"}],
            "readinessProbe": {"httpGet": {"path": "/ready", "port": 80}},
        }
    return make.manifest(
        "apps/v1", "Deployment", "x", spec={"selector": {"matchLabels": {"app": "x"}}, "template": pods}
    )


@dataclass
class Case:
    fix: str
    waiting: str
    documents: list
    changes: dict  # by field, its new value; by object, "created" or "deleted"
    drifts: list = field(default_factory=list)  # an object, a field of it and another value
    terminating: str = ""


CASES = {
    "a number in a custom resource": Case(
        "capability",
        "vcjob/x",
        [NODE, make.queue("q", capability={"cpu": 1, "memory": "9Gi"}), make.job("x", 2, queue="q")],
        {"Queue/q/spec/capability/cpu": "2"},
        [("queue/q", "/spec/capability/cpu", 64)],
    ),
    "a key in a container": Case(
        "spelling",
        "deployment/x",
        [NODE, deployment(more={"nvidia.com/gpus": 1})],
        {
            f"{RESOURCES}/{side}/nvidia.com/{name}": value
            for side in ("requests", "limits")
            for name, value in (("gpus", None), ("gpu", "1"))
        },
        [("deployment/x", "/spec/template/spec/containers/1/name", "another")],
    ),
    "an entry of a list that has defaults": Case(
        "toleration",
        "pod/x",
        [make.node("a", taints=[TAINT]), make.pod("x")],
        {f"Pod/x/spec/tolerations/2/{key}": value for key, value in TAINT.items()},
    ),
    "a field that was absent": Case(
        "toleration",
        "deployment/x",
        [make.node("a", taints=[TAINT]), deployment()],
        {f"Deployment/x/spec/template/spec/tolerations/0/{key}": value for key, value in TAINT.items()},
        [("deployment/x", "/spec/template/spec/tolerations", [{"operator": "Exists"}])],
    ),
    "a node": Case(
        "uncordon",
        "vcjob/x",
        [make.node("a", unschedulable=True), make.job("x")],
        {"Node/a/spec/unschedulable": None},
    ),
    "the configuration": Case(
        "action",
        "vcjob/x",
        [NO_BACKFILL, NODE, make.job("x", cpu=0)],
        {f"ConfigMap/volcano-scheduler-configmap/data/{CONF}": make.conf()["data"][CONF]},
        [("configmap/volcano-scheduler-configmap", f"/data/{CONF}", "actions: allocate")],
    ),
    "a new object and a patch": Case(
        "priority",
        "vcjob/x",
        [PREEMPTING, NODE, make.podgroup("hog", 0), make.pod("hog", cpu=8, group="hog", nodeName="a"), make.job("x")],
        {"PriorityClass/priority-1": "created", "Job/x/spec/priorityClassName": "priority-1"},
        [("jobs.batch.volcano.sh/x", "/spec/priorityClassName", "another")],
    ),
    "opening a queue": Case(
        "open-queue",
        "podgroup/x",
        [
            NODE,
            make.queue("q") | {"status": {"state": "Closed"}},
            make.podgroup("x", queue="q"),
            make.pod("x", group="x"),
        ],
        {"Command/OpenQueue q": "created"},
        [("queue/q", "/status/state", "Open")],
    ),
    "a deletion": Case(
        "leftovers",
        "vcjob/x",
        [NODE, make.podgroup("left", minResources={"cpu": "8"}) | {"status": {"phase": "Inqueue"}}, make.job("x", 4)],
        {"PodGroup/left": "deleted"},
        [("podgroup/left", "/status/phase", "Running")],
    ),
    "a forced deletion": Case(
        "force-delete",
        "vcjob/x",
        [NODE, make.pod("old", cpu=8, nodeName="a"), make.job("x")],
        {"Pod/old": "deleted"},
        terminating="old",
    ),
}


def snapshot(capsys):
    assert main(["snapshot", "--context=admin"]) == 0
    return load([SourceFile("snapshot.yaml", capsys.readouterr().out)], Settings(until=20_000))


def objects():
    items = json.loads(kubectl("get", WATCHED, "--output=json").stdout)["items"]
    return {f"{item['kind']}/{name_of(item)}": item for item in items}


def name_of(item):
    return f"{item['action']} {item['target']['name']}" if item["kind"] == "Command" else item["metadata"]["name"]


def fields(value, path):
    if not isinstance(value, dict | list):
        return {path: value}
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    return {leaf: item for key, one in inner for leaf, item in fields(one, f"{path}/{key}").items()}


def run(command):
    """Whether it succeeded, and all that it changed. The current context may do nothing."""
    before = objects()
    done = subprocess.run(["sh", "-c", command], capture_output=True)
    after = objects()
    changes = dict.fromkeys(before.keys() - after, "deleted") | dict.fromkeys(after.keys() - before, "created")
    for name in before.keys() & after:
        old, new = fields(before[name], name), fields(after[name], name)
        changed = (path for path in old | new if old.get(path) != new.get(path))
        changes |= {path: new.get(path) for path in changed if not path.endswith(BOOKKEEPING)}
    if created := [after[name] for name in after.keys() - before]:
        remove(created)
    return done.returncode == 0, changes


def put(target, path, value):
    operation = {"op": "remove", "path": path} if value is None else {"op": "add", "path": path, "value": value}
    kubectl("patch", target, "--type=json", "-p", json.dumps([operation]))


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_command_changes_only_what_it_names_and_only_as_it_was_dumped(case, capsys):
    with holding(case.documents):
        if case.terminating:  # no kubelet will finish it
            kubectl("delete", "pod", case.terminating, "--grace-period=1", "--wait=false")
            time.sleep(1)
        found = find_fixes(snapshot(capsys), parse_ref(case.waiting)).fixes
        command = next(fix.kubectl for fix in found if fix.kind == case.fix)
        for target, path, value in case.drifts:
            was = json.loads(kubectl("get", target, "--output=json").stdout)
            put(target, path, value)
            assert run(command) == (False, {})
            put(target, path, fields(was, "").get(path))
        assert run(command) == (True, case.changes)
    with holding(case.documents):  # the same in all but their uids
        assert run(command) == (False, {})


def test_the_api_server_accepts_the_export_of_its_own_snapshot(capsys):
    batch_job = make.manifest("batch/v1", "Job", "batch", spec={"template": make.template()})
    runtime = make.manifest("node.k8s.io/v1", "RuntimeClass", "sandbox", handler="runsc")
    bound = make.pod("bound") | {"spec": deployment(nodeName="a")["spec"]["template"]["spec"]}
    documents = [NODE, make.priority_class("high", 9), runtime, deployment(), batch_job, bound, make.job("x")]
    with holding(documents):
        files = export(snapshot(capsys))
    texts = [text for name, text in files.items() if name.startswith("manifests/")]
    exported = [document for text in texts for document in yaml.safe_load_all(text)]
    assert "hunter2" not in json.dumps(files)
    assert {one["metadata"]["name"] for one in documents} <= {one["metadata"]["name"] for one in exported}
    kubectl("apply", "--dry-run=server", "-f", "-", documents=exported)
