"""Which admission each kind goes through. Pods have their own, in `pods`."""

from collections.abc import Callable
from functools import partial

from scheduler_core.admission.cron_jobs import admit_batch_cron_job
from scheduler_core.admission.groups import admit_group
from scheduler_core.admission.hypernodes import admit_hypernode
from scheduler_core.admission.jobs import admit_job
from scheduler_core.admission.operators import admit_spark_application
from scheduler_core.admission.priorities import admit_priority_class
from scheduler_core.admission.queues import admit_queue
from scheduler_core.admission.refusals import API_SERVER, Refused, invalid
from scheduler_core.admission.schedules import admit_cron_job
from scheduler_core.admission.schemas import admit_by_schema
from scheduler_core.admission.volumes import admit_claim, admit_storage_class, admit_volume
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.schema.releases import pruned
from scheduler_core.model.cluster import Cluster
from scheduler_core.model.objects import Body

_ADMISSIONS: dict[str, Callable[[Cluster, str, Body, Body | None], Body]] = {
    "vcjob": admit_job,
    "podgroup": admit_group,
    "queue": admit_queue,
    "hypernode": admit_hypernode,
    "priorityclass": admit_priority_class,
    "sparkapplication": admit_spark_application,
    "jobtemplate": partial(admit_by_schema, "JobTemplate.flow.volcano.sh"),
    "jobflow": partial(admit_by_schema, "JobFlow.flow.volcano.sh"),
    "persistentvolumeclaim": admit_claim,
    "persistentvolume": admit_volume,
    "storageclass": admit_storage_class,
    "cronvcjob": admit_cron_job,
    "cronjob": admit_batch_cron_job,
}


def admit(cluster: Cluster, kind: str, name: str, body: Body, old: Body | None = None) -> Body:
    """The manifest as it would be stored; `old` is what it replaces. Raises Refused."""
    body = served(cluster, kind, body)
    admission = _ADMISSIONS.get(kind)
    return admission(cluster, name, body, old) if admission else body


def served(cluster: Cluster, kind: str, body: Body) -> Body:
    """What the release's CRDs keep of it. Raises Refused where there is none for the kind."""
    contents = cluster.release.contents
    if contents.lacks("kind", kind):
        message = f'no matches for kind "{KINDS[kind].api_kind}" in version "{KINDS[kind].api_version}"'
        raise Refused(API_SERVER, message, [invalid("kind", message)])
    return pruned(contents, kind, body)
