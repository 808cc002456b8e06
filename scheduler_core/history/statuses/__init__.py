"""The `status` of each kind, as its controller would have written it.

The messages of conditions are Kubernetes' and Volcano's own (Apache-2.0; see NOTICE).
"""

from collections.abc import Callable

from scheduler_core.history.records import Record
from scheduler_core.history.statuses import cluster, operators, pods, volcano, workloads
from scheduler_core.history.statuses.moment import Moment, reported
from scheduler_core.model.objects import Body

_WRITERS: dict[str, Callable[[Moment, Record, Body], Body]] = {
    "pod": pods.pod_status,
    **volcano.STATUSES,
    **cluster.STATUSES,
    **workloads.STATUSES,
    **operators.STATUSES,
}


def status_of(moment: Moment, record: Record, body: Body) -> Body:
    return _WRITERS.get(record.kind, reported)(moment, record, body)
