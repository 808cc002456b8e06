"""What happened to a job, going by the timestamps of its pods, and by its own where they are gone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from scheduler_core.model.objects import Body, dig
from scheduler_core.traces.dumps import stand_ins
from scheduler_core.traces.dumps.families import Family
from scheduler_core.traces.dumps.times import PodLife, conditions, created, running_since, stated_end
from scheduler_core.traces.history import Attempt, Ending, Member, PastJob, PodRun
from scheduler_core.traces.roles import SERVICES, kind_name, role_of
from scheduler_core.traces.starts import latest_start

Roles = Mapping[str, Sequence[PodLife]]

_MAKE_PODS_ONCE = ("vcjob", "pytorchjob", "tfjob")  # a later pod of theirs replaces one that was lost
_ROLLOUT = 60_000  # a service's oldest pod that is this much younger than it was not its first


def past_job(family: Family, now: int, evicts: bool) -> PastJob | None:
    """None for one that has asked nothing of the scheduler. `evicts` says whether the configuration does."""
    pods = family.pods
    head = family.head.body if family.head else None
    if head and not pods and (dig(head, "spec", "suspend") or dig(head, "spec", "runPolicy", "suspend")):
        return None
    known = family.head or family.group
    born = (known and created(known.body)) or min((pod.created for pod in pods), default=now)
    ending, ended = _end(head if family.kind not in ("pod", "podgroup") else None, pods)
    job = PastJob({}, born, (), ending and max(ended or born, born), ending, start="latest" if evicts else "first")

    if family.kind == "podgroup":
        members = [
            Member(one.body, created(one.body) or born, _runs(one.body, _by_role(one.body, own), job, now))
            for one, own in family.members.items()
        ]
        # It may have been made long before its pods, and nothing waits until they come.
        born = max(born, min(member.created for member in members))
        job = replace(job, manifest=head or stand_ins.pod_group(family), created=born, members=members)
    else:
        manifest, roles = (head, _by_role(head, pods)) if head else stand_ins.volcano_job(family)
        manifest = stand_ins.without_group(manifest) if family.kind == "pod" else manifest
        job = replace(job, manifest=manifest, runs=_runs(manifest, roles, job, now))
    return _with_attempts(job, family) if any(pod.bound is not None for pod in pods) else _without_pods(job)


def _end(workload: Body | None, pods: Sequence[PodLife]) -> tuple[Ending | None, int | None]:
    last = max((pod.ended for pod in pods if pod.ended is not None), default=None)
    failed = any(pod.exit_code for pod in pods)
    if workload:
        ending, at = stated_end(workload)
        return "Failed" if ending == "Cancelled" and failed else ending, at or last  # a policy has stopped it
    if all(pod.ended is not None for pod in pods):
        return "Failed" if failed else "Completed", last
    return None, None


def _by_role(workload: Body, pods: Sequence[PodLife]) -> Roles:
    roles, kind = defaultdict(list), kind_name(workload)
    for pod in pods:
        roles[role_of(pod.body, kind)].append(pod)
    return roles


def _runs(workload: Body, roles: Roles, job: PastJob, now: int) -> dict[str, PodRun]:
    """For the roles whose pods show how long they take. The others run as long as the whole job."""
    kind, runs = kind_name(workload), {}
    replicas = {task.get("name"): task.get("replicas", 0) for task in dig(workload, "spec", "tasks") or ()}
    for role, pods in roles.items():
        done = [pod for pod in pods if pod.ended is not None and (not pod.evicted or kind == "pod")]
        running = [pod for pod in pods if pod.bound is not None and pod.ended is None]
        succeeded = sum(not pod.exit_code for pod in done)
        if job.ending and running and not done:  # its operator has left them running
            runs[role] = PodRun(None, running[0].start_takes)
        if (
            not done
            or len(pods) < replicas.get(role, 0)
            or (kind == "job" and (job.ending == "Failed" or not succeeded))
        ):
            continue
        # A Job tries a pod again until it succeeds, and the tries took room too.
        run_for = round(sum(pod.ran(now) for pod in done) / (succeeded if kind == "job" else len(done)))
        if kind == "job" or all(pod.ran(now) <= run_for for pod in running):
            start_takes = round(fmean(pod.start_takes for pod in done))
            runs[role] = PodRun(run_for, start_takes, max(pod.exit_code for pod in done))
    return runs


def _with_attempts(job: PastJob, family: Family) -> PastJob:
    placed = [pod for pod in family.pods if pod.bound is not None]
    started = latest_start([(pod.created, pod.bound) for pod in family.pods], _minimum(job, family))
    if started is None:  # only a part of its gang was placed
        return job
    start_takes = round(fmean(pod.start_takes for pod in placed))
    whole = Attempt(started, job.ended, job.ending, start_takes, tuple({pod.node: None for pod in placed}))
    if family.kind in SERVICES and min(pod.created for pod in placed) > job.created + _ROLLOUT:
        return replace(job, attempts=[whole._replace(started=job.created)], start="unknown")
    if dig(job.manifest, "status", "retryCount") or (dig(job.manifest, "status", "executionAttempts") or 0) > 1:
        job = replace(job, start="unknown")  # its earlier tries are gone, and the time that they ran was no wait
    in_stages = any("dependsOn" in task for task in dig(job.manifest, "spec", "tasks") or ())
    later = [pod for pod in family.pods if pod.created > started and family.kind in _MAKE_PODS_ONCE and not in_stages]
    if not later:
        return replace(job, attempts=[whole])
    lost = whole._replace(ended=min(pod.created for pod in later), how="Evicted")
    again = max((pod.bound for pod in later if pod.bound is not None), default=None)
    return replace(job, attempts=[lost] if again is None else [lost, whole._replace(started=again)])


def _minimum(job: PastJob, family: Family) -> int:
    stated = dig(family.group and family.group.body, "spec", "minMember") or dig(job.manifest, "spec", "minAvailable")
    return int(stated or dig(job.manifest, "spec", "minMember") or 1)


def _without_pods(job: PastJob) -> PastJob:
    since, status = running_since(job.manifest), job.manifest.get("status", {})
    if not since:
        # Only a Volcano Job lists every phase that it has been in.
        never_ran = kind_name(job.manifest) == "vcjob" and conditions(job.manifest) and job.ending != "Completed"
        return job if never_ran or not job.ending else replace(job, start="unknown")
    if kind_name(job.manifest) == "vcjob":
        # Volcano stamps a phase anew whenever a pod changes in it, so a pod that ended first has hidden the start.
        pods = sum(task.get("replicas", 0) for task in job.manifest["spec"].get("tasks", ()))
        some_ended = job.ending in ("Completed", "Failed") or status.get("succeeded") or status.get("failed")
        if pods > 1 and some_ended and len(since) == 1:
            return replace(job, start="unknown")
    if since[0] >= (job.ended or since[0] + 1):
        return replace(job, start="unknown")
    if not job.ending and dig(status, "state", "phase") in ("Pending", "Restarting"):
        return replace(job, start="unknown" if status.get("retryCount") else "latest")  # it has lost its pods
    attempt = Attempt(since[0], job.ended, job.ending)
    return replace(job, attempts=[attempt], start="unknown" if status.get("retryCount") else job.start)
