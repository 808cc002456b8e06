"""The script is run by a real shell, against a kubectl that only notes its arguments."""

import json
import os
import subprocess
import sys

import pytest
import yaml

from scheduler_core.analysis import kubectl
from scheduler_core.analysis.export import export
from tests.support.answers import dumped, scenario_of
from tests.support.objects import conf, job, node, pod, podgroup, queue, steps

AWKWARD = 'it\'s $(touch made) `touch made`; "x"\n%s'


@pytest.fixture
def shell(tmp_path):
    """Returns what kubectl was called with: its words, then its standard input."""
    programs, log = tmp_path / "bin", tmp_path / "calls"
    programs.mkdir()
    noting = "import json, sys; print(json.dumps([*sys.argv[1:], sys.stdin.read()]), file=open(%r, 'a'))"
    for name, text in ("kubectl", f"#!{sys.executable} -S\n{noting % str(log)}"), ("sleep", "#!/bin/sh"):
        (programs / name).write_text(text)
        (programs / name).chmod(0o755)

    def run(*words):
        environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
        done = subprocess.run(["sh", *words], cwd=tmp_path, env=environment, input="", text=True, capture_output=True)
        assert not (tmp_path / "made").exists()
        return done.returncode, [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    return run


def documents(files):
    return [one for name in sorted(files) if name.startswith("manifests/") for one in yaml.safe_load_all(files[name])]


def test_nodes_become_kwok_nodes_and_copies_plain_objects():
    files = export(scenario_of(node("a"), pod("p", at=2, count=2, run_for=5, namespace="ml")))
    made, *pods, namespace = documents(files)
    assert made["metadata"]["annotations"] == {"kwok.x-k8s.io/node": "fake"}
    assert made["metadata"]["labels"]["kubernetes.io/hostname"] == "a"
    assert made["status"]["allocatable"]["pods"] == "110"
    assert [(one["metadata"]["name"], one["metadata"]["annotations"]) for one in pods] == [
        (name, {"playground/run-for": "5s"}) for name in ("p-0", "p-1")
    ]
    assert namespace["metadata"] == {"name": "ml"}


def test_the_script_takes_each_step_in_order_on_the_context_named(shell, tmp_path):
    script = steps(
        {"at": "3s", "patch": "node/a", "with": {"metadata": {"annotations": {"note": AWKWARD}}}},
        {"at": "4s", "command": "AbortJob", "target": "vcjob/x"},
        {"at": "5s", "delete": "pod/x-w-0", "force": True},
    )
    (tmp_path / "run.sh").write_text(
        export(scenario_of(conf(), node("a"), queue("q"), job("x", at=1), script))["run.sh"]
    )
    assert shell("run.sh") != (0, [])
    code, calls = shell("run.sh", "test")
    assert code == 0
    assert {tuple(call[:2]) for call in calls} == {("--context", "test")}
    verbs = ["get", "patch", "apply", "wait", "apply", "patch", "get", "create", "delete", "get"]
    assert [call[2] for call in calls] == verbs
    assert json.loads(calls[5][-2]) == {"metadata": {"annotations": {"note": AWKWARD}}}
    assert json.loads(calls[7][-1])["action"] == "AbortJob"


def test_commands_keep_users_text_as_text(shell):
    lines = [
        kubectl.patch(f"pod/ns/{AWKWARD}", {"a": AWKWARD}),
        kubectl.create({"a": AWKWARD}),
        kubectl.delete("pod/ns/--all"),
    ]
    _, (patched, created, deleted) = shell("-c", "\n".join(lines))
    assert patched[2] == AWKWARD
    assert json.loads(patched[-2]) == json.loads(created[-1]) == {"a": AWKWARD}
    assert deleted[-3:-1] == ["--", "--all"]


def test_secrets_are_blanked():
    secretive = pod("p")
    secretive["spec"]["containers"][0]["env"] = [{"name": "KEY", "value": "hunter2"}]
    [made] = documents(export(scenario_of(secretive)))
    assert made["spec"]["containers"][0]["env"][0]["value"] != "hunter2"


def test_a_dumps_jobs_are_submitted_afresh():
    owner = ("batch.volcano.sh/v1alpha1", "Job", "x")
    dump = [
        dumped(node("a")),
        dumped(job("x")),
        dumped(podgroup("x-1"), owner=owner),
        dumped(pod("x-w-0"), owner=owner),
    ]
    ended = dumped(pod("done", nodeName="a"), status={"phase": "Succeeded"})
    files = export(scenario_of(*dump, ended))
    assert [(one["kind"], "uid" in one["metadata"]) for one in documents(files)] == [("Node", False), ("Job", False)]
    assert "submitted afresh" in files["README.md"]
