"""The resourcequota plugin adds a job's minResources to a quota's use, which has the job's own pods in it already."""

from scheduler_core.admission.quota import quota_usage, stated_total
from scheduler_core.admission.quota_scopes import in_scope
from scheduler_core.analysis.traps.cluster import ClusterView
from scheduler_core.analysis.traps.trap import Diagnosis, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.history.records import Record
from scheduler_core.model import codes
from scheduler_core.model.objects import dig
from scheduler_core.model.resources import Resources, add_resources, natural, parse_resources
from scheduler_core.releases import Release
from scheduler_core.wording.phrases import amount, figure, plain_name

_REMEDY = "Set enableJobEnqueued: false on the resourcequota plugin; Kubernetes still enforces the quota."


class QuotaCountsTwice(Trap):
    name = "quota-counts-twice"
    title = "A pod is counted twice against its ResourceQuota"
    issue = 4220

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        if not (codes.NAMESPACE_QUOTA_EXCEEDED.matches(wait.reason) and wait.pods):
            return None
        state, facts = wait.cluster.state, wait.reason.facts
        quotas = [one for one in state.records["resourcequota"].values() if one.namespace == wait.group.namespace]
        refusing, resource = state.find(facts["quota"]), facts["resource"]
        own = natural(resource, _charged(wait, refusing).get(resource, 0)) if refusing else 0
        if not own or not all(_has_room(wait, quota) for quota in quotas):
            return None
        pods = "this pod" if len(state.pods_of(wait.group.name)) == 1 else "this job's pods"
        text = (
            f"The quota counts {pods} twice: {figure(resource, own)} of the {amount(resource, facts['used'])} in use "
            f"in ResourceQuota {plain_name(facts['quota'])} is its own, and the resourcequota plugin adds its "
            f"{figure(resource, facts['need'])} again. Counted once, it fits in the {figure(resource, facts['hard'])}."
        )
        return Diagnosis(self, text, _REMEDY, (facts["quota"],))

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | None:
        if not cluster.votes_on_enqueue("resourcequota"):
            return None
        text = (
            "Where pods are created before their PodGroup is enqueued, as plain pods and a Deployment's are, the "
            "resourcequota plugin counts them as used and again as requested. Such a job waits though its "
            "quota has room."
        )
        return Diagnosis(self, text, _REMEDY)


def _charged(wait: Wait, quota: Record) -> Resources:
    """What Kubernetes has charged to the quota for the job's pods."""
    state, total = wait.cluster.state, Resources()
    for pod in state.pods_of(wait.group.name):
        template = state.template(pod)
        if pod.ended is None and in_scope(state.manifest(quota).get("spec") or {}, template.spec):
            limits = stated_total(template.resized_spec, "limits")
            add_resources(total, quota_usage(template.request, limits, bare_devices=False))
    return total


def _has_room(wait: Wait, quota: Record) -> bool:
    """For the job's minResources, once its own pods are left out."""
    state = wait.cluster.state
    body, own = state.manifest(quota), _charged(wait, quota)
    hard, used = parse_resources(dig(body, "spec", "hard")), parse_resources(dig(body, "status", "used"))
    wanted = parse_resources(dig(state.manifest(wait.group), "spec", "minResources"))
    return all(used.get(name, 0) - own.get(name, 0) + wanted[name] <= hard[name] for name in hard.keys() & wanted)
