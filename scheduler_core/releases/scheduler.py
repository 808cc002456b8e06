"""How the cycle and its actions differ between releases."""

from scheduler_core.releases.switch import Switch

SWITCHES = (
    Switch(
        "idle-nodes-first",
        "Nodes where a task fits now beat nodes where it will fit once terminating pods have gone.",
        "pull/2815",
        since=((1, 9, 0),),
    ),
    Switch(
        "releasing-failed",
        "A pod terminating for longer than its grace period no longer counts as about to free its resources.",
        "issues/2922",
    ),
    Switch(
        "schedule-without-enqueue",
        "A configuration without the enqueue action still schedules Pending PodGroups.",
        "releases/tag/v1.7.0",
        since=((1, 7, 0),),
    ),
    Switch(
        "inqueue-only-from-pending",
        "Without enqueue, allocate moves only Pending groups to Inqueue, not Running or Completed ones.",
        "pull/2658",
        since=((1, 8, 0),),
    ),
    Switch(
        "completed-phase",
        "The scheduler marks a PodGroup Completed once its pods have ended.",
        "issues/2657",
        since=((1, 8, 0),),
    ),
    Switch(
        "skip-completed-groups",
        "Completed PodGroups are left out of the cycle.",
        "pull/2658",
    ),
    Switch(
        "besteffort-counts-as-ready",
        "Pending members that request nothing count towards a gang's minimum.",
        "issues/647",
        since=((0, 3, 0),),
    ),
    Switch(
        "besteffort-in-allocate",
        "allocate places members that request nothing with the rest of their gang; they count once placed.",
        "issues/647",
    ),
)
