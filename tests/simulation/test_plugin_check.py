"""A plugin that promises nothing is right in a big run, and the check finds a false promise in a small one."""

import numpy as np
import pytest

from playground.cli import main
from scheduler_core import Simulation, check_plugins, load
from scheduler_core.scheduler.plugin import Plugin, Reason, Refusal, Vote
from scheduler_core.simulation.plugin_check import decisions
from tests.support.objects import conf, job, manifest, node, pod, podgroup, priority_class, queue, steps
from tests.support.outcome import as_file
from tests.support.varied import install


class OneAtATime(Plugin):
    name = "mine"

    def enqueue_vote(self, job):
        return (
            Vote.REJECT
            if any(other.allocated or other.phase == "Inqueue" for other in self.ledger.jobs)
            else Vote.PERMIT
        )


class FalseEnqueueRoom(OneAtATime):
    def enqueue_room(self, queue, resource):
        return 0


class FalseAllocationRoom(Plugin):
    name = "mine"

    def refuse_allocation(self, task, after=0):
        return None

    def allocation_room(self, queue, resource):
        return 0


class FalseProtection(Plugin):
    name = "mine"

    def shield_from_preempt(self, preemptor, candidates):
        return ()

    def protects_all(self, stage, preemptor_priority, queue, priority):
        return True


class FalseAllowance(Plugin):
    name = "mine"

    def shield_from_reclaim(self, preemptor, candidates):
        return ()

    def reclaim_allowance(self, queue):
        return "cpu", 1000


class FalseMinimum(Plugin):
    name = "mine"
    needs_minimum = True

    def job_ready(self, job):
        return True


class FalselyStable(Plugin):
    name = "mine"
    stable_job_order = True

    def job_order(self, job):
        return self.cycle.now


class VotesFalse(Plugin):
    name = "mine"

    def enqueue_vote(self, job):
        return False


class ForgetsToWake(Plugin):
    name = "mine"

    def enqueue_vote(self, job):
        return Vote.PERMIT if self.cycle.now >= 15_000 else Vote.REJECT


class CachesALabel(Plugin):
    name = "mine"

    def static_filter(self, task):
        wanted = np.array(self.ledger.nodes.names) == task.pod.labels.get("on", "n")
        return [Refusal(~wanted, "label", "node(s) were not the one")]


class DeclaresTheLabel(CachesALabel):
    FIELDS = ("pod.metadata.labels.on",)


def two_jobs(actions="enqueue, allocate", **second):
    documents = [conf(actions, ["mine"], ["priority", "gang"]), node("n", cpu=4), priority_class("high", 9)]
    documents += [queue("other"), job("first", 4, run_for=20), job("second", 2, at=5, priority="high", **second)]
    return [steps(until="60s"), *documents]


def faults(monkeypatch, plugin, documents):
    install(monkeypatch, plugin)
    return [problem.message for problem in check_plugins(load([as_file(documents)]))]


def placed(monkeypatch, plugin, documents):
    """In a run that takes every short cut."""
    install(monkeypatch, plugin)
    simulation = Simulation(load([as_file(documents)]), detail_budget=0)
    made = decisions(change for batch in simulation.advance() for change in batch)
    return {one.ref.rpartition("/")[2]: one.outcome.split()[-1] for one in made if one.outcome.startswith("Bound")}


def test_a_plugin_that_promises_nothing_passes(monkeypatch):
    assert faults(monkeypatch, OneAtATime, two_jobs()) == []
    assert "second-w-0" in placed(monkeypatch, OneAtATime, two_jobs())


@pytest.mark.parametrize(
    ("plugin", "documents", "promise"),
    [
        (FalseEnqueueRoom, two_jobs(), "enqueue_room: at 0s it has too little cpu for podgroup/default/first"),
        (FalseAllocationRoom, two_jobs(), "allocation_room"),
        (FalseProtection, two_jobs("enqueue, allocate, preempt"), "protects_all"),
        (FalseAllowance, two_jobs("enqueue, allocate, reclaim", queue="other"), "reclaim_allowance"),
        (FalseMinimum, two_jobs(), "needs_minimum"),
        (FalselyStable, two_jobs(), "stable_job_order"),
        (VotesFalse, two_jobs(), "to return a Vote"),
    ],
)
def test_a_false_promise_is_named(monkeypatch, plugin, documents, promise):
    assert faults(monkeypatch, plugin, documents)[0].startswith(f"mine breaks its promise {promise}")


def test_the_job_that_a_false_promise_strands_is_named(monkeypatch):
    assert "without short cuts podgroup/default/second" in faults(monkeypatch, FalseEnqueueRoom, two_jobs())[1]


def test_an_answer_that_changes_with_time_alone_is_found(monkeypatch):
    [fault] = faults(monkeypatch, ForgetsToWake, two_jobs())
    assert "is Inqueue at 15s" in fault


def test_it_is_found_though_the_next_timer_lies_past_the_end(monkeypatch):
    documents = [*two_jobs(), node("m"), pod("long", nodeName="m", run_for=3600)]
    [fault] = faults(monkeypatch, ForgetsToWake, documents)
    assert "is Inqueue at 15s" in fault


def test_a_change_to_any_object_that_a_plugin_reads_brings_a_cycle(monkeypatch):
    class HeldByItsOwner(Plugin):
        name = "mine"

        def job_invalid(self, job):
            owner = self.ledger.find(job.podgroup.owner)
            return Reason("held", self.name) if owner.labels.get("hold") == "yes" else None

    held = job("held", 1)
    held["metadata"]["labels"] = {"hold": "yes"}
    release = {"at": "9s", "patch": "vcjob/held", "with": {"metadata": {"labels": {"hold": "no"}}}}
    documents = [steps(release, until="20s"), conf("enqueue, allocate", ["mine"]), node("n"), held]
    assert faults(monkeypatch, HeldByItsOwner, documents) == []
    assert placed(monkeypatch, HeldByItsOwner, documents) == {"held-w-0": "n"}


def test_victims_are_asked_for_while_nothing_waits(monkeypatch):
    class EvictsWhatRuns(Plugin):
        name = "mine"

        def victim_tasks(self, running):
            return [(task, Reason("unwanted", self.name)) for task in running]

    documents = [steps(until="10s"), conf("allocate, shuffle", ["mine"]), node("n"), pod("p")]
    assert faults(monkeypatch, EvictsWhatRuns, documents) == []


def test_a_new_plugin_is_told_of_the_pods_that_are_there(monkeypatch):
    told = []

    class Counts(Plugin):
        name = "mine"

        def moved(self, task, old_status, old_node):
            told.append((task.pod.name, old_status, task.node))

    placed(monkeypatch, Counts, [conf("allocate", ["mine"]), node("n"), pod("resident", nodeName="n")])
    assert told[0] == ("resident", "Absent", "n")


def test_a_cached_filter_may_read_only_what_it_declares(monkeypatch):
    pods = [pod(name, labels={"on": name}) for name in "mn"]
    documents = [conf("allocate", ["mine"]), node("m"), node("n"), *pods]
    assert len(faults(monkeypatch, CachesALabel, documents)) == 1
    assert faults(monkeypatch, DeclaresTheLabel, documents) == []
    assert placed(monkeypatch, DeclaresTheLabel, documents) == {"m": "m", "n": "n"}


@pytest.mark.parametrize("holder", ["podgroup", "namespace"])
def test_a_declared_annotation_of_another_object_keys_the_cache_too(monkeypatch, holder):
    class Pinned(Plugin):
        name = "mine"
        ANNOTATIONS = ("example.com/on",)

        def static_filter(self, task):
            item = task.job.podgroup if holder == "podgroup" else self.ledger.find("namespace/team")
            wanted = np.array(self.ledger.nodes.names) == item.annotations["example.com/on"]
            return [Refusal(~wanted, "pinned", "node(s) were not the one")]

    nowhere = {"example.com/on": "nowhere"}
    target = "podgroup/g" if holder == "podgroup" else "namespace/team"
    edit = {
        "at": "9s",
        "patch": target,
        "namespace": "team",
        "with": {"metadata": {"annotations": {"example.com/on": "n"}}},
    }
    documents = [
        steps(edit),
        conf("allocate", ["mine"]),
        node("n"),
        manifest("v1", "Namespace", "team", annotations=nowhere),
    ]
    documents += [podgroup("g", annotations=nowhere, namespace="team"), pod("p", group="g", namespace="team")]
    assert placed(monkeypatch, Pinned, documents) == {"p": "n"}


@pytest.mark.parametrize(("background", "cycles"), [(False, 2), (True, 0)])
def test_a_background_timer_keeps_no_run_alive(monkeypatch, background, cycles):
    woken = []

    class Hourly(Plugin):
        name = "mine"

        def close(self):
            hour, rest = divmod(self.cycle.now, 3_600_000)
            woken.extend([hour] if hour and not rest else [])
            if hour < 2:
                self.cycle.wake_at((hour + 1) * 3_600_000, background=background)

    documents = [conf("allocate", ["mine"]), node("n"), pod("p")]
    placed(monkeypatch, Hourly, documents)
    assert len(woken) == cycles
    woken.clear()
    placed(monkeypatch, Hourly, [steps(until="3h"), *documents])
    assert woken == [1, 2]


@pytest.mark.parametrize(("plugin", "code", "said"), [(OneAtATime, 0, "no promise"), (FalseEnqueueRoom, 1, "breaks")])
def test_the_command(monkeypatch, tmp_path, capsys, plugin, code, said):
    install(monkeypatch, plugin)
    (tmp_path / "small.yaml").write_text(as_file(two_jobs()).text)
    assert main(["check-plugins", "-f", str(tmp_path / "small.yaml")]) == code
    assert said in capsys.readouterr().out
