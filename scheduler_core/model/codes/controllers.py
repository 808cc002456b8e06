"""What the controllers and the kubelet say."""

from typing import NotRequired, TypedDict

from scheduler_core.model.codes.code import Category, Code, NoFacts

# Why a workload lacks pods. `missing` counts those that are not made yet.


class GroupNotEnqueued(TypedDict):
    group: str
    missing: int


class CreationRefused(TypedDict):
    """Its cause is a `refused`. Pods get it too."""

    kind: str  # of what could not be made
    since: int
    givesUpAt: int | None


class Dependency(TypedDict):
    task: str
    ready: int
    needed: int


class DependsOn(TypedDict):
    task: str
    missing: int
    any: bool  # whether one of them will do
    waitsFor: list[Dependency]


class WaitsForPod(TypedDict):
    pod: str
    until: str  # Running, Available, Succeeded or Gone
    missing: int


class BackingOff(TypedDict):
    failures: int
    until: int


class TemplateMissing(TypedDict):
    template: str  # a JobTemplate or a training runtime


class FlowWaits(TypedDict):
    flow: str  # a step of the JobFlow
    waitsFor: list[str]  # the vcjobs that must complete first


class OtherScheduler(TypedDict):
    scheduler: str
    answersTo: NotRequired[list[str]]  # Volcano's --scheduler-name, unless that is volcano


class ManagedElsewhere(TypedDict):
    managedBy: str


class Retries(TypedDict):
    retries: int
    maxRetry: int


class NextRun(TypedDict):
    at: int


class RunSkipped(NextRun):
    running: str  # the job that had not finished


CREATION_REFUSED = Code("creation-refused", Category.WITHHELD, CreationRefused)
DEPENDS_ON = Code("depends-on", Category.WITHHELD, DependsOn)
WAITS_FOR_POD = Code("waits-for-pod", Category.WITHHELD, WaitsForPod)
BACKING_OFF = Code("backing-off", Category.WITHHELD, BackingOff)
SUSPENDED = Code("suspended", Category.WITHHELD, NoFacts)
PAUSED = Code("paused", Category.WITHHELD, NoFacts)
MANAGED_ELSEWHERE = Code("managed-elsewhere", Category.WITHHELD, ManagedElsewhere)
TEMPLATE_MISSING = Code("template-missing", Category.WITHHELD, TemplateMissing)
FLOW_WAITS = Code("flow-waits", Category.WITHHELD, FlowWaits)
OTHER_SCHEDULER = Code("other-scheduler", Category.WITHHELD, OtherScheduler)  # on a pod, and on its vcjob
JOB_RESTARTING = Code("job-restarting", Category.WITHHELD, Retries)
GROUP_NOT_ENQUEUED = Code("group-not-enqueued", Category.DEFERRED, GroupNotEnqueued)
NEXT_RUN = Code("next-run", Category.DEFERRED, NextRun)
RUN_SKIPPED = Code("run-skipped", Category.DEFERRED, RunSkipped)

# Why a job no longer runs. All but the first are causes of it and of job-restarting, and reasons of deleted pods.


class JobStopped(TypedDict):
    phase: str  # Aborting, Aborted, Terminating, Terminated, Completing or Failed


class JobCommand(TypedDict):
    job: str
    action: str


class JobPolicy(JobCommand):
    event: str
    pod: str | None
    exitCode: int | None
    timeout: int | None


class TooFewSucceeded(TypedDict):
    task: str | None  # None for the job's own minimum
    succeeded: int
    needed: int


class DeadlinePassed(TypedDict):
    deadline: int


class PodFailed(TypedDict):
    pod: str
    exitCode: int | None


class FailureRule(PodFailed):
    rule: int  # its index in the podFailurePolicy


class DriverLost(TypedDict):
    """Its cause is why the pod went."""

    pod: str


class FailedIndexes(TypedDict):
    failed: int
    maxFailedIndexes: int | None


JOB_STOPPED = Code("job-stopped", Category.STOPPED, JobStopped)
JOB_POLICY = Code("job-policy", Category.STOPPED, JobPolicy)
JOB_COMMAND = Code("job-command", Category.STOPPED, JobCommand)
RETRIES_SPENT = Code("retries-spent", Category.STOPPED, Retries)
TOO_FEW_SUCCEEDED = Code("too-few-succeeded", Category.STOPPED, TooFewSucceeded)
DEADLINE_PASSED = Code("deadline-passed", Category.STOPPED, DeadlinePassed)
FAILURE_RULE = Code("failure-rule", Category.STOPPED, FailureRule)
DRIVER_LOST = Code("driver-lost", Category.STOPPED, DriverLost)
FAILED_INDEXES = Code("failed-indexes", Category.STOPPED, FailedIndexes)
POD_FAILED = Code("pod-failed", Category.STOPPED, PodFailed)  # and its operator does not try again

# Why a dumped pod that has its node does not run. `waiting` is the kubelet's word for it.


class ImagePull(TypedDict):
    container: str | None
    image: str | None
    waiting: str
    message: str | None


class NotStarting(TypedDict):
    since: int | None
    waiting: str | None
    message: str | None


IMAGE_PULL = Code("image-pull", Category.KUBELET, ImagePull)
NOT_STARTING = Code("not-starting", Category.KUBELET, NotStarting)

# Why an object was deleted.


class Owned(TypedDict):
    owner: str


class OwnerStopped(Owned):
    phase: str


class ScaledDown(Owned):
    replicas: int


class NodeNotMatched(Owned):
    node: str  # its name


class HistoryLimit(Owned):
    limit: int


class TimeToLive(TypedDict):
    seconds: int


class NodeLost(TypedDict):
    node: str
    since: int
    deleted: bool  # or else it has been NotReady


DELETED = Code("deleted", Category.DELETED, NoFacts)  # by a step, or before the dump was taken
OWNER_DELETED = Code("owner-deleted", Category.DELETED, Owned)
OWNER_STOPPED = Code("owner-stopped", Category.DELETED, OwnerStopped)  # it finished, or was suspended
SCALED_DOWN = Code("scaled-down", Category.DELETED, ScaledDown)
REPLACED = Code("replaced", Category.DELETED, Owned)  # by a newer template, or by a fresh pod after it ended
NODE_NOT_MATCHED = Code("node-not-matched", Category.DELETED, NodeNotMatched)  # by its DaemonSet
TIME_TO_LIVE = Code("time-to-live", Category.DELETED, TimeToLive)
HISTORY_LIMIT = Code("history-limit", Category.DELETED, HistoryLimit)
NODE_LOST = Code("node-lost", Category.DELETED, NodeLost)
