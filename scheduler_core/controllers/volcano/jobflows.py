"""Volcano's JobFlow: a job from each JobTemplate, once the jobs that it depends on have completed."""

from scheduler_core.controllers.runtime.workload import Workload
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import Problem
from scheduler_core.model.reasons import Reason


def vcjob_body(metadata: Body, spec: Body) -> Body:
    return {"apiVersion": "batch.volcano.sh/v1alpha1", "kind": "Job", "metadata": metadata, "spec": spec}


class JobFlow(Workload):
    CONTROLLER = "jobflow-controller"
    FIRST_STATE = "Pending"

    def restore(self, status: Body) -> None:
        phase = dig(status, "state", "phase")
        self.state = {"Succeed": "Completed", "Running": "Running", "Failed": "Failed"}.get(phase, "Pending")

    def reconcile(self) -> None:
        if self.state in ("Completed", "Failed"):
            return
        flows = self.spec.get("flows") or []
        held = self._start_jobs(flows)
        phases = [self._phase_of(flow["name"]) for flow in flows]
        state = self.state
        if "Failed" in phases or ("Terminated" in phases and state == "Pending"):
            state, held = "Failed", codes.JOB_STOPPED(self.CONTROLLER, {"phase": "Failed"})
        elif phases and set(phases) == {"Completed"}:
            state = "Completed"
        elif "Running" in phases or "Completed" in phases:
            state = "Running"
        self.update_status(state, held, {"state": {"phase": "Succeed" if state == "Completed" else state}})
        if state == "Completed" and self.spec.get("jobRetainPolicy") == "delete":
            for job in list(self.dependents.values()):
                self.server.delete(job, codes.OWNER_STOPPED(self.CONTROLLER, {"owner": self.ref, "phase": state}))

    def _job_ref(self, flow: str) -> str:
        return f"vcjob/{self.key}-{flow}"

    def _phase_of(self, flow: str) -> str | None:
        job = self.cluster.find(self._job_ref(flow))
        return job.state if job else None

    def _start_jobs(self, flows: list[Body]) -> Reason | None:
        held = None
        for flow in flows:
            name = flow["name"]
            if self._phase_of(name):
                continue
            targets = dig(flow, "dependsOn", "targets") or []
            if unmet := [self._job_ref(target) for target in targets if self._phase_of(target) != "Completed"]:
                held = held or codes.FLOW_WAITS(self.CONTROLLER, {"flow": name, "waitsFor": unmet})
                continue
            ref = f"jobtemplate/{self.namespace}/{name}"
            template = self.cluster.find(ref)
            if template is None:
                return self.lacks_template(ref)
            if flow.get("patch"):
                message = f"Volcano v1.15.1 accepts the patch of {self.ref}, and runs the template unchanged"
                self.cluster.warn(Problem("warning", "patch-ignored", message))
            labels = {
                "volcano.sh/createdByJobTemplate": f"{self.namespace}.{name}",
                "volcano.sh/createdByJobFlow": f"{self.namespace}.{self.name}",
            }
            job = self.make("vcjob", f"{self.name}-{name}", vcjob_body({"labels": labels}, template.spec))
            self.record_event("Created", f"create a job named {job.name}!")
        return held
