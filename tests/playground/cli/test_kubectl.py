"""What goes through the user's kubectl, with a stand-in for it. tests/system has the real one."""

import json
import os
import subprocess
import sys

import pytest

from scheduler_core.manifests.kinds import KINDS, kind_of
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.writing import dump_scenario
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.installations import from_cluster, scheduler, scheduler_conf

# It answers from files, by their names, and has no answer to what it is forbidden.
STAND_IN = """#!/bin/sh
cd "$(dirname "$0")"
case $1 in --context=*) shift;; esac
[ -f wait ] && { echo 'enter the code ABCD-1234' >&2; exec sleep 60; }
case $1 in
  get) case $4 in --field-selector=*) cat "${4##*=}";; *) cat "$2";; esac;;
  *) cat "$1";;
esac
"""
QUEUES = KINDS["queue"].resource
STUCK = [make.node("node", cpu=1), make.queue("a"), make.job("x", tasks=[make.task("w", 1, cpu=4)], queue="a")]


@pytest.fixture
def answers(tmp_path, monkeypatch):
    folder = tmp_path / "bin"
    folder.mkdir()
    (folder / "kubectl").write_text(STAND_IN)
    (folder / "kubectl").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    return folder


def serve(answers, objects):
    lists = {name: [] for name in ("pods", KINDS["podgroup"].resource, "volcano-scheduler-configmap")}
    for item in map(from_cluster, objects):
        kind = kind_of(item["apiVersion"], item["kind"])
        lists.setdefault(item["metadata"]["name"] if kind.name == "configmap" else kind.resource, []).append(item)
    for name, items in lists.items():
        (answers / name).write_text(json.dumps({"items": items}))
    (answers / "api-resources").write_text("\n".join(lists))


def snapshot(cli):
    done = cli("snapshot --context prod")
    assert done.code == 0, done.err
    return load([SourceFile("dump.yaml", done.out)])


def test_why_takes_the_snapshot_itself(cli, answers):
    serve(answers, STUCK)
    (answer,) = json.loads(cli("why vcjob/x --context prod -o json").out)["answers"]
    assert answer["waiting"]


def test_a_snapshot_records_what_it_may_not_list(cli, answers):
    serve(answers, STUCK)
    (answers / QUEUES).unlink()
    (answers / "volcano-scheduler-configmap").unlink()
    assert snapshot(cli).unlisted_kinds == {"queue", "configmap"}


def test_nothing_says_that_what_could_not_be_listed_does_not_exist(cli, answers, save):
    serve(answers, STUCK)
    (answers / QUEUES).unlink()
    save("new.yaml", make.job("new", queue="b"))
    for line, code in ("run", 3), ("why vcjob/x", 3), ("why vcjob/new", 3), ("why queue/a", 3):
        done = cli(f"{line} --context prod -f new.yaml")
        said = done.out + done.err
        assert (done.code, "could not list queues" in said, "not exist" in said) == (code, True, False)
    assert "Running" in cli("get vcjob/new --context prod -f new.yaml --assume snapshot-gap").out


def test_a_snapshot_takes_the_live_scheduler(cli, answers):
    leftover = [scheduler("a", "v1.9.0", "old", replicas=0), scheduler_conf("old", "enqueue")]
    serve(answers, [*STUCK, *leftover, scheduler("b", "v1.14.4", "new"), scheduler_conf("new", "allocate")])
    scenario = snapshot(cli)
    assert scenario.settings.volcano == "v1.14.4"
    assert [one.name for one in scenario.manifests if one.kind == "configmap"] == ["new"]


def test_a_login_code_is_shown_and_the_wait_has_an_end(answers):
    (answers / "wait").touch()
    command = [sys.executable, "-m", "playground.cli", "snapshot", "--context", "prod", "--request-timeout", "500ms"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=50)
    code, error = done.stderr.splitlines()
    assert (done.returncode, code, "did not finish in 0.5s" in error) == (2, "enter the code ABCD-1234", True)


@pytest.mark.parametrize("option", ["-k", "-f"])
def test_a_folder_with_a_kustomization_is_built_or_refused(cli, answers, save, option):
    save("repo/kustomization.yaml", {"resources": ["node.yaml"], "namePrefix": "built-"})
    save("repo/node.yaml", make.node("node"))
    assert "kubectl kustomize cannot build repo" in cli(f"get nodes {option} repo").err
    (answers / "kustomize").write_text(dump_scenario([make.node("built-node")]))
    assert "built-node" in cli(f"get nodes {option} repo").out


@pytest.mark.parametrize(
    ("line", "said"),
    [("run", "name the input"), ("run -k .", "kustomization.yaml"), ("run -f a --kubeconfig b", "needs --context")],
)
def test_options_that_name_no_input(cli, line, said):
    done = cli(line)
    assert (done.code, said in done.err) == (2, True)
