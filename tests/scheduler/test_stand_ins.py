"""Installed actions, and installed code that takes the place of a built-in plugin or action."""

import os
from pathlib import Path

import pytest

from scheduler_core import InputError, PluginError, Settings, Simulation, check_plugins, explain, load, simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.scheduler import registry
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.engine import Engine
from scheduler_core.simulation.plugin_check import decisions
from tests.support.generated import generated
from tests.support.objects import conf, job, node, steps
from tests.support.outcome import as_file
from tests.support.packages import SMALL_FIRST, write_examples

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 6)))
RIVALS = [node("only", 4), job("big", 4, run_for=20), job("small", 1, run_for=10)]


def scenario_of(*documents, **settings):
    return load([as_file(documents)], Settings(**settings))


def first_to_start(scenario):
    return min(jobs_of(simulate(scenario).state()), key=lambda one: one.started).ref.rpartition("/")[2]


def codes(scenario):
    return [(problem.severity, problem.code) for problem in scenario.problems if "stand-in" in problem.code]


def changes_of(simulation, until=None):
    return [change for batch in simulation.advance(until) for change in batch]


def test_a_stand_in_is_used_only_where_chosen_and_the_run_says_which(site):
    site.install("pr-1", SMALL_FIRST, ["priority"])
    unchosen, chosen = scenario_of(*RIVALS), scenario_of(*RIVALS, stand_ins=["PR_1"])
    assert (first_to_start(unchosen), codes(unchosen)) == ("big", [("note", "stand-in-not-chosen")])
    assert (first_to_start(chosen), codes(chosen)) == ("small", [("note", "stand-in")])
    assert (Engine.of(unchosen).plugins, list(Engine.of(chosen).plugins)) == ({}, ["stand-in/pr-1/priority"])


def test_a_scenario_document_chooses_unless_overruled(site):
    site.install("pr-1", SMALL_FIRST, ["priority"])
    documents = [steps(standIns=["pr-1"]), *RIVALS]
    choices = None, [], ["none"]
    assert [first_to_start(scenario_of(*documents, stand_ins=one)) for one in choices] == ["small", "big", "big"]


def test_a_choice_that_has_no_say_is_a_warning_and_is_not_recorded(site):
    site.install("pr-1", SMALL_FIRST, ["priority"])
    scenario = scenario_of(conf("allocate", ["gang"]), *RIVALS, stand_ins=["pr-1"])
    assert (codes(scenario), Engine.of(scenario).plugins) == ([("warning", "stand-in-unused")], {})


@pytest.mark.parametrize(
    ("code", "chosen", "message"),
    [
        (SMALL_FIRST, ["pr-3"], r"no stand-in of 'pr-3' is installed; those that have one are pr-1 \(for priority\)"),
        (SMALL_FIRST, ["os"], "no stand-in of 'os'"),
        (SMALL_FIRST, ["pr-1", "pr-2"], "pr-1 and pr-2 both stand in for priority"),
        ("import absent", ["pr-1"], "pr-1's stand-in for priority failed on import: ModuleNotFoundError"),
        ("Ours = 1", ["pr-1"], "names no subclass of Plugin"),
        ("class Ours(Plugin): name = 'ours'", ["pr-1"], "must have name = 'priority'"),
    ],
)
def test_a_choice_that_cannot_be_had_is_refused_and_harms_no_other_run(site, code, chosen, message):
    site.install("pr-1", code, ["priority"])
    site.install("pr-2", SMALL_FIRST, ["priority"])
    with pytest.raises(InputError, match=message):
        scenario_of(*RIVALS, stand_ins=chosen)
    assert first_to_start(load(blank_secrets([as_file(RIVALS)])[0], Settings(stand_ins=["pr-2"]))) == "small"


def test_blanking_keeps_what_a_stand_in_or_an_action_reads(site):
    code = """
class Ours(find_plugin("priority")):
    ARGUMENTS = (Argument("key", "string", "", ""),)
    ANNOTATIONS = ("example.com/rank",)
    def job_order(self, job):
        return job.podgroup.annotations.get(self.arguments["key"], "z")
class Idle(Action):
    name, ANNOTATIONS = "idle", ("example.com/idle",)
"""
    site.install("pr-1", code, ["priority"], ["idle:Idle"])
    tiers = conf("enqueue, allocate", [{"name": "priority", "arguments": {"key": "example.com/rank"}}, "gang"])
    annotations = {"example.com/rank": "a", "example.com/idle": "kept", "example.com/other": "secret"}
    files, _ = blank_secrets([as_file([tiers, *RIVALS[:2], job("small", metadata={"annotations": annotations})])])
    assert "kept" in files[0].text and "secret" not in files[0].text
    started = {one.ref: one.started for one in jobs_of(simulate(load(files, Settings(stand_ins=["pr-1"]))).state())}
    assert started == {"vcjob/default/big": None, "vcjob/default/small": 1000}


def test_the_action_of_the_docs_evicts_on_time_and_why_gives_its_reason(site, tmp_path):
    write_examples(Path(__file__).parents[2] / "docs/plugins.md", tmp_path)
    site.install("limits", (tmp_path / "time-limit/time_limit.py").read_text(), actions=["time-limit:TimeLimit"])
    tiers = conf("enqueue, allocate, time-limit", ["gang"], **{"time-limit": {"limit": "15s"}})
    scenario = scenario_of(tiers, node("only"), job("a"), until=20_000)
    run = simulate(scenario)
    assert next(change.at for change in run.changes if change.reason and change.reason.code == "evicted") == 15_000
    assert "its time is up" in str(explain(run.state(15_000), "pod/default/a-w-0").to_json())
    assert list(Engine.of(scenario).plugins) == ["action/time-limit"]


def test_an_installed_plugin_that_volcano_has_and_we_lack_is_not_called_unsimulated(site):
    site.install("ours", "class Ours(Plugin): name = 'usage'", ["usage"])
    assert scenario_of(conf("allocate", ["usage"]), *RIVALS).problems == ()


# It inherits promises that it breaks, and goes by the clock without asking to be woken.
FICKLE = """
class Ours(find_plugin("priority")):
    allows_short_cuts = {}
    def job_invalid(self, job):
        return Reason("closed", self.name) if self.cycle.now < 7000 else None
"""
# It goes by the clock too, and by whom allocate has tried.
EAGER = """
class Ours(Action):
    name = "eager"
    def execute(self):
        for job in list(self.cycle.fit_errors) if self.view.now % 7000 == 0 else ():
            if running := [task for task in self.cycle.ledger.tasks.values() if task.status == "Running"]:
                return self.evict(min(running, key=lambda task: task.pod.name), Reason("eager", self.name))
"""


def test_short_cuts_are_off_unless_promised_and_a_false_promise_is_found(site):
    site.install("pr-1", FICKLE.format(False), ["priority"])
    scenario = scenario_of(*RIVALS, stand_ins=["pr-1"], until=20_000)
    assert changes_of(Simulation(scenario, detail_budget=0)) == changes_of(Simulation(scenario, True, detail_budget=0))
    assert check_plugins(scenario) == []
    site.install("pr-1", FICKLE.format("True or False"), ["priority"])
    assert "short-cut-differs" in [problem.code for problem in check_plugins(scenario)]


def test_an_outside_action_turns_them_off_too(site):
    site.install("eager", EAGER, actions=["eager"])
    scenario = scenario_of(conf("allocate, eager", ["gang"]), node("only", 2), job("a", 2), job("b", 2), until=30_000)
    found = decisions(changes_of(Simulation(scenario, detail_budget=0)))
    assert found == decisions(changes_of(Simulation(scenario, plain=True)))
    assert 7000 in [decision.at for decision in found]


@pytest.mark.parametrize("seed", SEEDS)
def test_stand_ins_that_change_nothing_give_the_built_in_run_also_when_copied(site, seed):
    kinds = [("plugin", name) for name in registry.PLUGINS] + [("action", name) for name in registry.ACTIONS]
    code = "".join(
        f"class C{number}(find_{noun}({name!r})): allows_short_cuts = {bool(seed % 2)}\n"
        for number, (noun, name) in enumerate(kinds)
    )
    entries = [f"{name}:C{number}" for number, (_, name) in enumerate(kinds)]
    site.install("same", code, entries[: len(registry.PLUGINS)], entries[len(registry.PLUGINS) :])
    documents = generated(seed, 4, 8)
    simulation = Simulation(scenario_of(*documents, stand_ins=["same"]))
    found = changes_of(simulation, 5000) + changes_of(simulation.copy())
    assert found == changes_of(Simulation(scenario_of(*documents)))


@pytest.mark.parametrize(
    ("method", "message"),
    [
        ("__init__(self, *_): raise ValueError('no')", r"failed in __init__ at 0s: ValueError: no \(pr_1.py:6\)"),
        (
            "job_order(self, job): return self.rank()\n    def rank(self): return {}['x']",
            "in job_order at 0s: KeyError",
        ),
        ("moved(self, task, old, node): assert task.status != 'Running'", "in moved at 1s: AssertionError"),
        ("filter(self, task): yield 1 / 0", "in filter at 1s: ZeroDivisionError"),
        ("filter(self, task): pass", "in filter at 1s: TypeError: it must return a list of Refusals"),
        ("score(self, task, nodes): return [1, 2, 3]", "in score at 1s: .* each of the 2 nodes"),
        ("overused(self, queue): return True", "in overused at .*: TypeError: it must return a Reason or None"),
        (
            "job_invalid(self, job): return Reason('too-few-members', self.name)",
            "in job_invalid .* lacks minimum, valid",
        ),
        ("job_order(self, job): return None if job.minimum == 1 else 0", "perhaps on an answer of"),
    ],
)
def test_an_error_names_the_stand_in_and_its_stage(site, method, message):
    site.install("pr-1", f"class Ours(Plugin):\n    name = 'priority'\n    def {method}\n", ["priority"])
    with pytest.raises(PluginError, match=message) as raised:
        simulate(scenario_of(node("other", 4), *RIVALS, stand_ins=["pr-1"]))
    assert "pr-1's stand-in for priority" in str(raised.value)


def test_an_error_names_the_action_or_else_the_plugin_that_it_asked(site):
    code = """
class Asks(Action):
    name = "asks"
    def execute(self):
        self.tiers.job_ready(None)
class Ours(Plugin):
    name = "ours"
    def job_ready(self, job):
        raise KeyError(job)
"""
    site.install("both", code, ["ours"], ["asks:Asks"])
    for plugin, message in (
        ("gang", "the action asks failed in execute"),
        ("ours", "the plugin ours failed in job_ready"),
    ):
        with pytest.raises(PluginError, match=message):
            simulate(scenario_of(conf("asks", [plugin]), *RIVALS))
