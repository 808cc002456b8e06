"""What `why` prints: a few lines, the evidence on request, Markdown, and that it cannot tell."""

import json
import math
import sys

import pytest

from tests.support.answers import dumped
from tests.support.objects import conf, job, node, pod, podgroup, queue, steps

HOST = {"cpu": 96, "memory": 1000, "gpu": 8, "more": {"rdma/hca": 8}}
RUNNING = {"phase": "Running"}


def gpu_node(index, gpu=8, hca=8, **spec):
    made = node(f"h100-{index:03}", 192, 2000, 8, more={"rdma/hca": 8}, **spec)
    capacity = made["status"]["allocatable"] | {"rdma/hca": str(hca)}
    return dumped(made, status={"capacity": capacity, "allocatable": capacity | {"nvidia.com/gpu": str(gpu)}})


@pytest.fixture
def dump(save):
    """Of the nodes that no large job fills, one is free, one has a notebook, two lack a device and one is cordoned."""
    nodes = [*map(gpu_node, range(10)), gpu_node(10, gpu=7), gpu_node(11, hca=0), gpu_node(12, unschedulable=True)]
    running = [
        part
        for index in range(8)
        for part in (
            dumped(podgroup(f"run-{index}", queue="ab"[index % 2]), status=RUNNING),
            dumped(pod(f"run-{index}-w-0", group=f"run-{index}", nodeName=f"h100-{index:03}", **HOST), status=RUNNING),
        )
    ]
    notebook = pod("jupyter-0", namespace="notebooks", gpu=1, nodeName="h100-009", schedulerName="default-scheduler")
    tiers = ["priority", "gang"], ["predicates", {"name": "proportion", "enabledAllocatable": False}]
    cluster = conf("allocate, preempt, reclaim", *tiers), *nodes, queue("a"), queue("b"), *running
    waiting = job("llama-sft", 3, queue="a", metadata={"namespace": "team-a"}, **HOST)
    save("dump.yaml", steps(now="2026-03-01T12:00:00Z"), *cluster, dumped(notebook, status=RUNNING), waiting)


@pytest.mark.parametrize("columns", [80, 120])
def test_a_few_lines_name_the_pod_and_the_nodes_in_the_way(cli, dump, monkeypatch, columns):
    assert (
        "In the way: Pod notebooks/jupyter-0 holds 1 GPU on node h100-009, the closest fit. Node h100-010 offers 7 of "
        "its 8 GPUs. Node h100-011 offers no rdma/hca. Node h100-012 is cordoned.\n"
    ) in cli("why vcjob/llama-sft -f dump.yaml").out
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    told = cli("why vcjob/llama-sft -f dump.yaml --volcano v1.10.0").out.splitlines()
    assert sum(max(math.ceil(len(line) / columns), 1) for line in told) <= 12
    assert any("assumed to run for ever" in line for line in told)
    assert told[0].startswith("vcjob/team-a/llama-sft at 2026-03-01 12:00:0")


def test_the_evidence_follows_on_request_and_the_notes_come_last(cli, dump):
    out = cli("why vcjob/llama-sft -f dump.yaml --evidence").out
    assert out.count("reclaim checked") == 1
    assert out.index("What to do:") < out.index("  Evidence") < out.index("Volcano says") < out.index("note: ")


def test_markdown_has_it_all_and_users_text_stays_text(cli, save):
    taint = {"key": "a_b_c", "effect": "NoSchedule"}
    save("s.yaml", node("a", taints=[taint]), job("x"), pod("p", schedulerName="[go](http://x)<b>@all"))
    code, out, err = cli("why -f s.yaml -o markdown")
    assert (code, err) == (0, "")
    assert "- **In the way:** Node a is tainted a\\_b\\_c:NoSchedule" in out
    assert "#### Volcano says\n\n```text\n1/1 tasks in gang unschedulable" in out
    assert "\\[go\\](http://x)\\<b\\>\\@<!-- -->all" in out
    assert "<b>" not in out


@pytest.mark.parametrize("name", ["vcjob/x", "pod/x-w-0", "podgroup/x", "queue/default", ""])
def test_it_cannot_tell_of_what_is_not_simulated(cli, save, name):
    save("s.yaml", node("a"), job("x", resourceClaims=[{"name": "gpu", "resourceClaimTemplateName": "gpu"}]))
    code, out, _ = cli(f"why {name} -f s.yaml -o json")
    [answer] = json.loads(out)["answers"]
    assert (code, answer["reason"], answer["evidence"]) == (3, None, [])
    assert answer["text"].startswith("Cannot tell. Dynamic resource allocation is not simulated")
    assert cli(f"why {name} -f s.yaml --assume {answer['undetermined'][0]['code']}").code == 0
