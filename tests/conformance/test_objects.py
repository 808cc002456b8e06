"""What `get` shows at the end of a scenario, against what kubectl printed at its end on real Volcano."""

import json
import re
from collections import Counter

import pytest
import yaml

from conformance.corpus import DUMPS, SCENARIOS
from scheduler_core.history.listing import Listing
from scheduler_core.history.queries import Query
from scheduler_core.history.tables import COLUMNS, cells_of
from scheduler_core.manifests.kinds import kind_of
from scheduler_core.model.objects import dig
from tests.conformance.test_dumps import run_file

SCHEDULING_FIELDS = {
    "pod": """spec.schedulerName spec.priority spec.priorityClassName spec.preemptionPolicy spec.tolerations
        spec.restartPolicy spec.terminationGracePeriodSeconds spec.containers.0.resources metadata.labels
        metadata.deletionGracePeriodSeconds metadata.ownerReferences.0.name status.phase status.qosClass
        status.nominatedNodeName""",
    "podgroup": "spec status.phase status.running status.succeeded status.failed metadata.ownerReferences.0.name",
    "vcjob": """spec.minAvailable spec.queue spec.maxRetry spec.priorityClassName status.state.phase status.minAvailable
        status.pending status.running status.terminating status.taskStatusCount.w.phase.Running""",
    "queue": "spec.weight spec.parent spec.reclaimable spec.capability spec.deserved spec.guarantee.resource status",
    "node": "spec metadata.labels status.allocatable status.capacity",
    "hypernode": "spec status",
    "priorityclass": "value preemptionPolicy",
    "deployment": """spec.replicas spec.strategy status.replicas status.updatedReplicas status.readyReplicas
        status.availableReplicas status.unavailableReplicas status.observedGeneration""",
    "replicaset": "spec.replicas status.replicas status.readyReplicas status.availableReplicas",
}
# The first is not simulated, and the recorder's stand-in for the kubelet does not write the others.
NOT_ON_BOTH_SIDES = "Progressing", "Initialized", "ContainersReady"
DRAWN = re.compile(
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?<=web-)\w{10}(-\w{5})?|(?<=hash=)\w+|(?<=hash\": \")\w+"
)


def described(kind, body, now, ties_fall_alike):
    """Less ages, what is drawn at random, and the choice among nodes with equal scores."""
    cells = dict(zip((column.name.lower() for column in COLUMNS[kind]), cells_of(kind, body, now), strict=True))
    cells.pop("age", None)
    if cells.get("status") == "ExitCode:0":  # the recorder's stand-in for the kubelet gives no reason
        cells["status"] = "Completed"
    if kind == "pod" and not ties_fall_alike:
        cells["node"] = cells["node"] != "<none>"
    paths = ([int(key) if key == "0" else key for key in path.split(".")] for path in SCHEDULING_FIELDS[kind].split())
    conditions = [
        [one.get(key) for key in ("type", "status", "reason", "message" if kind != "deployment" else "type")]
        for one in dig(body, "status", "conditions") or ()
        if kind != "vcjob" and one["type"] not in NOT_ON_BOTH_SIDES
    ]
    return DRAWN.sub("*", json.dumps([cells, [dig(body, *path) for path in paths], conditions], sort_keys=True))


@pytest.mark.parametrize("dump", sorted(DUMPS.glob("*.yaml")), ids=lambda path: path.stem)
def test_cells_and_scheduling_fields_are_the_real_clusters(dump):
    run = run_file(SCENARIOS / dump.name)
    listing, dumped = Listing(run.state(), run.scenario.now), yaml.load(dump.read_text(), yaml.CSafeLoader)["items"]
    alike = len(run.state().records["node"]) == 1
    for kind in SCHEDULING_FIELDS:
        real = [body for body in dumped if kind_of(body["apiVersion"], body["kind"]).name == kind]
        ours = map(listing.object, listing.page(Query(kind)).items)
        assert Counter(described(kind, body, listing.date, alike) for body in ours) == Counter(
            described(kind, body, listing.date, alike) for body in real
        )
