"""Keeps a Volcano Job's PodGroup and pods as its spec asks. Its phases and policies are in `job`."""

from scheduler_core.admission.jobs import job_defaults
from scheduler_core.admission.refusals import Refused, missing_queue
from scheduler_core.controllers.runtime.api_server import other_scheduler
from scheduler_core.controllers.runtime.claims import with_claims
from scheduler_core.controllers.runtime.workload import Workload
from scheduler_core.controllers.volcano.jobs.manifests import index_labels, job_group, scheduler_of, task_pod
from scheduler_core.controllers.volcano.jobs.tasks import Tally
from scheduler_core.controllers.volcano.jobs.volumes import job_claims, keep_claims
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, PodGroup, dig
from scheduler_core.model.reasons import Reason
from scheduler_core.model.volumes import CLAIM


class JobMembers(Workload):
    version: int

    def read(self, body: Body) -> None:
        self.body = body
        # Admission has filled in the defaults, unless the job came from a dump.
        is_dumped = "uid" in self.metadata
        self.wanted = job_defaults(self.cluster, self.namespace, self.spec) if is_dumped else self.spec
        self.tasks: dict[str, Body] = {task["name"]: task for task in self.wanted["tasks"]}
        self.pods_may_differ = True  # from the spec; a sync that finds none to make or delete is then cheap
        self._pod_bodies: dict[tuple[str, int], Body] = {}

    def restore(self, status: Body) -> None:
        self.tally = Tally()
        self.group_is_stale = False
        self._group_name = f"{self.name}-{self.uid}"
        for pod in self.pods.values():
            self.tally.update(pod)

    @property
    def group(self) -> PodGroup | None:
        groups = self.cluster.groups  # Volcano still honours a group that has just the job's name
        return groups.get(f"{self.namespace}/{self._group_name}") or groups.get(self.key)

    def need_queue(self) -> None:
        """Volcano's controller stops syncing a job whose queue was deleted. A dump may just have left it out."""
        if self.wanted["queue"] not in self.cluster.queues and not self.dumped:
            found = missing_queue(self.wanted["queue"], "")
            raise Refused(self.CONTROLLER, found.message, [found])

    def need_claims(self) -> None:
        self._creating = CLAIM
        keep_claims(self)

    def keep_group(self) -> PodGroup:
        group = self.group
        if group is None:
            self.make("podgroup", self._group_name, job_group(self.cluster, self, self.wanted))
            group = self.cluster.groups[f"{self.namespace}/{self._group_name}"]
        elif self.group_is_stale:
            self.server.update(group, group.body | {"spec": job_group(self.cluster, self, self.wanted)["spec"]})
        self.group_is_stale = False
        return group

    def keep_pods(self) -> Reason | None:
        """Says what holds back the pods that are missing. One task's refusal does not stop the others."""
        if not self.pods_may_differ:
            return None
        held: list[Reason] = []
        refusals = []
        surplus = dict(self.pods)
        for task in self.tasks.values():
            names = [f"{self.name}-{task['name']}-{index}" for index in range(task["replicas"])]
            missing = {index: name for index, name in enumerate(names) if surplus.pop(name, None) is None}
            try:
                held += self._make_pods(task, missing) if missing else []
            except Refused as refusal:
                refusals.append(refusal)
        if refusals:
            raise refusals[0]
        for pod in surplus.values():
            replicas = dig(self.tasks, pod.template.task, "replicas") or 0
            self.cluster.delete_pod(pod, codes.SCALED_DOWN(self.CONTROLLER, {"owner": self.ref, "replicas": replicas}))
        self.pods_may_differ = bool(held)
        return held[0] if held else None

    def _make_pods(self, task: Body, missing: dict[int, str]) -> list[Reason]:
        ready = ("Running", "Succeeded") if self.cluster.release.has("depends-on-counts-succeeded") else ("Running",)
        if unmet := self.tally.unmet_dependencies(task, self.tasks, ready):
            any_will_do = task["dependsOn"].get("iteration") == "any"
            return [
                codes.DEPENDS_ON(
                    self.CONTROLLER,
                    {"missing": len(missing), "task": task["name"], "any": any_will_do, "waitsFor": unmet},
                )
            ]
        key = (task["name"], self.version)
        if key not in self._pod_bodies:
            body = task_pod(self.cluster, self, self.wanted, task, self._group_name, self.version)
            claims = {f"{self.name}-volume-{index}": name for index, name in enumerate(job_claims(self))}
            self._pod_bodies[key] = with_claims(body, claims)
        body, size = self._pod_bodies[key], dig(task, "partitionPolicy", "partitionSize")
        pods = [self.make_pod(name, body, index_labels(index, size)) for index, name in missing.items()]
        strangers = [pod for pod in pods if pod.name not in self.pods]  # left by an earlier job of this name
        return [
            codes.WAITS_FOR_POD(self.CONTROLLER, {"pod": pod.ref, "until": "Gone", "missing": len(strangers)})
            for pod in strangers[:1]
        ]

    def forget_pod_bodies(self) -> None:
        while self._pod_bodies:
            self.server.pod_admission.forget(self._pod_bodies.popitem()[1])
        self._pod_bodies.clear()  # a dictionary keeps its room otherwise

    def lingering_pod(self) -> Reason | None:
        """A pod's replacement has the same name, so it cannot be made until the old one has gone."""
        leaving = [pod for pod in self.pods.values() if pod.deleted_at is not None]
        needed = [pod for pod in leaving if not codes.SCALED_DOWN.matches(pod.reason)]
        return (
            codes.WAITS_FOR_POD(self.CONTROLLER, {"pod": needed[0].ref, "until": "Gone", "missing": len(needed)})
            if needed
            else None
        )

    def missing_pods(self) -> int:
        return sum(task["replicas"] for task in self.tasks.values()) - len(self.pods)

    def foreign_scheduler(self) -> Reason | None:
        names = (scheduler_of(self.wanted, task) for task in self.tasks.values())
        return next(
            (other_scheduler(self.cluster, name) for name in names if not self.cluster.has_scheduler(name)), None
        )
