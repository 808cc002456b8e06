"""The deviceshare plugin's arguments, and its score."""

from scheduler_core.scheduler.cache.arrays import Indices, Scores
from scheduler_core.scheduler.cache.jobs import Task
from scheduler_core.scheduler.plugin import Argument
from scheduler_core.scheduler.plugins.deviceshare.shared_gpus import SharedGpus, sharing_arguments


class DeviceShare(SharedGpus):
    """Fits pods that share GPUs onto single cards."""

    name = "deviceshare"
    PREFIX = "deviceshare"
    ARGUMENTS = (
        *sharing_arguments(PREFIX),
        Argument("deviceshare.SchedulePolicy", "string", "", "Which vGPU card comes first: binpack or spread."),
        Argument("deviceshare.ScheduleWeight", "int", 0, "The weight of vGPU's score."),
        Argument("deviceshare.GPUExclusiveRules", "object", None, "Sets of labels; pods with the same share no card."),
        Argument("deviceshare.AscendMindClusterVNPUEnable", "bool", False, "Share Ascend NPUs.", False),
        Argument("deviceshare.AscendHAMiVNPUEnable", "bool", False, "Share Ascend NPUs with HAMi.", False),
        Argument("deviceshare.KnownGeometriesCMName", "string", "", "The ConfigMap of MIG geometries.", False),
        Argument("deviceshare.KnownGeometriesCMNamespace", "string", "", "That ConfigMap's namespace.", False),
    )

    def score(self, task: Task, candidates: Indices) -> Scores | None:
        weight = self.arguments["deviceshare.ScheduleWeight"] if self._policies.deviceshare_scores else 0
        if weight <= 0 or not self._sharing or (request := self._sharing.request(task)) is None:
            return None
        scores: Scores = self._verdicts.to(request).scores[candidates] * float(weight)
        return scores
