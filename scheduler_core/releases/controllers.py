"""How the controllers and webhooks differ between releases."""

from scheduler_core.releases.switch import Switch

SWITCHES = (
    Switch(
        "minresources-from-task-minimums",
        "A job's minResources counts each task's own minimum first.",
        "pull/3057",
        since=((1, 10, 0),),
    ),
    Switch(
        "root-queue",
        "A queue named root exists, and is the parent of every queue that names none.",
        "releases/tag/v1.11.0",
        since=((1, 11, 0),),
    ),
    Switch(
        "job-returns-to-pending",
        "A Running job goes back to Pending when too many of its pods wait again.",
        "commit/d9ea2561c",
        since=((1, 8, 0),),
    ),
    Switch(
        "pods-inherit-job-priority",
        "A pod that names no PriorityClass takes its job's.",
        "commit/1d432afc4",
        since=((1, 11, 0),),
    ),
    Switch(
        "group-min-member",
        "An annotation on a Deployment, StatefulSet or Job sets its PodGroup's minMember.",
        "commit/771f947e8",
        since=((1, 12, 0),),
    ),
    Switch(
        "queue-amounts-checked",
        "Admission refuses a queue unless guarantee <= deserved <= capability, also against its parent.",
        "commit/ad7386527",
        since=((1, 13, 0),),
    ),
    Switch(
        "validate-min-available",
        "Admission refuses a job whose minAvailable differs from the sum of its tasks'.",
        "pull/3057",
    ),
)
