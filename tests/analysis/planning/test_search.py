"""The search alone, on made-up results, so that it can be large."""

import os
import random
import re
import zlib

import pytest

from scheduler_core import PoolKnob, QueueKnob
from scheduler_core.analysis.planning.answers import plan_of
from scheduler_core.analysis.planning.results import Measure, Plan, TrialResult
from scheduler_core.analysis.planning.search import Search
from tests.support.planning import pool, space

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 12)))


def result(trial, meets):
    measure = Measure("met", 0) if meets(*map(int, trial.point.values), trial.seed) else Measure("missed", 99_000)
    return TrialResult(trial, [measure], "settled", 0, zlib.compress(b"{}"), b"", [], "", 0, {}, False, [])


def searched(made, meets):
    search, results = Search(made), []
    while trials := search.next_trials(results):
        results += [result(trial, meets) for trial in trials]
    return results


def sized(meets, now=300, **request):
    made = space([pool(now)], pools=[PoolKnob("gpu", 0)], **request)
    plan = plan_of(made, searched(made, meets))
    return plan.answers[0], plan.trials


@pytest.mark.parametrize("seed", SEEDS)
def test_with_enough_trials_any_landscape_gives_its_cheapest_point(seed):
    chance = random.Random(seed)
    knobs = [PoolKnob("a", 0, 9, price=3.1), PoolKnob("b", 0, 4, price=5)]
    weights = [QueueKnob("default", "weight", ["2", "3"])]
    made = space([pool(4, "a"), pool(2, "b")], pools=knobs, queues=weights, at_once=chance.randint(1, 9))
    odds = chance.choice([0.1, 0.3, 0.8])

    def meets(*point_and_seed):
        return random.Random(f"{seed}{point_and_seed}").random() < odds

    every = [(a, b, weight) for a in range(10) for b in range(5) for weight in (1, 2, 3)]
    meeting = [point for point in every if all(meets(*point, tie) for tie in range(3))]
    best = min(meeting, key=lambda point: (3.1 * point[0] + 5 * point[1], point[2]), default=None)
    results = searched(made, meets)
    [found] = plan_of(made, results).answers
    assert (found.point and tuple(map(int, found.point.values)), found.untried) == (best, 0)
    assert len({one.trial for one in results}) == len(results)


@pytest.mark.parametrize("needed", [250, 290, 300, 301, 317, 342, 389])
def test_twenty_trials_size_a_pool_of_300_to_the_node(needed):
    found, trials = sized(lambda size, _: size >= needed, trials=20)
    assert (found.point.values, found.verdict) == ((str(needed),), "met")
    assert trials <= 20


@pytest.mark.parametrize("seed", SEEDS)
def test_with_few_trials_the_answer_still_holds_with_every_seed_and_the_untried_are_counted(seed):
    def meets(size, tie):
        return size >= 330 + random.Random(f"{seed} {size} {tie}").randrange(8)

    found, trials = sized(meets, trials=16)
    size = int(found.point.values[0])
    assert all(meets(size, tie) for tie in range(3))
    assert found.untried == size - sum(int(one.point.values[0]) < size for one in found.points)
    assert size <= 345
    assert trials <= 22


def test_it_names_each_cheaper_value_that_it_did_not_try():
    found, _ = sized(lambda size, _: size >= 38, now=20, trials=12, seeds=2)
    listing = re.match(r"Cheaper, and not tried: (.*) nodes in gpu\.", found.remarks[1])[1]
    stretches = [list(map(int, part.split(" to "))) for part in re.split(", | and ", listing)]
    named = [size for ends in stretches for size in range(ends[0], ends[-1] + 1)]
    tried = [int(one.point.values[0]) for one in found.points]
    assert named == [size for size in range(int(found.point.values[0])) if size not in tried]
    assert len(stretches) > 3


def test_where_nothing_that_was_tried_meets_the_goal_it_claims_no_more():
    found, _ = sized(lambda *_: False, trials=16)
    assert (found.verdict, found.headline) == ("missed", "Nothing that was tried meets the goal.")
    assert found.points[-1].point.values == ("900",)
    assert found.untried == 901 - len(found.points)


def test_a_new_search_goes_on_from_results_in_any_order_and_through_json():
    def meets(size, tie):
        return size >= 40 + tie

    made, results, chance = space([pool(30)], pools=[PoolKnob("gpu", 0)], trials=20), [], random.Random(0)
    while trials := Search(made).next_trials(results):
        assert plan_of(made, results).verdict is None
        results.insert(0, TrialResult.from_json(result(chance.choice(trials), meets).to_json()))
    plan = plan_of(made, results)
    assert plan.to_json() == plan_of(made, searched(made, meets)).to_json()
    assert Plan.from_json(plan.to_json()) == plan
