"""The files of `watch`, from what an API server sends to the scenario that `import` prints."""

import gzip
import shutil
import tracemalloc
from contextlib import contextmanager
from itertools import count

import pytest

from playground.cli import main
from playground.cli.errors import CommandError
from playground.cli.watching.cluster import FOLLOWED
from playground.cli.watching.journal import Journal, packed
from scheduler_core.manifests.kinds import kind_of
from scheduler_core.model.objects import merge_patch
from scheduler_core.traces.lives.life import DATE
from scheduler_core.traces.watched.keeping import kept
from tests.support import objects as make
from tests.support.imported import Imported

MIDNIGHT = 1_772_323_200  # 2026-03-01
SOURCES = [one.resource for one in FOLLOWED]
UIDS = count()


class Cluster:
    """Its times are seconds since the first `watch` began."""

    def __init__(self, folder, start=MIDNIGHT + 3600):
        self.folder, self._start, self.now = folder, start, 0
        self.objects, self.journal = {}, None
        self.create(make.node("a", cpu=8))
        self.create(make.conf("enqueue, allocate, preempt"))

    @contextmanager
    def watched(self, refused=None):
        with Journal(self.folder, "prod", lambda: (self._start + self.now) * 1000) as self.journal:
            for source in *SOURCES, "configmaps":
                self.journal.lost(source, 0) if source == refused else self.list(source)
            yield self
        self.journal = None

    def list(self, source):
        found = (one for one in self.objects.values() if source_of(one) == source)
        self.journal.listed(source, {one["metadata"]["uid"]: packed(kept(kind(one), one)) for one in found})

    def at(self, second):
        while self.now < second:
            self.now = min(self.now + 30, second)
            if self.journal:
                self.journal.tick()
        return self

    def date(self, second=None):
        return DATE((self._start + (self.now if second is None else second)) * 1000)

    def create(self, body, owner=None, at=None):
        metadata = {"uid": f"uid-{next(UIDS)}", "creationTimestamp": self.date(at)}
        if kind(body).namespaced:
            metadata["namespace"] = body["metadata"].get("namespace", "default")
        if owner:
            named = {key: self.objects[owner][key] for key in ("apiVersion", "kind")}
            metadata["ownerReferences"] = [named | {"name": self.objects[owner]["metadata"]["name"], "uid": owner}]
        self.objects[metadata["uid"]] = body
        self.patch(metadata["uid"], metadata=metadata)
        return metadata["uid"]

    def patch(self, uid, **patch):
        body = self.objects[uid] = merge_patch(self.objects[uid], patch)
        if self.journal:
            self.journal.seen(source_of(body), kept(kind(body), body))

    def delete(self, *uids):
        for uid in uids:
            if self.objects[uid]["kind"] == "Pod":  # as a kubelet has it go
                due = {"deletionTimestamp": self.date(self.now + 30), "deletionGracePeriodSeconds": 30}
                self.patch(uid, metadata=due)
                self.patch(uid, status={"phase": "Failed"})
            body = self.objects.pop(uid)
            if self.journal:
                self.journal.deleted(source_of(body), uid)

    def submit(self, name, replicas=1, at=None, **spec):
        job = self.create(make.job(name, replicas, **spec) | {"status": {"state": {"phase": "Pending"}}}, at=at)
        self.create(make.podgroup(f"{name}-{job}", spec.get("minimum", replicas)), job, at)
        return job

    def pod(self, job, index=0, at=None):
        name = self.objects[job]["metadata"]["name"]
        pod = make.pod(f"{name}-w-{index}", group=f"{name}-{job}", annotations={"volcano.sh/task-spec": "w"})
        return self.create(pod | {"status": {"phase": "Pending"}}, job, at)

    def start(self, *pods, at=None):
        for pod in pods:
            self.patch(pod, spec={"nodeName": "a"}, status={"phase": "Running", "startTime": self.date(at)})
        return pods[0]

    def finish(self, *pods, code=0):
        state = {"terminated": {"exitCode": code, "finishedAt": self.date()}}
        status = {"phase": "Failed" if code else "Succeeded", "containerStatuses": [{"name": "main", "state": state}]}
        for pod in pods:
            self.patch(pod, status=status)

    def complete(self, job, *pods):
        self.finish(*pods)
        self.patch(job, status={"state": {"phase": "Completed", "lastTransitionTime": self.date()}})

    def evict(self, pod):
        self.patch(pod, status={"conditions": [{"type": "Ready", "status": "False", "reason": "Evict"}]})
        self.delete(pod)

    def run(self, name, seconds):
        """A whole job, which is then deleted."""
        job = self.submit(name)
        pod = self.start(self.pod(job))
        self.at(self.now + seconds).complete(job, pod)
        self.delete(pod, job)


def kind(body):
    return kind_of(body["apiVersion"], body["kind"])


def source_of(body):
    return kind(body).resource


@pytest.fixture
def cluster(tmp_path):
    return Cluster(tmp_path / "history")


@pytest.fixture
def imported(cluster, capsys):
    return lambda: Imported(capsys, cluster.folder)


def refusal(capsys, *arguments):
    assert main(["import", *map(str, arguments)]) == 2
    return capsys.readouterr().err


def test_a_name_that_is_used_again_is_another_job(cluster, imported):
    with cluster.watched():
        cluster.at(10).run("nightly", 100)
        cluster.at(500).run("nightly", 200)
    history = imported()
    assert (history.real("nightly"), history.run_for("nightly")) == ("Completed started=0s until=1m40s", "1m40s")
    assert (history.real("nightly-2"), history.run_for("nightly-2")) == ("Completed started=0s until=3m20s", "3m20s")
    assert history.documents[0]["spec"]["context"] == "prod"
    history.replayed()


@pytest.mark.parametrize(("again", "run_for"), [(600, "10m"), (60, "6m")], ids=["from the start", "from a checkpoint"])
def test_an_evicted_job_keeps_its_first_wait_and_one_run_time(cluster, imported, again, run_for):
    with cluster.watched():
        job = cluster.at(10).submit("train", 2)
        pods = [cluster.pod(job, index) for index in range(2)]
        cluster.at(30).start(*pods)
        for pod in pods:
            cluster.at(330).evict(pod)
        pods = [cluster.pod(job, index) for index in range(2)]
        cluster.at(1010).start(*pods)
        cluster.at(1010 + again).complete(job, *pods)
    history = imported()
    assert history.real("train").startswith("Completed started=20s") and "evictions=1" in history.real("train")
    assert history.run_for("train") == run_for


def test_a_pod_beyond_the_gang_is_evicted_without_stopping_the_job(cluster, imported):
    with cluster.watched():
        job = cluster.at(10).submit("elastic", 2, minimum=1)
        first, second = cluster.start(cluster.pod(job)), cluster.start(cluster.pod(job, 1))
        cluster.at(50).evict(second)
        second = cluster.start(cluster.pod(job, 1))
        cluster.at(110).finish(first)
        cluster.at(150).complete(job, second)
    assert (imported().real("elastic"), imported().run_for("elastic")) == ("Completed started=0s until=2m20s", "1m40s")


def test_a_job_that_failed_and_restarted_held_nodes_for_both_tries(cluster, imported):
    with cluster.watched():
        job = cluster.at(10).submit("flaky")
        pod = cluster.start(cluster.pod(job))
        cluster.at(70).finish(pod, code=1)
        cluster.delete(pod)
        pod = cluster.start(cluster.pod(job))
        cluster.at(190).complete(job, pod)
    assert (imported().real("flaky"), imported().run_for("flaky")) == ("Completed started=0s until=3m", "3m")


def test_jobs_that_are_cancelled_or_are_running_at_either_end(cluster, imported):
    early = cluster.submit("early", at=-100)
    early_pod = cluster.start(cluster.pod(early, at=-100), at=-100)
    with cluster.watched():
        waiting, stopped = cluster.at(10).submit("waiting", cpu=100), cluster.submit("stopped")
        stopped_pod = cluster.start(cluster.pod(stopped))
        cluster.at(70).delete(waiting, stopped, stopped_pod)
        cluster.at(200).complete(early, early_pod)
        cluster.start(cluster.pod(cluster.submit("late")))
        cluster.at(260)
    history = imported()
    assert history.real("waiting") == "Cancelled until=1m assumed-run-time"
    assert [step["delete"] for step in history.steps] == ["vcjob/default/waiting"]
    assert (history.real("stopped"), history.run_for("stopped")) == ("Cancelled started=0s until=1m", "1m")
    assert history.real("late") == "Running started=0s until=1m assumed-run-time"
    assert history.run_for("early") == "3m22s"  # what it had left, and the lead in which it is placed
    history.replayed()


def test_the_pods_of_an_unknown_operator_count_once_though_one_was_replaced(cluster, imported):
    def pod(name):
        owner = {"apiVersion": "example.org/v1", "kind": "Sweep", "name": "sweep", "uid": "sweep"}
        return cluster.start(cluster.create(merge_patch(make.pod(name), {"metadata": {"ownerReferences": [owner]}})))

    with cluster.watched():
        first, second = cluster.at(10) and pod("x1"), pod("x2")
        cluster.at(40).evict(second)
        second = pod("x3")
        cluster.at(110).finish(first)
        cluster.at(140).finish(second)
    history = imported()
    assert (history.one("sweep")["spec"]["tasks"][0]["replicas"], history.run_for("sweep")) == (2, "1m40s")
    assert history.real("sweep").startswith("Completed started=0s until=2m10s")


def test_a_suspended_job_waits_from_when_it_is_let_go(cluster, imported):
    job = make.manifest("batch/v1", "Job", "held", spec={"suspend": True, "template": make.template()})
    with cluster.watched():
        held = cluster.at(10).create(job | {"status": {"conditions": []}})
        cluster.at(600).patch(held, spec={"suspend": False})
        cluster.at(660)
    assert imported().versions("Job", "held", "kind") == [("10m", "Job")]


def test_a_deployment_that_was_scaled_has_its_mean_replicas(cluster, imported):
    spec = {"replicas": 6, "selector": {"matchLabels": {"a": "b"}}, "template": make.template(labels={"a": "b"})}
    del spec["template"]["spec"]["restartPolicy"]
    serve = cluster.create(make.manifest("apps/v1", "Deployment", "serve", spec=spec))
    with cluster.watched():
        cluster.start(cluster.create(make.pod("serve-1"), serve))
        cluster.at(100).patch(serve, spec={"replicas": 0})
        cluster.at(300)
    assert imported().one("serve", "Deployment")["spec"]["replicas"] == 2
    assert "the replicas of serve changed" in imported().said


def test_the_replay_follows_nodes_queues_and_the_configuration(cluster, imported):
    node, conf = cluster.objects
    down = {"conditions": [{"type": "Ready", "status": "Unknown"}]}
    with cluster.watched():
        queue = cluster.at(10).create(make.queue("team", weight=1, capability={"cpu": "1"}))
        cluster.at(20).patch(node, spec={"unschedulable": True, "taints": [{"key": "a", "effect": "NoSchedule"}]})
        cluster.at(30).submit("job", 2, queue="team")
        cluster.at(40).patch(node, spec={"unschedulable": None, "taints": None}, status=down)
        cluster.at(50).patch(queue, spec={"weight": 5, "capability": None})
        cluster.at(60).patch(conf, data=make.conf("enqueue, allocate")["data"])
        cluster.at(70).patch(node, status={"conditions": [{"type": "Ready", "status": "True"}]})
        other = cluster.at(80).create(make.node("b"))
        cluster.at(90).delete(other)
    history = imported()
    assert history.versions("Queue", "team", "spec", "weight") == [("10s", 1), ("50s", 5)]
    assert [at for at, _ in history.versions("ConfigMap", None)] == ["0s", "1m"]
    assert history.steps == [{"at": "1m30s", "delete": "node/b"}]
    run = history.replayed()
    placed = [
        [pod.data.get("node") for pod in run.state(at).records.get("pod", {}).values()] for at in (69_000, 75_000)
    ]
    assert (any(placed[0]), placed[1]) == (False, ["a", "a"])


def test_a_scheduler_that_is_rolled_back_has_its_first_configuration_again(cluster, imported):
    other = merge_patch(make.conf("allocate"), {"metadata": {"name": "next", "uid": "next"}})
    with cluster.watched():
        cluster.run("job", 10)
        cluster.journal.listed("configmaps/volcano-system/next", {"next": packed(other)})
        cluster.at(20).journal.dropped("configmaps/volcano-system/next")
    versions = imported().versions("ConfigMap", None, "data", "volcano-scheduler.conf")
    assert [(at, "preempt" in text) for at, text in versions] == [("0s", True), ("10s", False), ("20s", True)]


def test_without_the_configuration_it_cannot_tell(cluster, imported):
    cluster.delete(list(cluster.objects)[1])
    with cluster.watched():
        cluster.run("job", 10)
    assert list(imported().replayed().undetermined) == ["vcjob/default/job"]


def test_a_queue_and_a_namespace_stay_for_jobs_that_the_replay_runs_later(cluster, imported):
    with cluster.watched():
        queue, namespace = cluster.create(make.queue("team")), cluster.create(make.manifest("v1", "Namespace", "ci"))
        cluster.run("job", 10)
        cluster.patch(queue, status={"state": "Closed"})
        cluster.delete(queue, namespace)
    assert (imported().steps, "the queues that were closed: team" in imported().said) == ([], True)


def test_pods_of_a_podgroup_and_a_pod_alone(cluster, imported):
    with cluster.watched():
        cluster.at(10).create(make.podgroup("gang", 2))
        pods = [cluster.create(make.pod(name, group="gang")) for name in ("one", "two")]
        alone, unwanted = cluster.start(cluster.create(make.pod("alone"))), cluster.create(make.pod("unwanted"))
        cluster.at(15).start(*pods)
        cluster.at(40).evict(pods[1])
        cluster.evict(alone)
        cluster.delete(unwanted)
        again = cluster.at(50).start(cluster.create(make.pod("two", group="gang")))
        cluster.at(115).finish(pods[0])
        cluster.at(150).finish(again)
    history = imported()
    assert history.real("gang", "PodGroup") == "Completed started=5s until=2m20s evictions=1"
    timing = history.one("two", "Pod")["metadata"]["annotations"]
    assert (timing["playground/at"], timing["playground/run-for"]) == ("10s", "1m40s")
    assert history.real("alone", "Pod") == "Failed started=0s until=30s evictions=1 assumed-run-time"
    assert history.real("unwanted", "Pod") == "Cancelled until=30s assumed-run-time"
    history.replayed()


def test_the_release_and_the_flags_are_those_of_the_scheduler_s_pod(cluster, imported):
    pod = make.pod("scheduler", schedulerName="default-scheduler", nodeName="a")
    arguments = ["--schedule-period=5s", "--token=hunter2"]
    pod["spec"]["containers"][0] |= {"image": "volcanosh/vc-scheduler:v1.12.2", "args": arguments}
    cluster.create(pod)
    with cluster.watched():
        cluster.run("job", 10)
    spec = imported().documents[0]["spec"]
    assert (spec["volcano"], spec["flags"]) == ("v1.12.2", {"scheduler": ["--schedule-period=5s"]})
    assert b"hunter2" not in gzip.decompress(next(cluster.folder.glob("*.gz")).read_bytes())


def test_a_restart_is_a_gap_in_whose_middle_what_has_gone_went(cluster, imported):
    with cluster.watched():
        job = cluster.at(10).submit("job")
        pod = cluster.start(cluster.pod(job))
        old = cluster.create(make.node("b"))
        cluster.at(100)
    cluster.delete(job, pod, old)
    cluster.at(150).create(make.node("b", cpu=2))
    with cluster.at(300).watched():
        cluster.at(400)
    history = imported()
    assert f"nothing was recorded from {cluster.date(100)} to {cluster.date(300)}" in history.said
    assert history.real("job") == "Cancelled started=0s until=3m10s in-gap"
    assert (history.versions("Node", "b", "status", "allocatable", "cpu"), history.steps) == (
        [("10s", "8"), ("2m30s", "2")],
        [],
    )


def test_a_watch_that_resumed_is_no_gap_and_one_that_expired_is(cluster, imported):
    with cluster.watched():
        cluster.run("job", 10)
        cluster.at(100).journal.lost("pods", (MIDNIGHT + 3690) * 1000)
        cluster.at(120).journal.resumed("pods")
        cluster.at(200).journal.lost("pods", (MIDNIGHT + 3790) * 1000)
        cluster.at(220).list("pods")
    said = imported().said
    assert f"nothing was recorded from {cluster.date(190)} to {cluster.date(220)};" in said
    assert "lost touch 1 time and missed no job" in said and "up to 30s late" in said


def test_a_machine_that_slept_leaves_a_gap(cluster, imported):
    with cluster.watched():
        cluster.run("job", 10)
        cluster.now = 5000
    assert f"nothing was recorded from {cluster.date(10)} to {cluster.date(5000)}" in imported().said


def test_a_kind_that_was_never_listed_leaves_the_jobs_undetermined(cluster, imported):
    with cluster.watched(refused="resourcequotas"):
        cluster.at(10).run("job", 10)
    assert list(imported().replayed().undetermined) == ["vcjob/default/job"]


def test_each_day_has_a_file_that_can_be_read_alone(tmp_path, capsys):
    with Cluster(tmp_path, MIDNIGHT - 100).watched() as cluster:
        cluster.at(10).run("yesterday", 20)
        cluster.at(50).run("overnight", 200)
        cluster.run("today", 20)
    first, second = sorted(tmp_path.glob("*.gz"))
    both = Imported(capsys, tmp_path)
    assert (both.real("overnight"), "nothing was recorded" in both.said) == ("Completed started=0s until=3m20s", False)
    alone = Imported(capsys, second)
    assert [one["metadata"]["name"] for one in alone.all("Job") + alone.all("Node")] == ["overnight", "today", "a"]

    (tmp_path / first.stem).write_bytes(gzip.decompress(first.read_bytes()).replace(b"\n", b"\r\n"))
    shutil.copy(second, tmp_path / second.name.replace(".jsonl", " (1).jsonl"))
    assert Imported(capsys, tmp_path).text == both.text


@pytest.mark.parametrize("unpacked", [False, True])
def test_a_file_that_is_cut_anywhere_gives_what_it_has(cluster, capsys, unpacked):
    with cluster.watched():
        cluster.run("job", 10)
        cluster.at(40)
        [path] = cluster.folder.glob("*.gz")
        safe = len(path.read_bytes())
        cluster.run("later", 10)
    whole = path.read_bytes()
    if unpacked:
        path.unlink()
        path, whole = path.with_suffix(""), gzip.decompress(whole)
        safe = whole.index(b'"later"')
    (cluster.folder / "20260302T000000.000Z.jsonl.gz").touch()  # killed as it started
    for size in range(safe, len(whole), (len(whole) - safe) // 7):
        path.write_bytes(whole[:size])
        history = Imported(capsys, cluster.folder)
        assert (history.real("job"), "damaged" in history.said) == ("Completed started=0s until=10s", False)


def test_damage_is_named_with_its_line_and_later_files_are_read(cluster, imported):
    with cluster.watched():
        cluster.run("job", 10)
    [path] = cluster.folder.glob("*.gz")
    text = gzip.decompress(path.read_bytes())
    path.write_bytes(gzip.compress(text + b"\0\0\0\n"))
    (cluster.folder / "20260301T010020.000Z.jsonl.gz").write_bytes(bytes(100))  # as a power cut leaves it
    with cluster.at(50).watched():
        cluster.run("later", 10)
    history = imported()
    assert f"{path}:{len(text.splitlines()) + 1}: the file is damaged here" in history.said
    assert len(history.all("Job")) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello\n", ":1: `watch` did not write this"),
        ('{"type":"OPENED","at":1,"format":2,"context":""}\n', ":1: a later version of `watch`"),
        ('{"type":"OPENED","at":1,"format":1,"context":""}\n', "end before the pods were listed"),
        (
            '{"type":"OPENED","at":1,"format":1,"context":""}\n{"type":"SEEN","at":1,"source":"pods","object":{}}\n',
            ":2: `watch` did not write this line",
        ),
    ],
)
def test_other_files_are_refused(tmp_path, capsys, text, cause):
    (tmp_path / "20260301T000000.000Z.jsonl").write_text(text)
    assert cause in refusal(capsys, tmp_path)


@pytest.mark.parametrize(("start", "cause"), [(1000, "another cluster"), (10, "overlaps the one before")])
def test_the_files_of_two_watches_are_not_mixed(tmp_path, capsys, start, cause):
    for cluster in Cluster(tmp_path, MIDNIGHT), Cluster(tmp_path, MIDNIGHT + start):
        cluster.create(make.manifest("v1", "Namespace", "kube-system"))
        with cluster.watched():
            cluster.run("job", 300)
    assert cause in refusal(capsys, tmp_path)


@pytest.mark.parametrize("more", [["other.yaml"], ["--nodes=3"], ["--since=1d"], ["--prometheus=http://127.0.0.1:1"]])
def test_nothing_else_goes_with_the_files(cluster, capsys, more):
    with cluster.watched():
        cluster.run("job", 10)
    assert more[0].partition("=")[0] in refusal(capsys, cluster.folder, *more)


def test_a_folder_has_one_writer(cluster):
    with cluster.watched(), pytest.raises(CommandError, match="another `watch`"), Journal(cluster.folder, ""):
        pass


def test_heartbeats_and_counts_write_nothing(cluster):
    node = next(iter(cluster.objects))
    with cluster.watched():
        cluster.patch(node, status={"conditions": [{"type": "Ready", "status": "True"}]})
        job, before = cluster.submit("job"), cluster.journal.changes
        beat = {"type": "Ready", "status": "True", "lastHeartbeatTime": cluster.date(5)}
        cluster.patch(
            node, metadata={"resourceVersion": "7"}, status={"conditions": [beat], "images": [{"names": ["x"]}]}
        )
        cluster.patch(job, status={"pending": 1})
        assert cluster.journal.changes == before


def test_memory_does_not_grow_with_the_objects_that_have_gone(cluster):
    def churn(pods):
        for uid in (f"uid-{next(UIDS)}" for _ in range(pods)):
            cluster.journal.seen("pods", {"metadata": {"uid": uid}})
            cluster.journal.deleted("pods", uid)
        cluster.journal.tick()
        return tracemalloc.get_traced_memory()[0]

    with cluster.watched():
        tracemalloc.start()
        try:
            assert -churn(100) + churn(3000) < 20_000
        finally:
            tracemalloc.stop()
