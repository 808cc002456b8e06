"""Every scenario that a test plays is held to the contracts too; tests/shared has the conformance scenarios."""

import ast
from pathlib import Path

import msgspec
import pytest

import scheduler_core
from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler.reporting.detail import DETAIL_BUDGET
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation
from tests.support.contracts import assert_catalogued, assert_keep_their_contracts
from tests.support.generated import generated
from tests.support.outcome import as_file

ENGINE = Path(scheduler_core.__file__).parent
# What reads, admits, controls, edits or prints manifests.
EDGE = (
    *("manifests/", "model/", "admission/", "controllers/", "sharing/", "traces/", "simulation/loading.py"),
    *("autoscaler/", "analysis/planning/"),
    *("simulation/engine.py", "history/state.py", "history/objects.py", "history/statuses/"),
    *("history/tables/", "history/rows.py", "history/watching.py"),
    *("analysis/fixes/", "analysis/reports/", "analysis/resubmit.py", "analysis/upgrade/", "analysis/concerns.py"),
    *("analysis/compare/deletions.py", "analysis/compare/flaws.py", "simulation/causes.py"),  # compare inputs
    *("analysis/compare/namespaces.py", "analysis/messages/inputs.py"),  # read inputs that are not simulated
    *("analysis/mistakes.py", "analysis/traps/quota.py", "analysis/traps/rollout.py"),  # judge manifests
    "simulation/checkpoint.py",  # compares inputs
    "scheduler/cache/declared.py",  # reads the paths that a plugin declares
)


def modules_with(found):
    paths = sorted(ENGINE.rglob("*.py"))
    return [str(path.relative_to(ENGINE)) for path in paths if any(map(found, ast.walk(ast.parse(path.read_text()))))]


@pytest.mark.parametrize("seed", range(25))
def test_generated_scenarios_keep_the_contracts(seed):
    scenario = load([as_file(generated(seed))])
    for budget in DETAIL_BUDGET, 0:
        for batch in Simulation(scenario, detail_budget=budget).advance():
            assert_keep_their_contracts(batch)


@pytest.mark.parametrize("facts", [{}, {"queue": 1}, {"queue": "queue/a", "more": 1}])
def test_a_missing_wrong_or_unknown_fact_breaks_them(facts):
    with pytest.raises((AssertionError, msgspec.ValidationError)):
        assert_catalogued(Reason("queue-missing", "scheduler", facts))


def test_an_outside_plugins_reason_is_one_of_ours_only_with_our_facts():
    assert codes.COOLING_DOWN.matches(Reason("cooling-down", "thermal", {"until": 5000}))
    assert not codes.COOLING_DOWN.matches(Reason("cooling-down", "thermal", {"until": "noon"}))
    assert codes.category_of(Reason("cooling-down", "thermal")) is None


def test_a_code_cannot_be_listed_twice():
    with pytest.raises(ValueError, match="evicted is taken"):
        codes.Code("evicted", codes.Category.EVICTED, codes.NoFacts)


def test_raw_manifests_stop_at_the_edge():
    def opens_a_manifest(node):
        called = node.func if isinstance(node, ast.Call) else None
        if isinstance(called, ast.Name | ast.Attribute):
            return ast.unparse(called).rpartition(".")[2] in ("dig", "manifest")
        is_raw = isinstance(node, ast.Attribute) and node.attr in ("body", "spec", "metadata")
        return is_raw and not ast.unparse(node).endswith(("shape.spec", "self.spec"))  # a Shape's is a PodSpec

    assert [module for module in modules_with(opens_a_manifest) if not module.startswith(EDGE)] == []
