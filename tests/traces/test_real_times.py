"""A CSV with what really happened, and with the user's own cluster."""

import pytest

from playground.cli import main
from scheduler_core.analysis.run import simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from scheduler_core.traces.outcomes import real_outcomes
from scheduler_core.traces.workload import GPU
from tests.support import objects as make
from tests.support.histories import dump_of, fates
from tests.support.outcome import as_file
from tests.support.runs import run_of

SLURM = """JobName|Submit|Start|End|State|GPUs
done|2026-03-01T09:00:00|2026-03-01T09:00:01|2026-03-01T09:01:01|COMPLETED|8
again|2026-03-01T09:00:10|2026-03-01T09:01:01|2026-03-01T09:01:11|PREEMPTED|8
gave-up|2026-03-01T09:00:20|2026-03-01T09:00:50|2026-03-01T09:00:50|CANCELLED by 7|8
again|2026-03-01T09:01:11|2026-03-01T09:02:00|2026-03-01T09:02:30|COMPLETED|8
broke|2026-03-01T09:03:00|2026-03-01T09:03:01|2026-03-01T09:03:06|FAILED|8
running|2026-03-01T09:04:00|2026-03-01T09:04:01|Unknown|RUNNING|8
waiting|2026-03-01T09:04:41|None|Unknown|PENDING|8
"""
TYPED = """name,submit,duration,gpu,gpu type,namespace,user,queue
a,0,60,8,H100,ml,User.1,team
b,1,60,8,a100,ml,user@example.com,team
"""
PRODUCT = "nvidia.com/gpu.product"
CLUSTER = [
    make.node("h", gpu=8, labels={PRODUCT: "NVIDIA-H100-80GB-HBM3"}, taints=[{"key": "h", "effect": "NoSchedule"}]),
    make.node("a", gpu=8, labels={PRODUCT: "NVIDIA-A100-SXM4-80GB"}),
    make.node("x", gpu=8, labels={PRODUCT: "NVIDIA-RTX-A1000"}),
    make.queue("team", weight=7),
]


@pytest.fixture
def imported(tmp_path, capsys):
    def scenario(text, *options, cluster=(), code=0):
        (tmp_path / "jobs.csv").write_text(text)
        (tmp_path / "cluster.yaml").write_text(as_file(cluster).text)
        paths = [str(tmp_path / name) for name in ("jobs.csv", "cluster.yaml")[: 1 + bool(cluster)]]
        assert main(["import", *paths, *options]) == code
        printed = capsys.readouterr()
        return printed.err if code else load([SourceFile("out.yaml", printed.out)])

    return scenario


def reals(scenario):
    return {ref.rpartition("/")[2]: str(real) for ref, (_, real) in real_outcomes(scenario).items()}


def test_each_job_runs_for_its_run_time_and_carries_its_wait(imported):
    scenario = imported(SLURM, "--nodes", "1")
    assert f"{scenario.now:%F %T}" == "2026-03-01 09:00:00"
    assert reals(scenario) == {
        "done": "Completed started=1s until=1m1s",
        "again": "Completed started=51s until=2m20s evictions=1",
        "gave-up": "Cancelled until=30s assumed-run-time",
        "broke": "Failed started=1s until=6s",
        "running": "Running started=1s until=41s assumed-run-time",
        "waiting": "Waiting until=0s assumed-run-time",
    }
    assert fates(simulate(scenario)) == {
        "done": ("Completed", 1, 61),
        "again": ("Completed", 51, 81),
        "gave-up": ("Deleted", None, 30),
        "broke": ("Failed", 1, 6),
        "running": ("Completed", 1, 61),
        "waiting": ("Completed", 20, 50),
    }
    assert reals(imported(SLURM, "--compress", "2")) == {}
    assert "Warning: the nodes are made up" in scenario.description


@pytest.mark.parametrize(
    ("text", "real"),
    [
        ("submit,start,end\n5,15,75", "Completed started=10s until=1m10s"),
        ("submit,start,duration\n5,15,60", "Completed started=10s until=1m10s"),
        ("submit,end,duration\n5,75,60", "Completed started=10s until=1m10s"),
        ("submit,start,end,duration\n5,15,75,70", "Completed started=10s until=1m10s"),
        ("start,end\n5,65", None),
        ("start,end,duration\n5,65,60", None),
    ],
)
def test_any_times_that_tell_the_run_from_the_wait_will_do(imported, text, real):
    scenario = imported(text)
    assert (reals(scenario).get("job"), fates(simulate(scenario))) == (real, {"job": ("Completed", 1, 61)})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("submit,end\n5,75", "jobs.csv:1: from submit to end a job both waited and ran"),
        ("submit,start,end\n5,4,75", "jobs.csv:2: its times are out of order"),
        ("submit,start,end\n5,2026-03-01,75", "jobs.csv:2: start: dates and times since the start are mixed"),
        ("name,end\na,75", "jobs.csv:1: end needs a column submit or start"),
    ],
)
def test_times_that_do_not_are_refused(imported, text, message):
    assert message in imported(text, code=2)


def test_a_row_of_overlapping_exports_is_not_counted_twice(imported):
    rows = "submit,start,end\n7,0,1,9\n8,0,1,9\n7,0,1,9\n"
    assert len(reals(imported(f"id,{rows}"))) == 2
    assert "jobs.csv:4: an earlier row is the same" in imported(f"name,{rows}", code=2)
    assert len(reals(imported("submit,start,end\n0,1,9\n0,1,9\n"))) == 2


def placed(*scenarios):
    run = simulate(load([file for one in scenarios for file in (one.files if hasattr(one, "files") else [one])]))
    return {job.ref: list(job.nodes) for job in jobs_of(run.state())}, run.state()


def test_the_namespace_the_user_and_the_type_of_gpu_are_kept(imported):
    scenario = imported(TYPED, "--nodes", "2")
    assert placed(scenario)[0] == {"vcjob/ml/a": ["h100-0"], "vcjob/ml/b": ["a100-0"]}
    users = [one.body["metadata"]["labels"]["user"] for one in scenario.manifests if one.kind == "vcjob"]
    assert users == ["User.1", "user-example-com"]


@pytest.mark.parametrize("dumped", [False, True])
def test_on_the_users_own_cluster_nothing_is_added(imported, dumped):
    cluster = dump_of(run_of(*CLUSTER, make.job("old", 2, gpu=8))) if dumped else CLUSTER
    jobs, state = placed(imported(TYPED, cluster=cluster))
    assert jobs == {"vcjob/ml/a": ["h"], "vcjob/ml/b": ["a"]}
    assert (sorted(state.records["node"]), state.find("queue/team").data["weight"]) == (["a", "h", "x"], 7)


def test_a_type_that_no_node_has_is_refused(imported):
    assert "names the type V100" in imported(TYPED.replace("a100", "V100"), cluster=CLUSTER, code=2)


def shapes(scenario):
    tasks = {one.name: one.body["spec"]["tasks"][0] for one in scenario.manifests if one.kind == "vcjob"}
    return {
        name: (task["replicas"], task["template"]["spec"]["containers"][0]["resources"]["limits"])
        for name, task in tasks.items()
    }


SACCT = """JobID|JobName|Submit|Start|End|State|NNodes|ReqTRES|AllocTRES
1|train|0|1|11|PREEMPTED|2|cpu=2,node=2|billing=9,cpu=9,gres/gpu:h100=8,gres/gpu=8,mem=1.50G,node=2
1.batch|batch|1|1|11|CANCELLED|1||cpu=8,gres/gpu=4,mem=1G,node=1
2|train|5|None|9|CANCELLED by 7|1|cpu=1,gres/gpu:a100=2,mem=500M,node=1|
"""


def test_sacct_gives_each_jobs_size_and_its_steps_are_no_jobs(imported):
    scenario = imported(SACCT, cluster=CLUSTER)
    assert shapes(scenario) == {
        "train": (2, {"cpu": "4500m", "memory": "768Mi", GPU: "4"}),
        "train-2": (1, {"cpu": "1", "memory": "500Mi", GPU: "2"}),
    }
    assert "H100" in scenario.description and "A100" in scenario.description


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("submit,gpus,cpus\n0,16,8", (2, {"cpu": "4", GPU: "8"})),
        ("submit,gpus\n0,20", (4, {GPU: "5"})),
        ("submit,replicas,total_gpus,total_memory_gib\n0,4,8,2", (4, {"memory": "512Mi", GPU: "2"})),
        ("submit,replicas,gpus,total_gpus\n0,2,4,8", (2, {GPU: "4"})),
    ],
)
def test_a_whole_jobs_figure_is_shared_among_its_pods(imported, text, shape):
    assert shapes(imported(text, cluster=CLUSTER)) == {"job": shape}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("submit,replicas,gpus\n0,2,16", "--column NAME=total_gpu"),
        ("submit,replicas,total_gpus\n0,3,8", "jobs.csv:2: 8 GPUs do not divide among 3 pods"),
        ("submit,AllocTRES\n0,", "jobs.csv:2: alloctres is empty"),
        ("submit,AllocTRES\n0,gpu:8", "jobs.csv:2: alloctres: 'gpu:8' is not as Slurm writes it"),
    ],
)
def test_a_size_that_cannot_be_is_refused(imported, text, message):
    assert message in imported(text, cluster=CLUSTER, code=2)


@pytest.mark.parametrize("null", ["NULL", "\\N", "NaN", "#N/A"])
def test_a_databases_null_is_an_empty_cell(imported, null):
    text = "submit,start,end,duration,queue,user,gpu,gpu_type,memory,priority\n0,1,?,?,?,?,1,?,?,?"
    with_null, without = (imported(text.replace("?", cell), cluster=CLUSTER) for cell in (null, ""))
    assert with_null.files == without.files


@pytest.mark.parametrize(
    ("row", "real"),
    [
        ("1,9,OOMKilled", "Failed started=1s until=9s"),
        ("1,9,Killed", "Cancelled started=1s until=9s"),
        ("1,999,RUNNING", "Running started=1s until=1m assumed-run-time"),
        ("500,999,PENDING", "Waiting until=1m assumed-run-time"),
        (",9,Succeeded", "Completed until=9s assumed-run-time unknown-start"),
    ],
)
def test_the_state_says_which_times_happened(imported, row, real):
    assert reals(imported(f"name,submit,start,end,state\nj,0,{row}\nother,0,1,60,done"))["j"] == real


def test_where_no_job_has_finished_the_note_says_for_ever(imported):
    assert "each runs for ever" in imported("submit,start,end\n0,1,").description


def test_with_no_nodes_it_runs_beside_a_cluster(imported):
    scenario = imported(TYPED.replace("H100", "").replace("a100", ""), "--nodes", "0")
    assert {one.kind for one in scenario.manifests} == {"vcjob"}
    assert sorted(placed(as_file(CLUSTER), scenario)[0].values()) == [["a"], ["x"]]
