"""Real manifests give the pods, requests and gangs that their controllers or operators would."""

from collections import Counter

import pytest

from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.missing.objects import fill_missing, find_missing
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.loading import load

MIB, GIB = 2**20, 2**30

# The minMember of each PodGroup, and how many pods ask for each (cores, bytes).
EXPECTED = {
    "leaderworkerset-gang": ([4, 4], {(0.05, 0): 8}),
    "pytorchjob-simple": ([2], {(0, 0): 1, (0.05, 10 * MIB): 1}),  # the operator gives the worker an init container
    "tfjob-dist-mnist": ([4], {(0, 0): 4}),
    "trainjob-gang": ([4], {(1, 2 * GIB): 4}),
    "ray-cluster-queue": ([3], {(1, 2 * GIB): 1, (1, GIB): 2}),
    "ray-job-queue": ([3], {(1, 2 * GIB): 1, (1, GIB): 2, (0.5, 200 * MIB): 1}),
    "spark-pi": ([1], {(1, (512 + 384) * MIB): 3}),
    "statefulset-ascend-2x16": ([1], {(0, 0): 2}),
    "vcjob-ascend-8x8": ([8], {(0, 0): 8}),
    "vcjob-borrower": ([1], {(1, 512 * MIB): 2}),
    "vcjob-gang-demo": ([4], {(2, 0): 4}),
    "vcjob-nccl-h100": ([1], {(4, GIB): 1, (100, 512 * GIB): 2}),
    "vcjob-pytorch-multi-worker": ([3], {(0, 0): 3}),
    "vcjob-research-high": ([2], {(1, 512 * MIB): 2}),
    "vcjob-unschedulable": ([1], {(1000, 2048 * GIB): 1}),
    "vgpu-deployment": ([1], {(0, 0): 10}),
    "vgpu-pod": ([1], {(0, 0): 1}),
    "jobflow": ([], {}),  # its templates are not in the file
}


@pytest.mark.parametrize("name", EXPECTED)
def test_gives_its_gangs_and_pods(shared, name):
    files = [SourceFile(name, (shared / f"wild/{name}.yaml").read_text())]
    state = simulate(load(fill_missing(files, find_missing(load(files))), Settings(until=20_000))).state()
    requests = [pod.data["request"] for pod in state.records["pod"].values()]
    gangs = [group.data["minMember"] for group in state.records["podgroup"].values()]
    assert (gangs, Counter((request.get("cpu", 0), request.get("memory", 0)) for request in requests)) == EXPECTED[name]
