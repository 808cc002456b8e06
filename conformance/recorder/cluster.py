"""One release of Volcano, installed on a control plane of its own."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from conformance.corpus import Scenario
from conformance.facts import Object
from conformance.recorder.incidents import configuration_faults, crashes
from conformance.recorder.kubernetes import Kubernetes
from conformance.recorder.processes import Processes, free_ports

_CONF = "volcano-scheduler.conf"
_KUBERNETES_PROGRAMS = ("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler")
_PROBE = {
    "apiVersion": "v1",
    "kind": "Pod",
    "metadata": {"name": "probe"},
    "spec": {"containers": [{"name": "main", "image": "probe"}]},
}


@dataclass(frozen=True)
class Programs:
    kubernetes: Path
    volcano: Path
    manifest: Path  # the release's installer/volcano-development.yaml

    def require_all(self) -> None:
        wanted = [self.kubernetes / name for name in _KUBERNETES_PROGRAMS]
        wanted += [self.volcano / name for name in ("scheduler", "controller-manager", "webhook-manager")]
        if absent := [str(path) for path in wanted if not os.access(path, os.X_OK)]:
            raise ValueError(f"these programs are missing: {', '.join(absent)}")


class Cluster:
    def __init__(self, programs: Programs, folder: Path) -> None:
        self._programs = programs
        self._installer: list[Object] = list(
            filter(None, yaml.load_all(programs.manifest.read_text(), yaml.CSafeLoader))
        )
        self.processes = Processes(folder)
        self._volcano = Processes(folder)  # the scheduler and the controllers, which start anew for each run
        self._others = Processes(folder / "run")  # the programs of Kubernetes that do so too
        self._others.folder.mkdir()
        self._admission: list[str] = []  # the flags that lead to the webhooks
        self._admission_flags: list[str] = []  # those of the last scenario
        self.kubernetes = Kubernetes(programs.kubernetes, self.processes)
        self.api = self.kubernetes.api

    def start(self) -> None:
        self.kubernetes.start_api_server()
        self._install()
        self.kubernetes.start_controllers()
        with self.running(None):
            self._volcano.require_alive()  # so that a later crash is the scenario's doing

    def stop(self) -> None:
        self._volcano.stop()
        self._others.stop()
        self.processes.stop()
        self.api.close()

    @contextmanager
    def running(self, scenario: Scenario | None) -> Iterator[None]:
        """An empty cluster, whose new scheduler and controllers are at work or have crashed."""
        conf, flags = (scenario.scheduler_conf, scenario.flags) if scenario else (None, {})
        self.kubernetes.wipe()
        if (admission_flags := flags.get("webhook-manager", [])) != self._admission_flags:
            self.processes.stop("webhook-manager")
            self._start_admission(admission_flags)
        conf_file = self.processes.folder / "conf" / _CONF  # alone in its folder, which the scheduler watches
        conf_file.parent.mkdir(exist_ok=True)
        conf_file.write_text(conf or self._default_conf())
        common = (f"--kubeconfig={self.kubernetes.kubeconfig}", "--leader-elect=false", "-v=3")
        metrics = ("--enable-metrics=true", "--listen-address=127.0.0.1:0")  # as installed; v1.12 panics without them
        try:
            self.kubernetes.start_for_a_run(self._others, bool(scenario and scenario.needs_kube_scheduler))
            self._volcano.start(
                self._programs.volcano / "scheduler",
                *(*common, *metrics, f"--scheduler-conf={conf_file}", *flags.get("scheduler", [])),
                KUBECONFIG=str(self.kubernetes.kubeconfig),  # vGPU makes a client of its own
            )
            self._volcano.start(
                self._programs.volcano / "controller-manager", *common, *flags.get("controller-manager", [])
            )
            self.processes.wait_for("the first scheduling cycle", self._is_at_work)
            time.sleep(2)
            yield
        finally:
            self._volcano.stop()
            self._others.stop()

    def incidents(self) -> dict[str, str]:
        """Of the run so far. Raises ClusterFault if any other program has gone."""
        self.processes.require_alive()
        self._others.require_alive()
        return dict([*crashes(self._volcano), *configuration_faults(self._scheduler_log())])

    def _install(self) -> None:
        """The installer's CRDs and webhooks. The latter lead to a local process, which gives them its certificate."""
        [port], kubernetes, paths = free_ports(1), self.kubernetes, []
        url = f"https://127.0.0.1:{port}"
        self.api.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "volcano-system"}})
        for document in self._installer:
            if document["kind"].endswith("WebhookConfiguration"):
                for webhook in document["webhooks"]:
                    paths.append(webhook["clientConfig"]["service"]["path"])
                    webhook["clientConfig"] = {"url": url + paths[-1]}
            if document["kind"].endswith(("WebhookConfiguration", "CustomResourceDefinition")):
                self.api.create(document)
        self.processes.wait_for("the CRDs", lambda: not self.api.all("vcjob"))
        self._admission = [
            *(f"--kubeconfig={kubernetes.kubeconfig}", f"--enabled-admission={','.join(paths)}"),
            *("--listen-address=127.0.0.1", f"--port={port}", f"--webhook-url={url}"),
            *(f"--tls-cert-file={kubernetes.certificate}", f"--tls-private-key-file={kubernetes.key}"),
            f"--ca-cert-file={kubernetes.authority}",
        ]
        self._start_admission([])

    def _start_admission(self, flags: list[str]) -> None:
        self._admission_flags = flags
        self.processes.start(self._programs.volcano / "webhook-manager", *self._admission, *flags)
        self.processes.wait_for("admission", lambda: self.api.create(_PROBE, dry_run=True))

    def _default_conf(self) -> str:
        return str(next(document["data"][_CONF] for document in self._installer if _CONF in document.get("data", {})))

    def _is_at_work(self) -> bool:
        if self._volcano.exited():
            return True
        return "Open Session" in self._scheduler_log() and any(
            queue.get("status", {}).get("state")
            for queue in self.api.all("queue")
            if queue["metadata"]["name"] != "root"
        )

    def _scheduler_log(self) -> str:
        return self._volcano.log("scheduler").read_text(errors="replace")
