import json
from dataclasses import dataclass

import orjson
import pytest
from kubernetes import client

from scheduler_core.history.listing import Listing
from scheduler_core.history.packed import from_block
from scheduler_core.history.queries import Query
from scheduler_core.history.rows import table_row
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.objects import dig
from tests.support import objects as make
from tests.support.every_kind import every_kind
from tests.support.generated import generated
from tests.support.runs import PREEMPTING, run_of, urgent_arrival


@dataclass(frozen=True)
class Equals:
    field: str
    value: str

    def admits(self, found):
        return (found or "") == self.value

    def matches(self, body):
        return self.admits(dig(body, *self.field.split(".")))


def listing_of(run, at=None):
    return Listing(run.state(at), run.scenario.now)


def objects(listing, kind, **query):
    return list(map(listing.object, listing.page(Query(kind, **query)).items))


def named(listing, kind, **query):
    return {body["metadata"]["name"]: body for body in objects(listing, kind, **query)}


@pytest.fixture(scope="module")
def listing():
    return listing_of(every_kind())


@pytest.mark.parametrize(
    "query",
    [
        Query("pod"),
        Query("pod", "default"),
        Query("pod", "team"),
        Query("pod", "tea"),
        Query("node", "team"),
        Query("namespace"),
        Query("pod", labels={"matchExpressions": [{"key": "app", "operator": "Exists"}]}),
        Query("pod", fields=[Equals("spec.nodeName", "a"), Equals("status.phase", "Running")]),
        Query("pod", fields=[Equals("spec.schedulerName", "default-scheduler")]),
        Query("pod", fields=[Equals("metadata.name", "db-1")]),
        Query("event", "default", fields=[Equals("involvedObject.name", "stuck-w-0")]),
        Query("event", fields=[Equals("type", "Warning")]),
    ],
)
def test_pages_add_up_to_what_the_query_selects(listing, query):
    paged, after = [], ""
    while after is not None:
        page = listing.page(query, after, limit=3)
        assert len(page.items) == 3 or page.after is None
        paged, after = paged + list(map(listing.object, page.items)), page.after
    assert paged == list(filter(query.matches, objects(listing, query.kind)))
    assert paged or query.namespace == "tea"


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_listed_is_found_by_its_name(listing, kind):
    for body in objects(listing, kind)[:5]:
        metadata = body["metadata"]
        assert listing.object(listing.find(kind, metadata.get("namespace", ""), metadata["name"])) == body
    assert listing.find(kind, "default", "absent") is None


@pytest.mark.parametrize("kind", [kind for kind in KINDS.values() if not kind.is_custom], ids=lambda kind: kind.name)
def test_the_official_client_takes_every_object(listing, kind):
    model = getattr(client, "CoreV1Event" if kind.name == "event" else f"V1{kind.api_kind}")
    for body in objects(listing, kind.name):
        assert model.from_dict(json.loads(json.dumps(body))).metadata.resource_version.isdecimal()


def test_blanks_are_not_served_and_requests_follow_from_limits(listing):
    spec = named(listing, "pod")["blanked"]["spec"]
    assert spec["containers"] == [
        {"name": "main", "image": "busybox", "resources": {"limits": {"cpu": "1"}, "requests": {"cpu": "1"}}}
    ]
    assert spec["volumes"] == [
        {"name": "share"},
        {"name": "host", "hostPath": {"path": ""}},
        {"name": "shm", "emptyDir": {"medium": "Memory"}},
    ]


@pytest.mark.parametrize("seed", [None, *range(4)])
def test_like_pods_are_written_as_each_would_be_alone(seed):
    run = every_kind() if seed is None else run_of(*generated(seed))
    for at in range(0, run.outcome.at + 1, max(run.outcome.at // 6, 1)):
        listing = listing_of(run, at)
        pods = listing.page(Query("pod")).items
        one_by_one = [Listing(listing.state, run.scenario.now).object(pod) for pod in pods]
        assert list(map(listing.object, pods)) == one_by_one
        assert list(listing.rows(pods)) == [table_row("pod", body, listing.date) for body in one_by_one]


@pytest.mark.parametrize(
    ("kind", "name", "cells"),
    [
        ("pod", "crashing", ["0/1", "CrashLoopBackOff", "3 (4s ago)"]),
        ("pod", "initializing", ["0/2", "Init:0/2", "0"]),
        ("pod", "sidecar", ["2/2", "Running", "0"]),
        ("pod", "stopping", ["1/1", "Terminating", "0"]),
        ("deployment", "capped", ["1/3", 1, 1]),
        ("job", "done", ["Complete", "1/1", "4s", "70s"]),
        ("job", "held", ["Suspended", "0/1", ""]),
        ("cronjob", "often", ["* * * * *", "<none>", "False", 1, "10s"]),
        ("namespace", "undeclared", ["Active", "<unknown>"]),
        ("hypernode", "rack", ["1", None, 2]),
        ("raycluster", "ray", [2, 2, "3", "2Gi", "0", "0", "ready"]),
        ("rayjob", "submitted", ["SUCCEEDED", "Complete"]),
        ("sparkapplication", "spark", [None, "RUNNING"]),
        ("leaderworkerset", "serve", [2, 2, 2]),
        ("pytorchjob", "torch", ["Succeeded"]),
    ],
)
def test_cells_tell_what_happened(listing, kind, name, cells):
    row = table_row(kind, named(listing, kind)[name], listing.date)
    assert row["cells"][1 : len(cells) + 1] == cells


def test_a_version_is_the_number_of_the_last_change():
    run = run_of(make.node("n"), make.job("a", run_for=5), make.job("b", at=20))
    last = {f"{change.kind}/{change.name}": str(change.seq) for change in run.changes}
    listing = listing_of(run)
    assert named(listing, "pod")["a-w-0"]["metadata"]["resourceVersion"] == last["pod/default/a-w-0"]
    assert named(listing, "node")["n"]["metadata"]["resourceVersion"] == last["node/n"]


def test_a_pod_that_is_made_anew_does_not_inherit_the_events_of_the_last():
    listing = listing_of(run_of(PREEMPTING, *urgent_arrival()))
    uid = named(listing, "pod")["batch-w-0"]["metadata"]["uid"]

    def reasons(*fields):
        return {event["reason"] for event in objects(listing, "event", fields=fields)}

    assert reasons(Equals("involvedObject.name", "batch-w-0")) == {"Scheduled", "Evict", "FailedScheduling"}
    assert reasons(Equals("involvedObject.name", "batch-w-0"), Equals("involvedObject.uid", uid)) == {
        "FailedScheduling"
    }


def in_the_first_format(checkpoint):
    parts = [checkpoint, *map(from_block, checkpoint.pop("blocks").values())]
    del checkpoint["order"], checkpoint["owners"]
    return checkpoint | {
        "format": 1,
        "objects": [row[:12] for part in parts for row in part["objects"]],
        "pods": [[run[:5] for run in runs] for part in parts for runs in part["pods"]],
        "events": [row[:8] for row in checkpoint["events"]],
    }


def test_versions_move_in_a_run_that_was_stored_without_them():
    run = run_of(make.node("n"), make.job("a", run_for=5), make.job("b", run_for=20))
    state = State.from_json(in_the_first_format(orjson.loads(orjson.dumps(run.state(10_000).to_json()))))
    stored = state.seq

    def versions():
        pods = objects(Listing(state, run.scenario.now), "pod")
        return [(pod["status"]["phase"], int(pod["metadata"]["resourceVersion"])) for pod in pods]

    assert versions() == [("Succeeded", stored), ("Running", stored)]
    for change in run.changes[stored:]:
        state.apply(change)
    assert versions() == [("Succeeded", stored), ("Succeeded", state.find("pod/default/b-w-0").version)]
    assert versions()[1][1] > stored


@pytest.mark.parametrize("kind", ["pod", "vcjob", "podgroup", "queue", "event", "job", "namespace"])
def test_a_state_from_a_checkpoint_lists_the_same(listing, kind):
    restored = State.from_json(orjson.loads(orjson.dumps(listing.state.to_json())))
    assert objects(Listing(restored, every_kind().scenario.now), kind) == objects(listing, kind)
