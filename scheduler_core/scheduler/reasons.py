"""Every reason that the cycle, its actions and the sharing and protection plugins give, with its facts.

Objects are full references, but nodes go by name. Amounts are in natural units, and times in milliseconds.
A fact in brackets may be absent. `message`, where there is one, is Volcano's own text.
"""

CODES: dict[str, str] = {
    # A PodGroup's own reason, before it is enqueued. `by` is the plugin that voted.
    "queue-missing": "queue",
    "no-enqueue-action": "none: schedule-without-enqueue is off, and the configuration has no enqueue",
    "next-cycle": "none: its phase has just changed, and the next cycle takes it further",
    "queue-not-open": "queue, state",
    "queue-not-leaf": "queue, children",
    "queue-tree-broken": "queue, fault (missing-parent, cycle, job-in-parent or no-root); it stops every queue",
    "cluster-overcommitted": "resource, need, total, factor, used, inqueue, room, resources (all that are short), "
    "message",
    "queue-full": "queue (may be an ancestor), resource, need, limit, limitFrom (capability, cluster, guarantees or "
    "parent), allocated, inqueue, elastic, room, resources, message",
    "namespace-quota-exceeded": "quota, resource, need, used, reserved (by jobs enqueued in this cycle), hard, message",
    "enqueue-rejected": "none: a plugin voted against it without a reason",
    # A PodGroup's own reason, once enqueued.
    "too-few-members": "valid, minimum, [role], [subGroupPolicy]",
    "gang-waits": "minimum, started, pending, rolledBack (tasks placed before allocate gave up), [short: {role or "
    "sub-group: [ready, minimum]}]. Its first cause is the first gate; those by preempt or reclaim say why nobody was"
    " evicted",
    "extra-pods-wait": "as gang-waits, but the minimum is met",
    # Causes of those two, and pods' own reasons.
    "beyond-deserved": "queue, allocated (with the pod), deserved (both by resource): capacity lets it borrow, not "
    "reclaim",
    "action-missing": "action (allocate, or backfill for pods that request nothing), pods",
    "pods-gated": "pods, gates",
    "queue-overused": "queue, allocated, deserved (both by resource)",
    "queue-share-spent": "queue (may be an ancestor), resource, need (of one pod), allocated (with the gang's own "
    "trial), limit, limitFrom (deserved, capability, cluster, guarantees or parent)",
    "no-node-fits": "pod, request, nodes, message, groups: [{cause, message, count, nodes, [by], [resource], ...}], "
    "and over the nodes that pass the filters, after the gang's own trial: [eligible, free, mostFree, largest, "
    "nearest: {node, free}]",
    "waits-for-release": "pipelined, allocated, nodes, pods: [{pod, node, since, grace}] (still terminating), "
    "terminating",
    "held-for-gang": "allocated, nodes, [pipelinedBy (an action)]: places are held, but nothing is bound, as the "
    "gang is not ready",
    "not-tried": "none: allocate gave up on the gang before it came to this pod",
    "group-missing": "group",
    # Why nobody was evicted. `by` is the action. queue-overused and queue-share-spent also appear here, as causes.
    "not-starving": "started, minimum: only a job below its minimum evicts",
    "never-preempts": "pod: its preemptionPolicy is Never",
    "already-nominated": "pod, node: a pod with a nominated node does not preempt again. Its causes are from the "
    "cycle that nominated it",
    "topology-job": "none: preempt leaves jobs with a network topology to gangpreempt",
    "queue-may-not-evict": "[pod]; its first cause is the plugin's refusal, and a second may be no-victims",
    "no-useful-node": "pod: every node refuses it for something that no eviction changes",
    "no-victims": "pod, request, and where all evidence is kept: [nodes (those looked at), of, running (pods on "
    "them), allowed (those that could be evicted, yet free too little), nearest: {node, free (after evicting all that"
    " may be)}]. Its causes are the protections below",
    "eviction-rolled-back": "placed, minimum, evictions: room could be made for only a part of the gang",
    # Protections. Each has job (absent for pods of no job), pods (a few) and count beside the facts named.
    "other-queue": "queue: preempt stays within a queue",
    "other-job": "none: having tried other jobs, preempt looks within the job itself",
    "same-queue": "none: reclaim takes only from other queues",
    "not-volcano-pod": "none: the pod belongs to no PodGroup that the scheduler knows",
    "marked-not-preemptable": "none: volcano.sh/preemptable is false",
    "not-best-effort": "none: a pod that requests nothing evicts only its like",
    "not-running-yet": "none: reclaim takes only Running pods",
    "queue-not-reclaimable": "queue",
    "no-victim-rule": "none: no plugin has a say on victims, so there are none",
    "priority-not-lower": "priority, claimantPriority",
    "gang-at-minimum": "started, minimum",
    "system-critical": "namespace, priorityClass",
    "share-not-larger": "share (without the pod), claimantShare (with its new pod)",
    "queue-share-not-larger": "queue, claimantQueue: by hierarchical drf",
    "within-deserved": "queue (may be an ancestor), allocated (less the victims before it), deserved (both by "
    "resource)",
    "within-guarantee": "queue, allocated, guarantee (both by resource)",
    "no-shared-resource": "none: it holds nothing that the claimant asks for",
    "no-claim-on-sibling": "queue, claimantQueue: the claimant's queue deserves none of what it asks for",
    "disruption-budget": "budget, allowed",
    "no-labels": "none: pdb passes over pods without labels",
    "cooling-down": "until",
    # An evicted pod's.
    "evicted": "for, forPod, forQueue, forPriority, node, queue, priority, candidates (on its node), [allowedBy (the"
    " plugins of the deciding tier)], [before (the next in line), order (what put this one first: queue, job:PLUGIN, "
    "task:PLUGIN, index, age or chance)]",
}
