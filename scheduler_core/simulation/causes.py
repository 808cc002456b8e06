"""Logs what a run's outcomes rest on that is not simulated, so that its changes alone tell who is undetermined."""

from dataclasses import replace

from scheduler_core.manifests.missing.objects import is_assumed
from scheduler_core.manifests.scenario import Scenario, Settings
from scheduler_core.model.changes import CAUSE
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.dumped import AT_ONCE, LONG_ENOUGH, Dumped
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.objects import Object
from scheduler_core.model.payloads import CauseData
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import DUMP_DISAGREES, Reach, jobs_of_objects


class CauseLog:
    """It writes at the end of an instant, as a cycle that logs something is taken to have changed something."""

    def __init__(self, cluster: Cluster, scenario: Scenario) -> None:
        self._cluster, self._assumed = cluster, scenario.settings.assume
        self._logged = 0
        for problem in scenario.problems:
            cluster.doubt(problem)
        nodes = (manifest for manifest in scenario.manifests if manifest.kind == "node")
        if (first := next(nodes, None)) and is_assumed(first.body) and all(is_assumed(node.body) for node in nodes):
            message = "it waits for a node, and the nodes were made up, as the input had none; add the cluster's own"
            cluster.doubt(Problem("warning", "assumed-nodes", message, reach=Reach("short")))

    def write(self) -> None:
        cluster = self._cluster
        if len(cluster.causes) == self._logged:
            return
        for number, (code, text, reach) in enumerate(list(cluster.causes)[self._logged :], self._logged + 1):
            if code not in self._assumed:
                data = CauseData(code=code, text=text, reach=reach.to_json())
                cluster.log.add(cluster.now, CAUSE, str(number), "Active", data)
        self._logged = len(cluster.causes)


def may_disagree(scenario: Scenario) -> bool:
    settings = scenario.settings
    asked = not settings.resubmit and DUMP_DISAGREES not in settings.assume
    return asked and any(manifest.dumped for manifest in scenario.manifests)


def overtaking(cluster: Cluster) -> list[Object]:
    """The pods and PodGroups that had long been waiting on the cluster, and have got through here."""
    pods = [pod for pod in cluster.pods.values() if pod.node and not pod.template.node_name]
    groups = [one for one in cluster.groups.values() if one.state == "Running"]
    pending = [group for group in groups if Dumped.read(group.body).phase == "Pending"]
    return [part for part in (*pods, *pending) if part.created <= -LONG_ENOUGH]


def dump_alone(scenario: Scenario) -> Scenario | None:
    """The start of the run without all that the user has changed, which may rightly start a job. None if nothing is."""
    chosen = scenario.settings
    settings = Settings(scenario.installed_release or chosen.volcano, seed=chosen.seed, assume=(DUMP_DISAGREES,))
    times = [*(one.at for one in scenario.manifests if not one.dumped), *(step.at for step in scenario.steps)]
    is_set_up_alike = chosen.volcano == settings.volcano and not chosen.behaviour and chosen.assume_run_for is None
    if is_set_up_alike and not chosen.stand_ins and all(at > AT_ONCE for at in times):
        return None
    dumped = tuple(manifest for manifest in scenario.manifests if manifest.dumped)
    return replace(scenario, manifests=dumped, steps=(), expectations=(), pools=(), settings=settings)


def disagreement(part: Object) -> Problem:
    age = format_duration(-part.created // SECOND * SECOND)
    message = (
        f"on the cluster it had been Pending for {age}, yet here it starts at once, so the dump lacks the cause, "
        "or was edited"
    )
    return Problem("warning", DUMP_DISAGREES, message, reach=jobs_of_objects(part.job_part))
