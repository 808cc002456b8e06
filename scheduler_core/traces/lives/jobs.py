"""The jobs among objects that were followed. What a dump would show of each is read as a dump is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from scheduler_core.manifests.scenario import Manifest
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import Problem
from scheduler_core.traces.dumps.claims import Claims
from scheduler_core.traces.dumps.families import Families, Family
from scheduler_core.traces.dumps.jobs import past_job
from scheduler_core.traces.dumps.times import PodLife
from scheduler_core.traces.history import Ending, OtherPod, PastJob
from scheduler_core.traces.lives.attempts import Stay, attempts_of, find_replacements
from scheduler_core.traces.lives.life import Life, as_dump, uid_of
from scheduler_core.traces.roles import SERVICES
from scheduler_core.traces.run_times import time_run
from scheduler_core.wording.phrases import counted, listed


@dataclass(frozen=True)
class Jobs:
    jobs: Sequence[PastJob]
    other_pods: Sequence[OtherPod]
    volumes: Sequence[Body]  # the claims that they name, and the volumes of those
    notes: Sequence[Problem]
    stand_ins: int  # the jobs that are known only by their pods


def jobs_of(lives: Iterable[Life], scheduler_names: Sequence[str], began: int, ended: int) -> Jobs:
    by_uid = {uid_of(life.body): life for life in lives}
    dumped = list(as_dump(by_uid.values()))
    claims = Claims(dumped)
    families = Families(dumped, scheduler_names)
    jobs = [job for family in families if (job := _job(family, by_uid, began, ended))]
    others = (_stay(pod, by_uid) for pod in families.other_pods)
    return Jobs(
        jobs,
        [OtherPod(stay.pod.body, stay.pod.bound, stay.left) for stay in others if stay.pod.bound is not None],
        claims.used,
        list(_notes(claims)),
        sum(not family.head and family.kind != "podgroup" for family in families),
    )


def _notes(claims: Claims) -> Iterator[Problem]:
    if claims.lacking:
        names = listed(sorted(claims.lacking))
        message = f"the history lacks {counted(len(claims.lacking), 'claim')} ({names}), or the volumes"
        yield Problem("note", "assumed-volumes", f"{message}; every node is taken to have reached them")


def _stay(pod: PodLife, lives: Mapping[str, Life]) -> Stay:
    life = lives[uid_of(pod.body)]
    deleted = life.deleted and max(life.deleted, pod.ended or pod.bound or pod.created)
    return Stay(pod, deleted, pod.evicted or (life.evicted and pod.ended is None))


def _job(family: Family, lives: Mapping[str, Life], began: int, now: int) -> PastJob | None:
    stays = [_stay(pod, lives) for pod in family.pods]
    if family.kind not in SERVICES:  # whose pods are replaced as a matter of course
        find_replacements(stays)
    # A Job's failed pods stay, as they do in a dump.
    last = [stay for stay in stays if not stay.is_replaced or (stay.failed and _is_of_a_job(stay.pod))]
    job = past_job(_with_only(family, last), now, evicts=False)
    if job is None:
        return None
    first_created = {uid_of(stay.pod.body): stay.first_created for stay in last}
    members = [replace(one, created=first_created.get(uid_of(one.manifest), one.created)) for one in job.members]
    job = replace(job, created=min([job.created, *first_created.values()]), members=members)
    if not job.ending:
        ending, ended = _unstated_end(family, last, lives)
        job = replace(job, ending=ending, ended=ended and max(ended, job.created))
        if ending != "Completed":  # the pods that were stopped would not have run for ever
            job = replace(job, runs={role: run for role, run in job.runs.items() if run.run_for is not None})
    if any(stay.pod.bound is not None for stay in stays):
        job = _with_attempts(job, family, stays, now)
        return replace(job, start="first") if job.created >= began else job
    if job.attempts and job.attempts[-1].ended is None:
        return replace(job, attempts=[job.attempts[-1]._replace(ended=job.ended, how=job.ending)])
    return job


def _is_of_a_job(pod: PodLife) -> bool:
    return bool(dig(pod.body, "metadata", "ownerReferences", 0, "apiVersion") == "batch/v1")


def _with_only(family: Family, stays: Sequence[Stay]) -> Family:
    uids = {uid_of(stay.pod.body) for stay in stays}
    members: defaultdict[Manifest, list[PodLife]] = defaultdict(list)
    for member, pods in family.members.items():
        if kept := [pod for pod in pods if uid_of(pod.body) in uids]:
            members[member] = kept
    return replace(family, pods=[stay.pod for stay in stays], members=members)


def _unstated_end(family: Family, stays: Sequence[Stay], lives: Mapping[str, Life]) -> tuple[Ending | None, int | None]:
    """Of a job that no status declares ended: it was deleted, or all its pods have left."""
    head = family.head and family.kind not in ("pod", "podgroup") and lives[uid_of(family.head.body)]
    if head and ("status" in head.body or family.kind in SERVICES or not stays):
        return ("Cancelled", head.deleted) if head.deleted else (None, None)
    if any(stay.left is None for stay in stays):
        return None, None
    ended = max(stay.left or 0 for stay in stays)
    if any(stay.evicted for stay in stays):
        group = family.group and lives[uid_of(family.group.body)]
        if family.kind != "pod" and group and (group.deleted or ended + 1) > ended:  # it waited for new pods
            return ("Cancelled", group.deleted) if group.deleted else (None, None)
        return "Failed", ended
    if any(stay.failed for stay in stays):
        return "Failed", ended
    return "Completed" if any(stay.succeeded for stay in stays) else "Cancelled", ended


def _with_attempts(job: PastJob, family: Family, stays: Sequence[Stay], now: int) -> PastJob:
    gang = dig(family.group and family.group.body, "spec", "minMember") or dig(job.manifest, "spec", "minAvailable")
    attempts = attempts_of(stays, int(gang or 1), job.ended, job.ending)
    job = replace(job, attempts=attempts)
    # Its last pods tell its run time, unless they were evicted, took up earlier work, or were one try of several.
    last_alone = time_run(replace(job, attempts=attempts[-1:]), now)
    tells = attempts[-1].how != "Evicted" and (family.kind == "job" or time_run(job, now) == last_alone)
    return job if tells else replace(job, runs={})
