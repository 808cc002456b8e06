"""The plugin interface, seen only from outside: an installed plugin, and the command line."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.objects import conf, job, node, priority_class, queue, task
from tests.support.outcome import as_file
from tests.surface.promises import RELEASED

PROMISES = {"enqueue_room", "allocation_room", "protects_all", "reclaim_allowance"}  # asked only where they save work
MEMBERS = {line.partition(":Plugin.")[2] for line in RELEASED if ":Plugin." in line}
STAGES = MEMBERS - PROMISES - {"ARGUMENTS", "reserves_on_vote"}


def tiers(actions, at=0):
    probe = {"name": "probe", "arguments": {"probe.closed-until": 5000}}
    return conf(actions, [probe, "priority", "gang", "predicates", "proportion", "nodeorder"], at=at)


DOCUMENTS = [
    tiers("enqueue, allocate, preempt, reclaim"),
    tiers("enqueue, allocate, gangpreempt", at=20),
    node("a", 4, labels={"zone": "east"}),
    node("b", 4, labels={"zone": "west"}),
    queue("other"),
    priority_class("high", 10),
    job("parts", tasks=[task(replicas=2) | {"partitionPolicy": {"totalPartitions": 2, "partitionSize": 1}}]),
    job("low", 6, minimum=1),
    job("preempts", at=10, priority="high"),
    job("reclaims", at=15, queue="other"),
    job("preempts-gangs", 2, at=25, priority="high"),
]


@pytest.fixture(scope="module")
def volcano_playground(tmp_path_factory):
    """Runs a command with the probe installed, and gives its output and what the probe saw."""
    folder = tmp_path_factory.mktemp("probe")
    shutil.copy(Path(__file__).with_name("probe_plugin.py"), folder)
    (metadata := folder / "probe-1.0.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: probe\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text("[volcano_playground.plugins]\nprobe = probe_plugin:Probe\n")
    (folder / "scenario.yaml").write_text(as_file(DOCUMENTS).text)

    def run(*words):
        command = [sys.executable, "-c", "from playground.cli import main; raise SystemExit(main())", *words]
        command += ["-f", str(folder / "scenario.yaml")]
        done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(folder)}, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout, json.loads(done.stderr.splitlines()[-1])

    return run


def test_every_stage_is_asked_and_sees_what_the_docs_show(volcano_playground):
    _, seen = volcano_playground("run", "--until", "30s")
    assert len(STAGES) > 20
    assert STAGES - seen.keys() == set()
    assert (seen["zones"], seen["lot is a number"], seen["first enqueued at"]) == (["east", "west"], True, 5000)


def test_why_shows_the_message_of_its_own_reason(volcano_playground):
    assert "come back later" in volcano_playground("why", "vcjob/low", "--at", "3s")[0]
