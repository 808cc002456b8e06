"""The enable… flags of a plugin's entry in volcano-scheduler.conf, in Volcano's own uneven spelling."""

# Each flag, what it lets the plugin do, and the stages that it turns off.
FLAGS: dict[str, tuple[str, tuple[str, ...]]] = {
    "enableNamespaceOrder": ("Order namespaces, in v1.7.", ("namespace_order",)),
    "enableQueueOrder": ("Order queues.", ("queue_order",)),
    "enableJobOrder": ("Order the jobs of a queue.", ("job_order",)),
    "enabledSubJobOrder": ("Order the sub-groups of a job.", ("subgroup_order",)),
    "enableTaskOrder": ("Order the tasks of a job.", ("task_order",)),
    "enableJobEnqueued": ("Vote on whether a job is enqueued.", ("enqueue_vote", "enqueued")),
    "enableJobReady": ("Hold a job's pods back until the job is ready.", ("job_ready",)),
    "enableJobPipelined": ("Vote on whether a job that is not ready keeps its places.", ("job_pipelined",)),
    "enableJobStarving": ("Say whether a job may preempt or reclaim.", ("job_starving",)),
    "enabledSubJobReady": ("Say whether a sub-group is ready.", ("subgroup_ready",)),
    "enabledSubJobPipelined": ("Vote on whether a sub-group keeps its places.", ("subgroup_pipelined",)),
    "enabledOverused": ("Pass over a queue that has its share.", ("overused",)),
    "enabledAllocatable": ("Limit what a queue is allocated.", ("refuse_allocation", "allocation_room")),
    "enablePreemptive": ("Say whether a queue may reclaim.", ("refuse_reclaim",)),
    "enablePreemptable": ("Protect pods from preempt.", ("shield_from_preempt",)),
    "enableReclaimable": ("Protect pods from reclaim.", ("shield_from_reclaim",)),
    "enablePredicate": ("Filter nodes.", ("static_filter", "filter")),
    "enableNodeOrder": ("Score nodes.", ("score_load", "score")),
    "enabledHyperNodeGradient": ("Choose the HyperNodes to try.", ("hypernode_gradients",)),
    "enabledHyperNodeOrder": ("Score HyperNodes.", ("score_hypernodes",)),
    "enableHierarchy": ("Treat queues as a tree. Off unless stated.", ()),
    "enableBestNode": ("Pick the node outright. No simulated plugin does.", ()),
    "enableTargetJob": ("Unused by Volcano's actions.", ()),
    "enableReservedNodes": ("Unused by Volcano's actions.", ()),
    "EnabledClusterOrder": ("Unused by Volcano's actions.", ()),
    "enabledVictim": ("Name the pods that shuffle evicts.", ("victim_tasks",)),
}

_ALWAYS = (
    *("layout_changed", "open", "moved", "close"),
    *("job_invalid", "job_unschedulable", "deserved_shares", "can_seat", "victim_queue_order", "shield_from_gang"),
)
STAGE_FLAGS = dict.fromkeys(_ALWAYS, "") | {stage: flag for flag, (_, stages) in FLAGS.items() for stage in stages}
