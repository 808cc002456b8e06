"""A pod that never finishes terminating still counts as about to free its room."""

from scheduler_core.analysis.traps.cluster import ClusterView
from scheduler_core.analysis.traps.phrases import named
from scheduler_core.analysis.traps.trap import Diagnosis, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.model import codes
from scheduler_core.releases import Release
from scheduler_core.wording.phrases import plain_name

_REMEDY = "Find what holds it, such as a finalizer or a hung kubelet. Force-delete it once its containers have stopped."


class StuckTerminating(Trap):
    name = "stuck-terminating"
    title = "A pod that is stuck terminating counts as about to go"
    issue = 2922

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        if not codes.WAITS_FOR_RELEASE.matches(wait.first):
            return None
        now = wait.cluster.state.at
        stuck = [pod["pod"] for pod in wait.first.facts["pods"] if now - pod["since"] > pod["grace"]]
        if not stuck:
            return None
        text = f"{_counts_on(stuck)} It keeps this job's places there, and from other jobs, for as long as that lasts."
        return Diagnosis(self, text, _REMEDY, tuple(stuck))

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | None:
        state, nodes = cluster.state, cluster.usable_by(None)
        stuck = [
            pod.ref
            for pod in state.not_over("pod")
            if pod.state == "Releasing"
            and pod.data.get("node") in nodes
            and state.at - pod.data["deleted"] > state.template(pod).grace_period
        ]
        if not stuck or release.has("releasing-failed"):
            return None
        text = f"{_counts_on(stuck)} A gang that is given that room waits, and keeps its other places from other jobs."
        return Diagnosis(self, text, _REMEDY, tuple(stuck))


def _counts_on(pods: list[str]) -> str:
    return f"Volcano counts on the room of {named('pod', list(map(plain_name, pods)))}, stuck past the grace period."
