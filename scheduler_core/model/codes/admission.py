"""What admission says: a `refused`, with one cause for each fault that was found."""

from typing import NotRequired, TypedDict

from scheduler_core.model.codes.code import Category, Code
from scheduler_core.model.resources import NaturalResources


class Said(TypedDict):
    message: str


class BadField(Said):
    field: str  # a dotted path into the manifest
    correction: NotRequired[str]
    meant: NotRequired[object]  # the value to write there


class MinAvailable(Said):
    task: str | None  # None for the job's own minimum
    minAvailable: int
    replicas: int


class MinAvailableDiffers(Said):
    minAvailable: int
    taskMinimums: int


class BadQueue(Said):
    queue: str


class BadQueueState(BadQueue):
    state: str


class QueueWithChildren(BadQueue):
    children: list[str]


class OverQueueLimit(BadQueue):
    """`amount` of `resource` in `field` passes `limit`, which is `limitField` of `queue`."""

    field: str
    resource: str
    amount: float
    limit: float
    limitField: str


class NoPriorityClass(Said):
    priorityClass: str


class NoRuntimeClass(Said):
    runtimeClass: str


class OutsideLimitRange(Said):
    limitRange: str
    resource: str
    bound: str  # min or max
    limit: float
    amount: float


class OverLimitRatio(Said):
    limitRange: str
    resource: str
    ratio: float  # the most that is allowed
    request: float
    limit: float


class OverQuota(Said):
    quota: str
    requested: NaturalResources
    used: NaturalResources
    hard: NaturalResources


class UnspecifiedForQuota(Said):
    quota: str
    resources: list[str]


REFUSED = Code("refused", Category.REFUSAL, Said)  # `by` is the API server or the webhook

ADMISSION_INVALID = Code("admission-invalid", Category.INVALID, BadField)
ADMISSION_IMMUTABLE = Code("admission-immutable", Category.INVALID, BadField)
ADMISSION_MIN_AVAILABLE = Code("admission-min-available", Category.INVALID, MinAvailable)
ADMISSION_MIN_AVAILABLE_DIFFERS = Code("admission-min-available-differs", Category.INVALID, MinAvailableDiffers)
ADMISSION_QUEUE_MISSING = Code("admission-queue-missing", Category.INVALID, BadQueue)
ADMISSION_QUEUE_NOT_OPEN = Code("admission-queue-not-open", Category.INVALID, BadQueueState)
ADMISSION_QUEUE_NOT_LEAF = Code("admission-queue-not-leaf", Category.INVALID, QueueWithChildren)
ADMISSION_QUEUE_UNDELETABLE = Code("admission-queue-undeletable", Category.INVALID, QueueWithChildren)
ADMISSION_QUEUE_LIMIT = Code("admission-queue-limit", Category.INVALID, OverQueueLimit)
ADMISSION_PRIORITY_CLASS_MISSING = Code("admission-priority-class-missing", Category.INVALID, NoPriorityClass)
ADMISSION_RUNTIME_CLASS_MISSING = Code("admission-runtime-class-missing", Category.INVALID, NoRuntimeClass)
ADMISSION_LIMIT_RANGE = Code("admission-limit-range", Category.INVALID, OutsideLimitRange)
ADMISSION_LIMIT_RATIO = Code("admission-limit-ratio", Category.INVALID, OverLimitRatio)
ADMISSION_QUOTA_EXCEEDED = Code("admission-quota-exceeded", Category.INVALID, OverQuota)
ADMISSION_QUOTA_UNSPECIFIED = Code("admission-quota-unspecified", Category.INVALID, UnspecifiedForQuota)
