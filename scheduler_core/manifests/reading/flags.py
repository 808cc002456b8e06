"""The flags of Volcano's programs: from their Deployments or pods, from Helm's values and from a Scenario document."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from scheduler_core.manifests.reading.entries import Entry
from scheduler_core.manifests.reading.helm import Helm
from scheduler_core.manifests.reading.helm_values import Setting
from scheduler_core.manifests.reading.installation import containers_of, is_stopped, program_of
from scheduler_core.manifests.schema.unsimulated import VOLCANO_FLAGS
from scheduler_core.model.durations import SECOND, duration_or_none
from scheduler_core.model.flags import CONTROLLERS, GATE_FEATURE, PROGRAMS, SCHEDULER, WEBHOOKS, Flags
from scheduler_core.model.objects import dig
from scheduler_core.model.pods import VOLCANO_SCHEDULER
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import NO_JOB, Reach

_FLAG = re.compile(r"--([\w-]+)(?:=(\S*))?")
_NEED_NO_VALUE = ("priority-class", "csi-storage", "disable-default-scheduler-config")
_TRUE = ("1", "t", "true")
_SHORTEST_PERIOD = 10
# What the chart makes of the values under `custom`.
_FROM_VALUES = (
    *(("scheduler_name", program, "scheduler-name") for program in PROGRAMS),
    ("scheduler_schedule_period", SCHEDULER, "schedule-period"),
    ("scheduler_percentage_nodes_to_find", SCHEDULER, "percentage-nodes-to-find"),
    ("ignored_provisioners", SCHEDULER, "ignored-provisioners"),
    ("scheduler_sharding_mode", SCHEDULER, "scheduler-sharding-mode"),
    ("scheduler_feature_gates", SCHEDULER, "feature-gates"),
    ("admission_feature_gates", WEBHOOKS, "feature-gates"),
    ("enabled_admissions", WEBHOOKS, "enabled-admission"),
)
# The scheduler's flags that are taken to have these defaults.
_UNSIMULATED = {
    "priority-class": "true",
    "minimum-feasible-nodes": "100",
    "minimum-percentage-nodes-to-find": "5",
    "scheduler-sharding-mode": "none",
}
_FEATURES_ON = ("WorkLoadSupport", "VolcanoJobSupport", "PodDisruptionBudgetsSupport", "PriorityClass")


class _Given(NamedTuple):
    values: list[str]  # a flag may be repeated
    entry: Entry | Setting


_CommandLine = dict[str, _Given]  # by flag


class FlagReader:
    def __init__(self, helm: Helm) -> None:
        self.problems: list[Problem] = []
        self._deployed: dict[tuple[str, str], _CommandLine] = {}  # by program and workload; a later manifest replaces
        self._of_pods: dict[str, _CommandLine] = {}  # for a dump without Deployments
        self._stated: dict[str, _CommandLine] = {program: {} for program in PROGRAMS}  # these override, flag by flag
        self._stopped: dict[str, _CommandLine] = {}  # for an input in which the program does not run
        self._at_default: set[tuple[str, str]] = set()  # whatever a dump says, as the chart is installed anew
        for key, program, flag in _FROM_VALUES:
            setting = helm.values.get(f"custom.{key}")
            if setting and setting.text:
                self._stated[program][flag] = _Given([setting.text], setting)
            elif setting or helm.is_whole:
                self._at_default.add((program, flag))

    def inspect(self, entry: Entry) -> None:
        if entry.is_scenario:
            for program in PROGRAMS:
                self._stated[program] |= _parsed(dig(entry.body, "spec", "flags", program), entry)
        for container in containers_of(entry):
            if runs := program_of(dig(container, "image")):
                line = _parsed(container.get("command"), entry) | _parsed(container.get("args"), entry)
                line = {flag: given for flag, given in line.items() if (runs, flag) not in self._at_default}
                if entry.field("kind") == "ReplicaSet":  # an old one keeps the flags of before a change
                    continue
                if is_stopped(entry):
                    self._stopped[runs] = line
                elif entry.field("kind") == "Pod":
                    self._of_pods[runs] = line
                else:
                    self._deployed[runs, entry.field("metadata", "name")] = line

    def flags(self) -> Flags:
        lines = {program: self._command_line(program) for program in PROGRAMS}
        scheduler, webhooks = lines[SCHEDULER], lines[WEBHOOKS]
        self._warn_of_unsimulated(scheduler)
        shown = {program for program, _ in self._deployed} | self._of_pods.keys() | self._stopped.keys()
        names = {program: tuple(filter(None, _values(lines[program], "scheduler-name"))) for program in PROGRAMS}
        # The chart gives all three one name, so a program that the input lacks is taken to have the scheduler's.
        scheduler_names = names[SCHEDULER] or (VOLCANO_SCHEDULER,)
        controller_names, webhook_names = (
            names[program] or ((VOLCANO_SCHEDULER,) if program in shown else scheduler_names)
            for program in (CONTROLLERS, WEBHOOKS)
        )
        labels = (item.partition(":") for item in _items(scheduler, "node-selector"))
        mutates_pods = "/pods/mutate" in _items(webhooks, "enabled-admission")
        return Flags(
            scheduler_names,
            controller_names,
            webhook_names,
            next(reversed(_values(scheduler, "default-queue")), "") or "default",
            self._period(scheduler),
            tuple(dict.fromkeys((key.strip(), value.strip()) for key, _, value in labels if value)),
            _features(scheduler).get(GATE_FEATURE, False),
            _features(webhooks).get(GATE_FEATURE, False) and mutates_pods,
            self._percentage(scheduler),
            tuple(filter(None, _items(scheduler, "ignored-provisioners"))),
        )

    def _command_line(self, program: str) -> _CommandLine:
        found = [line for (of, _), line in self._deployed.items() if of == program]
        found = found or [(self._stopped | self._of_pods).get(program, {})]
        line = found[0] | self._stated[program]
        if program == SCHEDULER and len(found) > 1 and (named := [one for one in found if "scheduler-name" in one]):
            names = [name for one in found for name in _values(one, "scheduler-name") or [VOLCANO_SCHEDULER]]
            given = _Given(list(dict.fromkeys(names)), named[0]["scheduler-name"].entry)
            line = found[0] | {"scheduler-name": given} | self._stated[program]
            assumed = "one with the flags of the first is assumed to take the pods of all"
            self._warn(f"{len(found)} Volcano schedulers side by side are not simulated; {assumed}", given)
        for flag, given in list(line.items()):
            if any("$(" in value for value in given.values):
                self._warn(
                    f"--{flag} takes its value from a variable, which is not read; the default is assumed", given
                )
                del line[flag]
        return line

    def _period(self, scheduler: _CommandLine) -> int:
        if not (given := scheduler.get("schedule-period")):
            return SECOND
        period = duration_or_none(given.values[-1])
        if period is None:
            self._warn("--schedule-period is not a duration such as 5s, so the scheduler exits; 1s is assumed", given)
        elif period < _SHORTEST_PERIOD:
            message = f"a cycle takes time too, so a --schedule-period of {_SHORTEST_PERIOD}ms is assumed"
            self._warn(message, given, NO_JOB)
        return SECOND if period is None else max(period, _SHORTEST_PERIOD)

    def _percentage(self, scheduler: _CommandLine) -> int | None:
        if not (given := scheduler.get("percentage-nodes-to-find")):
            return None
        if re.fullmatch(r"-?[0-9]{1,9}", given.values[-1]):
            return max(int(given.values[-1]), 0)
        self._warn("--percentage-nodes-to-find is not a number, so the scheduler exits; its default is assumed", given)
        return None

    def _warn_of_unsimulated(self, scheduler: _CommandLine) -> None:
        for flag, default in _UNSIMULATED.items():
            if (given := scheduler.get(flag)) and (value := given.values[-1]) != default:
                message = f"the scheduler's flag --{flag}={value} is not simulated; {default} is assumed"
                self._warn(message, given, _reach_of(flag, value))
        for feature in _FEATURES_ON:
            if not _features(scheduler).get(feature, True):
                message = f"the feature gate {feature}=false is not simulated; true is assumed"
                self._warn(message, scheduler["feature-gates"])
        for item in _items(scheduler, "node-selector"):
            if item and not item.partition(":")[2]:
                message = f"Volcano ignores --node-selector={item}, which is not written as KEY:VALUE"
                self._warn(message, scheduler["node-selector"], NO_JOB)

    def _warn(self, message: str, given: _Given, reach: Reach | None = None) -> None:
        self.problems.append(Problem("warning", "scheduler-flag", message, given.entry.locate(), reach))


def _reach_of(flag: str, value: str) -> Reach | None:
    """The scheduler looks at every node of a cluster that has no more than --minimum-feasible-nodes."""
    fewest = int(_UNSIMULATED["minimum-feasible-nodes"])
    if flag == "minimum-feasible-nodes" and re.fullmatch("[0-9]{1,9}", value):
        return Reach("volcano", above_nodes=min(int(value), fewest))
    return Reach("volcano", above_nodes=fewest) if flag == "minimum-percentage-nodes-to-find" else None


def _parsed(arguments: Any, entry: Entry) -> _CommandLine:
    line: _CommandLine = {}
    for flag, value in _pairs([str(word) for word in arguments] if isinstance(arguments, list) else []):
        line.setdefault(flag, _Given([], entry)).values.append(value)
    return line


def _pairs(words: list[str]) -> Iterator[tuple[str, str]]:
    """Of `--flag=value` and `--flag value`. Only what blanking keeps is read, so that a link runs as its files do."""
    for word, following in zip(words, [*words[1:], "-"], strict=False):
        if not (flag := _FLAG.fullmatch(word)) or flag[1] not in VOLCANO_FLAGS.flags:
            continue
        if flag[2] is not None or flag[1] in _NEED_NO_VALUE:
            yield flag[1], "true" if flag[2] is None else flag[2]
        elif not following.startswith("-"):
            yield flag[1], following


def _values(line: _CommandLine, flag: str) -> list[str]:
    return line[flag].values if flag in line else []


def _items(line: _CommandLine, flag: str) -> list[str]:
    """Of a flag that also takes a list with commas."""
    return [item.strip() for value in _values(line, flag) for item in value.split(",")]


def _features(line: _CommandLine) -> dict[str, bool]:
    settings = (item.partition("=") for item in _items(line, "feature-gates"))
    features = {name.strip(): value.strip().lower() in _TRUE for name, _, value in settings}
    return {GATE_FEATURE: features.get("AllAlpha", False)} | features
