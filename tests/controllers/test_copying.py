"""The control plane can be copied or pickled in mid-run, and the copy goes on as the original would have."""

import copy
import pickle

import pytest

from scheduler_core.controllers.control_plane import ControlPlane
from scheduler_core.model.cluster import Cluster
from scheduler_core.releases import resolve_release
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.outcome import as_file
from tests.support.workloads import batch_job, replicated, step

RESTART_LATER = [{"event": "PodFailed", "action": "RestartJob", "timeout": "3s"}]
WORKER = {"Worker": {"replicas": 1, "template": make.template(run_for=2)}}
FLOW = "flow.volcano.sh/v1alpha1"
# Each leaves a timer, a watcher or a retry waiting from one second to the next.
DOCUMENTS = [
    make.node("n", cpu=64),
    make.job("expires", run_for=2, spec={"ttlSecondsAfterFinished": 3}),
    make.job("restarts", 2, stop_takes=2, spec={"policies": RESTART_LATER}),
    replicated("Deployment", priorityClassName="late"),
    make.priority_class("late", 1, at=4),
    batch_job(spec={"completions": 3}, run_for=2),
    make.manifest("kubeflow.org/v1", "PyTorchJob", "torch", spec={"pytorchReplicaSpecs": WORKER}),
    make.manifest(FLOW, "JobFlow", "flow", spec={"flows": [{"name": "a"}]}),
    make.manifest(FLOW, "JobTemplate", "a", at=5, spec={"tasks": [make.task()]}),
    make.steps(step(3, exit="pod/restarts-w-0", code=1), step(9, delete="deployment/web")),
]


def changes(scenario, clone, seconds=15):
    """Every group is enqueued and every pod bound at once. Each second is played on a clone of the one before."""
    cluster = Cluster(resolve_release(None, {}))
    plane, logged = ControlPlane(cluster, scenario), []
    for now in range(0, seconds * 1000, 1000):
        cluster, plane = clone((cluster, plane))
        cluster.now = now
        for manifest in (one for one in scenario.manifests if one.at == now):
            plane.apply(manifest)
        for one in (one for one in scenario.steps if one.at == now):
            plane.take(one)
        plane.settle()
        for group in (one for one in cluster.groups.values() if one.state == "Pending"):
            cluster.set_state(group, "Inqueue")
        for pod in (one for one in cluster.pods.values() if not one.node):
            cluster.bind(pod, "n")
        plane.settle()
        logged += cluster.log.take()
    return logged


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["copy", "pickle"])
def test_a_copy_makes_the_same_changes(clone):
    scenario = load([as_file(DOCUMENTS)])
    expected = changes(scenario, lambda it: it)
    assert {"time-to-live", "template-missing", "creation-refused"} <= {c.reason.code for c in expected if c.reason}
    assert changes(scenario, clone) == expected
