"""Pods and pod templates."""

from typing import Any

from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.schema.checker import Checker
from scheduler_core.manifests.schema.common import (
    METADATA,
    PRIORITY_CLASS,
    REQUIREMENTS,
    SELECTOR,
    amounts,
    labels,
    status,
    strings,
    top_level,
    words,
)
from scheduler_core.manifests.schema.fields import Flag, Integer, ListOf, Message, Struct, Text, Time
from scheduler_core.manifests.schema.storage import RESOURCE_CLAIM, VOLUME

EFFECT = Text("What happens to pods that do not tolerate it.", "NoSchedule PreferNoSchedule NoExecute")
RESOURCES = Struct(
    {"requests": amounts("What is set aside on the node."), "limits": amounts("Stands in for an absent request.")},
    "What it asks of a node.",
    unread="",
    kept={"claims": ListOf(Struct(words("name request")))},
)
_PORT = Struct(
    {
        "containerPort": Integer("With hostNetwork, also a host port."),
        "hostPort": Integer("Only one pod on a node can have it."),
        "hostIP": Text(),
        "protocol": Text(choices="TCP UDP SCTP"),
    },
    unread="name",
    required="containerPort",
)
CONTAINER = Struct(
    {
        "name": Text("Unique within the pod."),
        "image": Text("Never pulled here."),
        "resources": RESOURCES,
        "ports": ListOf(_PORT, "Host ports limit where the pod fits."),
        "restartPolicy": Text("`Always` makes an init container a sidecar.", "Always"),
    },
    unread="""command args workingDir env envFrom resizePolicy restartPolicyRules volumeMounts volumeDevices
    livenessProbe readinessProbe startupProbe lifecycle terminationMessagePath terminationMessagePolicy
    imagePullPolicy securityContext stdin stdinOnce tty""",
    zero={"name": ""},
    required="name",
)

_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
_TOPOLOGY_KEY = Text("The node label whose values are the domains, such as kubernetes.io/hostname.")
_NODE_TERM = Struct({"matchExpressions": REQUIREMENTS, "matchFields": REQUIREMENTS}, unread="")
_POD_TERM = Struct(
    {
        "labelSelector": SELECTOR,
        "topologyKey": _TOPOLOGY_KEY,
        "namespaces": strings("Where to look for those pods; the pod's own namespace if absent."),
        "namespaceSelector": SELECTOR,
        "matchLabelKeys": strings("Labels in which those pods must equal this one."),
        "mismatchLabelKeys": strings("Labels in which those pods must differ from this one."),
    },
    unread="",
    zero={"topologyKey": ""},
    required="topologyKey",
)


def _preferences(key: str, term: Struct) -> ListOf:
    entry = Struct(
        {"weight": Integer("From 1 to 100."), key: term}, unread="", zero={"weight": 0}, required=f"weight {key}"
    )
    return ListOf(entry, "Raises the score of nodes that match.")


def _between_pods(about: str) -> Struct:
    required = ListOf(_POD_TERM, "All must hold.")
    return Struct({_REQUIRED: required, _PREFERRED: _preferences("podAffinityTerm", _POD_TERM)}, about, unread="")


AFFINITY = Struct(
    {
        "nodeAffinity": Struct(
            {
                _REQUIRED: Struct(
                    {"nodeSelectorTerms": ListOf(_NODE_TERM, "One must hold.")},
                    "Rules nodes out.",
                    "",
                    required="nodeSelectorTerms",
                ),
                _PREFERRED: _preferences("preference", _NODE_TERM),
            },
            "Draws it to nodes by their labels.",
            unread="",
        ),
        "podAffinity": _between_pods("Draws it to other pods."),
        "podAntiAffinity": _between_pods("Keeps it away from other pods."),
    },
    "Where it must, or would like to, run.",
    unread="",
)
TOLERATIONS = ListOf(
    Struct(
        {
            "key": Text("The taint's key; all taints if absent."),
            "operator": Text("Whether the value must match.", "Equal Exists"),
            "value": Text("The taint's value."),
            "effect": EFFECT,
            "tolerationSeconds": Integer("How long it stays after a NoExecute taint appears.", bits=64),
        },
        unread="",
    ),
    "The taints that do not keep it off a node.",
)
_SPREAD = Struct(
    {
        "maxSkew": Integer("The largest difference in pods between two domains."),
        "topologyKey": _TOPOLOGY_KEY,
        "whenUnsatisfiable": Text("Whether it is a must or a wish.", "DoNotSchedule ScheduleAnyway"),
        "labelSelector": SELECTOR,
        "minDomains": Integer("The fewest domains to spread over."),
        "nodeAffinityPolicy": Text(choices="Honor Ignore"),
        "nodeTaintsPolicy": Text(choices="Honor Ignore"),
        "matchLabelKeys": strings("Labels in which the counted pods must equal this one."),
    },
    unread="",
    zero={"maxSkew": 0, "topologyKey": "", "whenUnsatisfiable": ""},
    required="maxSkew topologyKey whenUnsatisfiable",
)
NODE_SELECTOR = labels("Labels that its node must have.")


class _PodSpec(Struct):
    def check(self, value: Any, path: Path, checker: Checker) -> Any:
        spec = super().check(value, path, checker)
        if spec is not None:
            checker.pods += 1
            checker.pod_specs.append((path, spec))
        return spec


POD_SPEC = _PodSpec(
    {
        "schedulerName": Text("`volcano`, or Volcano leaves the pod alone.", "volcano default-scheduler"),
        "containers": ListOf(CONTAINER, "Their requests add up."),
        "initContainers": ListOf(CONTAINER, "Run first, one at a time; the largest request counts."),
        "resources": RESOURCES,
        "overhead": amounts("Added to the pod's request."),
        "nodeName": Text("The node that it is already bound to."),
        "nodeSelector": NODE_SELECTOR,
        "affinity": AFFINITY,
        "tolerations": TOLERATIONS,
        "topologySpreadConstraints": ListOf(_SPREAD, "Spreads pods evenly over zones or nodes."),
        "schedulingGates": ListOf(
            Struct({"name": Text()}, unread="", zero={"name": ""}, required="name"), "It waits until these are removed."
        ),
        "priorityClassName": PRIORITY_CLASS,
        "priority": Integer("Filled in from the PriorityClass."),
        "preemptionPolicy": Text("Whether it may evict others.", "PreemptLowerPriority Never"),
        "restartPolicy": Text("What the kubelet does when a container ends.", "Never OnFailure Always"),
        "terminationGracePeriodSeconds": Integer("How long it may take to stop; 30 if absent.", bits=40),
        "activeDeadlineSeconds": Integer("It fails after running this long.", bits=40),
        "hostNetwork": Flag("Makes its container ports host ports."),
        "runtimeClassName": Text(),
        "volumes": ListOf(VOLUME, "It runs only where the volumes of its claims can be reached."),
        "resourceClaims": ListOf(Struct({}, kept=RESOURCE_CLAIM), "Not simulated: every claim is taken to be met."),
    },
    "What the pod needs, and where it may run.",
    unread="""ephemeralContainers dnsPolicy dnsConfig serviceAccountName serviceAccount automountServiceAccountToken
    hostPID hostIPC hostUsers shareProcessNamespace securityContext imagePullSecrets hostname hostnameOverride
    subdomain hostAliases enableServiceLinks setHostnameAsFQDN""",
    kept={
        "readinessGates": ListOf(Struct(words("conditionType"))),
        "os": Struct(words("name")),
        "workloadRef": Struct(words("name podGroup podGroupReplicaKey")),
        "schedulingGroup": Struct(words("podGroupName")),
    },
    required="containers",
)
TEMPLATE = Struct({"metadata": METADATA, "spec": POD_SPEC}, "What each pod is made from.", unread="")

_CONTAINER_STATE = Struct(
    {
        "waiting": Struct({"reason": Text(), "message": Message()}),
        "running": Struct({"startedAt": Time()}),
        "terminated": Struct({"exitCode": Integer(), "reason": Text(), "startedAt": Time(), "finishedAt": Time()}),
    }
)
_CONTAINER_STATUSES = ListOf(
    Struct(
        {"name": Text(), "restartCount": Integer(), "state": _CONTAINER_STATE}
        | {"resources": RESOURCES, "allocatedResources": amounts("What it holds while it is resized.")},
        kept={"image": Text(), "lastState": _CONTAINER_STATE},
    )
)
POD = top_level(
    "One or more containers, placed together on a node.",
    spec=POD_SPEC,
    status=status(
        {
            "phase": Text(choices="Pending Running Succeeded Failed"),
            "reason": Text(),
            "message": Message(),
            "nominatedNodeName": Text(),
            "startTime": Time(),
            "containerStatuses": _CONTAINER_STATUSES,
            "initContainerStatuses": _CONTAINER_STATUSES,
        },
        kept=words("resize qosClass"),
    ),
)
