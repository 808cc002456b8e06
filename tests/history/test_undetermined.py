import os
import random

import pytest

from scheduler_core.history.jobs import jobs_of
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import causes_of, undetermined
from scheduler_core.model.problems import InputError
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.runs import PATIENT, PREEMPTING, run_of

DRA = "unsimulated-dra"
CLAIMS = {"resourceClaims": [{"name": "gpu", "resourceClaimTemplateName": "one-gpu"}]}


def causes(*documents, **settings):
    """The codes of each undetermined job, by its bare name."""
    found = run_of(*documents, **settings).undetermined
    return {ref.rpartition("/")[2]: [cause.code for cause in some] for ref, some in found.items()}


def with_plugin(plugin, actions="enqueue, allocate, backfill", at=0):
    return make.conf(actions, ["priority", "gang"], ["predicates", "proportion", plugin], at=at)


def running(name="old", **shape):
    """A job that a dump shows on node `n`."""
    pod = make.pod(f"{name}-0", group=name, nodeName="n", **shape)
    return dumped(make.podgroup(name), status={"phase": "Running"}), dumped(pod, status={"phase": "Running"})


def long_pending(name="stuck", **shape):
    status = {"phase": "Pending", "conditions": [{"type": "PodScheduled", "status": "False", "message": "no"}]}
    pod = make.pod(f"{name}-0", group=name, **shape)
    return dumped(make.podgroup(name), status={"phase": "Inqueue"}), dumped(pod, status=status)


def test_a_run_without_causes_logs_none():
    run = run_of(make.node("n"), make.job("j"))
    assert run.undetermined == {}
    assert "cause" not in {change.kind for change in run.changes}


def test_a_job_with_resource_claims_is_undetermined_in_json():
    told = run_of(make.node("n"), make.job("j", 8, **CLAIMS)).to_json()
    [job] = told["jobs"]
    assert (job["state"], job["started"], job["nodes"]) == ("Undetermined", None, {})
    assert [cause["code"] for cause in job["undetermined"]] == [DRA]
    assert told["undetermined"] == {"vcjob/default/j": job["undetermined"]}


def test_its_pods_and_its_podgroup_are_too():
    state = run_of(make.node("n"), make.job("j", **CLAIMS), make.job("other")).state()
    group = next(name for name in state.records["podgroup"] if name.startswith("default/j-"))
    assert causes_of(state, "pod/default/j-w-0") == causes_of(state, f"podgroup/{group}") != ()
    assert causes_of(state, "pod/default/other-w-0") == causes_of(state, "node/n") == ()


def test_a_checkpoint_tells_the_same():
    run = run_of(make.node("n"), make.job("j", 8, **CLAIMS), make.job("next", at=5))
    assert undetermined(State.from_json(run.state().to_json())) == run.undetermined != {}


@pytest.mark.parametrize("stated", [{"assume": (DRA,)}, {}])
def test_an_assumption_gives_the_answer_and_makes_the_warning_a_note(stated):
    document = [] if stated else [make.steps(assume=[DRA])]
    run = run_of(make.node("n"), make.job("j", **CLAIMS), *document, **stated)
    assert run.to_json()["jobs"][0]["state"] == "Running"
    assert {problem.severity for problem in run.problems} == {"note"}


def test_one_assumption_leaves_the_other_causes():
    world = make.node("n"), with_plugin("usage"), make.job("j", **CLAIMS)
    assert causes(*world, assume=(DRA,)) == {"j": ["unsimulated-usage"]}


@pytest.mark.parametrize("code", ["dra", "refused"])
def test_an_unknown_assumption_is_refused(code):
    with pytest.raises(InputError, match="not the code of an assumption"):
        run_of(make.node("n"), assume=(code,))
    with pytest.raises(InputError, match=r":\d+: .*not the code of an assumption"):
        run_of(make.node("n"), make.steps(assume=[code]))


GUARANTEED = {
    "cpu": 1,
    "memory": 1,
    "containers": [{"name": "c", "image": "i", "resources": {"limits": {"cpu": "1", "memory": "1Gi"}}}],
}
EXTENDER = {"name": "extender", "arguments": {"extender.managedResources": ["nvidia.com/gpu"]}}
BINPACK = {"name": "binpack", "arguments": {"binpack.weight": 3}}


@pytest.mark.parametrize(
    ("configuration", "code", "reached"),
    [
        (with_plugin("usage"), "unsimulated-usage", "cpu gpu guaranteed"),
        (with_plugin("vendor-npu"), "conf-unknown-plugin", "cpu gpu guaranteed"),
        (with_plugin("extender"), "unsimulated-extender", "cpu gpu guaranteed"),
        (with_plugin(EXTENDER), "unsimulated-extender", "gpu"),
        (with_plugin("numa-aware"), "unsimulated-numa-aware", "guaranteed"),
        (with_plugin("rescheduling"), "", ""),
        (with_plugin("rescheduling", "allocate, shuffle"), "unsimulated-rescheduling", "cpu gpu guaranteed old kube"),
        (with_plugin({"name": "drf", "arguments": {"unheard": 1}}), "", ""),
        (with_plugin("gang"), "", ""),
        (make.conf("allocate", ["binpack"], [BINPACK]), "conf-duplicate-arguments", "cpu gpu guaranteed"),
        (
            dumped(make.conf("allocate", [{"name": "gang", "enableJobOrder": "x"}])),
            "previous-configuration",
            "cpu gpu guaranteed",
        ),
        (make.steps(flags={"scheduler": ["--priority-class=false"]}), "scheduler-flag", "cpu gpu guaranteed"),
        (make.steps(flags={"scheduler": ["--minimum-feasible-nodes=50"]}), "", ""),
    ],
)
def test_what_the_scheduler_lacks_reaches_the_jobs_that_it_could_decide_about(configuration, code, reached):
    jobs = make.job("cpu"), make.job("gpu", gpu=1), make.job("guaranteed", **GUARANTEED)
    kube = make.pod("kube", schedulerName="default-scheduler")
    found = causes(configuration, make.node("n", cpu=64, gpu=8), *running(), *jobs, kube)
    assert found == {name: [code] for name in reached.split()}


def test_an_unknown_action_may_be_a_vendors_and_evict():
    found = causes(with_plugin("drf", "allocate, vendor"), make.node("n"), *running(), volcano="v1.12.2")
    assert found == {"old": ["conf-unknown-action"]}


def test_a_later_configuration_leaves_what_was_decided_before():
    world = make.node("n"), PATIENT, with_plugin("usage", at=10), make.job("early"), make.job("late", at=20)
    assert causes(*world) == {"late": ["unsimulated-usage"]}


def test_a_pod_that_a_dump_shows_running_is_a_fact():
    assert causes(dumped(make.node("n")), *running(**CLAIMS), make.job("new")) == {}


def test_a_pod_that_its_kubelet_would_refuse_leaves_its_node_in_doubt():
    found = causes(make.node("n"), make.pod("big", cpu=9, nodeName="n"), make.job("j", at=2))
    assert found == {name: ["unsimulated-kubelet-admission"] for name in ("big", "j")}


def test_a_workload_that_makes_nothing_here_is_listed():
    ray = make.manifest("ray.io/v1", "RayJob", "r", spec={"clusterSelector": {"ray.io/cluster": "c"}})
    assert causes(make.node("n"), ray) == {"r": ["unsimulated-field"]}


def test_a_job_that_kueue_would_hold():
    job = make.job("j")
    job["metadata"]["labels"] = {"kueue.x-k8s.io/queue-name": "q"}
    assert causes(make.node("n"), job, make.job("other")) == {"j": ["unsimulated-kueue"]}


def test_what_is_not_read_reaches_what_is_yet_to_be_placed():
    rollout = make.manifest("argoproj.io/v1alpha1", "Rollout", "r", spec={"template": make.template()})
    assert causes(dumped(make.node("n")), *running(), rollout, make.job("j")) == {"j": ["unknown-workload"]}


@pytest.mark.parametrize(("kind", "reached"), [("queues.scheduling.volcano.sh", ["j"]), ("events", [])])
def test_a_gap_in_a_snapshot_counts_where_scheduling_reads_that_kind(kind, reached):
    gap = {"apiVersion": "playground/v1", "kind": "NotRead", "spec": {"reason": "Unlisted", "name": kind}}
    assert list(causes(dumped(make.node("n")), gap, make.job("j"))) == reached


class TestOtherJobs:
    def doubtful(self, *documents, nodes=None):
        return set(causes(PATIENT, *(nodes or [make.node("n", gpu=8)]), *documents)) - {"dra"}

    def test_one_that_waits_for_its_room(self):
        assert self.doubtful(make.job("dra", gpu=8, **CLAIMS), make.job("next", at=5, gpu=1)) == {"next"}

    def test_one_that_waited_for_its_end(self):
        first = make.job("dra", gpu=8, run_for=60, **CLAIMS)
        assert self.doubtful(first, make.job("next", at=5, gpu=1)) == {"next"}

    def test_one_that_comes_after_its_end_as_it_may_have_started_later(self):
        first = make.job("dra", gpu=8, run_for=10, **CLAIMS)
        assert self.doubtful(first, make.job("next", at=50, gpu=1)) == {"next"}

    def test_and_those_behind_that_one(self):
        nodes = [make.node("a", gpu=8, labels={"pool": "a"}), make.node("b", gpu=8, labels={"pool": "b"})]
        jobs = (
            make.job("dra", gpu=8, nodeSelector={"pool": "a"}, **CLAIMS),
            make.job("wide", 2, at=5, gpu=8),
            make.job("last", at=9, gpu=8, nodeSelector={"pool": "b"}),
        )
        run = run_of(PATIENT, *nodes, *jobs)
        assert run.undetermined["vcjob/default/last"][0].text.startswith("it depends on vcjob/dra, which is")

    def test_not_one_that_has_room_either_way(self):
        assert self.doubtful(make.job("dra", gpu=4, **CLAIMS), make.job("next", at=5, gpu=4)) == set()

    def test_not_one_that_has_no_room_either_way(self):
        jobs = make.job("old", gpu=6), make.job("dra", at=3, gpu=2, **CLAIMS), make.job("next", at=6, gpu=4)
        assert self.doubtful(*jobs) == set()

    def test_not_one_that_started_before(self):
        assert self.doubtful(make.job("old", gpu=8), make.job("dra", at=5, gpu=8, **CLAIMS)) == set()

    def test_not_one_on_other_nodes(self):
        nodes = [make.node(name, gpu=8, labels={"pool": name}) for name in "ab"]
        others = [make.job(name, at=5, gpu=8, nodeSelector={"pool": "b"}) for name in ("runs", "waits")]
        assert (
            self.doubtful(make.job("dra", gpu=8, nodeSelector={"pool": "a"}, **CLAIMS), *others, nodes=nodes) == set()
        )

    def test_one_on_other_nodes_under_the_same_capability(self):
        nodes = [make.node(name, gpu=8, labels={"pool": name}) for name in "ab"]
        jobs = (
            make.job("dra", gpu=8, queue="q", nodeSelector={"pool": "a"}, **CLAIMS),
            make.job("next", at=5, gpu=8, queue="q", nodeSelector={"pool": "b"}),
        )
        assert set(causes(*nodes, make.queue("q", capability=make.resources(gpu=8)), *jobs)) == {"dra", "next"}

    def test_one_that_is_evicted_for_it(self):
        urgent = make.job("dra", at=5, priority="high", gpu=4, priorityClassName="high", **CLAIMS)
        world = make.node("n", gpu=4), make.priority_class("high", 9), make.job("batch", 2, minimum=1, gpu=2)
        run = run_of(PREEMPTING, *world, urgent)
        assert set(run.undetermined) == {"vcjob/default/dra", "vcjob/default/batch"}
        assert undetermined(run.state(4000)) == {}
        assert {finding.kind for finding in run.findings.findings} == {"undetermined", "not-simulated"}


class TestDumps:
    def test_a_job_that_starts_here_and_waits_on_the_cluster(self):
        assert causes(dumped(make.node("n"), 0), *long_pending()) == {"stuck": ["dump-disagrees"]}

    def test_also_beside_an_unrelated_change(self):
        assert list(causes(dumped(make.node("n"), 0), *long_pending(), make.queue("new"))) == ["stuck"]

    def test_not_where_the_change_is_what_starts_it(self):
        run = run_of(dumped(make.node("n"), 0), *long_pending(cpu=16), make.node("bigger", cpu=16))
        assert [job["state"] for job in run.to_json()["jobs"]] == ["Running"]

    def test_not_when_it_is_resubmitted(self):
        assert causes(dumped(make.node("n"), 0), *long_pending(), resubmit=True) == {}


@pytest.mark.parametrize("seed", range(int(os.environ.get("PROPERTY_SEEDS", 12))))
def test_a_determined_job_fares_the_same_whatever_becomes_of_the_claims(seed):
    """On a cluster the claims might be met on one node only, late, or never."""
    rng = random.Random(seed)
    pools = {name: make.node(name, cpu=64, gpu=8, labels={"pool": name}) for name in "abcd"}

    def shape():
        return {"gpu": rng.choice([0, 1, 2, 4, 8]), "run_for": rng.choice([None, 20, 60])}

    others = [
        make.job(f"j{n}", rng.randint(1, 2), at=3 * n, nodeSelector={"pool": rng.choice("abcd")}, **shape())
        for n in range(9)
    ]
    at, own = 3 * rng.randrange(6) + 1, shape() | {"nodeSelector": rng.choice([{}, {"pool": "a"}])}
    run = run_of(PATIENT, *pools.values(), *others, make.job("dra", 2, at=at, **own, **CLAIMS))

    def fates(of):
        return {job.ref: job.fate() for job in jobs_of(of.state()) if job.ref not in run.undetermined}

    pinned = [make.job("dra", 2, at=at, **own | {"nodeSelector": own["nodeSelector"] or {"pool": n}}) for n in "ad"]
    for instead in ([], [make.job("dra", 2, at=at + 30, **own)], pinned[:1], pinned[1:]):
        assert fates(run_of(PATIENT, *pools.values(), *others, *instead)) == fates(run)
