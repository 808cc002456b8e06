"""Each goal is judged here from its wording, with none of the lesson's claims. With PROPERTY_SEEDS, on every edit."""

import os
import random

import pytest

from playground.lessons.challenge import forbidden_edits
from playground.lessons.course import read_course
from playground.lessons.proofreading import assess_run, unmet
from scheduler_core import load, simulate
from scheduler_core.manifests.scenario import Settings
from scheduler_core.model.problems import InputError
from tests.support.challenge_edits import EDITS, GPU, edited, files_of, objects_of

LESSONS = read_course().lessons
SAMPLE = 10


class Attempt:
    """Times are in seconds."""

    def __init__(self, objects, seed=0):
        self.objects, self.run = objects, simulate(load(files_of(objects), Settings(seed=seed)))

    def pods(self, prefix, at, state="Running"):
        pods = self.run.state(at * 1000).records["pod"].values()
        return [pod for pod in pods if pod.short_name.startswith(prefix) and pod.state == state]

    def running(self, prefix, *times):
        """The fewest at any of those times."""
        return min(len(self.pods(prefix, at)) for at in times)

    def times(self, kind, prefix, state):
        named = (one for one in self.run.changes if one.kind == kind and one.name.startswith(f"default/{prefix}"))
        return [change.at / 1000 for change in named if change.state == state]

    def first_start(self, prefix):
        return min(self.times("pod", prefix, "Running"), default=float("inf"))

    def finished(self, prefix):
        """How many pods ran to a good end."""
        changes = (one for one in self.run.changes if one.kind == "pod" and one.state == "Succeeded")
        return len({change.name for change in changes if change.name.startswith(f"default/{prefix}")})

    def has_plugin(self, name):
        return any(plugin["name"] == name for tier in self.objects["scheduler"]["tiers"] for plugin in tier["plugins"])


def waits_for_two_workers(a):
    """Tried on another cluster too, where a single GPU comes free."""
    held = {"serve": 3, "evaluate": 1}
    resources = "Job/{}.spec.tasks.0.template.spec.containers.0.resources"
    one_gpu = edited(a.objects, [(resources.format(job), {"limits": {GPU: count}}) for job, count in held.items()])
    return (
        190 <= a.first_start("train") <= 192
        and a.running("train-worker", 195) == 2
        and Attempt(one_gpu).first_start("train") > 360
    )


def makes_room_by_scores(a):
    """And not by the luck of a tie."""
    return all(Attempt(a.objects, seed).running("", 180) == 6 for seed in range(6))


def serves_large_and_three_small(a):
    on_time = all(a.first_start(f"small-{number}-") <= 12 + 60 * number for number in range(3))
    return on_time and any(a.running("large", at) == 4 for at in range(180, 361, 20))


def removes_the_zombie(a):
    was_there = a.running("zombie", 9) == 1 and a.running("zombie", 10) == 0
    return was_there and a.times("pod", "zombie", "Gone") and a.running("retrain", 40) and a.running("small", 100)


def keeps_train_out(a):
    groups = a.run.state(40_000).records["podgroup"].values()
    sums = [group.data["minResources"]["cpu"] for group in groups if group.short_name.startswith("train")]
    return a.running("report", 40) == 3 and sums and sums[0] > 6


GOALS = {
    "gang": lambda a: a.finished("alpha-launcher") == a.finished("beta-launcher") == 1,
    "minimums": waits_for_two_workers,
    "enqueue": lambda a: (a.finished("report"), a.finished("train")) == (2, 3),
    "backfill": lambda a: a.running("train", 60, 180) == 5 and a.finished("cleanup") == 2,
    "queues": lambda a: a.running("hotfix", 243, 420) == 4 and a.running("sweep", 243, 420) >= 8,
    "drf": lambda a: all((a.running("index", at), a.running("encode", at)) == (3, 2) for at in (120, 180)),
    "preemption": lambda a: (
        a.running("hotfix", 240, 300) == a.running("demo", 240, 300) == 3 and a.running("batch", 300)
    ),
    "reclaim": lambda a: a.running("speech", 120, 121, 240) == 4 and not a.times("pod", "speech", "Releasing"),
    "binpack": makes_room_by_scores,
    "starvation": serves_large_and_three_small,
    "topology": lambda a: a.running("", 180) == 4 and len({pod.data["node"][:4] for pod in a.pods("train", 180)}) == 1,
    "failures": lambda a: a.finished("train") == 4 and a.times("vcjob", "train", "Completed"),
    "kubectl": lambda a: a.finished("train") == 4 and a.running("notebook", 60, 540),
    "zombie": removes_the_zombie,
    "no-pods": lambda a: a.running("train", 30, 60),
    "finished-group": lambda a: (
        len(a.objects["scenario"]["behaviour"]) == 1
        and all(a.run.state(at * 1000).find("podgroup/default/etl").state == "Completed" for at in range(45, 61))
    ),
    "best-effort": lambda a: a.running("mixed", 40, 60) == 6 and not a.times("pod", "misfit-worker", "Running"),
    "min-resources": keeps_train_out,
}

# What a debrief says of the student's own run, by words that it has.
TRUTHS = {
    "With the gang plugin": lambda a: a.has_plugin("gang") and a.running("beta", 120) == 0,
    "`beta` took the other two": lambda a: a.running("beta", 120) == 2,
    "kept `beta` out": lambda a: min(a.times("pod", "beta", "Pending")) >= min(a.times("vcjob", "alpha", "Completed")),
    "without force": lambda a: not any(step.get("force") for step in a.objects["scenario"]["steps"]),
    "nodeorder itself": lambda a: a.has_plugin("nodeorder") and not a.has_plugin("binpack"),
    "Two loaders and two workers": lambda a: a.objects["Job/train"]["spec"]["tasks"][0]["minAvailable"] == 2,
    "add up to less": lambda a: sum(task["minAvailable"] for task in a.objects["Job/train"]["spec"]["tasks"]) < 4,
    "backfill puts": lambda a: "backfill" in a.objects["scheduler"]["actions"],
    "four GPUs stand idle": lambda a: a.running("", 235) == 8,
    "drf gives": lambda a: a.has_plugin("drf"),
    "Reclaim needs": lambda a: {one.reason.by for one in a.run.state().evictions} == {"reclaim"},
    "without proportion": lambda a: not a.has_plugin("proportion"),
    "the notebooks share one": lambda a: len({pod.data["node"] for pod in a.pods("notebook", 100)}) == 1,
    "binpack prefers": lambda a: a.has_plugin("binpack"),
    "[sla](#sla) lets it": lambda a: a.has_plugin("sla"),
    "A forced delete": lambda a: any(step.get("force") for step in a.objects["scenario"]["steps"]),
    "With a minimum of four": lambda a: a.objects["Job/train"]["spec"]["minAvailable"] == 4,
    "four workers": lambda a: a.running("train", 30) == 4,
    "13 CPUs": lambda a: any(
        one.data["minResources"]["cpu"] == 13 for one in a.run.state().records["podgroup"].values()
    ),
}


@pytest.mark.parametrize("slug", LESSONS)
def test_a_pass_meets_the_goal_and_its_debrief_is_true(slug):
    lesson, passes, faults = LESSONS[slug], 0, []
    challenge, objects = lesson.script["challenge"], objects_of(lesson.files)
    every = EDITS[slug](objects)
    tried = every if "PROPERTY_SEEDS" in os.environ else random.Random(slug).sample(every, SAMPLE)
    for edits, changed in [
        ("the solution", objects_of(lesson.solved)),
        *((one, edited(objects, one)) for one in tried),
    ]:
        try:
            attempt = Attempt(changed)
        except InputError:
            continue
        if unmet(challenge, attempt.run):
            continue
        passes += 1
        debrief = assess_run(challenge, attempt.run).debrief
        faults += [(edits, "misses the goal")] * (not GOALS[slug](attempt))
        faults += [(edits, words) for words, is_true in TRUTHS.items() if words in debrief and not is_true(attempt)]
    assert faults == []
    assert passes


@pytest.mark.parametrize("slug", LESSONS)
def test_the_search_keeps_to_what_may_be_edited(slug):
    lesson = LESSONS[slug]
    objects = objects_of(lesson.files)
    attempt = edited(objects, EDITS[slug](objects)[1])
    assert forbidden_edits(load(lesson.files), load(files_of(attempt)), lesson.script["challenge"]["mayEdit"]) == []
