"""The messages that are known, in every release's wording. They are Volcano's and Kubernetes' own: see NOTICE."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from scheduler_core.analysis.messages.causes import CAUSES, PossibleCause
from scheduler_core.model import codes


class Tells(Enum):
    NOTHING = auto()  # Volcano says it whatever the cause
    NODES = auto()  # why some nodes refused a pod
    WAIT = auto()  # any other reason for a wait
    EVICTION = auto()  # why pods were evicted, or were not


@dataclass(frozen=True)
class Message:
    words: str  # as they are quoted
    meaning: str
    pattern: re.Pattern[str]  # for a text whose white space is single blanks; each repeat is bounded
    causes: tuple[PossibleCause, ...]
    tells: Tells
    logged_for: tuple[codes.Entry[Any], ...]  # the simulator keeps no log, and gives one of these reasons in its place


def _message(
    words: str, meaning: str, pattern: str, causes: str, *logged_for: codes.Entry[Any], tells: Tells = Tells.WAIT
) -> Message:
    return Message(words, meaning, re.compile(pattern), tuple(CAUSES[one] for one in causes.split()), tells, logged_for)


def _of_nodes(words: str, pattern: str, causes: str, meaning: str = "") -> Message:
    return _message(words, meaning or "That many nodes refused the pod for this.", pattern, causes, tells=Tells.NODES)


_NAME = r"\S{1,600}"  # with its brackets, however they were escaped
_DID_NOT = r"didn\S{1,6}t"  # YAML doubles the apostrophe, and a web page curls it
_COUNTS = r"(?:\d{1,9} \w{1,20}, ){0,9}"
_NOT_ENQUEUED = (
    "queue-full larger-than-queue others-guarantees cluster-full resource-on-no-node enqueued-job-reserves "
    "namespace-quota enqueue-before-reclaim"
)

KUBE_SCHEDULER = _message(
    "0/N nodes are available",
    'These are the words of kube-scheduler. Volcano says "unavailable".',
    r"0/\d{1,9} nodes are available",
    "default-scheduler",
)
NOT_ENQUEUED = _message(
    "phase: Pending",
    "The PodGroup has not been enqueued. Its events name the vote that refused it.",
    rf"Queue {_NAME} skip allocate, reason: job status is pending",
    _NOT_ENQUEUED,
    codes.QUEUE_FULL,
    codes.CLUSTER_OVERCOMMITTED,
    codes.NAMESPACE_QUOTA_EXCEEDED,
    tells=Tells.NOTHING,
)
MESSAGES = (
    KUBE_SCHEDULER,
    _message(
        "queue resource quota insufficient",
        "proportion or capacity refuses to enqueue the job. It is not about a ResourceQuota.",
        "queue resource quota insufficient",
        "queue-full larger-than-queue queue-limit-is-cluster others-guarantees enqueued-job-reserves lost-devices",
    ),
    _message(
        "resource in cluster is overused",
        "overcommit refuses to enqueue the job.",
        "[Rr]esource in cluster is overused",
        "cluster-full resource-on-no-node enqueued-job-reserves enqueue-before-reclaim eaten-guarantee",
    ),
    _message(
        "resource quota insufficient, requested",
        "The resourcequota plugin refuses to enqueue the job.",
        "resource quota insufficient, requested",
        "namespace-quota quota-counts-twice",
    ),
    _message("exceeded quota", "The API server refuses to create a pod.", "exceeded quota: ", "quota-refuses-pods"),
    _message(
        "Not enough valid tasks for gang-scheduling",
        "The PodGroup has too few pods to be tried.",
        "Not enough valid (?:tasks|pods of each task) for gang-scheduling",
        "too-few-pods podgroup-without-pods quota-refuses-pods stalled-rollout",
        codes.TOO_FEW_MEMBERS,
    ),
    _message(
        "Queue <NAME> is overused",
        "allocate passes over the job because of its queue's share, whatever room the nodes have.",
        rf"Queue {_NAME} is overused|resource for Task {_NAME} in Queue {_NAME} not enough resource",
        "share-spent",
        codes.QUEUE_OVERUSED,
        codes.QUEUE_SHARE_SPENT,
    ),
    _of_nodes(
        "Insufficient RESOURCE",
        r"Insufficient (?!attachable-volumes)[a-z]|node\(s\) resource fit failed",
        "nodes-full fragmented larger-than-any-node gang-partly-fits",
        "That many nodes lack the room, counting requests and not use. A node that is short is not checked further.",
    ),
    _of_nodes(
        "node(s) had untolerated taint(s)",
        r"node\(s\) had (?:untolerated )?taint|plugin TaintToleration predicates failed",
        "taint",
    ),
    _of_nodes(
        "node(s) didn't match Pod's node affinity/selector",
        rf"node\(s\) {_DID_NOT} match (?:Pod\S{{1,6}}s node affinity|node selector)"
        "|plugin NodeAffinity predicates failed",
        "selector",
    ),
    _of_nodes("node(s) were unschedulable", r"node\(s\) were unschedulable", "cordoned"),
    _of_nodes("node(s) pod number exceeded", r"node\(s\) pod number exceeded|Too many pods", "pod-limit"),
    _of_nodes("node(s) didn't have free ports", rf"node\(s\) {_DID_NOT} have free ports", "host-port"),
    _of_nodes("node(s) didn't match pod affinity rules", rf"{_DID_NOT} match pod affinity rules", "pod-affinity"),
    _of_nodes(
        "node(s) didn't match pod anti-affinity rules",
        rf"{_DID_NOT} (?:match pod|satisfy existing pods) anti-affinity rules",
        "anti-affinity",
    ),
    _of_nodes(
        "node(s) didn't match pod topology spread constraints",
        rf"{_DID_NOT} match pod topology spread constraints(?! \(missing)",
        "spread predicate-error-cache",
    ),
    _of_nodes(
        "persistentvolumeclaim NAME not found",
        rf"persistentvolumeclaim {_NAME} not found",
        "claim-missing",
        "No node is tried for such a pod.",
    ),
    _of_nodes(
        "pod has unbound immediate PersistentVolumeClaims",
        "pod has unbound immediate PersistentVolumeClaims|PersistentVolume(?:Claim)? had no (?:pv )?name",
        "claim-unbound",
        'No node is tried for such a pod. Some releases say "PersistentVolume had no name".',
    ),
    _of_nodes(
        "node(s) didn't match PersistentVolume's node affinity",
        rf"{_DID_NOT} match PersistentVolume\S{{1,6}}s node affinity|had volume node affinity conflict"
        "|had no available volume zone",
        "volume-elsewhere",
    ),
    _message(
        "can possibly be assigned to NODE, once resource is released",
        "The pod has a place, which a terminating pod still holds.",
        rf"can possibly be assigned to {_NAME} once resource is released"
        rf"|pod group is not ready, {_COUNTS}\d{{1,9}} Pipelined",
        "waits-for-victims stuck-terminating",
    ),
    _message(
        "can possibly be assigned to NODE",
        "This pod fits, and another of its gang does not. That pod's event says why.",
        rf"can possibly be assigned to (?!{_NAME} once resource)|Pending: {_COUNTS}\d{{1,9}} Schedulable",
        "gang-partly-fits anti-affinity predicate-error-cache gang-beyond-share",
        tells=Tells.NOTHING,
    ),
    _message(
        "unable to find job queue",
        "Volcano's webhook refuses the job.",
        "unable to find (?:job )?queue",
        "queue-missing",
    ),
    _message(
        "can only submit job to queue with state `Open`",
        "Volcano's webhook refuses the job.",
        "can only submit (?:job|PodGroup) to queue with state",
        "queue-closed",
    ),
    _message(
        "can only submit job to leaf queue",
        "Volcano's webhook refuses the job.",
        "can only submit job to leaf queue",
        "queue-not-leaf",
    ),
    _message(
        "resource is not sufficient to do operation",
        "The scheduler panics on a subtraction. Other causes, such as a node's own accounts, are not simulated.",
        "resource is not sufficient to do operation",
        "guarantees-crash",
        codes.SCHEDULER_CRASHES,
    ),
    _message(
        "failed to check queue's hierarchical structure",
        "capacity finds the tree of queues invalid, and lets no job in.",
        r"[Ff]ailed to check queue\S{1,6}s hierarchical structure",
        "hierarchy-stops",
        codes.QUEUE_TREE_BROKEN,
    ),
    _message(
        "Pod is evicted, because of preempt",
        "preempt evicted the pod for a job of its own queue.",
        r"because of preempt\b|Try to preempt Task|\bEvict:? (?:\S{1,99} ){0,5}preempt\b",
        "preempted preempted-by-drf",
        tells=Tells.EVICTION,
    ),
    _message(
        "Pod is evicted, because of reclaim",
        "reclaim evicted the pod for a job of another queue.",
        r"because of reclaim\b|Try to reclaim Task|\bEvict:? (?:\S{1,99} ){0,5}reclaim\b",
        "reclaimed reclaimed-within-share",
        tells=Tells.EVICTION,
    ),
    _message(
        "Can not preempt task … for gang-scheduling",
        "The gang plugin protects that pod from preempt and reclaim.",
        rf"Can not preempt task {_NAME} because job",
        "gang-protects",
        codes.GANG_AT_MINIMUM,
        tells=Tells.EVICTION,
    ),
    _message(
        "No validated victims on Node",
        "The pods that may be evicted there would not free enough.",
        "[Nn]o validated victims on Node",
        "gang-protects priority-protects dead-nodes-in-shares",
        codes.NO_VICTIMS,
        tells=Tells.EVICTION,
    ),
    _message(
        "Queue <NAME> can not reclaim",
        "With this pod, its queue would hold more than it deserves.",
        rf"Queue {_NAME} (?:and its ancestors |itself )?can ?not reclaim(?! because futureUsed)",
        "deserved-devices-only",
        codes.BEYOND_DESERVED,
        tells=Tells.EVICTION,
    ),
    _message(
        "pod group is not ready, N minAvailable",
        "The PodGroup has no pods. A Volcano Job gets none until it is enqueued.",
        r"pod group is not ready, \d{1,9} minAvailable(?!, \d)",
        f"{_NOT_ENQUEUED} quota-refuses-pods podgroup-without-pods",
        tells=Tells.NOTHING,
    ),
    _message(
        "pod group is not ready, N Pending",
        "The gang's pods exist, and too few were placed. Volcano says this whatever the cause; older releases also "
        'tell a pod only "all nodes are unavailable".',
        rf"pod group is not ready, {_COUNTS}\d{{1,9}} Pending|all nodes are unavailable(?!: \d)",
        "pods-not-enqueued too-few-pods stalled-rollout share-spent nodes-full fragmented larger-than-any-node "
        "gang-partly-fits taint selector predicate-error-cache",
        tells=Tells.NOTHING,
    ),
    _message(
        "pod group is ready, N Pending",
        "The job runs. Pods above its minimum wait.",
        rf"pod group is ready, {_COUNTS}\d{{1,9}} Pending",
        "extra-pods-wait extra-pods-beyond-share",
        tells=Tells.NOTHING,
    ),
    _message(
        "has already predicated failed, skip",
        "The pod was not tried, as another of its task found no node. That pod's event says why.",
        "has already predicated failed, skip",
        "extra-pods-wait",
        tells=Tells.NOTHING,
    ),
    _message(
        "pod group is not ready, N Releasing",
        "Pods of the gang are terminating, which leaves it below its minimum.",
        rf"pod group is not ready, {_COUNTS}\d{{1,9}} Releasing",
        "gang-evicted",
        tells=Tells.NOTHING,
    ),
    _message(
        "pod group is ready, N Binding",
        "The pods have their nodes, and are being bound. Volcano also says this as a job starts normally.",
        rf"pod group is (?:not )?ready, {_COUNTS}\d{{1,9}} Binding(?!, {_COUNTS}\d{{1,9}} Pending)",
        "",
        tells=Tells.NOTHING,
    ),
    NOT_ENQUEUED,
)
