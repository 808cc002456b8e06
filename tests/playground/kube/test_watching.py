import json
import os
import re

import pytest

from playground.kube import watching
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.kube_api import TABLE, Viewer, run_of

PODS = "/api/v1/pods"
RUN = run_of(make.node("n"), make.job("first", 1, run_for=60), make.job("train", 2, at=5, run_for=4))
WATCHED = [
    (PODS, {}),
    (PODS, {"fieldSelector": "status.phase=Running"}),
    ("/apis/scheduling.volcano.sh/v1beta1/podgroups", {}),
    ("/apis/scheduling.volcano.sh/v1beta1/queues", {}),
    ("/apis/batch.volcano.sh/v1alpha1/jobs", {}),
    ("/api/v1/nodes", {}),
    ("/api/v1/namespaces", {}),
    ("/api/v1/events", {}),
]


def contents(objects):
    """By uid, without the version and what follows the clock alone."""
    moving = r'"(resourceVersion|lastHeartbeatTime|lastTimestamp)": "[^"]*"'
    return {one["metadata"]["uid"]: re.sub(moving, "", json.dumps(one, sort_keys=True)) for one in objects}


def told(events):
    return [
        (at, e["type"], e["object"]["metadata"].get("name"), e["object"].get("status", {}).get("phase"))
        for at, e in events
    ]


@pytest.mark.parametrize("seed", range(int(os.environ.get("PROPERTY_SEEDS", 3))))
def test_a_list_and_its_watch_add_up_to_every_later_list(seed, monkeypatch):
    monkeypatch.setattr(watching, "MOST_BYTES", 5000)
    run = run_of(*generated(seed), until=30)
    for path, query in WATCHED:
        listed = Viewer(run, 2).read(path, **query)
        known, version = contents(listed["items"]), listed["metadata"]["resourceVersion"]
        events = Viewer(run, 2, speed=0.1).watched(path, resourceVersion=version, **query)
        for moment in 5, 12, 30:
            while events and events[0][0] <= moment:
                event = events.pop(0)[1]
                ((uid, content),) = contents([event["object"]]).items()
                comes_again = path.endswith("/events") and event["type"] == "ADDED"
                assert (uid in known) == (event["type"] != "ADDED") or comes_again, (path, event)
                known[uid] = content
                if event["type"] == "DELETED":
                    del known[uid]
            present = contents(Viewer(run, moment).read(path, **query)["items"])
            kept = {uid: content for uid, content in known.items() if uid in present or not path.endswith("/events")}
            assert kept == present, (path, query, moment)


def test_a_watch_shows_the_gang_being_placed():
    events = told(Viewer(RUN, 4, speed=1).watched(PODS, fieldSelector="metadata.name=train-w-1"))
    assert list(
        dict.fromkeys((at, kind, phase) for at, kind, _, phase in events if phase != "Pending" or kind == "ADDED")
    ) == [
        (5, "ADDED", "Pending"),
        (6, "MODIFIED", "Running"),
        (10, "MODIFIED", "Succeeded"),
    ]


def test_a_watch_goes_on_from_any_event():
    viewer = Viewer(RUN, 20)
    events = viewer.watched(PODS, resourceVersion=Viewer(RUN, 4).read(PODS)["metadata"]["resourceVersion"])
    assert len(events) >= 6
    for place, (_, event) in enumerate(events, 1):
        version = event["object"]["metadata"]["resourceVersion"]
        assert viewer.watched(PODS, resourceVersion=version) == events[place:]


def test_an_instant_that_is_too_large_for_one_answer_comes_in_parts():
    whole, in_parts = Viewer(RUN, 4, speed=1), Viewer(RUN, 4, speed=1)
    in_parts.cluster.most_bytes = 1
    assert in_parts.watched(PODS) == whole.watched(PODS)


def test_without_a_speed_a_watch_tells_what_there_is_and_no_more(monkeypatch):
    monkeypatch.setattr(watching, "MOST_BYTES", 1)
    viewer = Viewer(RUN, 7)
    assert told(viewer.watched(PODS)) == [(7, "ADDED", name, "Running") for name in viewer.names(PODS)]
    assert viewer.watched(PODS, resourceVersion=viewer.read(PODS)["metadata"]["resourceVersion"]) == []


def test_an_informer_is_told_when_it_has_all_there_is():
    viewer = Viewer(RUN, 7)
    *added, (_, last) = viewer.watched(PODS, sendInitialEvents="true", resourceVersionMatch="NotOlderThan")
    assert (len(added), last["type"], last["object"]["kind"]) == (3, "BOOKMARK", "Pod")
    assert last["object"]["metadata"] == viewer.read(PODS)["metadata"] | {
        "annotations": {"k8s.io/initial-events-end": "true"}
    }


def test_a_watched_row_has_the_age_of_its_moment():
    events = Viewer(RUN, 7, speed=1).watched(PODS, accept=TABLE, fieldSelector="metadata.name=train-w-0")
    assert [event["object"]["rows"][0]["cells"][2:5] for _, event in events] == [
        ["Running", "0", "2s"],
        ["Completed", "0", "5s"],
    ]


def test_a_version_that_this_run_does_not_have_makes_the_client_list_again():
    assert Viewer(RUN, 7).read(PODS, 410, watch="true", resourceVersion=10**6)["reason"] == "Expired"


def test_the_clock_starts_at_the_first_read_of_an_object_and_stops_at_the_end(monkeypatch):
    viewer = Viewer(RUN, 1, speed=2)

    def pods_at(wall_clock):
        monkeypatch.setattr("playground.kube.clock.time.time", lambda: wall_clock)
        return len(viewer.names(PODS))

    viewer.read("/api/v1")
    assert [pods_at(1000), pods_at(1001.9), pods_at(1002), pods_at(10**6)] == [1, 1, 3, 3]
    assert viewer.cluster.clock().now() == 20_000


def test_a_watch_without_a_speed_says_that_nothing_will_happen():
    (said,) = Viewer(RUN, 6).ask(PODS, watch="true").warnings
    assert said.startswith("time stands still at 6s")
    assert not any("stands still" in said for said in Viewer(RUN, 6, speed=1).ask(PODS, watch="true").warnings)
