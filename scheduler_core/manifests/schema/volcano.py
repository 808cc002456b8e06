"""Volcano's kinds."""

from scheduler_core.manifests.schema.common import (
    NETWORK_TOPOLOGY,
    PRIORITY_CLASS,
    QUEUE_NAME,
    SELECTOR,
    bounds,
    cron_spec,
    status,
    strings,
    top_level,
    words,
)
from scheduler_core.manifests.schema.fields import (
    CommandLine,
    Flag,
    Integer,
    ListOf,
    Mapped,
    Message,
    Struct,
    Text,
    Time,
    duration,
)
from scheduler_core.manifests.schema.pods import TEMPLATE
from scheduler_core.manifests.schema.storage import CLAIM_SPEC

_EVENT = Text("What sets it off.", "* PodFailed PodEvicted PodPending TaskCompleted TaskFailed Unknown")
_POLICIES = ListOf(
    Struct(
        {
            "event": _EVENT,
            "events": ListOf(_EVENT, "Several events with one action."),
            "exitCode": Integer("Set off by a pod that ends with this code."),
            "action": Text(
                "What the controller then does.",
                "RestartJob RestartTask RestartPod RestartPartition AbortJob TerminateJob CompleteJob ResumeJob",
            ),
            "timeout": Text("How long it waits before acting.", parse=duration),
        },
        unread="",
    ),
    "What to do when a pod fails, is evicted or completes.",
)
_TASK = Struct(
    {
        "name": Text("Part of each pod's name."),
        "replicas": Integer("How many pods."),
        "minAvailable": Integer("How many of them the gang needs; all if absent."),
        "template": TEMPLATE,
        "policies": _POLICIES,
        "maxRetry": Integer("How often its containers may restart."),
        "topologyPolicy": Text("NUMA placement, which is not simulated."),
        "dependsOn": Struct(
            {"name": strings("The tasks to wait for."), "iteration": Text("For one of them, or all.", "any all")},
            "Its pods are made only once other tasks are ready.",
            unread="",
        ),
        "partitionPolicy": Struct(
            {
                "totalPartitions": Integer("How many sub-groups."),
                "partitionSize": Integer("Pods in each."),
                "minPartitions": Integer("How many must be placed whole."),
                "networkTopology": NETWORK_TOPOLOGY,
            },
            "Splits the task into sub-groups that are each placed whole.",
            unread="",
        ),
    },
    unread="",
    copies=("replicas",),
)
_PLUGIN_ARGUMENTS = CommandLine("master worker ps chief evaluator head headContainer port dashboardPort clientPort")
_VOLUME = Struct({**words("mountPath volumeClaimName"), "volumeClaim": CLAIM_SPEC}, unread="")
_JOB_SPEC = Struct(
    {
        "schedulerName": Text("`volcano` if absent.", "volcano"),
        "queue": QUEUE_NAME,
        "minAvailable": Integer("The gang: none of its pods starts until this many can."),
        "minSuccess": Integer("It completes once this many pods have succeeded."),
        "priorityClassName": PRIORITY_CLASS,
        "tasks": ListOf(_TASK, "Its roles, each with a pod template."),
        "policies": _POLICIES,
        "plugins": Mapped(_PLUGIN_ARGUMENTS, "Job plugins, such as ssh, svc or pytorch, with their arguments."),
        "maxRetry": Integer("How often it may restart; 3 if absent."),
        "ttlSecondsAfterFinished": Integer("It is deleted this long after it ends."),
        "runningEstimate": Message("A hint, which has no effect on scheduling."),
        "networkTopology": NETWORK_TOPOLOGY,
        "volumes": ListOf(_VOLUME, "Claims that all its pods mount: named, or made for the job."),
    },
    "The gang, its queue and its tasks.",
    unread="",
)
_PHASE = Struct({"phase": Text(), "reason": Text(), "message": Message(), "lastTransitionTime": Time()})
_JOB_COUNTS = ["minAvailable", "pending", "running", "succeeded", "failed", "terminating", "version", "retryCount"]
_PODGROUP_SPEC = Struct(
    {
        "minMember": Integer("The gang: none of its pods starts until this many can."),
        "minTaskMember": Mapped(Integer(), "The fewest pods of each task."),
        "minResources": bounds("What enqueue sets aside before its pods are made."),
        "queue": QUEUE_NAME,
        "priorityClassName": PRIORITY_CLASS,
        "networkTopology": NETWORK_TOPOLOGY,
        "subGroupPolicy": ListOf(
            Struct(
                {
                    "name": Text(),
                    "subGroupSize": Integer("Pods in each sub-group."),
                    "minSubGroups": Integer("How many must be placed whole."),
                    "labelSelector": SELECTOR,
                    "matchLabelKeys": strings("Pods that agree in these labels form one sub-group."),
                    "networkTopology": NETWORK_TOPOLOGY,
                },
                unread="",
                zero={"name": ""},
            ),
            "Sub-groups that are each placed whole.",
        ),
    },
    "The gang's minimum and its queue.",
    unread="",
)
_NODE_GROUPS = Struct(
    {
        "requiredDuringSchedulingIgnoredDuringExecution": strings("Node groups, as a must."),
        "preferredDuringSchedulingIgnoredDuringExecution": strings("Node groups, as a wish."),
    },
    unread="",
)
_QUEUE_SPEC = Struct(
    {
        "weight": Integer("Its share under proportion, against other queues' weights."),
        "capability": bounds("The most that it may ever hold."),
        "deserved": bounds("Its share under capacity; what it borrows past this can be reclaimed."),
        "guarantee": Struct({"resource": bounds("The amounts.")}, "Kept for it even while it is idle.", unread=""),
        "reclaimable": Flag("Whether other queues may take back what it holds past its share."),
        "priority": Integer("Higher is served first."),
        "parent": Text("The queue above it, under capacity with a hierarchy."),
        "dequeueStrategy": Text("Whether a job that cannot start holds up the rest.", "traverse fifo"),
        "affinity": Struct(
            {"nodeGroupAffinity": _NODE_GROUPS, "nodeGroupAntiAffinity": _NODE_GROUPS},
            "Its node groups, for the nodegroup plugin.",
            unread="",
        ),
    },
    "Its share and its bounds.",
    unread="extendClusters type state",
)
_MEMBER = Struct(
    {
        "type": Text("What the selector chooses.", "Node HyperNode"),
        "selector": Struct(
            {
                "exactMatch": Struct({"name": Text()}, "One, by name.", "", zero={"name": ""}, required="name"),
                "regexMatch": Struct(
                    {"pattern": Text()}, "By a pattern of names.", "", zero={"pattern": ""}, required="pattern"
                ),
                "labelMatch": SELECTOR,
            },
            unread="",
        ),
    },
    unread="",
    zero={"type": ""},
)
_FLOW = Struct(
    {
        "name": Text("The JobTemplate to run."),
        "dependsOn": Struct({"targets": strings("The flows that must complete first.")}, unread="probe"),
        "patch": Struct({"jobSpec": _JOB_SPEC}, "Changes to the template.", unread=""),
    },
    unread="",
    zero={"name": ""},
    required="name",
)

SCHEMAS = {
    "vcjob": top_level(
        "A Volcano Job: tasks whose pods are scheduled as one gang.",
        spec=_JOB_SPEC,
        status=status({"state": _PHASE, **dict.fromkeys(_JOB_COUNTS, Integer())}),
    ),
    "podgroup": top_level(
        "A gang: pods that start together or not at all.",
        spec=_PODGROUP_SPEC,
        status=status({"phase": Text(), **dict.fromkeys(["running", "succeeded", "failed"], Integer())}),
    ),
    "queue": top_level(
        "A share of the cluster, which jobs are charged to.",
        spec=_QUEUE_SPEC,
        status=status({"state": Text(choices="Open Closed"), "allocated": bounds()}),
    ),
    "hypernode": top_level(
        "A part of the network, such as a rack or a spine.",
        spec=Struct(
            {
                "tier": Integer("Lower is closer together."),
                "tierName": Text("A name for the tier."),
                "members": ListOf(_MEMBER, "The nodes or HyperNodes in it."),
            },
            unread="",
        ),
        status=status(),
    ),
    "jobtemplate": top_level("A Volcano Job for a JobFlow to run.", spec=_JOB_SPEC, status=status()),
    "jobflow": top_level(
        "Runs JobTemplates, each once those it depends on have completed.",
        spec=Struct(
            {
                "flows": ListOf(_FLOW, "The jobs and their order."),
                "jobRetainPolicy": Text("What becomes of the jobs at the end.", "retain delete"),
            },
            unread="",
        ),
        status=Struct({"state": _PHASE}),
    ),
    "cronvcjob": top_level(
        "Makes a Volcano Job on a schedule.",
        spec=cron_spec(_JOB_SPEC),
        status=status({"lastScheduleTime": Time()}),
    ),
}
