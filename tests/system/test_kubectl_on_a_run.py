"""Real kubectl and the official Python client, on a link and on a file."""

import re
import subprocess
import sys
from importlib.resources import files

import pytest
from kubernetes import client, config, watch

from scheduler_core.manifests.kinds import KINDS
from tests.support import objects as make
from tests.support import workloads
from tests.support.clients import Remote
from tests.support.every_kind import every_kind
from tests.support.kubectl import Kubectl
from tests.support.outcome import as_file
from tests.support.texts import CLUSTER, job

COMMAND = [sys.executable, "-m", "playground.cli", "kubeconfig"]
LESSON = files("playground.lessons") / "13-kubectl"
GANG = CLUSTER + job("train", 3, at="10s", run_for="20s") + job("stuck", 2, at="12s")
TRAIN = ["train-w-0", "train-w-1", "train-w-2"]


@pytest.fixture(scope="module")
def link(embedded, tmp_path_factory):
    """Gives a kubectl for a scenario's text and a query."""
    with Remote(embedded.url) as remote:
        yield lambda text, query: Kubectl.of_run(tmp_path_factory.mktemp("kubectl"), remote, remote.submit(text), query)


@pytest.fixture(scope="module")
def kubectl(link):
    return link(GANG, "at=20s")


def first_column(text):
    return [line.split()[0] for line in text.splitlines()[1:]]


def test_discovery(kubectl):
    resources = kubectl("api-resources")
    for name, short in ("podgroups", "pg"), ("jobs", "vj"), ("queues", "q"), ("pods", "po"):
        assert re.search(rf"^{name} +\S*\b{short}\b", resources, re.MULTILINE)
    assert "Server Version: v1.34" in kubectl("version", may_warn=True)  # of its own version
    assert "pod/train-w-0" in kubectl("get", "all") and kubectl("get", "jobs", "-o", "name") == ""


def test_every_kind_is_listed_and_described(link):
    kubectl = link(every_kind().scenario.files[0].text, f"at={every_kind().outcome.at}ms")
    kinds = [kind for kind in KINDS.values() if kind.name != "event"]
    every = ",".join(kind.resource for kind in kinds)
    for form in [], ["-o", "wide"]:
        shown = kubectl("get", f"{every},events", "-A", *form, may_warn=True)
        prefixes = {f" {kind.api_kind.lower()}.{kind.group}".rstrip(".") + "/" for kind in kinds}
        assert {prefix for prefix in prefixes if prefix not in shown.replace("\n", " ")} == set()
    # kubectl makes five requests a second, so one of each.
    names = kubectl("get", every, "-o", "name", may_warn=True).split()
    one_of_each = {name.partition("/")[0]: name for name in names}
    described = kubectl("describe", *one_of_each.values(), may_warn=True)
    assert len(re.findall(r"^Name: ", described, re.MULTILINE)) == len(one_of_each) > 30


def test_columns_selectors_and_pages(kubectl):
    wide = kubectl("get", "pods", "-o", "wide", "--chunk-size=2").splitlines()
    assert wide[0].split()[:7] == ["NAME", "READY", "STATUS", "RESTARTS", "AGE", "IP", "NODE"]
    assert [line.split()[:5] for line in wide[1:]] == [[name, "1/1", "Running", "0", "10s"] for name in TRAIN]
    assert first_column(kubectl("get", "po", "-l", "volcano.sh/task-index in (0,2)")) == TRAIN[::2]
    assert first_column(kubectl("get", "po", "--field-selector", "metadata.name!=train-w-0")) == TRAIN[1:]
    assert first_column(kubectl("get", "vj", "--sort-by", ".metadata.creationTimestamp")) == ["train", "stuck"]


def test_describe_and_events(kubectl):
    pod = kubectl("describe", "pod", "train-w-0")
    node = re.search(r"Successfully assigned default/train-w-0 to (\S+)", pod)[1]
    assert re.search(r"default +train-w-0 +1 \(12%\)", kubectl("describe", "node", node))
    assert re.search(r"Running: +3", kubectl("describe", "vcjob", "train"))
    assert re.search(r"Unschedulable .*quota insufficient", kubectl("describe", "podgroup", "stuck"))
    assert "Pod/train-w-1" in kubectl("events") and "train-w-1" not in kubectl("events", "--for", "pod/train-w-0")


def test_a_write_is_forbidden_and_what_is_not_simulated_says_so(kubectl, tmp_path):
    (tmp_path / "job.yaml").write_text(job("new", 1) + job("train", 1))
    (tmp_path / "list.yaml").write_text(kubectl("get", "queues", "-o", "yaml"))
    for words in (
        ["apply", "-f", tmp_path / "list.yaml"],
        ["debug", "train-w-0", "--image=busybox"],
        ["delete", "pod", "train-w-0"],
        ["label", "node", "worker-0", "a=b"],
        ["apply", "-f", tmp_path / "job.yaml"],
    ):
        assert re.search("is forbidden: .* fork the run: open http", kubectl.refusal(*words))
    assert "no logs" in kubectl.refusal("logs", "train-w-0")
    assert "does not describe its fields" in kubectl.refusal("explain", "vcjob.spec.minAvailable")
    assert "No container" in kubectl.refusal("exec", "train-w-0", "--", "true")
    assert kubectl("auth", "can-i", "list", "pods") == "yes\n"


def test_rollouts_are_waited_for_and_not_scaled(link):
    documents = [make.node("n"), workloads.replicated("Deployment"), workloads.replicated("StatefulSet", "db")]
    kubectl = link(as_file(documents).text, "at=20s")
    assert "complete 2 pods" in kubectl("rollout", "status", "sts/db", "--timeout=20s", may_warn=True)
    assert "met" in kubectl("wait", "--for=condition=ContainersReady", "pod/db-0", "--timeout=20s", may_warn=True)
    assert kubectl("get", "deploy/web", "--subresource=scale").split()[-3:] == ["web", "2", "2"]
    refusal = kubectl.refusal("scale", "--current-replicas=2", "--replicas=3", "deploy/web")
    assert re.search("is forbidden: .* fork the run", refusal)


def test_a_watch_shows_the_gang_being_placed(remote, tmp_path):
    kubectl = Kubectl.of_run(tmp_path, remote, remote.submit(GANG), "at=5s&speed=20")
    lines = kubectl.watch("get", "pods", "-w", until="train-w-2 .*Completed")
    assert list(dict.fromkeys(line.split()[2] for line in lines if "train-w-2" in line))[-2:] == [
        "Running",
        "Completed",
    ]


def test_the_python_client_lists_and_watches(link):
    with config.new_client_from_config(str(link(GANG, "speed=40").kubeconfig)) as connection:
        core = client.CoreV1Api(connection)
        listed, phases = core.list_namespaced_pod("default"), []
        version = listed.metadata.resource_version
        for event in watch.Watch().stream(
            core.list_namespaced_pod, "default", resource_version=version, timeout_seconds=60
        ):
            phases += [event["object"].status.phase] * (event["object"].metadata.name == "train-w-2")
            if "Succeeded" in phases:
                break
        assert (listed.items, list(dict.fromkeys(phases))) == ([], ["Pending", "Running", "Succeeded"])
        assert [node.metadata.name for node in core.list_node().items] == ["worker-0", "worker-1"]
        assert core.list_event_for_all_namespaces().items and core.list_namespace().items
        groups = client.CustomObjectsApi(connection).list_cluster_custom_object(
            "scheduling.volcano.sh", "v1beta1", "podgroups"
        )
        assert groups["items"][0]["spec"]["queue"] == "team"


def test_the_command_hands_over_a_links_own_kubeconfig(embedded, tmp_path):
    with Remote(embedded.url) as remote:
        address = f"{embedded.url}/r/{remote.submit(GANG)}"
    kubectl = Kubectl(tmp_path)
    kubectl.kubeconfig.write_bytes(subprocess.check_output([*COMMAND, "-f", address, "--at", "15s"], timeout=60))
    assert first_column(kubectl("get", "pods")) == TRAIN


def test_the_lessons_commands_show_the_cause_on_a_file_that_the_command_serves(tmp_path):
    command = [*COMMAND, "-f", LESSON / "scenario.yaml", "--at", "2m"]
    kubectl = Kubectl(tmp_path)
    with kubectl.kubeconfig.open("w") as out, subprocess.Popen(command, stdout=out, stderr=subprocess.PIPE) as serving:
        try:
            assert b"Serving the run at 2m" in serving.stderr.readline()
            commands = re.findall(r"^    (kubectl .*)", (LESSON / "lesson.md").read_text(), re.MULTILINE)
            shown = kubectl.pasted("\n".join(commands))
        finally:
            serving.terminate()
    assert serving.returncode == 0
    for clue in (
        "once minAvailable is satisfied",
        "reason is train-worker-3",
        " reserved-for=training",
        " reserved=training",
    ):
        assert clue in shown
    assert re.search(r"notebook .* gpu-2", shown)
