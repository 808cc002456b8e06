"""The phase that a job moves to when nothing but its pods has changed."""

from scheduler_core.controllers.volcano.jobs.tasks import PodCounts, Tally
from scheduler_core.model import codes
from scheduler_core.model.objects import Body
from scheduler_core.model.reasons import Reason
from scheduler_core.releases import Release

CONTROLLER = "job-controller"
LIVE = ("Pending", "Running", "Restarting")
FINISHED = ("Completed", "Failed", "Terminated")
STOPS = {"AbortJob": "Aborting", "TerminateJob": "Terminating", "CompleteJob": "Completing"}
STOPPED = {"Aborting": "Aborted", "Terminating": "Terminated", "Completing": "Completed"}
PHASES = (*LIVE, *STOPPED, "Aborted", *FINISHED)

Move = tuple[str, Reason | None]  # the phase and, for a failure, why


def next_phase(phase: str, spec: Body, counts: PodCounts, tally: Tally, retries: int, release: Release) -> Move:
    replicas, minimum = sum(task["replicas"] for task in spec["tasks"]), spec["minAvailable"]
    if phase == "Pending" and counts.running + counts.succeeded + counts.failed >= minimum:
        return "Running", None
    if phase == "Running" and replicas:
        if counts.succeeded >= (spec.get("minSuccess") or replicas + 1):
            return "Completed", None
        if counts.succeeded + counts.failed == replicas:
            shortfall = _shortfall(spec, counts, tally)
            return "Failed" if shortfall else "Completed", shortfall
        if counts.pending > replicas - minimum and release.has("job-returns-to-pending"):
            return "Pending", None
    if phase == "Restarting":
        if retries >= spec["maxRetry"]:
            return "Failed", codes.RETRIES_SPENT(CONTROLLER, {"retries": retries, "maxRetry": spec["maxRetry"]})
        if replicas - counts.terminating >= minimum:
            return "Pending", None
    if phase in STOPPED and not counts.terminating:
        return STOPPED[phase], None
    return phase, None


def _shortfall(spec: Body, counts: PodCounts, tally: Tally) -> Reason | None:
    demands = [(None, counts.succeeded, spec.get("minSuccess") or spec["minAvailable"])]
    if spec["minAvailable"] >= sum(task["minAvailable"] for task in spec["tasks"]):
        demands[:0] = [(t["name"], tally.by_task[t["name"]]["Succeeded"], t["minAvailable"]) for t in spec["tasks"]]
    for task, succeeded, needed in demands:
        if succeeded < needed:
            return codes.TOO_FEW_SUCCEEDED(CONTROLLER, {"task": task, "succeeded": succeeded, "needed": needed})
    return None
