import dataclasses

import orjson
import pytest

from scheduler_core.analysis.why import explain
from scheduler_core.history import checkpoints
from scheduler_core.history import state as state_module
from scheduler_core.history.packed import unpacked
from scheduler_core.history.state import State
from scheduler_core.model.changes import Change
from scheduler_core.model.reasons import Reason
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.runs import PREEMPTING, run_of, urgent_arrival


def fold(*rows):
    return State(Change(seq, *row, *[None] * (6 - len(row))) for seq, row in enumerate(rows, 1))


def event(at, message):
    return at, "event", "pod/a/p", "Warning", {"reason": "FailedScheduling", "message": message, "source": "volcano"}


def test_a_record_remembers_its_moments():
    state = fold(
        (1, "pod", "a/p", "Pending", {"group": "a/g"}),
        (2, "pod", "a/p", "Bound", {"node": "n"}),
        (5, "pod", "a/p", "Running"),
        (9, "pod", "a/p", "Succeeded"),
    )
    pod = state.find("pod/a/p")
    assert (pod.created, pod.bound, pod.started, pod.ended, pod.since) == (1, 2, 5, 9, 9)
    assert pod.data == {"group": "a/g", "node": "n"}


def test_a_reason_is_as_old_as_its_blocker_whatever_its_numbers():
    rows = [
        (1, "podgroup", "a/g", "Pending", None, Reason("quota", "enqueue", {"used": 1})),
        (2, "podgroup", "a/g", "Pending", None, Reason("quota", "enqueue", {"used": 2})),
        (3, "podgroup", "a/g", "Inqueue", None, Reason("no-node", "allocate")),
        (4, "podgroup", "a/g", "Running"),
    ]
    assert [fold(*rows[:count]).find("podgroup/a/g").reason_since for count in (1, 2, 3, 4)] == [1, 1, 3, None]


def test_a_name_used_again_is_a_new_object():
    state = fold(
        (1, "pod", "a/p", "Running", {"group": "a/g", "node": "n"}),
        (2, "pod", "a/p", "Gone"),
        (3, "pod", "a/p", "Pending", {"group": "a/h"}),
    )
    assert (state.find("pod/a/p").created, state.find("pod/a/p").data) == (3, {"group": "a/h"})
    assert (state.pods_of("a/g"), len(state.pods_of("a/h"))) == ([], 1)


def test_a_pod_moves_to_the_group_that_it_joins():
    state = fold((1, "pod", "a/p", "Pending", {"group": None}), (1, "pod", "a/p", "Pending", {"group": "a/g"}))
    assert (state.pods_of(None), [pod.name for pod in state.pods_of("a/g")]) == ([], ["a/p"])


def test_shared_data_is_not_modified():
    shared = {"phase": "Pending"}
    fold((1, "pod", "a/p", "Pending", shared), (2, "pod", "a/p", "Running", {"phase": "Running"}))
    assert shared == {"phase": "Pending"}


def test_events_are_counted_and_the_stalest_give_way(monkeypatch):
    monkeypatch.setattr(state_module, "MAX_EVENTS", 2)
    state = fold(event(1, "a"), event(2, "b"), event(3, "a"), event(4, "c"))
    assert [(e.message, e.first, e.last, e.times) for e in state.events.values()] == [("a", 1, 3, 2), ("c", 4, 4, 1)]


def test_an_eviction_outlives_its_pod():
    state = run_of(PREEMPTING, *urgent_arrival()).state()
    assert [(e.node, e.started, e.reason.by) for e in state.evictions] == [("n", 1000, "preempt")] * 2
    assert state.find(f"pod/{state.evictions[0].pod}").state == "Pending"


def contents(state):
    def described(records):
        return [
            (dataclasses.astuple(record), state.manifest(record)) for record in records if "manifest" in record.data
        ]

    return {
        "moment": (state.at, state.seq),
        "records": {kind: described(named.values()) for kind, named in state.records.items() if named},
        "gone": described(state.gone.values()),
        "members": {group: list(pods) for group, pods in state.members.items()},
        "rest": (list(state.events.items()), state.refusals, state.evictions),
    }


@pytest.mark.parametrize("seed", range(8))
def test_going_on_from_any_checkpoint_equals_folding_from_the_start(seed, monkeypatch):
    monkeypatch.setattr(checkpoints, "_BLOCK_CHANGES", 16)
    changes = run_of(*generated(seed)).changes
    whole, live = contents(State(changes)), State()
    for count, change in enumerate(changes, 1):
        live.apply(change)
        if count % 50 == 0:
            stored = orjson.dumps(live.to_json())
            assert contents(State.from_json(orjson.loads(stored))) == contents(live)
            restored = State.from_json(orjson.loads(stored))  # with nothing unpacked
            for later in changes[count:]:
                restored.apply(later)
            assert contents(restored) == whole
    assert contents(State.from_json(live.to_json())) == whole


def test_why_and_a_look_at_one_pod_leave_finished_jobs_packed(monkeypatch):
    monkeypatch.setattr(checkpoints, "_BLOCK_CHANGES", 16)
    jobs = [make.job(name, 2, at=at, run_for=5) for name, at in (("a", 0), ("b", 10))]
    whole = run_of(make.node("n", cpu=2), *jobs, make.job("stuck", at=20, cpu=3)).state()
    state = State.from_json(orjson.loads(orjson.dumps(whole.to_json())))
    assert explain(state).to_json() == explain(whole).to_json()
    assert state.find("pod/default/b-w-0").state == "Succeeded"
    assert [pod.short_name for pod in unpacked(state.records["pod"])] == ["b-w-0"]
    assert [pod.state for pod in dict(state.records["pod"]).values()] == ["Succeeded"] * 4


def test_a_checkpoint_spends_little_on_each_pod_of_a_gang():
    def size(pods):
        run = run_of(make.node("n", cpu=200), make.job("j", pods, run_for=5))
        assert len(run.state().records["pod"]) == pods
        return len(orjson.dumps(run.state().to_json()))

    assert (size(100) - size(10)) / 90 < 100
