from collections import Counter

import pytest

from scheduler_core.history import overview as overview_module
from scheduler_core.history.overview import Overview
from scheduler_core.model.changes import Change
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.runs import PREEMPTING, one_after_another, run_of, urgent_arrival


def overview_of(changes, end):
    overview = Overview()
    for change in changes:
        overview.apply(change)
    drawn = overview.to_json(end)
    return drawn, [overview.page(number)["tracks"] for number in range(len(drawn["pages"]))]


def until(points, at):
    return [point for point in points if point[0] <= at]


@pytest.mark.parametrize("seed", range(8))
def test_it_agrees_with_the_state_at_every_moment(seed, monkeypatch):
    monkeypatch.setattr(overview_module, "PODS_PER_PAGE", 5)
    run = run_of(*generated(seed))
    drawn, pages = overview_of(run.changes, run.outcome.at)
    tracks = [*drawn["tracks"], *(track for page in pages for track in page)]
    for at in range(0, run.outcome.at, 7000):
        state = run.state(at)
        shown = {f"{t['kind']}/{t['name']}": past[-1][1] for t in tracks if (past := until(t["points"], at))}
        records = [record for kind in ("pod", "podgroup", "node", "queue") for record in state.records[kind].values()]
        assert {ref: s for ref, s in shown.items() if s not in ("Gone", "Refused")} == {r.ref: r.state for r in records}
        holding = Counter(
            {group: past[-1][1] for group, points in drawn["usage"].items() if (past := until(points, at))}
        )
        assert holding == Counter(pod.data["group"] or "" for pod in state.holding_pods())


def test_pages_say_when_their_pods_matter(monkeypatch):
    monkeypatch.setattr(overview_module, "PODS_PER_PAGE", 2)
    run = run_of(*one_after_another(), until=300_000)
    drawn, pages = overview_of(run.changes, run.outcome.at)
    assert drawn["pages"] == [
        {"from": 0, "to": 100_000, "groups": ["default/first"]},
        {"from": 20_000, "to": 200_000, "groups": ["default/second"]},
    ]
    assert [len(page) for page in pages] == [2, 1]
    held = {"cpu": 2, "nvidia.com/gpu": 4}
    assert drawn["usage"]["default/first"] == [[0, 2, held], [100_000, 0, dict.fromkeys(held, 0)]]


def test_it_has_evictions_and_refusals():
    run = run_of(PREEMPTING, *urgent_arrival(), make.job("wrong", minimum=5))
    drawn, _ = overview_of(run.changes, run.outcome.at)
    assert sorted(eviction["pod"] for eviction in drawn["evictions"]) == ["default/batch-w-0", "default/batch-w-1"]
    assert all(eviction["for"] in drawn["usage"] for eviction in drawn["evictions"])
    assert {"kind": "refusal", "name": "vcjob/default/wrong", "points": [[0, "Refused"]]} in drawn["tracks"]


def test_a_queues_share_is_thinned_and_its_closing_is_not():
    changes = [
        Change(at, at, "queue", "q", "Open" if at < 2501 else "Closed", {"deserved": {"cpu": at}}, None)
        for at in range(1, 5001)
    ]
    [track] = overview_of(changes, 5000)[0]["tracks"]
    assert len(track["points"]) <= overview_module.MOST_POINTS + 2
    assert next(at for at, state, _ in track["points"] if state == "Closed") == 2501
    assert track["points"][-1] == [5000, "Closed", {"deserved": {"cpu": 5000}}]
