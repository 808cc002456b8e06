"""Brings the fields of other versions of an API to those of the version that is read."""

from scheduler_core.model.objects import Body, dig

EVENT_FIELDS = {
    "regarding": "involvedObject",
    "note": "message",
    "deprecatedCount": "count",
    "deprecatedFirstTimestamp": "firstTimestamp",
    "deprecatedLastTimestamp": "lastTimestamp",
}


def is_masked_claim(entry: object) -> bool:
    """What version 0.1.0's `mask` wrote in place of any claim, and stored files still have."""
    return dig(entry, "persistentVolumeClaim") == {} and str(dig(entry, "name")).startswith("claim-")


def convert(kind: str, body: Body) -> None:
    """In place, before the body is checked."""
    spec = body.get("spec")
    if type(claims := dig(spec, "volumeClaimTemplates")) is list:
        claims[:] = [claim for claim in claims if not is_masked_claim(claim)]
    if kind == "event":
        body |= {new: body.pop(old) for old, new in EVENT_FIELDS.items() if old in body} | {"apiVersion": "v1"}
    elif not isinstance(spec, dict):
        return
    elif kind == "sparkapplication":
        for pod in spec.get("driver"), spec.get("executor"):
            if isinstance(pod, dict) and isinstance(cores := pod.get("cores"), float) and not cores.is_integer():
                pod.setdefault("coreRequest", str(pod.pop("cores")))
    elif kind in ("deployment", "replicaset", "statefulset", "daemonset") and str(body["apiVersion"]).endswith(
        "/v1beta1"
    ):
        spec.setdefault("selector", {"matchLabels": dig(spec, "template", "metadata", "labels")})
