"""Over generated scenarios: once what an answer names is removed, the job starts or its reason changes."""

import os
from functools import cache

import pytest
import yaml

from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.targets import is_placed, subject_of
from scheduler_core.analysis.why import explain
from scheduler_core.analysis.why.blockers import blocker_of
from scheduler_core.history.jobs import jobs_of
from scheduler_core.model import codes
from tests.support import objects as make
from tests.support.answers import lines, scenario_of
from tests.support.generated import generated

SEEDS = sorted({*range(int(os.environ.get("PROPERTY_SEEDS", 16))), 43, 114})  # each of those two once failed
QUIET, AFTER = 300, 306  # seconds: nothing is left to happen by the first, and an edit has had its effect by the second
FLAGS = {"preempt": "enablePreemptable", "reclaim": "enableReclaimable"}


class Stuck:
    """A job that waits for good."""

    def __init__(self, documents, state, answer):
        self.documents, self.state, self.answer = documents, state, answer
        self.blocker = self.blocker_in(state)
        self.advice = "".join(line.text for line in answer.lead if line.topic == "advice")

    def blocker_in(self, state):
        return blocker_of(state, subject_of(state, self.answer.object))

    def has_gained_in(self, state):
        """Whether it has more pods placed, or is no longer held back."""
        before, after = (
            sum(pod.bound is not None for pod in subject_of(one, self.answer.object).pods)
            for one in (self.state, state)
        )
        return after > before or self.blocker_in(state) is None

    def after(self, *steps, added=()):
        script, *rest = self.documents
        spec = script["spec"] | {"steps": [*script["spec"]["steps"], *({"at": f"{QUIET + 1}s", **s} for s in steps)]}
        return simulate(scenario_of(script | {"spec": spec}, *rest, *added, until=AFTER)).state()

    def deleting(self, refs):
        """Bare pods outlive their PodGroup."""
        parts = [job.pods if job.ref.startswith("podgroup/") else [] for job in jobs_of(self.state) if job.ref in refs]
        return [{"delete": ref} for ref in [*(pod.ref for pods in parts for pod in pods), *refs]]

    @property
    def others(self):
        return [job for job in jobs_of(self.state) if job.ref != self.answer.object and job.ended is None]


@cache
def stuck_jobs(seed):
    documents = generated(seed)
    run = simulate(scenario_of(*documents, until=QUIET))
    state = run.state()
    if any(change.kind == "pod" and change.at > (QUIET - 20) * 1000 for change in run.changes):
        return []  # evictions go round and round
    return [Stuck(documents, state, answer) for answer in explain(state).answers if answer.waiting]


def patch(ref, **spec):
    return {"patch": ref, "with": {"spec": spec}}


def lift_limit(job):
    """Does what the answer advises."""
    facts, queues = job.blocker.first.facts, job.state.records["queue"].values()
    nodes = [make.node("large", 1000, 10000, 1000, at=QUIET + 1)] * ("dd nodes" in job.advice)
    if "aise the capability" in job.advice:
        return job.after(patch(facts["queue"], capability={facts["resource"]: "1000"}), added=nodes)
    if "aise the weight" in job.advice:
        return job.after(patch(facts["queue"], weight=1000))
    if "ower other queues' guarantees" in job.advice:
        guaranteed = [queue.ref for queue in queues if queue.data["guarantee"] and queue.ref != facts["queue"]]
        return job.after(*(patch(ref, guarantee=None) for ref in guaranteed))
    return job.after(added=nodes)


def limit_of(reason):
    return reason.code, reason.by, *map(reason.facts.get, ("queue", "resource", "limit", "total", "deserved"))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_advice_lifts_the_limit_that_is_named(seed):
    for job in stuck_jobs(seed):
        first = job.blocker.first
        is_limit = codes.category_of(first) in (codes.Category.ENQUEUE_LIMIT, codes.Category.QUEUE_SHARE)
        if is_limit and not job.answer.traps:
            state = lift_limit(job)
            assert job.has_gained_in(state) or limit_of(job.blocker_in(state).first) != limit_of(first), job.answer


@pytest.mark.parametrize("seed", SEEDS)
def test_no_later_tier_stands_behind_the_plugins_that_are_named(seed):
    for job in stuck_jobs(seed):
        for search in filter(codes.NO_VICTIMS.matches, job.blocker.notes):
            kept = search.causes[0] if search.causes and not search.facts["allowed"] else None
            if kept and kept.by != search.by:
                configuration, last_tier = without_say(job.documents[1], {one.by for one in kept.walk()}, search.by)
                blocker = job.blocker_in(job.after(added=[configuration]))
                notes = [note for note in blocker.notes if note.by == search.by] if blocker else []
                still = {
                    cause.by for note in notes for cause in note.causes if cause.facts.get("job") == kept.facts["job"]
                }
                assert not still & last_tier, job.answer


def without_say(configmap, plugins, action):
    """The configuration in which they choose no victims, and the plugins of the tiers after theirs."""
    stated = yaml.safe_load(configmap["data"]["volcano-scheduler.conf"])
    tiers, later = [tier["plugins"] for tier in stated["tiers"]], set()
    for tier in tiers:
        later = set() if any(one["name"] in plugins for one in tier) else later | {one["name"] for one in tier}
        for one in tier:
            one |= {FLAGS[action]: False} if one["name"] in plugins else {}
    return make.conf(stated["actions"], *tiers, at=QUIET + 1), later


@pytest.mark.parametrize("seed", SEEDS)
def test_the_forecast_comes_true(seed):
    for job in stuck_jobs(seed):
        told, first = lines(job.answer, "patience"), job.blocker.first
        if told and told[0].startswith("Waiting will not help"):
            state = job.after(*job.deleting([other.ref for other in job.others]))
            pods = subject_of(state, job.answer.object).pods
            assert job.blocker_in(state), job.answer
            assert job.blocker.reason.code != "gang-waits" or sum(map(is_placed, pods)) < job.blocker.gang["minimum"]
        elif told and told[0].startswith("The nodes have room") and not told[-1].endswith("more"):
            [section] = [one for one in job.answer.evidence if one.topic == "patience"]
            named = {ref for row in section.items[0].details for ref in row.objects}
            rivals = {other.ref for other in job.others if other.waiting_pods or not other.pods}
            state = job.after(*job.deleting(sorted(named | rivals)))
            if not any(pod.state.startswith("Releasing") for pod in state.records["pod"].values()):
                now = None if job.has_gained_in(state) else job.blocker_in(state).first
                assert not (codes.NO_NODE_FITS.matches(now) and now.facts["pod"] == first.facts["pod"]), job.answer


def test_the_scenarios_have_each_kind_of_answer():
    jobs = [job for seed in SEEDS for job in stuck_jobs(seed)]
    told = " ".join(text for job in jobs for text in (job.advice, job.answer.text, *lines(job.answer, "patience")))
    for words in "the capability", "the weight", "plugin protects", "Waiting will not help", "The nodes have room":
        assert words in told
