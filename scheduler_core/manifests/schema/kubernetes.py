"""Kubernetes' own kinds."""

from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.manifests.schema.common import (
    SELECTOR,
    amounts,
    bounds,
    cron_spec,
    labels,
    status,
    strings,
    top_level,
    words,
)
from scheduler_core.manifests.schema.fields import (
    CountOrPercent,
    Field,
    Flag,
    Integer,
    ListOf,
    Mapped,
    Message,
    Struct,
    Text,
    Time,
)
from scheduler_core.manifests.schema.pods import EFFECT, NODE_SELECTOR, POD, TEMPLATE, TOLERATIONS
from scheduler_core.manifests.schema.storage import CLAIM_TEMPLATE
from scheduler_core.manifests.schema.versions import EVENT_FIELDS

_TAINT = Struct(
    {"key": Text("What a toleration names."), "value": Text(), "effect": EFFECT, "timeAdded": Time()},
    unread="",
    zero={"key": "", "effect": ""},
)
_NODE = top_level(
    "A machine that pods are placed on.",
    spec=Struct(
        {
            "unschedulable": Flag("Cordoned: it takes no new pods."),
            "taints": ListOf(_TAINT, "Keep off the pods that do not tolerate them."),
        },
        "Cordon and taints.",
        unread="podCIDR podCIDRs providerID externalID configSource",
    ),
    status=status(
        {
            "allocatable": amounts("What pods may use; 110 pods unless stated."),
            "capacity": amounts("Stands in for allocatable."),
            "images": ListOf(Struct({"names": strings(), "sizeBytes": Integer(bits=64)})),
        },
        kept={"nodeInfo": Struct(words("kubeletVersion"))},
        unread="""phase addresses daemonEndpoints volumesInUse volumesAttached config runtimeHandlers features
        declaredFeatures""",
    ),
)
_FAILURE_RULE = Struct(
    {
        "action": Text("What follows from a failed pod that meets the rule.", "FailJob FailIndex Ignore Count"),
        "onExitCodes": Struct(
            {"containerName": Text(), "operator": Text(choices="In NotIn"), "values": ListOf(Integer())}, unread=""
        ),
        "onPodConditions": ListOf(
            Struct({"type": Text(choices="DisruptionTarget"), "status": Text(choices="True False Unknown")}, unread="")
        ),
    },
    unread="",
)
_SUCCESS_RULE = Struct(
    {"succeededIndexes": Text("Such as 0,2-4."), "succeededCount": Integer("How many of them will do.")}, unread=""
)
JOB_SPEC = Struct(
    {
        "parallelism": Integer("How many pods run at once."),
        "completions": Integer("How many must succeed."),
        "completionMode": Text(choices="NonIndexed Indexed"),
        "backoffLimit": Integer("How many may fail; 6 if absent."),
        "activeDeadlineSeconds": Integer("It fails after this long.", bits=40),
        "ttlSecondsAfterFinished": Integer("It is deleted this long after it ends."),
        "suspend": Flag("No pods are made while this is true."),
        "backoffLimitPerIndex": Integer("How many pods of each index may fail."),
        "maxFailedIndexes": Integer("It fails once more indexes than this have."),
        "podFailurePolicy": Struct({"rules": ListOf(_FAILURE_RULE)}, "Which failures count, or end it.", unread=""),
        "successPolicy": Struct({"rules": ListOf(_SUCCESS_RULE)}, "Which indexes complete it.", unread=""),
        "podReplacementPolicy": Text("When a deleted pod is replaced.", "TerminatingOrFailed Failed"),
        "managedBy": Text("Leaves it to another controller.", "kubernetes.io/job-controller"),
        "selector": SELECTOR,
        "manualSelector": Flag("Lets it have a selector of its own."),
        "template": TEMPLATE,
    },
    "How many pods, and from which template.",
    unread="",
    copies=("parallelism",),
)
_LIMIT = Struct(
    {
        "type": Text("What it applies to.", "Container Pod PersistentVolumeClaim"),
        "default": amounts("The limits of a container that states none."),
        "defaultRequest": amounts("The requests of a container that states none."),
        "min": amounts("The least that may be asked for."),
        "max": amounts("The most that may be asked for."),
        "maxLimitRequestRatio": amounts(),
    },
    unread="",
    zero={"type": ""},
)
_JOB_STATUS = dict.fromkeys(["active", "succeeded", "failed"], Integer()) | words("completedIndexes failedIndexes")
_SCHEDULERS_EVENTS = ("FailedScheduling", "Scheduled", "Unschedulable", "PodGroupPending", "Evict", "Preempted")
_EVENT: dict[str, Field] = {
    "involvedObject": Struct(words("apiVersion kind namespace name uid")),
    "count": Integer(),
    "message": Message(is_kept=lambda event: event.get("reason") in _SCHEDULERS_EVENTS),
    **words("reason type"),
    **dict.fromkeys(["firstTimestamp", "lastTimestamp", "eventTime"], Time()),
}


def _replicated(about: str, unread: str, **more: Field) -> Struct:
    fields = {"replicas": Integer("How many pods; 1 if absent."), "selector": SELECTOR, "template": TEMPLATE, **more}
    fields["minReadySeconds"] = Integer("How long a pod must be ready before a rollout goes on.")
    spec = Struct(fields, "How many pods, and from which template.", unread, copies=("replicas",))
    reported = {"replicas": Integer(), **words("currentRevision updateRevision")}
    return top_level(about, spec=spec, status=status(reported))


SCHEMAS = {
    "pod": POD,
    "node": _NODE,
    "namespace": top_level("Needed only for its labels and annotations.", "spec", status=status()),
    "configmap": top_level(
        "Holds the scheduler's configuration.",
        "binaryData immutable",
        data=Mapped(
            Text(), "Files by name.", {CONF_KEY: Text("The actions, and the plugins in their tiers.")}, kept=CONF_KEY
        ),
    ),
    "priorityclass": top_level(
        "A named priority.",
        "description",
        value=Integer("Higher goes first, and may preempt lower."),
        globalDefault=Flag("Applies to pods that name no class."),
        preemptionPolicy=Text("Whether its pods may evict others.", "PreemptLowerPriority Never"),
    ),
    "runtimeclass": top_level(
        "Adds overhead and placement to the pods that name it.",
        "handler",
        overhead=Struct({"podFixed": amounts("Added to each pod's request.")}, unread=""),
        scheduling=Struct({"nodeSelector": NODE_SELECTOR, "tolerations": TOLERATIONS}, unread=""),
    ),
    "limitrange": top_level(
        "Gives the containers of a namespace default requests, and bounds.",
        spec=Struct({"limits": ListOf(_LIMIT)}, unread=""),
    ),
    "resourcequota": top_level(
        "Caps what one namespace may ask for.",
        spec=Struct(
            {
                "hard": bounds("The caps, such as requests.cpu or pods."),
                "scopes": strings("Which pods count."),
                "scopeSelector": Struct(
                    {
                        "matchExpressions": ListOf(
                            Struct({"scopeName": Text(), "operator": Text(), "values": strings()}, unread="")
                        )
                    },
                    unread="",
                ),
            },
            unread="",
        ),
        status=status({"hard": bounds(), "used": bounds()}),
    ),
    "service": top_level(
        "The pods that it selects are spread over nodes and zones.",
        "status",
        spec=Struct(
            {"selector": labels()},
            unread="""allocateLoadBalancerNodePorts clusterIP clusterIPs externalIPs externalName externalTrafficPolicy
            healthCheckNodePort internalTrafficPolicy ipFamilies ipFamilyPolicy loadBalancerClass loadBalancerIP
            loadBalancerSourceRanges ports publishNotReadyAddresses sessionAffinity sessionAffinityConfig
            trafficDistribution type""",
        ),
    ),
    "poddisruptionbudget": top_level(
        "Limits evictions, where the pdb plugin is on.",
        spec=Struct(
            {
                "selector": SELECTOR,
                "minAvailable": CountOrPercent("How many must stay: a number or a percentage."),
                "maxUnavailable": CountOrPercent("How many may go: a number or a percentage."),
            },
            unread="",
            kept=words("unhealthyPodEvictionPolicy"),
        ),
        status=status({"disruptionsAllowed": Integer(), "disruptedPods": Mapped(Text())}),
    ),
    "deployment": _replicated(
        "Keeps a number of like pods running.",
        "revisionHistoryLimit progressDeadlineSeconds rollbackTo",
        strategy=Struct(
            {
                "type": Text("How a new template replaces the pods.", "RollingUpdate Recreate"),
                "rollingUpdate": Struct(
                    {
                        "maxSurge": CountOrPercent("How many extra pods there may be; 25% if absent."),
                        "maxUnavailable": CountOrPercent("How many may be missing; 25% if absent."),
                    },
                    unread="",
                ),
            },
            unread="",
        ),
        paused=Flag(),
    ),
    "replicaset": _replicated("What a Deployment keeps its pods with.", ""),
    "statefulset": _replicated(
        "Keeps numbered pods running.",
        "serviceName revisionHistoryLimit",
        updateStrategy=Struct(
            {
                "type": Text(choices="RollingUpdate OnDelete"),
                "rollingUpdate": Struct({"partition": Integer(), "maxUnavailable": CountOrPercent()}, unread=""),
            },
            unread="",
        ),
        podManagementPolicy=Text("Whether each pod waits for the one before.", "OrderedReady Parallel"),
        ordinals=Struct({"start": Integer()}, unread=""),
        volumeClaimTemplates=ListOf(CLAIM_TEMPLATE, "Each pod gets a claim from each, which outlasts it."),
        persistentVolumeClaimRetentionPolicy=Struct(
            dict.fromkeys(["whenDeleted", "whenScaled"], Text(choices="Retain Delete")),
            "When those claims are deleted.",
            unread="",
        ),
    ),
    "job": top_level(
        "Kubernetes' own Job: runs pods until enough have succeeded.",
        spec=JOB_SPEC,
        status=status({**_JOB_STATUS, "startTime": Time(), "completionTime": Time()}),
    ),
    "cronjob": top_level(
        "Makes a Kubernetes Job on a schedule.",
        spec=cron_spec(JOB_SPEC),
        status=status({"lastScheduleTime": Time()}),
    ),
    "daemonset": top_level(
        "Keeps a pod on each node that its template allows.",
        spec=Struct(
            {
                "selector": SELECTOR,
                "template": TEMPLATE,
                "minReadySeconds": Integer("How long a new pod runs before a rollout goes on."),
                "updateStrategy": Struct(
                    {
                        "type": Text("How a new template replaces the pods.", "RollingUpdate OnDelete"),
                        "rollingUpdate": Struct(
                            {
                                "maxSurge": CountOrPercent("How many nodes may have two pods; 0 if absent."),
                                "maxUnavailable": CountOrPercent("How many nodes may have none; 1 if absent."),
                            },
                            unread="",
                        ),
                    },
                    unread="",
                ),
            },
            "Which pod each node gets.",
            "revisionHistoryLimit templateGeneration",
        ),
        status=status(),
    ),
    "event": top_level(
        "What a cluster said about an object.",
        "series action related reportingInstance",
        kept={
            "source": Struct(words("component")),
            "reportingComponent": Text(),
            **{other: _EVENT[field] for other, field in EVENT_FIELDS.items()},
        },
        **_EVENT,
    ),
}
