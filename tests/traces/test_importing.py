import pytest

from playground.cli import main
from scheduler_core.analysis.run import simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.problems import InputError
from scheduler_core.simulation.loading import load
from scheduler_core.traces.importing import import_trace
from scheduler_core.traces.workload import TraceJob

JOBS = "name,submit,duration,replicas,cpu,memory,gpu,queue\ntrain,0,5400,4,0.5,4Gi,1,ml\netl,90,60,1,2,8Gi,0,\n"
SWF = "; Computer: Toy\n; MaxProcs: 4\n" + "".join(
    f"{number} {submit} -1 {run} {size}{' -1' * 13}\n"
    for number, submit, run, size in [(1, 0, 100, 4), (2, 10, 50, 2), (3, 20, -1, 2)]
)
PODS = """name,cpu_milli,memory_mib,num_gpu,gpu_milli,gpu_spec,qos,pod_phase,creation_time,deletion_time,scheduled_time
pod-0,1000,1024,1,500,B|C,LS,Running,100,400,200
pod-1,1000,1024,0,0,,BE,Pending,300,350,
"""
NODES = "sn,cpu_milli,memory_mib,gpu,model\nnode-a,8000,8192,1,A\nnode-b,8000,8192,1,B\n"


def imported(text, **columns):
    return import_trace([SourceFile("jobs.csv", text)], columns)


def played(tmp_path, capsys, files, *options):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert main(["import", str(tmp_path), *options]) == 0
    run = simulate(load([SourceFile("out.yaml", capsys.readouterr().out)]))
    assert run.problems == []
    return {job.ref.rpartition("/")[2]: job for job in jobs_of(run.state())}


@pytest.mark.parametrize(
    "text",
    [
        JOBS,
        JOBS.replace(",", ";").replace("0.5", "0,5").replace("\n", "\r\n"),
        JOBS.replace(",", "\t"),
        JOBS.replace(",", ", ").replace("5400", "5.4E+03"),
        "sep=,\nJobs of March,,,\n\n" + JOBS.replace("\netl", "\n,,,\netl"),
        JOBS.replace("name,submit,duration,replicas", "Job Name,SUBMIT TIME,Run-Time,Gang size"),
        JOBS.replace("5400", "1:30:00").replace(",90,", ",1m30s,").replace("4Gi", "4 GiB"),
        JOBS.replace("memory", "Memory (GiB)")
        .replace("Gi,", ",")
        .replace("duration", "duration_min")
        .replace("5400", "90")
        .replace(",60,", ",1,"),
        JOBS.replace("train,0", "train,2026-03-01 09:00:00").replace(",90,", ",2026-03-01T09:01:30Z,"),
        JOBS.replace("train,0", "train,1772355600").replace(",90,", ",1772355690,"),
        JOBS.replace("train,0", "train,2026/03/01 09:00:00").replace(",90,", ",2026/3/1 9:01:30,"),
        JOBS.replace("train,0", "train,12/03/2026 23:59").replace(",90,", ",13/03/2026 00:00:30,"),
        JOBS.replace("train,0", "train,3/12/2026 11:59 PM").replace(",90,", ",3/13/2026 12:00:30 AM,"),
        JOBS.replace("submit", "submit_days")
        .replace("train,0", "train,46082.375")
        .replace(",90,", ",46082.3760416667,"),
    ],
)
def test_a_csv_as_people_save_it(text):
    assert imported(text).jobs == [
        TraceJob("train", 0, 5_400_000, {"cpu": "0.5", "memory": "4Gi", "nvidia.com/gpu": "1"}, 4, queue="ml"),
        TraceJob("etl", 90_000, 60_000, {"cpu": "2", "memory": "8Gi"}),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (JOBS.replace("8Gi", "8"), "3: memory: 8 has no unit"),
        (JOBS.replace("5400", '"5,400"'), "2: duration: 5,400 could be a fraction or thousands"),
        (JOBS.replace(",90,", ",01/02/2026,"), "3: submit: day and month are ambiguous"),
        (JOBS.replace(",90,", ",2026-03-01,"), "3: submit: dates and times since the start are mixed"),
        (
            JOBS.replace("train,0", "train,46082.375").replace(",90,", ",46083,"),
            "1: .* look like a spreadsheet's dates",
        ),
        (JOBS.replace("train,0", "train,1772355600000").replace(",90,", ",1772355690000,"), "1: .* in milliseconds"),
        (JOBS.replace("5400", "0.0625").replace(",60,", ",0.5,"), "1: .* look like a spreadsheet's times"),
        (JOBS.replace("train,0", "train,13/03/2026").replace(",90,", ",03/13/2026,"), "2: submit: day and month are"),
        (JOBS.replace("replicas", "nodes").replace("gpu", "gpu_count"), "1: what do nodes and gpu_count mean"),
        (JOBS.replace("duration", "Wall time"), "1: what does wall_time mean"),
        (JOBS.replace("memory", "Speicher"), "1: what does speicher mean"),
        (JOBS.replace("0.5", "0,5"), "2: this row has 9 cells"),
        (JOBS.replace(",4,", ",2.5,"), "2: replicas: 2.5 is not a whole number"),
        (JOBS + "Total,90,5460,5,,,,\n", "4: this looks like a row of totals"),
        (JOBS.replace("gpu", "cores"), "1: cpu and cores both give the cpu"),
        (JOBS.partition("\n")[0], "1: there are no rows"),
        ("a,b\n1,2\n", "1: this is not the Alibaba trace"),
        (SWF + "4 30\n", "6: a line of an SWF log holds 18 numbers"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=f"jobs.csv:{message}"):
        imported(text)


def test_a_column_that_is_not_read_is_named():
    (warning,) = imported(JOBS.replace("queue", "account")).notes
    assert "not read: account" in warning.message


def test_the_user_says_what_a_column_holds():
    text = JOBS.replace("replicas", "Nodes").replace("gpu", "gpu_count").replace("cpu", "ncpus")
    workload = imported(text, Nodes="replicas", gpu_count="gpu", ncpus="ignore")
    assert (workload.jobs[0], workload.notes) == (
        TraceJob("train", 0, 5_400_000, {"memory": "4Gi", "nvidia.com/gpu": "1"}, 4, queue="ml"),
        [],
    )
    with pytest.raises(InputError, match="a column holds one of"):
        imported(JOBS, gpu="cards")


def test_a_synonym_is_not_taken_in_silence():
    note, warning = imported(JOBS.replace("gpu", "gpus").replace("submit", "start")).notes
    assert (warning.severity, warning.code) == ("warning", "no-submit")
    assert "read start as submit, gpus as each pod's gpu" in note.message


def test_queues_named_in_another_script_stay_apart():
    first, second = imported("queue,duration\n研究,5\n生产,5\n").jobs
    assert first.queue != second.queue


def test_odd_and_repeated_names_and_priorities_make_a_valid_scenario(tmp_path, capsys):
    text = "name,duration,replicas,min available,priority\nMÿ Job!,5,2,1,-1\nmy job,5,1,,10\n42,5,1,,\n"
    jobs = played(tmp_path, capsys, {"jobs.csv": text})
    assert {name: job.state for name, job in jobs.items()} == dict.fromkeys(
        ["my-job", "my-job-2", "job-42"], "Completed"
    )


def test_an_swf_job_is_a_gang_that_waits_for_its_processors(tmp_path, capsys):
    jobs = played(tmp_path, capsys, {"log.swf": SWF})
    assert {name: len(job.pods) for name, job in jobs.items()} == {"job-1": 4, "job-2": 2}
    assert jobs["job-2"].started >= jobs["job-1"].ended == jobs["job-1"].started + 100_000


def test_alibaba_pods_run_as_long_as_they_did_on_the_cards_that_they_allow(tmp_path, capsys):
    jobs = played(tmp_path, capsys, {"pods.csv": PODS, "nodes.csv": NODES}, "--compress", "10")
    assert [(job.created, job.ended - job.started) for job in jobs.values()] == [(0, 200_000), (20_000, 50_000)]
    assert list(jobs["pod-0"].nodes) == ["node-b"]


def test_fewer_jobs_and_nodes_all_at_once(tmp_path, capsys):
    files = {"pods.csv": PODS.replace("B|C", "") + "pod-2,1,1,0,0,,BE,Pending,900,950,\n", "nodes.csv": NODES}
    jobs = played(tmp_path, capsys, files, "--at-once", "--nodes", "1", "--jobs", "2")
    assert [(job.created, list(job.nodes)) for job in jobs.values()] == [(0, ["node-a"])] * 2
