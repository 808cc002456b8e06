"""The Scenario documents: settings, steps and expectations."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, get_args

from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading.entries import Entry, entries_at
from scheduler_core.manifests.scenario import NODE_VERBS, Expectation, Path, Settings, Step, Verb
from scheduler_core.manifests.schema.catalogue import JOB_COMMANDS, QUEUE_COMMANDS, SCENARIO, SCHEMAS, TIES
from scheduler_core.manifests.schema.checker import Checker
from scheduler_core.manifests.schema.fields import duration_or_date, timestamp
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Problem
from scheduler_core.model.reach import assumptions
from scheduler_core.model.selector_text import format_selector, parse_selector
from scheduler_core.model.ties import Draws
from scheduler_core.releases import resolve_release

_VERBS: tuple[Verb, ...] = get_args(Verb)


def overlay(under: Settings, over: Settings) -> Settings:
    chosen: dict[str, Any] = {name: value for name, value in vars(over).items() if value is not None}
    chosen["behaviour"] = {**under.behaviour, **over.behaviour}
    chosen["assume"] = assumptions((*under.assume, *over.assume))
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
        "assume": list(settings.assume) or None,
        "standIns": None if settings.stand_ins is None else list(settings.packages),
    }
    return {key: value for key, value in chosen.items() if value is not None}


def node_step_document(step: Step) -> Body:
    more = {"selector": step.selector and format_selector(step.selector), "devices": dict(step.devices)}
    return {"at": format_duration(step.at), step.verb: step.target} | {key: one for key, one in more.items() if one}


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
        self.draws: Draws | None = None
        self.now: datetime | None = None
        self._timed: list[tuple[Body, Entry, Checker]] = []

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
        if not checker.failed:  # a field that was dropped would be reported again, as absent
            self._timed.append((spec, entry, checker))
            if "ties" in spec:
                self.draws = Draws(**{key: one for key, one in spec["ties"].items() if key in TIES.fields})

    def read_timed_parts(self, now: datetime | None) -> None:
        """Steps and expectations come last: their dates count from `now`, which any file may bring."""
        self.now = now
        for spec, entry, checker in self._timed:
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
        stand_ins = tuple(spec["standIns"]) if "standIns" in spec else None
        chosen = replace(chosen, assume=tuple(spec.get("assume", ())), stand_ins=stand_ins)
        self.settings = overlay(self.settings, chosen)

    def _read_step(self, step: Body, path: Path, entry: Entry, checker: Checker) -> None:
        at = self._time(step, "at", path, checker)
        verbs = [verb for verb in _VERBS if verb in step]
        if at is None or len(verbs) + ("apply" in step) != 1:
            return checker.refuse(path, f"a step needs `at`, and one of {', '.join(_VERBS)} and apply")
        if "devices" in step and verbs != ["fail"]:
            return checker.refuse((*path, "devices"), "only `fail` takes devices")
        if verbs and verbs[0] in NODE_VERBS:
            return self._read_node_step(step, at, verbs[0], path, entry, checker)
        if "selector" in step:
            return checker.refuse((*path, "selector"), f"only {', '.join(NODE_VERBS)} take a selector")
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

    def _read_node_step(self, step: Body, at: int, verb: Verb, path: Path, entry: Entry, checker: Checker) -> None:
        selector = parse_selector(step["selector"]) if "selector" in step else None
        target = self._target(step, verb, path, checker) if "/" in step[verb] else step[verb]
        devices = step.get("devices", {})
        if target is None:
            return
        if not (target in ("nodes", "node") if selector else target.startswith("node/")):
            checker.refuse((*path, verb), f"write `{verb}: node/NAME`, or `{verb}: nodes` with a `selector`")
        elif "devices" in step and not (devices and all("/" in name and (n or 0) > 0 for name, n in devices.items())):
            checker.refuse((*path, "devices"), "say how many of which device fail, like {nvidia.com/gpu: 2}")
        else:
            target = "nodes" if selector else target
            self.steps.append(Step(at, verb, target, entry.locate(path), selector=selector, devices=devices))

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
        written = duration_or_date(holder[key]) if key in holder else None
        millis = self._since_start(written, (*path, key), checker) if isinstance(written, datetime) else written
        if millis and millis > self.limits.until:
            origin = checker.document.locate((*checker.base, *path, key))
            self.problems.append(self.limits.exceeded("until", f"{key}: {holder[key]} is too long", origin))
        return millis

    def _since_start(self, date: datetime, path: Path, checker: Checker) -> int:
        if self.now is None:
            checker.refuse(path, "a date needs a dump, or `now` in the Scenario; or write a duration, like 90s")
        elif date < self.now:
            checker.refuse(path, f"this date is before the run begins, at {self.now:%Y-%m-%dT%H:%M:%SZ}")
        else:
            return (date - self.now) // timedelta(milliseconds=1)
        return 0

    def _target(self, holder: Body, key: str, path: Path, checker: Checker) -> str | None:
        if key not in holder:
            checker.refuse(path, f"`{key}` is missing; it names an object, such as vcjob/train")
            return None
        try:
            return parse_ref(holder[key], holder.get("namespace", "default"))
        except ValueError as error:
            checker.refuse((*path, key), str(error))
            return None
