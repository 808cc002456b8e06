"""A real Prometheus from the PATH, filled by promtool with series as kube-state-metrics and Volcano export them."""

import json
import re
import shutil
import subprocess
from contextlib import suppress

import httpx

from tests.support.processes import Program, free_port

USER, PASSWORD = "reader", "hunter2"
_HASHED = "$2b$04$DkYHPRUWftM6hTfwuluhK.e.jITLO75T6dw7s0H9X7AaxF4sOB7X2"  # the password, by bcrypt
INTERVAL = 60


def sanitised(prefix, values):
    return {prefix + re.sub(r"\W", "_", key).lower(): value for key, value in values.items()}


class Scrapes:
    """Times are seconds from `start`. Each series is there from `since` until just before `until`."""

    def __init__(self, start, length, outage=range(0), **labels):
        self.start, self._labels, self.lines = start, labels, []
        self._times = [at for at in range(0, length + 1, INTERVAL) if at not in outage]

    def add(self, metric, sample=1, since=0, until=None, **labels):
        named = ",".join(f"{key}={json.dumps(text)}" for key, text in (labels | self._labels).items() if text)
        times = (at for at in self._times if since <= at and (until is None or at < until))
        self.lines += [f"{metric}{{{named}}} {sample} {self.start + at}" for at in times]

    def flag(self, metric, raised, lowered=None, since=0, until=None, **labels):
        """0, but for that stretch."""
        self.add(metric, 0, since, until if raised is None else raised, **labels)
        if raised is not None:
            self.add(metric, 1, raised, lowered or until, **labels)
        if lowered:
            self.add(metric, 0, lowered, until, **labels)

    def node(self, name, labels, since=0, until=None, cordoned=(None, None)):
        of = {"node": name, "since": since, "until": until}
        self.add("kube_node_info", **of)
        self.add("kube_node_labels", **of, **sanitised("label_", labels))
        for resource, amount in {"cpu": 16, "memory": 64 * 2**30, "pods": 110, "nvidia_com_gpu": 8}.items():
            self.add("kube_node_status_allocatable", amount, resource=resource, **of)
        self.add("kube_node_status_condition", condition="Ready", status="true", **of)
        self.flag("kube_node_spec_unschedulable", *cordoned, **of)

    def group(self, name, created, until, queue):
        labels = {"job_name": name, "job_namespace": "ml", "queue": queue}
        self.add("volcano_e2e_job_scheduling_start_time", self.start + created, created, until, **labels)

    def pod(self, name, created, bound=None, ended=None, gone=None, **more):
        """`more` has owner, group, scheduler, node, gpus, selector, priority, phase, and when it is `evicted`."""
        of = {"namespace": "ml", "pod": name, "uid": f"{name}-{created}", "until": gone}
        kind, _, owner = more.get("owner", "").partition("/")
        info = of | {"created_by_kind": kind, "created_by_name": owner, "priority_class": more.get("priority")}
        self.add("kube_pod_created", self.start + created, created, **of)
        self.add("kube_pod_scheduler", since=created, name=more.get("scheduler", "volcano"), **of)
        self.add("kube_pod_nodeselectors", since=created, **of, **sanitised("nodeselector_", more.get("selector", {})))
        for toleration in {"key": "gpu"}, {"key": "node.kubernetes.io/not-ready", "toleration_seconds": "300"}:
            self.add("kube_pod_tolerations", since=created, operator="Exists", **toleration, **of)
        if "group" in more:
            self.add("kube_pod_annotations", since=created, annotation_scheduling_k8s_io_group_name=more["group"], **of)
        stages = (
            [(created, gone, "")] if bound is None else [(created, bound, ""), (bound, gone, more.get("node", "a"))]
        )
        for since, until, node in stages:
            self.add("kube_pod_info", since=since, node=node, **info | {"until": until})
            for resource, amount in {"cpu": 0.5, "nvidia_com_gpu": more.get("gpus", 0)}.items():
                asked = of | {"until": until, "container": "main", "node": node, "resource": resource}
                self.add("kube_pod_container_resource_requests", amount, since, **asked)
        self.flag("kube_pod_status_phase", bound, ended, created, phase="Running", **of)
        self.flag("kube_pod_status_phase", ended, since=created, phase=more.get("phase", "Succeeded"), **of)
        if bound is not None:
            self.add("kube_pod_status_scheduled_time", self.start + bound, bound, **of)
            self.add("kube_pod_container_state_started", self.start + bound, bound, container="main", **of)
        if ended is not None:
            self.add("kube_pod_completion_time", self.start + ended, ended, **of)
        if "evicted" in more:
            self.flag("kube_pod_status_reason", more["evicted"], since=created, reason="PreemptionByScheduler", **of)
            self.add("kube_pod_deletion_timestamp", self.start + more["evicted"] + 30, more["evicted"], **of)


class Prometheus(Program):
    def __init__(self, folder, lines, *flags):
        super().__init__(folder / "log")
        self._folder, self._lines, self._flags, self.port = folder, lines, flags, free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def launch(self):
        assert shutil.which("promtool"), "promtool is not on the PATH; Debian has it in prometheus"
        folder = self._folder
        (folder / "series").write_text("\n".join([*self._lines, "# EOF\n"]))
        (folder / "prometheus.yml").write_text("{}")
        (folder / "web.yml").write_text(json.dumps({"basic_auth_users": {USER: _HASHED}}))
        backfill = "promtool tsdb create-blocks-from openmetrics --max-block-duration=100h series data"
        subprocess.run(backfill.split(), cwd=folder, check=True)
        files = "--config.file=prometheus.yml", "--web.config.file=web.yml", "--storage.tsdb.path=data"
        self.spawn(["prometheus", *files, f"--web.listen-address=127.0.0.1:{self.port}", *self._flags], cwd=folder)

    def answers(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/-/ready", auth=(USER, PASSWORD), trust_env=False).is_success
