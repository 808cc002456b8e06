"""Whoever adds a warning has to say which jobs it leaves undetermined."""

import ast
from pathlib import Path

import scheduler_core
from scheduler_core.model.problems import NOT_READ, Problem
from scheduler_core.model.reach import ASSUMABLE, EVERY_JOB, REACHES, Reach

ROOT = Path(scheduler_core.__file__).parent


def codes_in(tree):
    """Those that are written out where a warning is made."""
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        words = [one.value if isinstance(one, ast.Constant) else None for one in call.args[:2]]
        name = getattr(call.func, "attr", "")
        if words[:1] == ["warning"] and words[1:] and words[1]:
            yield f"conf-{words[1]}" if name == "_flaw" else words[1]
        elif name == "warn" and words[0]:
            yield words[0]


def test_every_warning_has_a_reach():
    written = {code for path in ROOT.rglob("*.py") for code in codes_in(ast.parse(path.read_text()))}
    assert len(written) > 25
    assert (written | NOT_READ) - REACHES.keys() == set()


def test_one_that_has_none_reaches_every_job():
    assert Problem("warning", "unheard-of", "").reaches == EVERY_JOB


def test_the_manual_lists_every_assumption():
    page = (ROOT.parent / "docs" / "cannot-tell.md").read_text()
    assert [code for code in ASSUMABLE if f"`{code}`" not in page] == []


def test_a_reach_is_the_same_once_stored():
    reach = Reach("volcano", nodes=("a",), resources=("cpu",), pods="claims", above_nodes=3)
    assert Reach.from_json(reach.to_json()) == reach
