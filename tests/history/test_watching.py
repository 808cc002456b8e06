import os
from itertools import groupby
from operator import attrgetter

import pytest

from scheduler_core.history.listing import Listing
from scheduler_core.history.queries import Query
from scheduler_core.history.state import State
from scheduler_core.history.tables import is_undetermined
from scheduler_core.history.watching import Watch
from scheduler_core.manifests.kinds import KINDS
from tests.support import objects as make
from tests.support.every_kind import every_kind
from tests.support.generated import generated
from tests.support.runs import run_of


def listed(state, now, query):
    listing = Listing(state, now)
    return {body["metadata"]["uid"]: body for body in map(listing.object, listing.page(query).items)}


def version(body):
    return int(body["metadata"]["resourceVersion"])


def content(body):
    """Without what follows the clock alone."""
    body = body | {"metadata": body["metadata"] | {"resourceVersion": None}}
    if body["kind"] == "Node":
        conditions = [one | {"lastHeartbeatTime": None} for one in body["status"]["conditions"]]
        body["status"] = body["status"] | {"conditions": conditions}
    return body | {"lastTimestamp": None}


def assert_watch_keeps_up(run, query):
    """A client that applies the events has what a list gives, and a version moves with its object."""
    state, now, before = State(), run.scenario.now, {}
    watch, seen = Watch(state, now, query), listed(state, now, query)
    for _, instant in groupby(run.changes, attrgetter("at")):
        last = state.seq
        for verb, body, _ in watch.follow(instant):
            uid = body["metadata"]["uid"]
            assert verb != "DELETED" if query.kind == "event" else (verb == "ADDED") == (uid not in seen)
            assert last <= version(body) <= state.seq
            last, seen[uid] = version(body), body
            if verb == "DELETED":
                del seen[uid]
        present = listed(state, now, query)
        kept = {uid: content(body) for uid, body in seen.items() if uid in present or query.kind != "event"}
        assert kept == {uid: content(body) for uid, body in present.items()}
        for uid in present.keys() & before.keys():
            assert content(present[uid]) == content(before[uid]) or version(present[uid]) != version(before[uid])
            assert version(present[uid]) >= version(before[uid]) or is_undetermined(before[uid])
        before = present


@pytest.mark.parametrize("seed", range(int(os.environ.get("PROPERTY_SEEDS", 2))))
def test_a_watch_keeps_up_with_any_run(seed):
    run = run_of(*generated(seed))
    for kind in {"event", *(change.kind for change in run.changes)} & KINDS.keys():
        assert_watch_keeps_up(run, Query(kind))


@pytest.mark.parametrize("kind", KINDS)
def test_a_watch_keeps_up_with_every_kind(kind):
    assert_watch_keeps_up(every_kind(), Query(kind))


def told(run, query):
    return list(Watch(State(), run.scenario.now, query).follow(run.changes))


def test_a_pod_is_told_as_it_is_made_placed_started_and_ended():
    run = run_of(make.node("n"), make.job("j", 1, run_for=5))
    steps = [
        (verb, pod["status"]["phase"], pod["spec"].get("nodeName"), at) for verb, pod, at in told(run, Query("pod"))
    ]
    assert steps == [
        ("ADDED", "Pending", None, 0),
        ("MODIFIED", "Pending", "n", 1000),
        ("MODIFIED", "Running", "n", 1000),
        ("MODIFIED", "Succeeded", "n", 6000),
    ]


def test_an_object_comes_and_goes_with_the_labels_that_are_selected():
    def label(at, zone):
        return {"at": at, "patch": "node/n", "with": {"metadata": {"labels": {"zone": zone}}}}

    run = run_of(make.node("n"), make.steps(label("1s", "a"), label("2s", "b")))
    events = told(run, Query("node", labels={"matchLabels": {"zone": "a"}}))
    assert [(verb, at) for verb, _, at in events] == [("ADDED", 1000), ("DELETED", 2000)]


def test_an_undetermined_pod_is_marked_in_a_watch_too():
    run = run_of(make.node("n"), make.job("j", 1, at=2, resourceClaims=[{"name": "gpu"}]))
    assert all("playground/undetermined" in pod["metadata"]["annotations"] for _, pod, _ in told(run, Query("pod")))
    assert_watch_keeps_up(run, Query("vcjob"))
