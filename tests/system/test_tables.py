"""Our tables against those of a real kube-apiserver, which is given the same objects with their statuses."""

import json
from datetime import UTC, datetime, timedelta

import httpx
import pytest
import yaml

from conformance.corpus import DUMPS
from scheduler_core.history.listing import Listing
from scheduler_core.history.queries import Query
from scheduler_core.history.resources import RESOURCES
from scheduler_core.history.tables import COLUMNS, cells_of, is_undetermined
from scheduler_core.history.tables.columns import UNKNOWN, since
from scheduler_core.manifests.kinds import KINDS, kind_of
from scheduler_core.model.objects import merge_patch
from tests.support.api_server import definition, kubectl, serving
from tests.support.every_kind import PRINTER_COLUMNS, every_kind

AS_TABLE = {"Accept": "application/json;as=Table;g=meta.k8s.io;v=v1"}
OF_CREATION = ("age", "created at")  # the server sets that time itself
# What it insists on and we do not store, and what its admission would ask about. No table shows any of it.
TO_BE_ADMITTED = {
    "pod": {"spec": {"priority": None, "priorityClassName": None, "preemptionPolicy": None}},
    "service": {"spec": {"ports": [{"port": 80}]}},
    "runtimeclass": {"handler": "kata"},
    "persistentvolume": {"spec": {"hostPath": {"path": "/data"}, "csi": None}},
    "job": {"spec": {"manualSelector": True}},
}


def with_columns(kind):
    made, facts = definition(kind), dict(PRINTER_COLUMNS[kind.name])
    columns = [
        dict(zip(("name", "type", "jsonPath", "priority"), one, strict=True)) for one in facts.pop("columns", ())
    ]
    made["spec"]["versions"][0]["additionalPrinterColumns"] = columns
    made["spec"]["names"] |= facts
    made["metadata"]["annotations"] = {"api-approved.kubernetes.io": "unapproved"}  # a group under k8s.io must say
    return made


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One of its own, as namespaces cannot be deleted without a controller."""
    with serving(tmp_path_factory.mktemp("tables")) as kubeconfig:
        kubectl("apply", "-f", "-", documents=[with_columns(kind) for kind in KINDS.values() if kind.is_custom])
        kubectl("wait", "--for=condition=Established", "crd", "--all")
        url = json.loads(kubeconfig.read_text())["clusters"][0]["cluster"]["server"]
        headers = {"Authorization": "Bearer admin"}
        with httpx.Client(base_url=url, headers=headers, verify=False, trust_env=False, timeout=30) as client:
            yield client


def root_of(kind):
    return f"/{'apis' if kind.group else 'api'}/{kind.api_version}"


def real_row(server, kind, body):
    metadata = body["metadata"]
    place = f"/namespaces/{metadata['namespace']}" if kind.namespaced else ""
    path = f"{root_of(kind)}{place}/{kind.plural}"
    new = merge_patch(body, {"metadata": dict.fromkeys(["resourceVersion", "uid", "deletionGracePeriodSeconds"])})
    new = merge_patch(new, TO_BE_ADMITTED.get(kind.name, {}))
    for volume in new["spec"].get("volumes", ()) if kind.name == "pod" else ():
        volume.pop("hostPath", None)
    created = server.post(path, json=new)
    assert created.is_success or (kind.name, created.status_code) == ("namespace", 409), created.text
    path += f"/{metadata['name']}"
    if body.get("status") and not kind.is_custom:
        patch = {"status": body["status"]}
        stored = server.patch(f"{path}/status", json=patch, headers={"Content-Type": "application/merge-patch+json"})
        assert stored.is_success, stored.text
    if "deletionTimestamp" in metadata:
        server.delete(path)
    [row] = server.get(path, headers=AS_TABLE).json()["rows"]
    if kind.name != "namespace":
        server.delete(path, params={"gracePeriodSeconds": 0, "propagationPolicy": "Background"})
    return row["cells"]


def assert_same_cells(server, body):
    kind = kind_of(body["apiVersion"], body["kind"])
    real, ours = real_row(server, kind, body), cells_of(kind.name, body, datetime.now(UTC))
    compared = [
        place
        for place, column in enumerate(COLUMNS[kind.name])
        if column.name.lower() not in OF_CREATION and (ours[place] != UNKNOWN or kind.name == "node")
    ]
    assert [ours[place] for place in compared] == [real[place] for place in compared]


def test_each_kind_has_the_real_names_and_columns(server):
    for name, resource in RESOURCES.items():
        kind = resource.kind
        [real] = [one for one in server.get(root_of(kind)).json()["resources"] if one["name"] == kind.plural]
        assert (real["kind"], real["singularName"], real["namespaced"]) == (
            kind.api_kind,
            resource.singular,
            kind.namespaced,
        )
        assert (real.get("shortNames", []), real.get("categories", [])) == (
            list(resource.short_names),
            list(resource.categories),
        )
        columns = server.get(f"{root_of(kind)}/{kind.plural}", headers=AS_TABLE).json()["columnDefinitions"]
        assert resource.column_definitions() == [column | {"description": ""} for column in columns], name


def test_our_objects_of_every_kind_get_the_real_cells(server):
    listing = Listing(every_kind().state(), every_kind().scenario.now)
    for kind in KINDS:
        bodies = list(map(listing.object, listing.page(Query(kind), limit=60).items))
        assert bodies, kind
        for body in bodies:
            annotations = {"playground/undetermined": None} if is_undetermined(body) else {}
            assert_same_cells(server, merge_patch(body, {"metadata": {"annotations": annotations}}))


@pytest.mark.parametrize("dump", sorted(DUMPS.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_objects_of_real_dumps_get_the_real_cells(server, dump):
    server.post("/api/v1/namespaces", json={"metadata": {"name": "volcano-system"}})
    for body in yaml.load(dump.read_text(), yaml.CSafeLoader)["items"]:
        assert_same_cells(server, body)


@pytest.mark.parametrize("seconds", [0, 100, 150, 630, 11_100, 40_000, 180_000, 800_000, 70_000_000, 300_000_000])
def test_ages_are_written_as_the_server_writes_them(server, seconds):
    before = datetime.now(UTC)
    seen = f"{before - timedelta(seconds=seconds):%Y-%m-%dT%H:%M:%SZ}"
    event = {"metadata": {"name": "e", "namespace": "default"}, "lastTimestamp": seen}
    last_seen = real_row(server, KINDS["event"], event | {"involvedObject": {"namespace": "default"}})[0]
    meanwhile = range(int((datetime.now(UTC) - before).total_seconds()) + 2)
    assert last_seen in {since(seen, before + timedelta(seconds=later)) for later in meanwhile}
