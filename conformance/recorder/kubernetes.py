"""Kubernetes' control plane."""

import base64
import json
import secrets
from contextlib import suppress
from pathlib import Path

import httpx
import trustme

from conformance.recorder.api import Api, Refused, path_to
from conformance.recorder.processes import Processes, free_ports

LEASES = "kube-node-lease"

_CONTROLLERS = ("garbagecollector", "resourcequota", "job", "deployment", "replicaset", "statefulset", "disruption")
# These start anew for each run, as they remember nodes, zones and timers by name.
_CONTROLLERS_OF_A_RUN = (
    *("nodelifecycle", "podgc", "daemonset", "cronjob"),
    *("persistentvolume-binder", "pvc-protection", "pv-protection", "ephemeral-volume"),
)
_TAINT_EVICTION_SINCE = 29  # the minor version; before, it is a part of the node lifecycle controller
# Where etcd keeps what a scenario makes; nodes are "minions" there.
_SCENARIO_KEYS = (
    *("deployments", "replicasets", "jobs", "batch.volcano.sh", "flow.volcano.sh", "bus.volcano.sh", "pods"),
    *("scheduling.volcano.sh", "topology.volcano.sh", "minions", "resourcequotas", "limitranges"),
    *("poddisruptionbudgets", "statefulsets", "controllerrevisions", "daemonsets", "cronjobs", "runtimeclasses"),
    *("persistentvolumes", "persistentvolumeclaims", "storageclasses", "volumeattachments"),
    *("csidrivers", "csinodes", "csistoragecapacities", f"leases/{LEASES}", "events"),
)
_OWN_NAMESPACES = ("default", "kube-system", "kube-public", LEASES, "volcano-system")
_LAST_ROLE_BINDING = (
    "/apis/rbac.authorization.k8s.io/v1/namespaces/kube-public/rolebindings/system:controller:bootstrap-signer"
)


def _controllers(*names: str) -> str:
    return f"--controllers={','.join(names)}"


class Kubernetes:
    def __init__(self, programs: Path, processes: Processes) -> None:
        self._programs, self._processes = programs, processes
        etcd_port, peer_port, self._port = free_ports(3)
        self._etcd, self._peer = f"http://127.0.0.1:{etcd_port}", f"http://127.0.0.1:{peer_port}"
        self.authority, self.certificate, self.key, self.kubeconfig, self._tokens = (
            processes.folder / name for name in ("ca.crt", "tls.crt", "tls.key", "kubeconfig", "tokens.csv")
        )
        self.api = self._write_credentials()

    def start_api_server(self) -> None:
        etcd, peer, processes = self._etcd, self._peer, self._processes
        processes.start(
            self._programs / "etcd",
            *(
                "--data-dir=etcd",
                "--unsafe-no-fsync",
                f"--listen-client-urls={etcd}",
                f"--advertise-client-urls={etcd}",
            ),
            *(
                f"--listen-peer-urls={peer}",
                f"--initial-advertise-peer-urls={peer}",
                f"--initial-cluster=default={peer}",
            ),
        )
        processes.start(
            self._programs / "kube-apiserver",
            *(f"--etcd-servers={etcd}", "--bind-address=127.0.0.1", f"--secure-port={self._port}"),
            *("--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none"),
            *(f"--tls-cert-file={self.certificate}", f"--tls-private-key-file={self.key}"),
            *(f"--token-auth-file={self._tokens}", "--authorization-mode=RBAC", "--service-account-issuer=recorder"),
            *(f"--service-account-key-file={self.certificate}", f"--service-account-signing-key-file={self.key}"),
            *("--service-cluster-ip-range=10.96.0.0/24", "--enable-priority-and-fairness=false"),
            "--disable-admission-plugins=ServiceAccount",
            "--watch-cache=false",  # its consistent reads time out on an etcd older than 3.4.31
        )
        processes.wait_for("the API server", lambda: self.api.call("GET", "/api/v1/namespaces/default"))
        processes.wait_for("its roles", lambda: self.api.call("GET", _LAST_ROLE_BINDING))

    def start_controllers(self) -> None:
        """After the CRDs, so that the garbage collector knows them at once."""
        self._start(self._processes, "kube-controller-manager", "--leader-elect=false", _controllers(*_CONTROLLERS))

    def start_for_a_run(self, processes: Processes, with_scheduler: bool) -> None:
        is_apart = int(self.version().split(".")[1]) >= _TAINT_EVICTION_SINCE
        controllers = _controllers(*_CONTROLLERS_OF_A_RUN, *["taint-eviction-controller"] * is_apart)
        self._start(processes, "kube-controller-manager", "--leader-elect=false", controllers)
        if with_scheduler:  # it takes its lease once its caches are filled, which shows that it is at work
            self._start(
                processes,
                "kube-scheduler",
                *("--leader-elect-lease-duration=2h", "--leader-elect-renew-deadline=1h"),
                *("--leader-elect-retry-period=10m", f"--leader-elect-resource-namespace={LEASES}"),
            )
            path = f"/apis/coordination.k8s.io/v1/namespaces/{LEASES}/leases/kube-scheduler"
            processes.wait_for("kube-scheduler", lambda: self.api.has(path))

    def version(self) -> str:
        return str(self.api.call("GET", "/version")["gitVersion"])

    def wipe(self) -> None:
        """Deletes in etcd itself: admission forbids deleting an open queue, and finalizers would wait."""
        self._processes.require_alive()  # or else the port is not ours
        spans = [{"key": f"/registry/{name}/", "range_end": f"/registry/{name}0"} for name in _SCENARIO_KEYS]
        namespaces = (namespace["metadata"]["name"] for namespace in self.api.all("namespace"))
        spans += [{"key": f"/registry/namespaces/{name}"} for name in namespaces if name not in _OWN_NAMESPACES]
        classes = "/registry/priorityclasses/"  # but for system-…, which the API server makes only as it starts
        spans += [
            {"key": classes, "range_end": f"{classes}system-"},
            {"key": f"{classes}system.", "range_end": f"{classes}~"},
        ]
        for service in self.api.all("service"):  # through the API server, which takes its address back
            if service["metadata"]["name"] != "kubernetes":
                with suppress(Refused):  # the garbage collector was first
                    self.api.call("DELETE", path_to(service))
        with httpx.Client(base_url=self._etcd, timeout=30, trust_env=False) as etcd:
            for span in spans:
                encoded = {field: base64.b64encode(key.encode()).decode() for field, key in span.items()}
                etcd.post("/v3/kv/deleterange", json=encoded).raise_for_status()

    def _start(self, processes: Processes, program: str, *flags: str) -> None:
        unserved = ("--secure-port=0", "--bind-address=127.0.0.1")
        processes.start(self._programs / program, f"--kubeconfig={self.kubeconfig}", *unserved, *flags)

    def _write_credentials(self) -> Api:
        authority, token, url = trustme.CA(), secrets.token_hex(16), f"https://127.0.0.1:{self._port}"
        issued = authority.issue_cert("127.0.0.1")
        authority.cert_pem.write_to_path(self.authority)
        issued.cert_chain_pems[0].write_to_path(self.certificate)
        issued.private_key_pem.write_to_path(self.key)
        self._tokens.write_text(f"{token},recorder,recorder,system:masters\n")
        kubeconfig = {
            "clusters": [{"name": "own", "cluster": {"server": url, "certificate-authority": str(self.authority)}}],
            "users": [{"name": "own", "user": {"token": token}}],
            "contexts": [{"name": "own", "context": {"cluster": "own", "user": "own"}}],
        }
        self.kubeconfig.write_text(
            json.dumps({"apiVersion": "v1", "kind": "Config", "current-context": "own"} | kubeconfig)
        )
        return Api(url, token, self.authority)
