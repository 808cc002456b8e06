import csv
import json

from tests.support import bad_runs
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.runs import PREEMPTING, urgent_arrival


def test_it_tells_what_happened_to_each_job(cli, save):
    save("x.yaml", PREEMPTING, *urgent_arrival(), make.job("wrong", minimum=5))
    code, out, _ = cli("run -f x.yaml")
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert code == 0
    assert "vcjob/urgent default Running 35s 37s - 1 on n" in lines
    assert lines[lines.index("Waiting") + 1].startswith("vcjob/batch: ")
    assert lines[lines.index("Evicted") + 1] == "vcjob/batch: 2 pods by preempt for vcjob/urgent, at 36s."
    assert lines[lines.index("Refused") + 1].startswith("vcjob/wrong at 0s: Refused by")


def test_a_failed_expectation_exits_1_and_gives_its_line(cli, save):
    save("x.yaml", make.steps(expect=[{"by": "1m", "object": "vcjob/urgent", "is": "Running"}]), *urgent_arrival())
    save("conf.yaml", PREEMPTING)
    code, out, _ = cli("run -f x.yaml")
    assert (code, "FAILED: vcjob/urgent is Running by 1m: it is Pending (x.yaml:2)" in out) == (1, True)
    assert cli("run -f x.yaml -o json").code == 1
    assert cli("run -f x.yaml -f conf.yaml").code == 0


def test_it_stays_short_on_many_jobs(cli, save):
    save("x.yaml", make.node("n", cpu=10), *(make.job(f"j{number}", number % 20 + 1) for number in range(120)))
    assert len(cli("run -f x.yaml").out.splitlines()) < 20
    assert cli("run -f x.yaml -o wide").out.count("\nvcjob/j") == 120


def test_a_job_added_to_a_large_dump_has_its_own_row(cli, save, tmp_path):
    save("x.yaml", make.node("n", cpu=50), *(make.job(f"j{number}") for number in range(40)))
    (tmp_path / "dump.json").write_text(cli("get all -f x.yaml --at 1m -o json").out)
    save("job.yaml", make.job("mine"))
    rows = [
        line.split()[:3] for line in cli("run -f dump.json -f job.yaml").out.splitlines() if line.startswith("vcjob/")
    ]
    assert rows == [["vcjob/mine", "default", "Running"]]


def test_its_json_has_fates_and_reasons(cli, save):
    save("x.yaml", *urgent_arrival())
    account = json.loads(cli("run -f x.yaml -o json --switch releasing-failed=on --seed 3").out)
    assert (account["release"], account["switches"], account["seed"]) == ("v1.15.1", {"releasing-failed": True}, 3)
    assert [(job["state"], job["started"], job["nodes"]) for job in account["jobs"]] == [
        ("Running", 1000, {"n": 2}),
        ("Waiting", None, {}),
    ]
    assert [answer["object"] for answer in account["waiting"]] == ["vcjob/default/urgent"]


def test_a_node_that_is_down_or_still_being_drained_is_named(cli, save):
    steps = make.steps({"at": "5s", "fail": "node/a"}, {"at": "5s", "drain": "node/b"})
    save("s.yaml", make.node("a"), make.node("b"), make.pod("p", nodeName="b", stop_takes=60), steps)
    told = " ".join(cli("run -f s.yaml --until 10s").out.split())
    assert "Nodes Node a has been down since 5s" in told
    assert "The drain of node b, begun at 5s, waits. Still terminating: p." in told


def test_it_tells_of_a_run_that_finishes_badly(cli, save):
    save("x.yaml", *bad_runs.passed_over())
    code, out, _ = cli("run -f x.yaml")
    told = " ".join(out.partition("\nFindings\n")[2].split())
    assert (code, told.startswith("vcjob/big was passed by 28 jobs of lower priority.")) == (0, True)
    assert "Cost: 28m of waiting. [passed-over:vcjob/big]" in told
    [finding] = json.loads(cli("run -f x.yaml -o json").out)["findings"]
    assert (finding["id"], finding["at"]) == ("passed-over:vcjob/big", 241_000)


def test_its_csv_has_a_row_to_each_job_and_no_formula(cli, save):
    odd = dumped(make.podgroup("odd", queue="=1+1"))
    save("x.yaml", make.node("n", gpu=4), make.job("train", 2, gpu=2), odd)
    jobs = {row["name"]: row for row in csv.DictReader(cli("run -f x.yaml -o csv").out.splitlines())}
    assert (jobs["train"]["waitSeconds"], jobs["train"]["requests.nvidia.com/gpu"]) == ("1.0", "4")
    assert jobs["odd"]["queue"] == "'=1+1"


def test_its_csv_has_a_heading_even_without_a_job(cli, save):
    save("x.yaml", make.node("n"))
    assert cli("run -f x.yaml -o csv").out.startswith("job,kind,namespace,name,queue,")
