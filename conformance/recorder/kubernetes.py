"""Kubernetes' control plane."""

import base64
import json
import secrets
from pathlib import Path

import httpx
import trustme

from conformance.recorder.api import Api
from conformance.recorder.processes import Processes, free_ports

CONTROLLERS = ("garbagecollector", "resourcequota", "job", "deployment", "replicaset", "statefulset", "disruption")
# Where etcd keeps what a scenario makes; nodes are "minions" there.
_SCENARIO_KEYS = (
    *("deployments", "replicasets", "jobs", "batch.volcano.sh", "flow.volcano.sh", "bus.volcano.sh", "pods"),
    *("scheduling.volcano.sh", "topology.volcano.sh", "minions", "priorityclasses", "resourcequotas", "limitranges"),
    *("poddisruptionbudgets", "statefulsets", "controllerrevisions", "events"),
)
_LAST_ROLE_BINDING = (
    "/apis/rbac.authorization.k8s.io/v1/namespaces/kube-public/rolebindings/system:controller:bootstrap-signer"
)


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
            "--disable-admission-plugins=ServiceAccount,TaintNodesByCondition",
            "--watch-cache=false",  # its consistent reads time out on an etcd older than 3.4.31
        )
        processes.wait_for("the API server", lambda: self.api.call("GET", "/api/v1/namespaces/default"))
        processes.wait_for("its roles", lambda: self.api.call("GET", _LAST_ROLE_BINDING))

    def start_controllers(self) -> None:
        """After the CRDs, so that the garbage collector knows them at once."""
        self._processes.start(
            self._programs / "kube-controller-manager",
            *(f"--kubeconfig={self.kubeconfig}", "--leader-elect=false", "--secure-port=0", "--bind-address=127.0.0.1"),
            f"--controllers={','.join(CONTROLLERS)}",
        )

    def version(self) -> str:
        return str(self.api.call("GET", "/version")["gitVersion"])

    def wipe(self) -> None:
        """Deletes in etcd itself: admission forbids deleting an open queue, and finalizers would wait."""
        self._processes.require_alive()  # or else the port is not ours
        with httpx.Client(base_url=self._etcd, timeout=30, trust_env=False) as etcd:
            for name in _SCENARIO_KEYS:
                span = {"key": f"/registry/{name}/", "range_end": f"/registry/{name}0"}
                encoded = {field: base64.b64encode(key.encode()).decode() for field, key in span.items()}
                etcd.post("/v3/kv/deleterange", json=encoded).raise_for_status()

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
