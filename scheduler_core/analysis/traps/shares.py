"""What the queues would deserve, and what reclaim could then take, if one figure were different."""

from collections.abc import Mapping

from scheduler_core.analysis.traps.cluster import SLACK, UNLIMITED, Amounts, ClusterView, summed
from scheduler_core.analysis.traps.wait import Wait
from scheduler_core.model.resources import natural_resources, scale
from scheduler_core.scheduler.plugins.queues.weighted_shares import Claim, divide

Shares = dict[str, Amounts]  # by queue


def reported_total(wait: Wait) -> Amounts:
    """What the plugin has divided. It is empty where the job's queue has no share."""
    queue = wait.cluster.queues.get(wait.queue)
    return queue.data["sharing"]["total"] if queue and "sharing" in queue.data else {}


def reported_shares(cluster: ClusterView) -> Shares:
    return {name: queue.data.get("deserved") or {} for name, queue in cluster.queues.items()}


def weighted_shares(cluster: ClusterView, total: Amounts, more_requests: Shares | None = None) -> Shares:
    """proportion's own division of that total."""
    question = repr((total, more_requests))
    if question not in cluster.divisions:
        cluster.divisions[question] = _divided(cluster, total, more_requests or {})
    return cluster.divisions[question]


def _divided(cluster: ClusterView, total: Amounts, more_requests: Shares) -> Shares:
    guaranteed = summed(queue.data["guarantee"] for queue in cluster.queues.values())
    claims = {}
    for name, queue in cluster.queues.items():
        request = queue.data["sharing"].get("request", {}) if "sharing" in queue.data else {}
        request, own = summed([request, more_requests.get(name, {})]), queue.data["guarantee"]
        limit = {
            resource: min(
                max(amount - guaranteed.get(resource, 0), 0) + own.get(resource, 0), cluster.capability(name, resource)
            )
            for resource, amount in total.items()
        }
        if request:
            claims[name] = Claim(queue.data["weight"], _scaled(request), _scaled(limit), _scaled(own))
    divide(_scaled(total), list(claims.values()))
    return {name: natural_resources(claim.deserved) for name, claim in claims.items()}


def reclaimable_from(wait: Wait, shares: Shares) -> list[str]:
    """The queues above those shares, if the job is within its own and their excess would cover what it lacks."""
    cluster = wait.cluster
    own, held = shares.get(wait.queue, {}), cluster.held[wait.queue]
    if not wait.shortage or not own.keys() >= wait.shortage.keys():
        return []
    if any(held.get(name, 0) + amount > own.get(name, UNLIMITED) + SLACK for name, amount in wait.need.items()):
        return []
    excess: Shares = {}
    for queue, within_reach in cluster.evictable_on(wait.nodes).items():
        share = shares.get(queue, {})
        above = {name: cluster.held[queue].get(name, 0) - share.get(name, 0) for name in wait.shortage}
        if queue != wait.queue and max(above.values()) > SLACK:
            excess[queue] = {name: max(min(amount, within_reach.get(name, 0)), 0) for name, amount in above.items()}
    freed = summed(excess.values())
    suffices = all(freed.get(name, 0) + SLACK >= amount for name, amount in wait.shortage.items())
    return [queue for queue, amounts in excess.items() if any(amounts.values())] if suffices else []


def _scaled(amounts: Mapping[str, float]) -> Amounts:
    return {name: amount * scale(name) for name, amount in amounts.items()}
