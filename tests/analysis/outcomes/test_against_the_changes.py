"""Over generated runs, each finding is checked from the changes and plain states, without the code that made it."""

import os
from collections import Counter
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest

from scheduler_core.analysis.finding import OutcomeKind
from scheduler_core.analysis.run import simulate
from scheduler_core.history.jobs import job_evicted, job_of, jobs_of
from scheduler_core.history.state import State
from tests.support.answers import scenario_of
from tests.support.bad_runs import busy
from tests.support.generated import generated

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 8)))
GPU = "nvidia.com/gpu"
SLACK = 0.002


@cache
def played(source, seed):
    return simulate(scenario_of(*source(seed), until=None))


def job_at(state, ref):
    return next(job for job in jobs_of(state) if job.ref == ref)


def total(pods):
    return sum((Counter(pod.data["request"]) for pod in pods), Counter())


def holding(state, states=("Bound", "Running")):
    return [pod for pod in state.records["pod"].values() if pod.state in states]


def free(state, pods):
    nodes = (node for node in state.records["node"].values() if node.state == "Ready")
    return {n.name: Counter(n.data["allocatable"]) - total(p for p in pods if p.data["node"] == n.name) for n in nodes}


def fits(requests, room):
    """By trying every node for every pod."""
    return not requests or any(
        fits(requests[1:], room | {node: left - Counter(requests[0])})
        for node, left in room.items()
        if all(left[name] >= amount for name, amount in requests[0].items())
    )


def held_by(state, queue):
    groups = state.records["podgroup"]
    return total(pod for pod in holding(state) if f"queue/{groups[pod.data['group']].data['queue']}" == queue)


def share_of(state, queue):
    data = state.find(queue).data
    return Counter(data.get("deserved", {})) | Counter(data["guarantee"])


def evictions(run):
    """Each with its victim and its preemptor."""
    state = run.state()
    served = ((one, state.recall(one.reason.facts.get("for", ""))) for one in state.evictions)
    return [(one, job_evicted(state, one), job_of(state, group)) for one, group in served if group]


def binds(run, ref):
    """The time, node and request of each."""
    state, found = State(), []
    for change in run.changes:
        pod = state.apply(change)
        if (
            change.kind == "pod"
            and change.state == "Bound"
            and "node" in (change.data or {})
            and job_of(state, pod) == ref
        ):
            found.append((change.at, pod.data["node"], Counter(pod.data["request"])))
    return found


def check_kept_out(run, finding):
    state, last = run.state(finding.at), run.state()
    job, passers = job_at(state, finding.object), [job_at(last, ref) for ref in finding.objects[1:]]
    assert job.waits
    assert all(passer.started > job.created for passer in passers)

    def priority(one):
        name = last.manifest(one.groups[0])["spec"].get("priorityClassName")
        return last.manifest(last.find(f"priorityclass/{name}"))["value"] if name else 0

    if finding.kind == "passed-over":
        assert all(priority(one) < priority(job) and one.queue == job.queue for one in passers)
    else:
        assert len(passers) >= 3
        assert all(priority(one) < priority(job) or one.created >= job.created for one in passers)
    pods = job.pods or job_at(last, job.ref).pods
    requests = sorted((pod.data["request"] for pod in pods), key=lambda request: sorted(request.items()))
    others = [
        pod for pod in holding(state, ("Bound", "Running", "Releasing")) if job_of(state, pod) not in finding.objects
    ]
    assert fits(requests[: job.minimum], free(state, others))
    instants = sorted({change.at for change in run.changes if change.at >= finding.at} | {run.outcome.at})
    waiting = (later - at for at, later in pairwise(instants) if job_at(run.state(at), job.ref).waits)
    assert finding.cost.waiting <= sum(waiting)


def check_surplus(run, finding):
    """With the victims of one moment gone but for one, their node has room for what the preemptor then put there."""
    made = [(one, victim) for one, victim, preemptor in evictions(run) if preemptor == finding.object]
    placed, spare = binds(run, finding.object), 0
    for one, victim in made:
        if one.at in finding.moments and victim in finding.objects:
            before = run.state(one.at - 1)
            gone = {other.pod for other, _ in made if other.at >= one.at and other.pod != one.pod}
            staying = [pod for pod in holding(before) if pod.name not in gone and run.state(one.at).find(pod.ref)]
            first = min(at for at, _, _ in placed if at > one.at)
            requests = [request for at, node, request in placed if at == first and node == one.node]
            pods = {pod.name: pod for pod in (*staying, before.find(f"pod/{one.pod}")) if pod}.values()
            spare += fits(requests, {one.node: free(before, pods).get(one.node, Counter())})
    assert 0 < finding.cost.evictions <= spare


def check_in_vain(run, finding):
    made = [one for one, _, preemptor in evictions(run) if preemptor == finding.object and one.at in finding.moments]
    assert finding.cost.evictions <= len(made)
    assert {one.at for one in made} == set(finding.moments)
    if job_at(run.state(), finding.object).started is not None:
        assert all(at <= finding.at for at, _, _ in binds(run, finding.object))


def check_loop(run, finding):
    among = [entry for entry in evictions(run) if entry[1] != entry[2] and set(entry[1:]) <= set(finding.objects)]
    assert {victim for _, victim, _ in among} == {preemptor for *_, preemptor in among} == set(finding.objects)
    assert finding.cost.evictions == len(among) >= 3
    lost = sum(one.at - one.started for one, _, _ in among if one.started is not None)
    assert finding.cost.pod_hours_lost == pytest.approx(lost / 3_600_000, abs=1e-5)


def check_evicted_below(run, finding):
    for at in finding.moments:
        state = run.state(at)
        assert any(one.at == at and one.reason.facts["queue"] == finding.object for one, _, _ in evictions(run))
        assert share_of(state, finding.object) - held_by(state, finding.object)


def full_share_of(state, queue):
    sharing = state.find(queue).data["sharing"]
    if "stated" in sharing:
        return Counter(sharing["stated"])
    return Counter({name: n * sharing["weight"] / sharing["totalWeight"] for name, n in sharing["total"].items()})


def check_kept_below(run, finding):
    state = run.state(finding.at)
    borrowers = [ref for ref in finding.objects[1:] if ref.startswith("queue/")]
    assert borrowers

    def holds(share):
        lacking = share(state, finding.object) - held_by(state, finding.object)
        return all(lacking.keys() & (held_by(state, ref) - share(state, ref)).keys() for ref in borrowers)

    assert holds(share_of) or holds(full_share_of)
    assert any(
        job.waits and job.ref in finding.objects and f"queue/{job.queue}" == finding.object for job in jobs_of(state)
    )


def check_idle(run, finding):
    def idle(state):
        return sum(room[GPU] for room in free(state, holding(state, ("Bound", "Running", "Releasing"))).values())

    state = run.state(finding.at)
    job = job_at(state, finding.object)
    assert job.waits
    pending = [pod.data["request"].get(GPU, 0) for pod in job.pods if not pod.data.get("node")]
    assert 0 < idle(state) >= (max(pending) if pending else job.groups[0].data["minResources"][GPU])
    instants = sorted({change.at for change in run.changes} | {run.outcome.at})
    in_all = sum(idle(run.state(at)) * (later - at) for at, later in pairwise(instants) if at >= finding.moments[0])
    assert finding.cost.gpu_hours_idle <= in_all / 3_600_000 + 1e-9


CHECKS = {
    "passed-over": check_kept_out,
    "starved": check_kept_out,
    "surplus-evictions": check_surplus,
    "evictions-in-vain": check_in_vain,
    "evict-each-other": check_loop,
    "evicted-below-share": check_evicted_below,
    "kept-below-share": check_kept_below,
    "idle-gpus": check_idle,
}


RARE = [(generated, 42), (generated, 80), (generated, 212), (busy, 31), (busy, 63)]  # these meet the rarest kinds
CASES = list(dict.fromkeys([*((source, seed) for source in (generated, busy) for seed in SEEDS), *RARE]))


@pytest.mark.parametrize(("source", "seed"), CASES)
def test_each_finding_holds(source, seed):
    run = played(source, seed)
    findings = run.outcome_findings
    assert len({one.id for one in findings}) == len(findings)
    assert [one.cost.size for one in findings] == sorted((one.cost.size for one in findings), reverse=True)
    for finding in findings:
        assert finding.at in finding.moments
        assert 0 <= finding.moments[0] <= finding.moments[-1] <= run.outcome.at
        CHECKS[finding.kind](run, finding)


def test_the_seeds_meet_every_kind():
    runs = (played(source, seed) for source, seed in CASES)
    assert {one.kind for run in runs for one in run.outcome_findings} == set(get_args(OutcomeKind))
