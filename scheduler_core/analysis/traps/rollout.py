"""A rolling update makes fewer new pods than the gang needs, and waits for them to run before it makes more."""

from typing import Any, NamedTuple, Self

from scheduler_core.analysis.traps.cluster import ClusterView
from scheduler_core.analysis.traps.phrases import named
from scheduler_core.analysis.traps.trap import Diagnosis, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.controllers.kubernetes.deployments import rollout_bounds
from scheduler_core.controllers.volcano.podgroups import min_member
from scheduler_core.history.records import WAITING, Record
from scheduler_core.history.state import State
from scheduler_core.manifests.scenario import Path
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, dig, given
from scheduler_core.model.pods import GROUP_ANNOTATION, VOLCANO_SCHEDULER
from scheduler_core.releases import Release
from scheduler_core.wording.phrases import counted, plain_name

_RECREATE = "strategy.type: Recreate, which stops the old pods first"


class _Stall(NamedTuple):
    surge: int
    unavailable: int
    minimum: int

    @classmethod
    def of(cls, spec: Body, minimum: int) -> Self | None:
        replicas = given(spec.get("replicas"), 1)
        if dig(spec, "strategy", "type") == "Recreate" or minimum > replicas:
            return None
        surge, unavailable = rollout_bounds(spec, replicas)
        return cls(surge, unavailable, minimum) if surge + unavailable < minimum else None


class StalledRollout(Trap):
    name = "stalled-rollout"
    title = "A Deployment's rollout is held by its own gang"
    issue = 4739

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        if not codes.TOO_FEW_MEMBERS.matches(wait.reason):
            return None
        # The old ReplicaSet's group may lack members too, once the rollout has scaled it down.
        state = wait.cluster.state
        replicaset = state.find(wait.group.owner or "")
        deployment = state.find(replicaset.owner or "") if replicaset and replicaset.kind == "replicaset" else None
        if not (deployment and deployment.kind == "deployment" and (group := _new_group(state, deployment))):
            return None
        spec, made = state.manifest(deployment)["spec"], len(state.pods_of(group.name))
        stall = _Stall.of(spec, group.data["minMember"])
        if not stall or spec.get("paused"):
            return None
        text = (
            f"The rollout is held by its own gang: maxSurge ({stall.surge}) and maxUnavailable ({stall.unavailable}) "
            f"allow {counted(made, 'new pod')} until one is ready, and the new PodGroup starts none until it has "
            f"{stall.minimum}."
        )
        surge = stall.minimum - (stall.unavailable if stall.surge else 0)  # without a surge, 0 unavailable counts as 1
        changes: dict[Path, Any] = {("spec", "strategy", "rollingUpdate", "maxSurge"): surge}
        remedy = f"Raise maxSurge to {surge}, or set {_RECREATE}."
        return Diagnosis(self, text, remedy, (deployment.ref,), {deployment.ref: changes})

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | None:
        if not (release.has("group-min-member") and cluster.plugin("gang")):
            return None
        stalling = [one.ref for one in cluster.state.records["deployment"].values() if _would_stall(cluster, one)]
        if not stalling:
            return None
        text = (
            f"In {named('Deployment', [plain_name(ref) for ref in stalling])}, maxSurge and maxUnavailable add up to "
            "less than group-min-member. A rollout then makes too few new pods for their gang, and never ends."
        )
        return Diagnosis(self, text, f"Set maxSurge: 100%, or {_RECREATE}.", tuple(stalling))


def _new_group(state: State, deployment: Record) -> Record | None:
    """In a rollout: the PodGroup whose ReplicaSet has made all the pods that it may, and too few for any to start."""
    sets = (one for one in state.records["replicaset"].values() if one.owner == deployment.ref)
    sizes = {one.ref: size for one in sets if (size := dig(state.manifest(one), "spec", "replicas"))}
    for group in reversed(state.records["podgroup"].values()) if len(sizes) > 1 else ():
        size = sizes.get(group.owner or "") if codes.TOO_FEW_MEMBERS.matches(group.reason) else None
        if size and size == sum(pod.state in WAITING for pod in state.pods_of(group.name)):
            return group
    return None


def _would_stall(cluster: ClusterView, deployment: Record) -> bool:
    body = cluster.state.manifest(deployment)
    template = dig(body, "spec", "template")
    names = cluster.configuration.get("schedulerNames") or [VOLCANO_SCHEDULER]
    if dig(template, "spec", "schedulerName") not in names or dig(
        template, "metadata", "annotations", GROUP_ANNOTATION
    ):
        return False
    return _Stall.of(body["spec"], min_member(dig(body, "metadata", "annotations") or {})) is not None
