"""On a full cluster enqueue refuses a job, and reclaim looks only at jobs that are enqueued."""

from scheduler_core.analysis.traps.cluster import ClusterView
from scheduler_core.analysis.traps.phrases import first_release_with, named
from scheduler_core.analysis.traps.shares import reclaimable_from, reported_shares, reported_total, weighted_shares
from scheduler_core.analysis.traps.trap import Diagnosis, Needs, Trap
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.model import codes
from scheduler_core.releases import Release
from scheduler_core.wording.phrases import are

_ROOM_FOR_ANY_JOB = 2  # with this overcommit-factor, a full cluster still enqueues a job as large as itself
_ONLY_ENQUEUED = "reclaim looks only at jobs that are enqueued"


class EnqueueBeforeReclaim(Trap):
    name = "enqueue-before-reclaim"
    title = "On a full cluster, a job is not enqueued and so cannot reclaim"
    issue = 569

    def diagnose(self, wait: Wait) -> Diagnosis | None:
        cluster, reason = wait.cluster, wait.reason
        by_ancestor = codes.QUEUE_FULL.matches(reason) and reason.facts["queue"] != f"queue/{wait.queue}"
        if not (cluster.reclaims_by_share and (by_ancestor or codes.CLUSTER_OVERCOMMITTED.matches(reason))):
            return None
        shares = reported_shares(cluster)
        if cluster.share_plugin == "proportion" and not wait.pods:  # it gives no share for pods that are yet to come
            shares = weighted_shares(cluster, reported_total(wait), {wait.queue: wait.need})
        if not (queues := reclaimable_from(wait, shares)):
            return None
        text = (
            f"Queue {wait.queue} would be within its share with this job, and {named('queue', queues)} "
            f"{are(len(queues))} above {'its' if len(queues) == 1 else 'their'} own. But {_ONLY_ENQUEUED}, and "
            f"{reason.by} does not count what it could take back."
        )
        return Diagnosis(self, text, _remedy(reason.by), tuple(f"queue/{name}" for name in (wait.queue, *queues)))

    def exposure(self, cluster: ClusterView, release: Release) -> Diagnosis | Needs | None:
        overcommit = cluster.plugin("overcommit") if cluster.votes_on_enqueue("overcommit") else None
        is_limited = release.has("capacity-parents-limit-enqueue") and not release.has("root-queue-unlimited")
        if overcommit and overcommit["arguments"].get("overcommit-factor", 0) < _ROOM_FOR_ANY_JOB:
            plugin, remedy = "overcommit", _remedy("overcommit")
        elif is_limited and cluster.is_hierarchical and cluster.votes_on_enqueue("capacity"):
            plugin = "capacity"
            remedy = f"{_remedy(plugin)} From {first_release_with('root-queue-unlimited')}, root sets no such limit."
        else:
            return None
        if not cluster.reclaims_by_share:
            return None
        if not cluster.has_own_queues:
            return Needs("queue")
        if not cluster.has_queue_to_reclaim_from:
            return None
        text = (
            f"Once other queues have borrowed the whole cluster, {plugin} refuses to enqueue a job, and "
            f"{_ONLY_ENQUEUED}. So a queue may never get its share back."
        )
        return Diagnosis(self, text, remedy)


def _remedy(plugin: str) -> str:
    return f"Set enableJobEnqueued: false on the {plugin} plugin."
