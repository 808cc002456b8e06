"""The reasons that the placement plugins, HyperNodes and the gang-wide evictions give, in the form of reasons.py."""

# Why nodes refuse a pod: the `cause` of each of no-node-fits' `groups`, with the facts that it adds.
NODE_CAUSES: dict[str, str] = {
    "cordoned": "none",
    "selector": "nodeSelector, nodeAffinity (its required terms); either may be null",
    "taint": "taints: [{key, [value], effect}], those not tolerated",
    "pod-count": "none: the node has as many pods as it allows, terminating ones included",
    "host-port": "ports, such as 8080/TCP",
    "pod-affinity": "topologyKey, selector: no such pod is near",
    "pod-anti-affinity": "topologyKey, selector: such a pod is near",
    "others-anti-affinity": "topologyKey, selector: a pod nearby has this term against it",
    "spread": "topologyKey, selector, maxSkew, fewest (matching pods in the emptiest domain)",
    "spread-label": "topologyKey, selector: the node lacks that label",
    "no-node-group": "queue, nodeGroups (those it may use): the node has no volcano.sh/nodegroup-name",
    "other-node-group": "queue, nodeGroups",
    "queue-has-no-node-group": "queue, nodeGroups: the node is in a group, and the queue names none",
    "kept-for-devices": "resource, cpuEach, memoryEach (kept for each idle one)",
    "gpu-memory": "need, mostFree (on one card), both in the node's own unit",
    "gpu-number": "need, mostFree (idle cards on one node)",
    "vgpu": "cards, memory (null for a percentage), cores, mostFree (memory on one card)",
}

CODES: dict[str, str] = {
    # Causes of gang-waits and extra-pods-wait.
    "no-hypernode-fits": "highestTier (null: the whole cluster would do), need (by resource), hypernodes (how many are "
    "low enough), tried (those with room in total), [subGroup], [within (the HyperNode that its placed pods are in)], "
    "[nearest: {hypernode, tier, free}]. If any was tried, its cause is what stopped the best try",
    "hypernodes-broken": "hypernode, fault (cycle or two-parents): it stops every job with a network topology",
    # Why gangpreempt or gangreclaim evicted nobody. They give not-starving and queue-may-not-evict too.
    "no-gang-victims": "need (by resource), pods, domains (HyperNodes searched), allowed (pods that could be evicted), "
    "[free (after evicting them all, in the most promising domain)], [hypernode], enough (true: the total would do, "
    "but the pods cannot be placed). Its causes are what stopped the last try, if any, and the protections",
    # Protections. Each has job, pods (a few) and count.
    "job-not-preemptable": "none: its PodGroup has volcano.sh/preemptable false",
    "would-break-gang": "minimum: allowWholeBundle is off",
    "gang-partly-protected": "none: the gang goes whole or not at all, and some of its pods are protected",
    # An evicted pod's reason is `evicted`. Its `order` is then "spare" (the gang survives) or "whole-gang".
}
