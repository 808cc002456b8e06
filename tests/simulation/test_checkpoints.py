"""A run that goes on from another's checkpoint gives what it gives from its start."""

import os
import random

import pytest

from scheduler_core.analysis.replays import replay
from scheduler_core.simulation.checkpoint import Checkpoint
from scheduler_core.simulation.loading import load
from scheduler_core.simulation.simulation import Simulation
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.generated import generated
from tests.support.outcome import as_file
from tests.support.varied import PROMISING_NOTHING, install, varied

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 10)))
LATE = make.job("late", at=30)


def scenario_of(*documents):
    return load([as_file(documents)])


def changes_of(simulation, until=None):
    return [change.to_json() for batch in simulation.advance(until) for change in batch]


def checkpoint_of(scenario, at, **options):
    simulation = Simulation(scenario, **options)
    return Checkpoint.of(simulation, at, changes_of(simulation, at))


def with_later_edit(documents, rng, at):
    script, *objects = documents
    step = {"at": f"{at}s"} | rng.choice(
        [{"fail": "node/n0"}, {"drain": "node/n0"}, {"patch": "queue/q0", "with": {"spec": {"weight": 9}}}]
    )
    stepped = script | {"spec": script["spec"] | {"steps": [*script["spec"]["steps"], step]}}
    return rng.choice(
        [
            [stepped, *objects],
            [script, make.job("added", 3, at=at, queue="q0", priority="high", cpu=2), *objects],
            [script, *objects, make.node("added", at=at, gpu=8)],
        ]
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_after_any_later_edit_every_change_is_that_of_a_run_from_the_start(seed, monkeypatch):
    install(monkeypatch, *PROMISING_NOTHING)
    rng, options = random.Random(seed), {"detail_budget": 0} if seed % 2 else {}
    spread = make.pod("spread", count=12, run_for=5)
    spread["metadata"]["annotations"]["playground/every"] = "3s"
    documents, at = [*varied(seed), spread], rng.randint(1, 25)
    checkpoint = checkpoint_of(scenario_of(*documents), at * 1000 - 1, **options)
    if checkpoint is None:  # it has outside code, or a refusal
        documents = [*generated(seed), spread]
        checkpoint = checkpoint_of(scenario_of(*documents), at * 1000 - 1, **options)
    for explain_at in (), (40_000,):
        other = scenario_of(*with_later_edit(documents, rng, at))
        resumed, so_far = checkpoint.resume(other, explain_at)
        whole = Simulation(other, explain_at=explain_at, **options)
        assert so_far + changes_of(resumed) == changes_of(whole)
        assert (resumed.outcome, resumed.problems) == (whole.outcome, whole.problems)


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_a_replay_like_another_tells_what_one_from_the_start_tells(seed, monkeypatch):
    monkeypatch.setattr("scheduler_core.analysis.replays._CHANGES_WORTH_A_CHECKPOINT", 0)
    documents, watched = generated(seed), ["vcjob/default/x"]
    first = replay(scenario_of(*documents, make.job("x", at=12, cpu=99)), watched, keeps_checkpoint=True)
    other = scenario_of(*documents, make.job("x", 2, at=12, cpu=2, priority="high"))
    assert first.checkpoint.resume(other)
    resumed, whole = replay(other, watched, like=first), replay(other, watched)
    for told in "intervals", "blockers", "outcome", "problems", "fates", "findings":
        assert getattr(resumed, told) == getattr(whole, told)


@pytest.mark.parametrize(
    "other",
    [
        [make.node("a", cpu=4), make.job("x", at=2), LATE],
        [make.node("a"), make.job("x", at=3), LATE],
        [make.node("a"), make.job("x", at=2), make.job("y", at=10), LATE],
        [make.node("a"), make.job("x", at=2), LATE, make.steps({"at": "10s", "cordon": "node/a"})],
        [make.node("a"), make.job("x", at=2), LATE, make.steps(seed=1)],
        [make.node("a"), make.job("x", at=2), LATE, make.steps(until="20s")],
        [make.node("a"), make.job("x", at=2), LATE, dumped(make.node("b"))],
        [make.node("a"), make.job("x", at=2), LATE, make.manifest("example.com/v1", "Workflow", "w")],
        [make.node("a"), make.job("x", at=2)],
    ],
)
def test_one_that_would_have_differed_by_then_must_start_anew(other):
    documents = [make.node("a"), make.job("x", at=2), LATE]
    checkpoint = checkpoint_of(scenario_of(*documents), 10_000)
    assert checkpoint.resume(scenario_of(*documents))
    assert checkpoint.resume(scenario_of(*documents), [10_500]) is None
    assert checkpoint.resume(scenario_of(*other)) is None
