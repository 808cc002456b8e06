"""The claims that controllers make for their pods."""

from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.model.objects import Body
from scheduler_core.model.volumes import CLAIM


def claim_exists(server: ApiServer, key: str) -> bool:
    """One that a dump may have left out is taken to."""
    storage = server.cluster.storage
    return key in storage.claims or storage.is_assumed(key)


def ensure_claim(server: ApiServer, key: str, template: Body, owner: str | None) -> None:
    """Raises Refused."""
    namespace, _, name = key.partition("/")
    storage, metadata = server.cluster.storage, template.get("metadata") or {}
    # Where a dump has the classes, what becomes of a new claim is known.
    if key not in storage.claims and not (storage.gaps.lacks_classes and storage.is_assumed(key)):
        head = new_manifest(CLAIM, name, labels=metadata.get("labels"), annotations=metadata.get("annotations"))
        server.create(CLAIM, namespace, name, head | {"spec": template.get("spec") or {}}, owner)


def with_claims(pod: Body, claims: dict[str, str]) -> Body:
    """`claims` are by the name of the volume, and replace the pod's own of that name."""
    if not claims:
        return pod
    added = [{"name": name, "persistentVolumeClaim": {"claimName": claim}} for name, claim in claims.items()]
    own = [volume for volume in pod["spec"].get("volumes") or () if volume.get("name") not in claims]
    return pod | {"spec": pod["spec"] | {"volumes": own + added}}
