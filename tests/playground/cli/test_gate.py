"""`compare` as a gate in CI, on files as users keep them."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support import objects as make
from tests.support.answers import dumped

HERE = Path(__file__).parent
GATE = "--strict --max-newly-stuck 0"
CAP = {"nvidia.com/gpu": "8"}


def dump():
    """`train` runs, and `next` waits for its queue. The dump lacks the claim of `store`, which gives a warning."""
    claim = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
    return [
        *(dumped(make.node(name, gpu=8), 0) for name in "ab"),
        dumped(make.queue("team", weight=1, capability=CAP)),
        dumped(make.podgroup("train", queue="team"), status={"phase": "Running"}),
        dumped(make.pod("train", group="train", gpu=8, nodeName="a"), status={"phase": "Running"}),
        dumped(make.podgroup("next", queue="team"), 1, status={"phase": "Inqueue"}),
        dumped(make.pod("next", group="next", gpu=8), 1, status={"phase": "Pending"}),
    ], dumped(make.pod("store", volumes=claim), 1, status={"phase": "Pending"})


@pytest.fixture(autouse=True)
def files(tmp_path, save):
    shutil.copytree(HERE / "gate", tmp_path, dirs_exist_ok=True)
    objects, store = dump()
    save("dump.yaml", *objects)
    save("volumes.yaml", *objects, store)


@pytest.mark.parametrize(
    ("words", "code", "text"),
    [
        (f"-f base.yaml --with helmrelease.yaml {GATE}", 1, "vcjob/x never starts"),
        (f"-f base.yaml --with subchart-values.yaml {GATE}", 0, "Verdict: passed"),
        (f"-f base.yaml --with repo {GATE}", 1, "the subfolder queues is not read"),
        ("-f base.yaml --with repo --max-newly-stuck 0", 1, "the subfolder queues is not read"),
        (f"-f base.yaml --with repo -R {GATE}", 1, "vcjob/x never starts"),
        ("-f gate-base.yaml --with gate-typo.yaml --max-newly-stuck 0", 1, "queue/research was refused"),
        (
            f"-f drain-base.yaml --with drain-steps.yaml --until 15h {GATE}",
            0,
            "restarts at 10h and is down for 4h; loses 1 pod; loses 160 GPU-hours of work",
        ),
        ("-f drain-base.yaml --with drain-steps.yaml --until 15h --max-new-evictions 0", 1, "1 new eviction"),
        ("-f drain-base.yaml --with drain-steps.yaml --until 15h --max-newly-harmed 0", 1, "1 job is worse off"),
    ],
)
def test_a_change_in_the_form_in_which_it_is_kept(cli, words, code, text):
    done = cli(f"compare {words}")
    assert (done.code, text in done.out) == (code, True), done
    assert code == 0 or not re.search("same decisions|No job's fate changes", done.out)


def test_a_refused_update_of_a_dumped_queue_fails_without_strict(cli, save):
    save("queues.yaml", make.queue("team", guarantee={"nvidia.com/gpu": "16"}))
    code, out, _ = cli("compare -f dump.yaml --with queues.yaml --max-newly-stuck 0")
    assert (code, "the update of queue/team was refused" in out, "does not exist" in out) == (1, True, False)


def test_strict_passes_no_change_to_a_dump_that_has_warnings(cli, save):
    save("queues.yaml", make.queue("team", weight=1, capability=CAP))
    code, out, _ = cli(f"compare -f volumes.yaml --with queues.yaml {GATE}")
    assert (code, out.count("warning: ") > 0) == (0, True)


def test_a_change_that_bears_on_an_undetermined_job_exits_3_until_the_assumption_is_stated(cli, save):
    save("queues.yaml", make.queue("team", weight=2))
    line = f"compare -f volumes.yaml --with queues.yaml {GATE}"
    code, out, err = cli(f"{line} -o json")
    assert (code, json.loads(out)["verdict"], "--assume assumed-volumes" in err) == (3, "cannot-tell", True)
    assert cli(f"{line} --assume assumed-volumes").code == 0


def test_a_capability_that_the_change_deletes_is_gone(cli, save):
    save("before.yaml", make.queue("team", weight=1, capability=CAP))
    save("after.yaml", make.queue("team", weight=1))
    code, out, _ = cli(f"compare -f dump.yaml --before before.yaml --with after.yaml {GATE} -o json")
    assert (code, [(row["job"], row["change"]) for row in json.loads(out)["fates"]]) == (
        0,
        [("podgroup/default/next", "starts")],
    )


def test_run_and_compare_give_one_p95(cli, save):
    save("busy.yaml", make.node("n", cpu=30), *(make.job(f"j{number}") for number in range(40)))
    assert re.search(r"default +40 +0 +30 +10 +1s +endless", cli("run -f busy.yaml").out)
    out = cli("compare -f busy.yaml --with seed=1 --max-p95-wait 1h").out
    assert re.search(r"Queue default: wait, p95 +endless +endless", out)
    assert "the p95 wait in queue default is endless (limit 1h)" in out


def test_runs_are_labelled_in_order(cli):
    line = "compare -f base.yaml --with v1.14 --with seed=2 -o csv --label prod --label"
    assert cli(line, "=next").out.startswith("measure,subject,unit,prod,'=next,seed=2\n")
    assert cli(line, "b", "--label", "c", "--label", "d").code == cli(line, " ").code == 2


def documented_steps():
    text = (HERE.parents[2] / "docs" / "ci.md").read_text()
    steps = yaml.safe_load(re.search(r"```yaml\n(.*?)```", text, re.DOTALL)[1])["jobs"]["gate"]["steps"]
    return {step["name"]: step for step in steps if "run" in step}


@pytest.mark.parametrize(
    ("after", "code", "comment"),
    [
        (yaml.safe_dump(make.queue("team", weight=2, capability=CAP)), 0, "## Verdict: passed"),
        (yaml.safe_dump(make.queue("team", capability={"nvidia.com/gpu": "4"})), 1, "podgroup/train never starts"),
        ("kind: [", 2, "The change could not be checked."),
    ],
    ids=["harmless", "harmful", "broken"],
)
def test_the_documented_workflow_comments_on_a_pull_request(tmp_path, after, code, comment):
    texts = {
        "before/snapshots/prod.yaml": (tmp_path / "dump.yaml").read_text(),
        "before/cluster/queues/team.yaml": yaml.safe_dump(make.queue("team", weight=1, capability=CAP)),
        "after/cluster/queues/team.yaml": after,
        "bin/volcano-playground": f'#!/bin/sh\nexec "{sys.executable}" -m playground.cli "$@"\n',
        "bin/gh": '#!/bin/sh\necho "$GH_TOKEN $*"\nfor last; do :; done\ncat "$last"\n',
        "temp/.keep": "",
    }
    for name, text in texts.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    contexts = {"${{ github.token }}": "token", "${{ github.event.pull_request.number }}": "7"}
    runner = os.environ | {
        "PATH": f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "RUNNER_TEMP": str(tmp_path / "temp"),
        "GITHUB_REPOSITORY": "example/cluster",
    }

    def play(step):
        env = runner | {name: contexts[value] for name, value in step.get("env", {}).items()}
        return subprocess.run(["bash", "-ec", step["run"]], cwd=tmp_path, env=env, capture_output=True, text=True)

    steps = documented_steps()
    compared, commented = play(steps["Compare"]), play(steps["Comment"])
    call, _, body = commented.stdout.partition("\n")
    assert (compared.returncode, commented.returncode) == (code, 0), compared.stderr
    assert call == "token pr comment 7 --repo example/cluster --edit-last --create-if-none --body-file comment.md"
    assert comment in body
    assert steps["Comment"]["if"] == "${{ !cancelled() }}"
