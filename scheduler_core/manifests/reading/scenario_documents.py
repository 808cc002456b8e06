"""The Scenario documents: settings, steps and expectations."""

from dataclasses import replace
from datetime import datetime
from typing import Any, Literal

from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.entries import Entry, entries_at
from scheduler_core.manifests.scenario import Expectation, Path, Settings, Step
from scheduler_core.manifests.schema.catalogue import JOB_COMMANDS, QUEUE_COMMANDS, SCENARIO, SCHEMAS
from scheduler_core.manifests.schema.checker import Checker
from scheduler_core.manifests.schema.fields import duration, timestamp
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Problem
from scheduler_core.releases import resolve_release

_VERBS: tuple[Literal["patch", "delete", "exit", "command"], ...] = ("patch", "delete", "exit", "command")


def overlay(under: Settings, over: Settings) -> Settings:
    chosen: dict[str, Any] = {name: value for name, value in vars(over).items() if value is not None}
    chosen["behaviour"] = {**under.behaviour, **over.behaviour}
    return replace(under, **chosen)


def settings_as_spec(settings: Settings) -> Body:
    """The fields of a Scenario document that say the same."""
    times = {"until": settings.until, "assumeRunFor": settings.assume_run_for}
    chosen = {
        "volcano": settings.volcano,
        "behaviour": dict(settings.behaviour) or None,
        "seed": settings.seed,
        **{key: format_duration(millis) for key, millis in times.items() if millis is not None},
        "resubmit": settings.resubmit,
    }
    return {key: value for key, value in chosen.items() if value is not None}


class ScenarioDocuments:
    """Several Scenario documents add up; where they disagree, the later one holds."""

    def __init__(self, limits: Limits, problems: list[Problem]) -> None:
        self.limits, self.problems = limits, problems
        self.settings = Settings()
        self.steps: list[Step] = []
        self.expectations: list[Expectation] = []
        self.applied: list[tuple[Entry, int]] = []
        self.name = self.title = self.description = self.context = ""
        self.masked = False
        self.now: datetime | None = None

    def read(self, entry: Entry) -> None:
        checker = Checker(entry.document, entry.base, self.problems)
        body = SCENARIO.check(entry.body, (), checker)
        spec = body.get("spec", {})
        self.name = self.name or body.get("metadata", {}).get("name", "")
        self.title = spec.get("title", self.title)
        self.description = spec.get("description", self.description)
        self.context = spec.get("context", self.context)
        self.masked |= spec.get("masked", False)
        self.now = timestamp(spec["now"]) if "now" in spec else self.now
        self._read_settings(spec, checker)
        if checker.failed:  # a field that was dropped would be reported again, as absent
            return
        for index, step in enumerate(spec.get("steps", [])):
            self._read_step(step, ("spec", "steps", index), entry, checker)
        for index, claim in enumerate(spec.get("expect", [])):
            self._read_expectation(claim, ("spec", "expect", index), entry, checker)

    def _read_settings(self, spec: Body, checker: Checker) -> None:
        behaviour = {}
        for switch, on in spec.get("behaviour", {}).items():
            try:
                resolve_release(None, {switch: on})
                behaviour[switch] = on
            except ValueError as error:
                checker.refuse(("spec", "behaviour", switch), str(error))
        until, run_for = (self._time(spec, key, ("spec",), checker) for key in ("until", "assumeRunFor"))
        chosen = Settings(spec.get("volcano"), behaviour, spec.get("seed"), until, run_for, spec.get("resubmit"))
        self.settings = overlay(self.settings, chosen)

    def _read_step(self, step: Body, path: Path, entry: Entry, checker: Checker) -> None:
        at = self._time(step, "at", path, checker)
        verbs = [verb for verb in _VERBS if verb in step]
        if at is None or len(verbs) + ("apply" in step) != 1:
            return checker.refuse(path, "a step needs `at`, and one of patch, delete, exit, command and apply")
        if not verbs:
            applied = entries_at(entry.document, (*entry.base, *path, "apply"), step["apply"])
            return self.applied.extend((manifest, at) for manifest in applied)
        verb = verbs[0]
        target = self._target(step, "target" if verb == "command" else verb, path, checker)
        if target is None:
            return None
        kind, command, patch = target.partition("/")[0], step.get("command", ""), None
        if verb == "exit" and kind != "pod":
            checker.refuse((*path, verb), "only a pod can exit")
        elif verb == "command" and command not in {"vcjob": JOB_COMMANDS, "queue": QUEUE_COMMANDS}.get(kind, ()):
            choices = f"a vcjob takes {', '.join(JOB_COMMANDS)}; a queue takes {', '.join(QUEUE_COMMANDS)}"
            checker.refuse((*path, verb), f"{command!r} is not a command for a {kind}: {choices}")
        elif verb == "patch" and "with" not in step:
            checker.refuse(path, "a patch needs `with`, the change to make")
        elif verb == "patch":
            patch = self._patch(kind, step["with"], (*path, "with"), entry)
        code, force = step.get("code", 0), step.get("force", False)
        return self.steps.append(Step(at, verb, target, entry.locate(path), patch, code, command, force))

    def _patch(self, kind: str, patch: Body, path: Path, entry: Entry) -> Body:
        checker = Checker(entry.document, entry.base, self.problems)
        checker.patching = True
        checked: Body = SCHEMAS[kind].check(patch, path, checker)
        if checker.pods > self.limits.pods:
            asked = f"this patch asks for {checker.pods:,} pods"
            self.problems.append(self.limits.exceeded("pods", asked, entry.locate(path)))
        return checked

    def _read_expectation(self, claim: Body, path: Path, entry: Entry, checker: Checker) -> None:
        at = self._time(claim, "by" if "by" in claim else "at", path, checker)
        if at is None or "is" not in claim or ("at" in claim and "by" in claim):
            checker.refuse(path, "an expectation needs `object`, `is`, and either `at` or `by`")
        elif target := self._target(claim, "object", path, checker):
            self.expectations.append(Expectation(at, "by" in claim, target, claim["is"], entry.locate(path)))

    def _time(self, holder: Body, key: str, path: Path, checker: Checker) -> int | None:
        millis = duration(holder[key]) if key in holder else None
        if millis and millis > self.limits.until:
            origin = checker.document.locate((*checker.base, *path, key))
            self.problems.append(self.limits.exceeded("until", f"{key}: {holder[key]} is too long", origin))
        return millis

    def _target(self, holder: Body, key: str, path: Path, checker: Checker) -> str | None:
        if key not in holder:
            checker.refuse(path, f"`{key}` is missing; it names an object, such as vcjob/train")
            return None
        try:
            return parse_ref(holder[key], holder.get("namespace", "default"))
        except ValueError as error:
            checker.refuse((*path, key), str(error))
            return None
