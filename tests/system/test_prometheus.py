"""`import --prometheus` against a real Prometheus, which holds fourteen hours of each of three clusters."""

import time

import pytest

from playground.cli import main
from playground.cli.prometheus import Prometheus as Client
from scheduler_core.model.real import Real
from scheduler_core.traces.lives.life import DATE
from tests.support import objects as make
from tests.support.imported import Imported
from tests.support.outcome import as_file
from tests.support.prometheus import PASSWORD, USER, Prometheus, Scrapes

MINUTE, HOUR = 60, 3600
START = (int(time.time()) // HOUR - 24) * HOUR
H100 = {"nvidia.com/gpu.product": "H100", "example.org/rack": "r1"}


def uid(number):
    return f"{number:08}-0000-4000-8000-000000000000"


def volcano_job(scrapes, name, number, created, gone, *pods, queue="vision", **more):
    """Each pod is its index, and the arguments of `pod` from `created` on."""
    scrapes.group(f"{name}-{uid(number)}", created, gone, queue)
    for index, *times in pods:
        scrapes.pod(f"{name}-w-{index}", *times, owner=f"Job/{name}", group=f"{name}-{uid(number)}", **more)


def prod():
    scrapes = Scrapes(START, 14 * HOUR, range(10 * HOUR + 1, 11 * HOUR), cluster="prod")
    scrapes.node("a", H100)
    scrapes.node("b", {}, cordoned=(2 * HOUR, 7 * HOUR))
    scrapes.node("c", {}, since=3 * HOUR, until=9 * HOUR)
    scrapes.node("sharded", {}, until=HOUR)
    scrapes.node("sharded", {}, since=HOUR + 600)
    scrapes.add("kube_node_spec_taint", since=4 * HOUR, node="b", key="team", value="x", effect="NoSchedule")
    scrapes.add("volcano_queue_weight", 2, until=8 * HOUR, queue_name="vision")
    scrapes.add("volcano_queue_weight", 5, since=8 * HOUR, queue_name="vision")
    scrapes.add("kube_pod_container_info", until=HOUR, uid="s", image="docker.io/volcanosh/vc-scheduler:v1.13.0")
    scrapes.pod("agent", -HOUR, -HOUR, owner="DaemonSet/agent", scheduler="default-scheduler")
    scrapes.pod("web", 600, 600, gone=HOUR, scheduler="default-scheduler")

    volcano_job(scrapes, "early", 1, -2 * HOUR, HOUR, (0, -2 * HOUR, -HOUR, HOUR, HOUR + 300))
    # It waits ten minutes to be enqueued, and its run spans the first two pages.
    pods = [(index, 5 * HOUR + 600, 5 * HOUR + 907, 7 * HOUR + 907, 8 * HOUR) for index in range(2)]
    volcano_job(scrapes, "train", 2, 5 * HOUR, 7 * HOUR + 907, *pods, gpus=4, selector=H100, priority="high")
    volcano_job(scrapes, "train", 3, 9 * HOUR, 9 * HOUR + 600, (0, 9 * HOUR, 9 * HOUR, 9 * HOUR + 600, 9 * HOUR + 900))
    volcano_job(scrapes, "victim", 4, HOUR, 4 * HOUR, (0, 2 * HOUR + 60, 3 * HOUR, 4 * HOUR + 600, 5 * HOUR))
    owned = {"owner": "Job/victim", "group": f"victim-{uid(4)}"}
    scrapes.pod("victim-w-0", HOUR, HOUR + 30, gone=2 * HOUR + 60, evicted=2 * HOUR, **owned)
    volcano_job(scrapes, "given-up", 5, HOUR, 2 * HOUR, (0, HOUR, None, None, 2 * HOUR), gpus=80)
    volcano_job(scrapes, "late", 6, 13 * HOUR, None, (0, 13 * HOUR, 13 * HOUR + 5))
    volcano_job(scrapes, "unenqueued", 7, 12 * HOUR, None)
    volcano_job(scrapes, "broken", 8, 600, 1200, (0, 600, 600, 1200, 1500), phase="Failed")
    # Between two scrapes, its first pod is placed with the other, and evicted.
    pods = [(0, 600, None, None, 1210), (1, 600, 1205, 1805, 2000), (0, 1210, 1500, 2100, 2400)]
    volcano_job(scrapes, "blink", 9, 600, 2100, *pods)
    volcano_job(scrapes, "elastic", 10, 600, 2100, (0, 600, 600, 1200, 2400), (1, 600, 1500, 2100, 2400))
    return scrapes.lines


def plain():
    """No allow-list, and no metrics of Volcano's. The scrape has renamed the labels that it sets itself."""
    scrapes = Scrapes(START, 2 * HOUR, cluster="plain")
    scrapes.node("a", {})
    for created in 600, HOUR:
        for index in range(2):
            scrapes.pod(f"job-w-{index}", created, created + 7, created + 307, created + 600, owner="Job/job")
    scrapes.pod("waits", HOUR, owner="Job/waits")
    scrapes.add("kube_pod_info", since=HOUR, uid=f"waits-{HOUR}", node="of-the-exporter")
    kept = (line for line in scrapes.lines if "nodeselectors" not in line)
    renamed = 'namespace="monitoring",pod="exporter",exported_namespace="ml",exported_pod='
    return [line.replace('namespace="ml",pod=', renamed) for line in kept]


def old():
    scrapes = Scrapes(START, HOUR, cluster="old")
    scrapes.node("a", {})
    scrapes.add("kube_pod_created", START, namespace="ml", pod="one")
    return scrapes.lines


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    # Too few samples for whole pages of some queries.
    with Prometheus(tmp_path_factory.mktemp("prometheus"), prod() + plain() + old(), "--query.max-samples=3000") as one:
        yield one


@pytest.fixture
def source(server, monkeypatch):
    monkeypatch.setenv("PROMETHEUS_USER", USER)
    monkeypatch.setenv("PROMETHEUS_PASSWORD", PASSWORD)
    return ["--prometheus", server.url, "--since", "2d"]


@pytest.fixture
def snapshot(tmp_path):
    waiting = make.job("unenqueued", 3, queue="vision", metadata={"namespace": "ml"})
    waiting["metadata"] |= {"uid": uid(7), "creationTimestamp": date(12 * HOUR)}
    objects = [
        make.conf(),
        make.queue("vision", weight=3),
        make.priority_class("high", 77),
        make.node("a", labels=H100),
    ]
    (tmp_path / "snapshot.yaml").write_text(as_file([*objects, waiting]).text)
    return tmp_path / "snapshot.yaml"


def date(second):
    return DATE((START + second) * 1000)


def test_with_a_snapshot_it_gives_what_happened_to_each_job_and_node(source, snapshot, capsys):
    history = Imported(capsys, *source, "--match=cluster=prod", "-f", snapshot)
    assert (history.real("train"), history.run_for("train")) == ("Completed started=15m7s until=2h15m7s", "2h")
    assert (history.real("train-2"), history.run_for("train-2")) == ("Completed started=0s until=10m", "10m")
    assert history.real("victim") == "Completed started=30s until=3h10m evictions=1"
    assert history.run_for("victim") == "1h10m"
    assert history.real("broken") == "Failed started=0s until=10m"
    assert history.real("given-up") == "Cancelled until=59m assumed-run-time"
    assert history.real("late") == "Running started=5s until=1h assumed-run-time"
    assert history.real("unenqueued") == "Waiting until=2h assumed-run-time"
    assert history.run_for("early") == "1h2s"  # what it had left, and the lead in which it is placed

    assert [history.one(name)["spec"]["minAvailable"] for name in ("blink", "elastic")] == [2, 1]
    spec = history.one("train")["spec"]
    [task] = spec["tasks"]
    assert (spec["queue"], spec["minAvailable"], spec["priorityClassName"], task["replicas"]) == (
        "vision",
        2,
        "high",
        2,
    )
    assert task["template"]["spec"]["nodeSelector"] == history.one("a", "Node")["metadata"]["labels"] == H100
    assert task["template"]["spec"]["containers"][0]["resources"]["requests"] == {"cpu": "500m", "nvidia.com/gpu": "4"}
    assert task["template"]["spec"]["tolerations"] == [{"key": "gpu", "operator": "Exists"}]
    assert history.one("web", "Pod")["spec"]["schedulerName"] == "default-scheduler"

    allocatable = {"cpu": "15500m", "memory": "64Gi", "nvidia.com/gpu": "8", "pods": "109"}  # less the DaemonSet's
    assert history.one("a", "Node")["status"]["allocatable"] == allocatable
    taints = {"taints": [{"key": "team", "effect": "NoSchedule", "value": "x"}]}
    assert history.versions("Node", "b", "spec") == [
        ("0s", {}),
        ("2h4s", {"unschedulable": True}),
        ("4h4s", {"unschedulable": True, **taints}),
        ("7h4s", taints),
    ]
    assert [at for name in ("c", "sharded") for at, _ in history.versions("Node", name)] == ["3h4s", "0s"]
    # Backfilled series are not marked stale, so they last for five more minutes.
    assert [(step["delete"], step["at"][:2]) for step in history.steps] == [
        ("vcjob/ml/given-up", "1h"),
        ("node/c", "9h"),
    ]
    assert (history.one("vision", "Queue")["spec"], history.one("high", "PriorityClass")["value"]) == (
        {"weight": 3},
        77,
    )
    assert history.documents[0]["spec"]["volcano"] == "v1.13.0"
    assert f"nothing was recorded from {date(10 * HOUR)} to {date(11 * HOUR)}" in history.said
    assert f"has these series only from {date(0)} to {date(14 * HOUR)}" in history.said
    assert not history.replayed().undetermined


def test_without_a_snapshot_it_says_what_it_assumed_and_cannot_tell(source, capsys):
    history = Imported(capsys, *source, "--match=cluster=prod")
    assert history.versions("Queue", "vision", "spec", "weight") == [("0s", 2), ("8h4s", 5)]
    assert history.one("a", "Node")["metadata"]["labels"] == {
        "example_org_rack": "r1",
        "nvidia.com/gpu.product": "H100",
    }
    for said in "the scheduler's configuration", "the queues vision", "(high 1,000)", "no pod was seen of 1 PodGroup":
        assert said in history.said
    assert "vcjob/ml/train" in history.replayed().undetermined


def test_the_size_of_the_pages_does_not_show(source, capsys, monkeypatch):
    asked, ask = [], Client.query_range

    def noting(client, expression, start, end, step):
        asked.append(end - start)
        return ask(client, expression, start, end, step)

    monkeypatch.setattr(Client, "query_range", noting)
    window = ["--match=cluster=prod", f"--since={date(HOUR + 1800)}", f"--until={date(8 * HOUR)}"]
    first = Imported(capsys, *source, *window)
    assert asked[:2] == [6 * HOUR * 1000, 3 * HOUR * 1000]  # the first was too much for it
    monkeypatch.setattr("scheduler_core.traces.prometheus.queries.PAGE", 97 * MINUTE * 1000)
    assert Imported(capsys, *source, *window).text == first.text
    assert [one["metadata"]["name"] for one in first.all("Job")] == ["given-up", "victim", "train"]


def test_the_default_series_give_the_jobs_and_name_what_they_lack(source, snapshot, capsys):
    history = Imported(capsys, *source, "--match=cluster=plain", "-f", snapshot)
    jobs = [
        (one["metadata"]["name"], one["metadata"]["namespace"], one["spec"]["minAvailable"])
        for one in history.all("Job")
    ]
    assert jobs == [("job", "ml", 2), ("job-2", "ml", 2), ("waits", "ml", 1)]
    assert Real.parse(history.real("waits")).state == "Waiting"
    assert Real.parse(history.real("job-2")) == Real("Completed", 7000, 307_000)
    for said in "the queue of 3 jobs", "no kube_pod_nodeselectors", "no volcano_e2e_job_scheduling_start_time":
        assert said in history.said
    assert len(history.replayed().undetermined) == 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "several clusters (old, plain, prod); choose with --match"),
        (["--match=cluster=old"], "kube-state-metrics v2.1 or later"),
        (['--match=cluster=x"} or up{a="b'], "it must scrape kube-state-metrics"),
        (["--since=1h"], "Prometheus has no kube_node_info from"),
    ],
)
def test_series_that_make_no_history_are_refused(source, capsys, options, cause):
    assert main(["import", *source, *options]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("password", "code"), [(PASSWORD, 0), ("hunter3", 2)])
def test_a_password_in_the_address_is_used_and_not_printed(server, capsys, password, code):
    url = f"http://{USER}:{password}@127.0.0.1:{server.port}/"
    assert main(["import", "--prometheus", url, "--since=2d", "--match=cluster=plain"]) == code
    printed = "".join(capsys.readouterr())
    assert (password in printed, "answers 401" in printed) == (False, code == 2)
