"""A Volcano release as data: the set of named switches that it has on."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

Version = tuple[int, int, int]

DEFAULT_RELEASE = "v1.15.1"
RECORDED_RELEASES = ("v1.15.1", "v1.7.0")
OLDEST: Version = (1, 7, 0)
_UPSTREAM = "https://github.com/volcano-sh/volcano"


@dataclass(frozen=True)
class Switch:
    name: str
    summary: str
    reference: str
    since: Version | None  # None: proposed, in no release


def _switch(name: str, since: Version | None, upstream: str, summary: str) -> tuple[str, Switch]:
    return name, Switch(name, summary, f"{_UPSTREAM}/{upstream}", since)


SWITCHES: dict[str, Switch] = dict(
    [
        _switch(
            "idle-nodes-first",
            (1, 9, 0),
            "pull/2815",
            "Nodes where a task fits now beat nodes where it will fit once terminating pods have gone.",
        ),
        _switch(
            "releasing-failed",
            None,
            "issues/2922",
            "A pod terminating for longer than its grace period no longer counts as about to free its resources.",
        ),
        _switch(
            "schedule-without-enqueue",
            (1, 7, 0),
            "releases/tag/v1.7.0",
            "A configuration without the enqueue action still schedules Pending PodGroups.",
        ),
        _switch(
            "inqueue-only-from-pending",
            (1, 8, 0),
            "pull/2658",
            "Without enqueue, allocate moves only Pending groups to Inqueue, not Running or Completed ones.",
        ),
        _switch(
            "completed-phase",
            (1, 8, 0),
            "issues/2657",
            "The scheduler marks a PodGroup Completed once its pods have ended.",
        ),
        _switch("skip-completed-groups", None, "pull/2658", "Completed PodGroups are left out of the cycle."),
        _switch(
            "besteffort-counts-as-ready",
            (0, 3, 0),
            "issues/647",
            "Pending members that request nothing count towards a gang's minimum.",
        ),
        _switch(
            "besteffort-in-allocate",
            None,
            "issues/647",
            "allocate places members that request nothing with the rest of their gang; they count once placed.",
        ),
        _switch(
            "minresources-from-task-minimums",
            (1, 10, 0),
            "pull/3057",
            "A job's minResources counts each task's own minimum first.",
        ),
        _switch(
            "root-queue",
            (1, 11, 0),
            "releases/tag/v1.11.0",
            "A queue named root exists, and is the parent of every queue that names none.",
        ),
        _switch(
            "job-returns-to-pending",
            (1, 8, 0),
            "commit/d9ea2561c",
            "A Running job goes back to Pending when too many of its pods wait again.",
        ),
        _switch(
            "pods-inherit-job-priority",
            (1, 11, 0),
            "commit/1d432afc4",
            "A pod that names no PriorityClass takes its job's.",
        ),
        _switch(
            "group-min-member",
            (1, 12, 0),
            "commit/771f947e8",
            "An annotation on a Deployment, StatefulSet or Job sets its PodGroup's minMember.",
        ),
        _switch(
            "queue-amounts-checked",
            (1, 13, 0),
            "commit/ad7386527",
            "Admission refuses a queue unless guarantee <= deserved <= capability, also against its parent.",
        ),
        _switch(
            "validate-min-available",
            None,
            "pull/3057",
            "Admission refuses a job whose minAvailable differs from the sum of its tasks'.",
        ),
    ]
)


@dataclass(frozen=True)
class Release:
    name: str
    switches: frozenset[str]  # those that are on
    moved: Mapping[str, bool] = field(default_factory=dict, hash=False)  # those that are not where the release has them

    def has(self, switch: str) -> bool:
        return SWITCHES[switch].name in self.switches

    @property
    def approximate(self) -> bool:
        """Only the newest release is modelled whole; the others differ from it by their switches alone."""
        return self.name != DEFAULT_RELEASE


def resolve_release(name: str | None = None, overrides: Mapping[str, bool] | None = None) -> Release:
    """Raises ValueError, with a sentence for the user, on an unknown release or switch."""
    match = re.fullmatch(r"v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?(?:[-+][\w.]+)?", name or DEFAULT_RELEASE)
    if not match:
        raise ValueError(f"{name!r} is not a Volcano release; write it like {DEFAULT_RELEASE}")
    version = (int(match[1]), int(match[2]), int(match[3] or 0))
    if version < OLDEST:
        raise ValueError(f"Volcano {name} is too old: releases from v1.7 on are simulated")
    switches = {switch.name for switch in SWITCHES.values() if switch.since and switch.since <= version}
    shipped = frozenset(switches)
    for switch, on in (overrides or {}).items():
        if switch not in SWITCHES:
            raise ValueError(f"there is no switch {switch!r}; the switches are {', '.join(SWITCHES)}")
        (switches.add if on else switches.discard)(switch)
    moved = {switch: switch in switches for switch in sorted(switches ^ shipped)}
    return Release("v{}.{}.{}".format(*version), frozenset(switches), moved)
