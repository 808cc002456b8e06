import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import psutil
import pytest

from playground.cli.dispatch import command_parser
from playground.cli.plan_options import request_of
from scheduler_core import Goal, PoolKnob, QueueKnob
from tests.support.objects import job, node, queue
from tests.support.planning import GPU, pool, rush

PLAN = "plan -f cluster.yaml --workers 1 --seeds 2"


@pytest.fixture(autouse=True)
def cluster(save, monkeypatch):
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)  # so that what the command sets is undone
    save("cluster.yaml", pool(2, labels={"gpu": "h100"}), queue("a"), *rush(6, "a"))


def test_it_prints_the_answer_the_curve_who_pays_the_error_and_the_change(cli):
    done = cli(f"{PLAN} --max-wait a:2m --pool gpu=h100:2..4@1500.5")
    assert done.code == 0
    assert done.out.split("apiVersion")[0].splitlines() == [
        "Add 1 node (8 GPUs) to gpu=h100, which makes 3. That costs 1,500.5.",
        "  Over 2 seeds: a's p95 wait 1m42s (goal 2m).",
        "  Every cheaper choice was tried, and misses the goal.",
        "",
        "  gpu=h100   cost      a's p95 wait   seeds that meet",
        "  2          0         3m23s          0 of 2            now",
        "  3          1,500.5   1m42s          2 of 2            the answer",
        "  4          3,001     1m42s          2 of 2",
        "",
        "Who pays",
        "  No queue fares worse.",
        "  No job is worse off with every seed.",
        "",
        "How far to trust it",
        "  This input has no real waits to check the replay against, so its error is not known. "
        "`import` records them where its source has each job's submit and start times.",
        "",
        "The change",
        "# 3 nodes in gpu=h100, in place of 2. This describes them to the playground; do not give it to kubectl.",
    ]


def test_what_it_writes_gives_the_same_waits_in_compare_and_run(cli):
    assert cli(f"{PLAN} --max-wait 5s --pool gpu --write plan.yaml --write-scenario after.yaml").code == 0
    assert cli("compare -f cluster.yaml --with plan.yaml --max-p95-wait 5s").code == 0
    assert {one["started"] for one in json.loads(cli("run -f after.yaml -o json").out)["jobs"]} == {1000}


def test_a_removal_points_to_the_comparison_that_shows_it(cli, save):
    save("named.yaml", *(node(f"n{index}", gpu=8, labels={"gpu": "h100"}) for index in range(2)), *rush(2))
    done = cli(
        "plan -f named.yaml --workers 1 --seeds 1 --max-wait 5m --pool gpu=h100:1..2 --write-scenario after.yaml"
    )
    assert "--with only=after.yaml" in done.out
    assert "starts 1m41s later" in cli("compare -f named.yaml --with only=after.yaml").out


def test_files_are_written_though_the_output_is_closed(cli, monkeypatch):
    monkeypatch.setattr("playground.cli.commands.plan.say", Mock(side_effect=KeyboardInterrupt))
    cli(f"{PLAN} --max-wait 5s --pool gpu:6 --write plan.yaml")
    assert "6 nodes in gpu" in Path("plan.yaml").read_text()


def test_exit_codes(cli, save):
    missed = cli(f"{PLAN} --max-wait 5s --pool gpu:1..3 --write plan.yaml")
    assert (missed.code, "What binds" in missed.out, Path("plan.yaml").exists()) == (1, True, False)
    save("dra.yaml", job("dra", gpu=8, resourceClaims=[{"name": "gpu", "resourceClaimName": "one"}]))
    unknown = cli(f"{PLAN} -f dra.yaml --max-wait default:1h -o json")
    assert (unknown.code, json.loads(unknown.out)["verdict"]) == (3, "cannot-tell")
    in_vain = cli(f"{PLAN} -f dra.yaml --max-wait default:1h --pool gpu")
    assert (in_vain.code, "More trials" in in_vain.out) == (3, False)


def test_options_become_a_request():
    words = "--max-wait a:p99.9=1h --max-wait 30m --none-starved --max-gpu-hours-lost 2.5 --pool x/y=z:8..64/8@10 "
    words += f"--weight a.b=1..3,8 --guarantee a:memory=64Gi..128Gi/64Gi --deserved a:{GPU}=8 --growth 0,12.5%"
    request = request_of(command_parser("plan").parse_args(words.split()))
    waits = [Goal("wait", 3_600_000, "a", 99.9), Goal("wait", 1_800_000)]
    assert request.goals == [*waits, Goal("starved"), Goal("gpu-hours-lost", 2.5)]
    assert (request.pools, request.growth) == ([PoolKnob("x/y=z", 8, 64, 8, 10)], [0, 12.5])
    assert request.queues == [
        QueueKnob("a.b", "weight", ["1", "2", "3", "8"]),
        QueueKnob("a", "guarantee", ["64Gi", "128Gi"], "memory"),
        QueueKnob("a", "deserved", ["8"], GPU),
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--pool gpu", "name a goal"),
        ("--max-wait a=30m", "write it like team-a:p95=30m"),
        ("--max-wait p101=30m", "write it like team-a:p95=30m"),
        ("--max-wait 30", "not a duration"),
        ("--max-wait b:30m", "there is no queue 'b'"),
        ("--none-starved --pool gpu@250,000", "not a plain number"),
        ("--none-starved --pool gpu:8-24", "write it like gpu=h100"),
        ("--none-starved --weight a=5..1", "not a range"),
        ("--none-starved --weight a=1..999999999", "not a range"),
        ("--none-starved --capability a=8", "write it like team-a:nvidia.com/gpu"),
        ("--none-starved --growth 1.5", "write percentages"),
        ("--none-starved --growing a", "--growing needs --growth"),
        ("--none-starved --trials 0", "--trials takes 1 to"),
        ("--none-starved --write cluster.yaml", "name another file"),
        ("--none-starved --write absent/plan.yaml", "cannot write"),
    ],
)
def test_bad_options(cli, options, message):
    done = cli(f"{PLAN} {options}")
    assert (done.code, done.out) == (2, "")
    assert message in done.err


def test_workers_find_the_same_plan(cli):
    line = f"{PLAN} --max-wait 5s --pool gpu:1..8 -o json"
    assert cli(f"{line} --workers 2").out == cli(line).out


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_ends_it_and_its_workers(save, tmp_path):
    save("long.yaml", pool(2), *(job(f"j{index}", at=index, gpu=8, run_for=9) for index in range(300)))
    words = "plan -f long.yaml --max-wait 0s --pool gpu:1..900 --workers 2"
    command = [sys.executable, "-m", "playground.cli", *words.split()]
    with psutil.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        while len(children := process.children()) < 3 and process.poll() is None:  # one tracks their resources
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does, and while the workers are still starting
        assert (process.communicate(timeout=60)[1], process.returncode) == ("Interrupted.\n", 130)
    _, left = psutil.wait_procs(children, timeout=1)
    assert all(one.status() == psutil.STATUS_ZOMBIE for one in left)


def test_start_times_alone_cannot_tell_what_meets_a_goal(cli, tmp_path):
    (tmp_path / "jobs.csv").write_text("name,start,end,gpu\na,0,60,8\nb,60,120,8\n")
    (tmp_path / "history.yaml").write_text(cli("import jobs.csv --nodes 1").out)
    done = cli("plan -f history.yaml --max-wait 5m --workers 1")
    assert done.code == 3 and "There is no column submit" in done.out
