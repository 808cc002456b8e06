import re
from pathlib import Path

import pytest

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.problems import InputError
from scheduler_core.releases import SWITCHES
from scheduler_core.scheduler.conf.catalogue import catalogue
from scheduler_core.simulation.loading import load
from tests.support.objects import conf, job, node, steps
from tests.support.outcome import play

HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: conf}\ndata:\n  volcano-scheduler.conf: |\n"
PLUGINS = "actions: allocate\ntiers:\n- plugins:\n"


def problems_of(text):
    file = SourceFile("conf.yaml", HEAD + "".join(f"    {line}\n" for line in text.splitlines()))
    try:
        problems = load([file]).problems
    except InputError as error:
        problems = error.problems
    return [(p.severity, p.origin.line, p.message) for p in problems if p.code.startswith(("conf-", "unsimulated-"))]


@pytest.mark.parametrize(
    ("text", "severity", "line", "says"),
    [
        ("actions: enqueue, alocate", "error", 6, "did you mean allocate"),
        ("actions: allocate,", "error", 6, "there is no action ''"),
        ("actions: [allocate]", "error", 6, "one line of text"),
        ("actions: allocate\nteirs: []", "warning", 7, "did you mean tiers"),
        ("actions: allocate\ntiers: gang", "error", 7, "must be a list"),
        ("actions: allocate\nconfigurations:\n- name: preempt", "warning", 8, "not among the actions"),
        (PLUGINS + "  - gang", "error", 9, "expected keys and values"),
        (PLUGINS + "  - name: gnag", "warning", 9, "did you mean gang"),
        (PLUGINS + "  - name: volcano-npu", "warning", 9, "a vendor's"),
        (PLUGINS + "  - name: usage", "warning", 9, "usage is not simulated"),
        (PLUGINS + "  - name: gang\n    enablePreemptible: false", "warning", 10, "did you mean enablePreemptable"),
        (PLUGINS + "  - name: proportion\n    enableOverused: false", "warning", 10, "did you mean enabledOverused"),
        (PLUGINS + "  - name: gang\n    enableJobReady: 'false'", "error", 10, "true or false"),
        (PLUGINS + "  - name: binpack\n    arguments:\n      binpack.wieght: 2", "warning", 11, "binpack.weight"),
        (PLUGINS + "  - name: binpack\n    arguments:\n      binpack.weight: '2'", "warning", 11, "unquoted"),
        (PLUGINS + "  - name: proportion\n  - name: capacity", "warning", 10, "not meant to be used together"),
        (PLUGINS + "  - name: proportion\n  - name: drf\n    enableHierarchy: true", "error", 10, "conflicts"),
        (PLUGINS + "  - name: gang\n  - name: gang", "warning", 10, "listed twice"),
    ],
)
def test_a_flaw_is_named_with_its_line(text, severity, line, says):
    [found] = problems_of(text)
    assert found[:2] == (severity, line)
    assert says in found[2]


def test_a_later_configuration_takes_effect_at_its_time():
    assert play(conf("enqueue"), conf("enqueue, allocate", at=7), node("n"), job("a")).started("a-w-0") == 7


def test_a_step_may_change_the_configuration_and_is_checked_too():
    def patch(text):
        step = {"patch": "configmap/volcano-scheduler-configmap", "namespace": "volcano-system"}
        return steps(step | {"at": "7s", "with": {"data": {"volcano-scheduler.conf": text}}})

    assert play(conf("enqueue"), patch("actions: allocate"), node("n"), job("a")).started("a-w-0") == 7
    with pytest.raises(InputError, match="there is no action"):
        play(conf("enqueue"), patch("actions: allocat"))


def test_the_reference_page_lists_all_that_a_scenario_may_name():
    page = (Path(__file__).parents[2] / "docs" / "fidelity.md").read_text()
    entries = [entry for section in catalogue().values() for entry in section]
    names = {entry["name"] for entry in entries} | {a["name"] for entry in entries for a in entry.get("arguments", ())}
    kinds = {kind.api_kind for kind in KINDS.values()}
    assert (names | kinds | set(SWITCHES)) - set(re.findall(r"`([^`]+)`", page)) == set()
