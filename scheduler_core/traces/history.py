"""What a cluster did, whichever source told of it. `scenario.py` turns it into the scenario that replays it.

Times are milliseconds: since 1970 where the history is `dated`. Manifests may be as the cluster had them, with their
status and their secrets; the scenario takes only what scheduling reads.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from scheduler_core.model.flags import Flags
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Problem

Ending = Literal["Completed", "Failed", "Cancelled"]


class Version(NamedTuple):
    """A node, a queue, a class, the scheduler's ConfigMap or the like, as it was from then on."""

    at: int
    manifest: Body
    removed: bool = False  # it went then


class Gap(NamedTuple):
    """The source was not looking."""

    began: int
    ended: int


class Attempt(NamedTuple):
    """One stretch in which a job held nodes."""

    started: int  # when its gang got them
    ended: int | None = None  # None: it still held them when the history ended
    how: Ending | Literal["Evicted"] | None = None
    start_takes: int = 0  # the part of it before its containers ran
    nodes: tuple[str, ...] = ()


class PodRun(NamedTuple):
    """What each pod of one role did."""

    run_for: int | None  # None: for ever
    start_takes: int = 0
    exit_code: int = 0


@dataclass(frozen=True)
class Member:
    """A pod or a workload that names a PodGroup which it does not own."""

    manifest: Body
    created: int
    runs: Mapping[str, PodRun] = field(default_factory=dict)


@dataclass(frozen=True)
class PastJob:
    """One with no attempt was still waiting, or, if it has ended, was cancelled while it waited."""

    manifest: Body  # any workload that `roles.py` knows, or a PodGroup with `members`
    created: int
    attempts: Sequence[Attempt] = ()  # oldest first
    ended: int | None = None
    ending: Ending | None = None
    # By role, where the source knows the pods. Any other role runs as long as the attempts say.
    runs: Mapping[str, PodRun] = field(default_factory=dict)
    members: Sequence[Member] = ()
    # What the first attempt's start is. With `latest`, an earlier attempt would have left no trace.
    start: Literal["first", "latest", "unknown"] = "first"


class OtherPod(NamedTuple):
    """It took room on a node, and Volcano did not place it."""

    manifest: Body
    started: int
    ended: int | None = None


@dataclass(frozen=True)
class History:
    title: str
    began: int  # what happened earlier only sets the stage: move it to take a part of the history
    ended: int
    jobs: Sequence[PastJob]
    cluster: Sequence[Version] = ()  # in any order. Queues that jobs name and that are not here get weight 1
    other_pods: Sequence[OtherPod] = ()
    gaps: Sequence[Gap] = ()
    notes: Sequence[Problem] = ()  # what had to be assumed
    release: str | None = None
    flags: Flags = field(default_factory=Flags)
    context: str = ""  # kubectl's
    unlisted: Sequence[str] = ()  # the resources that the source was not allowed to list
    not_read: Sequence[str] = ()  # whatever else leaves the jobs undetermined
    dated: bool = True
