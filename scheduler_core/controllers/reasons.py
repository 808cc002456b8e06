"""The reasons that controllers give, each with its facts. Objects are references, and moments milliseconds."""

REASON_FACTS: dict[str, tuple[str, ...]] = {
    # Why a workload lacks pods.
    "group-not-enqueued": ("group", "missing"),  # `missing` pods are made once the PodGroup is enqueued
    "creation-refused": ("kind", "since", "givesUpAt"),  # of a pod, podgroup...; caused by a `refused`. Also on pods
    "depends-on": ("task", "missing", "any", "waitsFor"),  # waitsFor: [{task, ready, needed}]; `any` if one will do
    "waits-for-pod": (
        "pod",
        "until",
        "missing",
    ),  # `until` it is Running, Succeeded or Gone, `missing` pods are not made
    "backing-off": ("failures", "until"),
    "suspended": (),
    "template-missing": ("template",),  # a JobTemplate or training runtime
    "flow-waits": ("flow", "waitsFor"),  # the vcjobs that must complete before that step of a JobFlow
    "next-run": ("at",),
    "run-skipped": ("at", "running"),  # a CronJob's run was due while that vcjob had not finished
    # Why a job is not, or no longer, running. The last five are causes of the first two, and reasons of deleted pods.
    "job-restarting": ("retries", "maxRetry"),
    "job-stopped": ("phase",),  # Aborting, Aborted, Terminating, Terminated, Completing or Failed
    "job-policy": ("job", "action", "event", "pod", "exitCode", "timeout"),  # the last three may be null
    "job-command": ("job", "action"),
    "retries-spent": ("retries", "maxRetry"),
    "too-few-succeeded": ("task", "succeeded", "needed"),  # task is null where the job's own minimum is meant
    "deadline-passed": ("deadline",),
    "pod-failed": ("pod", "exitCode"),  # and its operator does not try again
    # Why a pod does not run.
    "other-scheduler": ("scheduler",),  # also on a vcjob whose pods name it
    "image-pull": ("container", "image", "waiting", "message"),  # `waiting` is the kubelet's word for it
    "not-starting": ("since", "waiting", "message"),  # a dumped pod, long bound; the last two may be null
    # Why an object was deleted.
    "deleted": (),  # by a step, or before the dump was taken
    "owner-deleted": ("owner",),
    "owner-stopped": ("owner", "phase"),  # it finished, or was suspended
    "scaled-down": ("owner", "replicas"),
    "replaced": ("owner",),  # by a newer template, or by a fresh pod after it ended
    "time-to-live": ("seconds",),
    "history-limit": ("owner", "limit"),
    "node-lost": ("node", "since", "deleted"),  # the node was deleted, or else has been NotReady, since then
}
