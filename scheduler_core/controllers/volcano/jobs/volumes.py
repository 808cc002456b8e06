"""A Volcano Job's `volumes`. The message is Volcano's own (Apache-2.0; see NOTICE)."""

from scheduler_core.admission.refusals import API_SERVER, Refused
from scheduler_core.controllers.runtime.claims import claim_exists, ensure_claim
from scheduler_core.controllers.runtime.workload import Workload
from scheduler_core.model import codes
from scheduler_core.model.objects import Body
from scheduler_core.model.suffixes import name_suffix
from scheduler_core.model.volumes import CLAIM


def job_claims(job: Workload) -> dict[str, Body | None]:
    """By name, each with its spec if the job is to make it."""
    claims: dict[str, Body | None] = {}
    for index, volume in enumerate(job.spec.get("volumes") or ()):
        if name := volume.get("volumeClaimName"):
            claims[name] = None
        elif "volumeClaim" in volume:
            claims[f"{job.name}-pvc-{name_suffix(f'{job.uid}/{index}', 12)}"] = volume["volumeClaim"]
    return claims


def keep_claims(job: Workload) -> None:
    """Raises Refused."""
    for name, spec in job_claims(job).items():
        key = f"{job.namespace}/{name}"
        if spec is not None:
            ensure_claim(job.server, key, {"spec": spec}, job.ref)
        elif not claim_exists(job.server, key):
            message = f"pvc {name} is not found, the job will be in the Pending state until the PVC is created"
            fault = codes.JOB_CLAIM_MISSING(job.CONTROLLER, {"claim": f"{CLAIM}/{key}", "message": message})
            raise Refused(API_SERVER, message, [fault])
