"""What follows from the pods that use claims: ephemeral claims, binding on a pod's node, protection, and mounts."""

from collections import defaultdict

from scheduler_core.admission.refusals import Refused
from scheduler_core.controllers.kubernetes.volumes.binder import Binder
from scheduler_core.controllers.runtime.api_server import ApiServer
from scheduler_core.controllers.runtime.claims import ensure_claim
from scheduler_core.model import codes
from scheduler_core.model.changes import GONE
from scheduler_core.model.cluster import WatchEvent
from scheduler_core.model.pods import ENDED, Pod
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import jobs_of_objects
from scheduler_core.model.volumes import CLAIM, Claim


class ClaimConsumers:
    """Make it before the kubelet, which must find a pod's mount already refused when it hears of the bind."""

    def __init__(self, server: ApiServer) -> None:
        self._server, self._cluster, self._storage = server, server.cluster, server.cluster.storage
        self._binder = Binder(server)
        self._users: defaultdict[str, dict[Pod, None]] = defaultdict(dict)  # by claim: the pods that have not ended
        self._mounted: dict[str, Pod] = {}  # by ReadWriteOncePod claim
        self._pods: dict[Pod, None] = {}  # to look at
        self._claims: dict[str, None] = {}
        self._warned = False
        self._cluster.watch("pod", self._on_pod)
        self._cluster.watch(CLAIM, self._on_claim)

    def _on_pod(self, pod: Pod, event: WatchEvent) -> None:
        if not pod.template.has_claims:
            return
        if event == "removed" or pod.phase in ENDED:
            for key in pod.claims:
                self._users[key].pop(pod, None)
                if self._mounted.get(key) is pod:
                    del self._mounted[key]
                self._claims[key] = None
        elif event in ("added", "bound"):
            for key in pod.claims:
                self._users[key][pod] = None
            if pod.node:
                self._mount(pod)
            if event == "bound" or not pod.node or codes.MOUNT_REFUSED.matches(pod.reason):
                self._pods[pod] = None
        else:
            return
        self._server.work.add(self._sync)

    def _on_claim(self, claim: Claim, event: WatchEvent) -> None:
        if event == "removed" or claim.is_deleted:
            self._claims[claim.key] = None
            self._server.work.add(self._sync)

    def _sync(self) -> None:
        claims, self._claims = self._claims, {}
        for key in claims:
            self._after_use(key)
        pods, self._pods = self._pods, {}
        for pod in (pod for pod in pods if pod.state != GONE):
            if pod.node:
                self._on_node(pod)
            else:
                self._make_ephemeral_claims(pod)
                self._say_what_is_assumed(pod)

    def _after_use(self, key: str) -> None:
        claim, users = self._storage.claims.get(key), self._users[key]
        if claim is None:
            self._pods |= {pod: None for pod in users if not pod.node}
        elif claim.is_deleted and not any(pod.node for pod in users):
            self._cluster.remove(claim, claim.reason or codes.DELETED("user", {}))
        elif "ReadWriteOncePod" in claim.access_modes:
            for pod in [pod for pod in users if codes.MOUNT_REFUSED.matches(pod.reason)]:
                pod.reason = None
                self._mount(pod)
                self._cluster.set_state(pod, pod.state, pod.reason)

    def _make_ephemeral_claims(self, pod: Pod) -> None:
        for key, template in pod.ephemeral_claims.items():
            try:
                ensure_claim(self._server, key, template, pod.ref)
            except Refused as refusal:
                self._cluster.refuse(CLAIM, key, refusal.reason)

    def _on_node(self, pod: Pod) -> None:
        claims = list(filter(None, map(self._storage.claims.get, pod.claims)))
        waiting = list(filter(self._storage.waits_for_consumer, claims))
        if waiting and (node := self._cluster.nodes.get(pod.node or "")):
            self._binder.bind_on(waiting, node)
        if codes.MOUNT_REFUSED.matches(pod.reason):
            self._cluster.report(pod)
        for claim in claims:
            if claim.access_modes == {"ReadWriteOnce"}:
                self._warn_of_second_node(claim, pod)

    def _mount(self, pod: Pod) -> None:
        """Volcano does not look at access modes, which leaves ReadWriteOncePod to the kubelet."""
        claims = filter(None, map(self._storage.claims.get, pod.claims))
        exclusive = [claim for claim in claims if "ReadWriteOncePod" in claim.access_modes]
        for claim in exclusive if pod.phase == "Pending" and not pod.reason else ():
            if (holder := self._mounted.get(claim.key, pod)) is not pod:
                pod.reason = codes.MOUNT_REFUSED("kubelet", {"claim": claim.ref, "pod": holder.ref})
                return
        self._mounted |= {claim.key: pod for claim in exclusive if claim.key not in self._mounted}

    def _warn_of_second_node(self, claim: Claim, pod: Pod) -> None:
        volume = self._storage.volumes.get(claim.volume_name)
        nodes = (other.node for other in self._users[claim.key] if other.deleted_at is None)
        if volume and "csi" in volume.spec and any(node not in (None, pod.node) for node in nodes):
            message = (
                f"{claim.ref} is ReadWriteOnce, and pods on several nodes use it; attaching is not simulated, "
                "and on a cluster those on all nodes but one may never start (Multi-Attach error)"
            )
            reach = jobs_of_objects(pod.job_part)
            self._cluster.warn(Problem("warning", "unsimulated-volume-attachment", message, reach=reach))

    def _say_what_is_assumed(self, pod: Pod) -> None:
        for key in filter(self._storage.is_assumed, pod.claims):
            claim = self._storage.claims.get(key)
            if claim and claim.is_shared:  # such a file system is seldom out of any node's reach
                continue
            part = "" if claim is None else "the volume of " if claim.state == "Bound" else "the class of "
            message = (
                f"the dump lacks {part}the claim {key}, which {pod.ref} uses; such claims are assumed to be met on "
                "every node, unless you add `kubectl get pvc,pv,sc -A -o yaml`"
            )
            problem = Problem("warning", "assumed-volumes", message, reach=jobs_of_objects(pod.job_part))
            self._cluster.doubt(problem)
            if not self._warned:
                self._cluster.warn(problem)
            self._warned = True
            return
