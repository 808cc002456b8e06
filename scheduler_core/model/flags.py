"""What the command lines of Volcano's programs set."""

from dataclasses import dataclass

from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.pods import VOLCANO_SCHEDULER

SCHEDULER, CONTROLLERS, WEBHOOKS = PROGRAMS = ("scheduler", "controller-manager", "webhook-manager")
GATE_FEATURE = "SchedulingGatesQueueAdmission"


@dataclass(frozen=True)
class Flags:
    scheduler_names: tuple[str, ...] = (VOLCANO_SCHEDULER,)  # the pods that the scheduler takes
    controller_names: tuple[str, ...] = (VOLCANO_SCHEDULER,)  # the pods that get a PodGroup made
    webhook_names: tuple[str, ...] = (VOLCANO_SCHEDULER,)  # the first is a Volcano Job's default
    default_queue: str = "default"  # the one that the scheduler creates
    period: int = SECOND
    node_selector: tuple[tuple[str, str], ...] = ()  # labels, any one of which will do
    lifts_allocation_gates: bool = False
    adds_allocation_gates: bool = False
    percentage_nodes_to_find: int | None = None  # None leaves it to the release
    ignored_provisioners: tuple[str, ...] = ()  # beyond those that always are

    def last_cycle(self, moment: int) -> int:
        """At or before that moment."""
        return moment // self.period * self.period

    def sees(self, node_labels: dict[str, str]) -> bool:
        return not self.node_selector or any(node_labels.get(key) == value for key, value in self.node_selector)

    def command_lines(self) -> dict[str, list[str]]:
        """The arguments that say the same, for each program that needs any."""
        names = dict(zip(PROGRAMS, (self.scheduler_names, self.controller_names, self.webhook_names), strict=True))
        stated = set(names.values()) != {(VOLCANO_SCHEDULER,)}
        lines = {program: [f"--scheduler-name={name}" for name in names[program] if stated] for program in PROGRAMS}
        feature = f"--feature-gates={GATE_FEATURE}=true"
        lines[SCHEDULER] += [f"--default-queue={self.default_queue}"] * (self.default_queue != "default")
        lines[SCHEDULER] += [f"--schedule-period={format_duration(self.period)}"] * (self.period != SECOND)
        lines[SCHEDULER] += [f"--node-selector={key}:{value}" for key, value in self.node_selector]
        lines[SCHEDULER] += [f"--ignored-provisioners={name}" for name in self.ignored_provisioners]
        percentage = self.percentage_nodes_to_find
        lines[SCHEDULER] += [f"--percentage-nodes-to-find={percentage}"] * (percentage is not None)
        lines[SCHEDULER] += [feature] * self.lifts_allocation_gates
        lines[WEBHOOKS] += [feature, "--enabled-admission=/pods/mutate"] * self.adds_allocation_gates
        return {program: line for program, line in lines.items() if line}
