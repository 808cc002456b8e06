"""The commands of docs/capacity.md, on a cluster that a stand-in for kubectl serves."""

import json
import os
import re
from pathlib import Path

from scheduler_core import simulate
from scheduler_core.manifests.kinds import kind_of
from tests.support.histories import dump_of
from tests.support.objects import conf, job, node, queue
from tests.support.planning import scenario

PAGE = (Path(__file__).parents[3] / "docs/capacity.md").read_text()
KUBECTL = """#!/bin/sh
cd "$(dirname "$0")"
case $1 in --context=*) shift;; esac
case $1 in get) cat "$2";; *) cat "$1";; esac
"""


def serve(folder, objects):
    lists = {}
    for item in objects:
        lists.setdefault(kind_of(item["apiVersion"], item["kind"]).resource, []).append(item)
    folder.mkdir()
    for name, items in lists.items():
        (folder / name).write_text(json.dumps({"items": items}))
    (folder / "api-resources").write_text("\n".join(lists))
    (folder / "kubectl").write_text(KUBECTL)
    (folder / "kubectl").chmod(0o755)


def test_the_page_goes_from_a_cluster_to_a_purchase_figure(cli, tmp_path, monkeypatch, capsys):
    """Four gangs that each take half of twelve nodes, and come together: the last two start in time on 24."""
    nodes = [node(f"h100-{index}", gpu=8, labels={"gpu": "h100"}) for index in range(12)]
    jobs = [job(f"train{index}", 6, at=index, queue="vision", gpu=8, run_for=200) for index in range(4)]
    serve(tmp_path / "bin", dump_of(simulate(scenario([conf(), *nodes, queue("vision", weight=3), *jobs]))))
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)

    printed = []
    for line in "".join(re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)).splitlines():
        command, _, target = line.removeprefix("volcano-playground ").partition(" > ")
        done = cli(command + " --workers 1 --seeds 1 --trials 18" * command.startswith("plan"))
        assert done.code == 0, (line, done.err)
        printed.append(done.out)
        if target:
            Path(target).write_text(done.out)

    _, _, replay, plan, comparison, _, growth = printed
    purchase = "Add 12 nodes (96 GPUs) to gpu=h100, which makes 24. That costs 3,000,000."
    assert purchase in plan
    assert re.search(r"and the real one was [\w.]+", replay)[0] in plan
    assert re.search(r"Queue vision: wait, p95 +3m\d+s +\ds", comparison)
    assert "With 25% more jobs: add 18 nodes (144 GPUs) to gpu=h100, which makes 30." in growth
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {"__name__": "__main__"})
    assert capsys.readouterr().out == f"{purchase}\n"
