"""On small cases a plan is what trying every value gives. The check writes each cluster out itself."""

import math
import os
import random
from itertools import product

import pytest

from scheduler_core import PoolKnob, QueueKnob, simulate
from tests.support.objects import job, queue
from tests.support.planning import answer, pool, rush, scenario, wait

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 6)))


def longest_wait(documents, seed, of="a"):
    jobs = simulate(scenario(documents, seed=seed)).to_json()["jobs"]
    waits = {one["object"]: math.inf if one["started"] is None else one["started"] - one["created"] for one in jobs}
    never = {name for name, length in waits.items() if length == math.inf}
    return max(waits[one["object"]] for one in jobs if one["queue"] == of) / 1000, never


def crowded_out(gang):
    """With so many nodes the other queue's gang fits, and takes them all just before a's jobs come."""
    late = [job(f"a{index}", at=10, queue="a", gpu=8, run_for=20) for index in range(2)]
    return [job("gang", gang, queue="b", gpu=8, run_for=300), *late]


@pytest.mark.parametrize("seed", SEEDS)
def test_it_finds_what_trying_every_value_finds(seed):
    chance = random.Random(seed)
    has_gang = seed % 2  # then some size meets the goal, and a larger one does not
    jobs = crowded_out(chance.randint(4, 6)) * has_gang + [
        job(
            f"j{index}",
            chance.choice([1, 1, 2 - has_gang]),
            at=chance.randrange(40) + 1000 * has_gang,
            queue=chance.choice("ab") if index else "a",
            gpu=chance.choice([2, 4, 4 if has_gang else 8]),
            run_for=chance.randint(10, 60),
        )
        for index in range(chance.randint(2, 6))
    ]
    now, limit, weights = chance.randint(1, 3), chance.choice([3, 15, 40]), (1, 4)[: 1 + (seed % 4 > 1)]

    def cluster(size, weight):
        return [pool(size), queue("a", weight=weight), queue("b", weight=1), *jobs]

    runs = {
        (size, weight): [longest_wait(cluster(size, weight), tie) for tie in (0, 1)]
        for size, weight in product(range(1, 7), weights)
    }
    meeting = [
        (str(size), str(weight))
        for (size, weight), found in runs.items()
        if all(longest <= limit for longest, _ in found)
        if size >= now or all(never <= before for (_, never), (_, before) in zip(found, runs[now, 1], strict=True))
    ]

    by_size = [any(size == str(number) for size, _ in meeting) for number in range(1, 7)]
    assert by_size != sorted(by_size) or not has_gang

    knobs = {"pools": [PoolKnob("gpu", 1, 6)], "queues": [QueueKnob("a", "weight", list(map(str, weights)))]}
    found = answer(cluster(now, 1), wait(limit, "a"), seeds=2, **knobs)
    assert (found.point and found.point.values) == next(iter(meeting), None)
    assert (found.verdict, found.untried) == ("met" if meeting else "missed", 0)


def test_a_size_that_meets_the_goal_between_two_that_do_not_is_found():
    documents = [pool(1), queue("a"), queue("b"), *crowded_out(3)]
    assert [longest_wait([pool(size), *documents[1:]], 0)[0] <= 5 for size in range(1, 6)] == [0, 1, 0, 0, 1]
    found = answer(documents, wait(5, "a"), pools=[PoolKnob("gpu", 1, 30)])
    assert found.point.values == ("2",)
    assert "More is not always better here: 3 and 4 nodes in gpu miss again." in found.remarks


def test_the_cheaper_of_two_pools_is_chosen_by_its_price():
    documents = [pool(1, "small"), pool(1, "large", gpu=16), *rush(7)]

    def bought(price):
        found = answer(
            documents, wait(5), pools=[PoolKnob("small", 1, 5, price=10), PoolKnob("large", 1, 3, price=price)]
        )
        return found.point.values, found.headline

    assert bought(19) == (("1", "3"), "Add 2 nodes (32 GPUs) to large, which makes 3. That costs 38.")
    assert bought(21) == (("5", "1"), "Add 4 nodes (32 GPUs) to small, which makes 5. That costs 40.")
