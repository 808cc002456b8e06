"""The browser's fold is held to the same cases."""

import json
from pathlib import Path

import pytest

from scheduler_core.history.overview import Overview
from scheduler_core.history.state import State
from scheduler_core.model.changes import Change
from scheduler_core.model.reasons import Reason

FOLDS = json.loads((Path(__file__).parents[2] / "frontend/src/run/folds.fixture.json").read_text())
each_case = pytest.mark.parametrize("case", FOLDS["cases"], ids=lambda case: case["name"])


def change(seq, seconds, ref, state, data=None, reason=None):
    return Change(
        seq, seconds * 1000, *ref.split("/", 1), state, data, reason and Reason.from_json(FOLDS["reasons"][reason])
    )


def changes_of(case):
    return [change(seq, *brief) for seq, brief in enumerate(case["changes"], 1)]


@each_case
def test_the_state(case):
    state = State(changes_of(case))
    assert [one[:4] for one in state.evictions] == [
        (one["at"], one["pod"], one["group"], one["node"]) for one in case["evictions"]
    ]
    assert {pod.ref: [pod.state, pod.data.get("node")] for pod in state.records["pod"].values()} == case["pods"]


@each_case
def test_the_overview(case):
    overview = Overview()
    for one in changes_of(case):
        overview.apply(one)
    drawn = overview.to_json(60_000)
    assert (drawn["evictions"], drawn["usage"]) == (case["evictions"], case["usage"])
