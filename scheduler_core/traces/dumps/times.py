"""What an object's timestamps say of its life."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from scheduler_core.manifests.schema.fields import timestamp
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import ENDED
from scheduler_core.traces.history import Ending

_ENDINGS: dict[str, Ending] = {
    **dict.fromkeys(("Completed", "Completing", "Complete", "Succeeded", "COMPLETED"), "Completed"),
    **dict.fromkeys(("Failed", "FAILED", "SUBMISSION_FAILED"), "Failed"),
    **dict.fromkeys(("Aborting", "Aborted", "Terminating", "Terminated"), "Cancelled"),
}
_OF_THE_START = ("PodScheduled", "Initialized")


def moment(holder: object, *path: str) -> int | None:
    text = dig(holder, *path)
    return _parsed(text) if isinstance(text, str) else None


@lru_cache(maxsize=4096)
def _parsed(text: str) -> int | None:
    """Some of these fields are not checked, and Go writes a time that was never set as one before 1971."""
    with suppress(ValueError):
        date = timestamp(text)
        return round(date.timestamp() * SECOND) if date.year > 1970 else None
    return None


def created(body: Body) -> int | None:
    return moment(body, "metadata", "creationTimestamp")


def conditions(body: Body) -> list[Body]:
    return dig(body, "status", "conditions") or []


def transition(body: Body, kind: str, status: str) -> int | None:
    found = (one for one in conditions(body) if (one["type"], one["status"]) == (kind, status))
    return moment(next(found, None), "lastTransitionTime")


def _known(*moments: int | None) -> Iterator[int]:
    return (one for one in moments if one is not None)


class PodLife(NamedTuple):
    body: Body
    created: int
    bound: int | None = None
    start_takes: int = 0
    ended: int | None = None
    exit_code: int = 0
    evicted: bool = False

    @property
    def node(self) -> str:
        return dig(self.body, "spec", "nodeName") or ""

    def ran(self, now: int) -> int:
        return 0 if self.bound is None else max((self.ended or now) - self.bound - self.start_takes, 0)


def pod_life(pod: Body, made: int, job_ended: int | None = None) -> PodLife:
    """`job_ended` stands in for the end of one that has ended and does not say when."""
    status = pod.get("status", {})
    if not dig(pod, "spec", "nodeName"):
        return PodLife(pod, made)
    bound = max(next(_known(transition(pod, "PodScheduled", "True"), moment(status, "startTime")), made), made)
    containers = status.get("containerStatuses", ())
    states = [state for one in containers for state in one.get("state", {}).values()]
    # After a restart, a container tells only of its last start.
    restarted = any(one.get("restartCount") for one in containers)
    running = bound if restarted else min(_known(*(moment(state, "startedAt") for state in states)), default=bound)
    life = PodLife(pod, made, bound, max(running - bound, 0))
    if status.get("phase") not in ENDED:
        return life
    changes = (moment(one, "lastTransitionTime") for one in conditions(pod) if one["type"] not in _OF_THE_START)
    last_change = max(_known(*changes), default=job_ended or bound)
    ended = max(_known(*(moment(state, "finishedAt") for state in states)), default=last_change)
    failed = status["phase"] == "Failed"
    code = next((code for state in states if 0 < (code := state.get("exitCode", 0)) < 256), 1)
    disrupted = any((one["type"], one["status"]) == ("DisruptionTarget", "True") for one in conditions(pod))
    evicted = failed and (disrupted or status.get("reason") == "Evicted")
    return life._replace(ended=max(ended, running, bound), exit_code=code * failed, evicted=evicted)


def stated_end(workload: Body) -> tuple[Ending | None, int | None]:
    """How its status says that it ended, and when."""
    status = workload.get("status", {})
    at = next(_known(*(moment(status, key) for key in ("completionTime", "terminationTime", "endTime"))), None)
    said = [
        (dig(status, "state", "phase"), moment(status, "state", "lastTransitionTime")),
        (dig(status, "applicationState", "state"), at),
        (status.get("jobDeploymentStatus"), at),
        *(
            (one["type"], moment(one, "lastTransitionTime") or at)
            for one in conditions(workload)
            if one["status"] == "True"
        ),
    ]
    return next(
        ((_ENDINGS[word], when) for word, when in said if isinstance(word, str) and word in _ENDINGS), (None, None)
    )


def running_since(workload: Body) -> list[int]:
    """The times of its conditions that say Running: as a type, or, in a Volcano Job, as a status."""
    running = (one for one in conditions(workload) if "Running" in (one["type"], one["status"]))
    return list(_known(*(moment(one, "lastTransitionTime") for one in running)))
