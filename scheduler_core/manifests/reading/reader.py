"""Files to a Scenario, or every error in them."""

import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any

from scheduler_core.manifests.kinds import CONF_KEY, Kind
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.reading import dumps
from scheduler_core.manifests.reading.entries import CONF_PATH, Entry, conf_key, generated_name, objects_of
from scheduler_core.manifests.reading.flags import FlagReader
from scheduler_core.manifests.reading.installation import Installation, is_component
from scheduler_core.manifests.reading.not_read import is_not_read_document, recorded, warnings_of
from scheduler_core.manifests.reading.ordering import clashes, in_order
from scheduler_core.manifests.reading.other_kinds import OtherKinds
from scheduler_core.manifests.reading.pools import pool_problems
from scheduler_core.manifests.reading.scenario_documents import ScenarioDocuments, overlay
from scheduler_core.manifests.reading.storage import LIMIT_KINDS, limits_that_may_matter
from scheduler_core.manifests.reading.strictness import field_flaws, template_metadata_flaws, version_flaws
from scheduler_core.manifests.reading.warnings import Warnings
from scheduler_core.manifests.scenario import DEFAULT_NOW, Flaw, Manifest, NotRead, Path, Scenario, Settings, SourceFile
from scheduler_core.manifests.schema import versions
from scheduler_core.manifests.schema.catalogue import SCHEMAS
from scheduler_core.manifests.schema.checker import MOST_PROBLEMS, Checker
from scheduler_core.manifests.schema.fields import duration
from scheduler_core.manifests.yaml.documents import parse_documents
from scheduler_core.manifests.yaml.repeated_keys import without_repeated_keys
from scheduler_core.manifests.yaml.syntax_errors import not_manifests
from scheduler_core.manifests.yaml.values import ValueBuilder
from scheduler_core.model.durations import format_duration
from scheduler_core.model.flags import SCHEDULER
from scheduler_core.model.identity import content_key
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pools import pool_bounds
from scheduler_core.model.problems import InputError, Origin, Problem
from scheduler_core.model.reach import NO_JOB, assumption
from scheduler_core.model.resources import parse_resources
from scheduler_core.releases import resolve_release


def read_scenario(
    files: Sequence[SourceFile],
    settings: Settings | None = None,
    limits: Limits | None = None,
    now: datetime | None = None,
    on_item: Callable[[Any], None] | None = None,
) -> Scenario:
    """`settings` override the Scenario document's; `now` stands in if the files have no date. Raises InputError."""
    limits = limits or Limits.from_environment()
    if (size := sum(len(file.text) for file in files)) > limits.input_bytes:
        raise InputError([limits.exceeded("input_bytes", f"the input has over {size - 1:,} bytes")])
    with collector_paused():
        return _Reader(files, ValueBuilder(limits, on_item)).finish(tuple(files), settings or Settings(), now)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Parsing makes millions of containers and no garbage: the cycle collector would double its time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class _Reader:
    def __init__(self, files: Sequence[SourceFile], builder: ValueBuilder) -> None:
        self.limits = limits = builder.limits
        self.problems: list[Problem] = []
        self.manifests: list[Manifest] = []
        self.documents: list[Manifest] = []
        self.pools: list[Manifest] = []
        self.builder = builder
        self.script = ScenarioDocuments(limits, self.problems)
        self.remarks = Warnings()
        self.not_read: list[NotRead] = []
        self.others = OtherKinds()
        self.scripts: dict[str, Entry] = {}
        self.totals: Counter[str] = Counter()
        self.node_resources: Counter[str] = Counter()
        self.generated: Counter[str] = Counter()
        self.storage_limits: list[Entry] = []
        self.pod_specs: dict[bytes, Body] = {}

        # Which of them count depends on others: on a HelmRelease, or on the ConfigMap that the scheduler mounts.
        entries = [entry for file in files for entry in self._parse(file)]
        self.empty = not entries
        self.installation = Installation(entries)
        self.flag_reader = FlagReader(self.installation.helm)
        self.has_dump = any(entry.is_dumped for entry in entries)
        for entry in entries:
            self._read(entry)

    def _parse(self, file: SourceFile) -> Iterator[Entry]:
        documents, problems = parse_documents(file, builder=self.builder)
        self.problems += problems
        return (entry for document in documents for entry in objects_of(document))

    def _read(self, entry: Entry) -> None:
        self.flag_reader.inspect(entry)
        if entry.is_scenario:
            self._read_script(entry)
        elif self.installation.helm.reads(entry):
            for configuration in self.installation.helm.configurations_of(entry):
                self._read_entry(configuration)
        elif not self.installation.leaves_out(entry):
            self._read_entry(entry)

    def finish(self, files: tuple[SourceFile, ...], chosen: Settings, now: datetime | None) -> Scenario:
        script = self.script
        dumped = [manifest for manifest in self.manifests if manifest.dumped]
        now = script.now or dumps.moment_of(dumped) or now
        script.read_timed_parts(now)
        for entry, at in script.applied:
            self._read_entry(entry, at)
        if self.empty and not self.problems:
            origin = Origin(files[0].name, 1) if files else None
            self.problems.append(Problem("error", "empty", "there are no manifests in the input", origin))
        self.problems += clashes(self.manifests)
        settings = overlay(script.settings, chosen)
        self._check_chosen(chosen)
        order = {file.name: index for index, file in enumerate(files)}
        flags = self.flag_reader.flags()
        self.problems += self.remarks.problems(flags.scheduler_names)
        self.not_read += [*self.others.not_read(), *self.installation.not_read()]
        self.problems += [*warnings_of(self.not_read), *self.others.notes(), *self.installation.problems()]
        self.problems += limits_that_may_matter(self.manifests, self.storage_limits) if self.storage_limits else ()
        self.problems.sort(key=lambda p: (order.get(p.origin.file, 0), p.origin.line) if p.origin else (len(order), 0))
        if errors := [problem for problem in self.problems if problem.severity == "error"]:
            raise InputError(errors)

        release, notes = self.installation.release(bool(dumped))
        if settings.volcano is None:
            settings = replace(settings, volcano=release)
            self.problems += notes
        self.problems += self.flag_reader.problems
        if line := flags.command_lines().get(SCHEDULER):
            self.problems.append(Problem("note", "flags", f"Volcano's scheduler runs with {' '.join(line)}"))
        if dumped:
            self.problems += dumps.assumptions(
                self.manifests, settings, self.installation.helm.has_default_configuration
            )
        return Scenario(
            files,
            tuple(in_order(self.manifests)),
            tuple(sorted(script.steps, key=lambda step: step.at)),
            tuple(script.expectations),
            settings,
            script.name,
            script.title,
            script.description,
            now or DEFAULT_NOW,
            tuple(self.problems),
            tuple(self.documents),
            self.totals["pods"],
            script.context,
            script.masked,
            self.limits,
            flags=flags,
            pools=tuple(self.pools),
            installed_release=self.installation.dumped_release or release,
            draws=script.draws,
            not_read=tuple(self.not_read),
        )

    def _check_chosen(self, chosen: Settings) -> None:
        try:
            resolve_release(chosen.volcano, chosen.behaviour)
            for code in chosen.assume:
                assumption(code)
        except ValueError as error:
            self.problems.append(Problem("error", "bad-setting", str(error)))
        for name, millis in ("until", chosen.until), ("assume-run-for", chosen.assume_run_for):
            if millis and millis > self.limits.until:
                self.problems.append(self.limits.exceeded("until", f"{name}: {format_duration(millis)} is too long"))

    def _read_script(self, entry: Entry) -> None:
        name = entry.field("metadata", "name")
        if (first := self.scripts.setdefault(name, entry)) is not entry:
            message = f"the Scenario {name!r} is defined twice, here and at {first.locate()}"
            self.problems.append(Problem("error", "duplicate-object", message, entry.locate()))
        self.script.read(entry)

    def _read_entry(self, entry: Entry, applied_at: int | None = None) -> None:
        checker = Checker(entry.document, entry.base, self.problems)
        kind, dumped = entry.kind, applied_at is None and entry.is_dumped
        if not entry.field("kind") or not entry.field("apiVersion"):
            self._refuse_untyped(entry, checker)
        elif not kind and is_not_read_document(entry):
            self.not_read.append(recorded(entry))
        elif not kind or (kind.name == "configmap" and entry.conf_at is None):
            self.others.add(entry)
            self.storage_limits += [entry] if entry.field("kind") in LIMIT_KINDS else []
        elif kind.workload and not dumped and is_component(entry):
            self.others.add_component(entry, is_step=applied_at is not None)
        else:
            checker.typed_by_hand = checker.strict = not dumped and kind.name != "event"
            checker.is_custom = kind.is_custom
            flaws = tuple(version_flaws(kind, entry.body)) if checker.strict else ()
            for flaw in template_metadata_flaws(kind, entry.body) if checker.strict else ():
                checker.flaw(flaw)
            removed = tuple(dumps.nulls(entry.body)) if self.has_dump and not dumped else ()  # checking drops them
            self._check(entry, kind, checker)
            if not checker.failed:
                self.remarks.inspect(entry, kind.name, checker)
                flaws = flaws or tuple(field_flaws(kind, entry.body, checker))
                self._share_pod_specs(entry.body, checker)
                self._add(entry, kind, checker.pods, dumped, applied_at, flaws, removed)

    def _share_pod_specs(self, body: Body, checker: Checker) -> None:
        """Thousands of jobs have the same few, and a body is never modified once it is read."""
        for path, spec in checker.pod_specs:
            if len(path) > 1 and dig(body, *path) is spec:
                dig(body, *path[:-1])[path[-1]] = self.pod_specs.setdefault(content_key(spec), spec)

    def _refuse_untyped(self, entry: Entry, checker: Checker) -> None:
        document = entry.document
        if cause := not_manifests(document.file.text[document.start : min(document.end, document.start + 2000)]):
            checker.report("error", cause[0], (), cause[1])
        else:
            absent = " and no ".join(f"`{key}`" for key in ("apiVersion", "kind") if not entry.field(key))
            checker.report("error", "not-a-manifest", (), f"this is not a Kubernetes manifest: it has no {absent}")

    def _check(self, entry: Entry, kind: Kind, checker: Checker) -> None:
        versions.convert(kind.name, entry.body)
        body = entry.body = SCHEMAS[kind.name].check(entry.body, (), checker)
        if checker.failed:
            return
        metadata = body.setdefault("metadata", {})
        if kind.name == "limitrange" and not metadata.get("name") and not checker.flaws:  # the API server names it
            metadata["generateName"] = metadata.get("generateName") or "limits-"
        if not metadata.get("name") and not metadata.get("generateName"):
            self._refuse_whole(checker, ("metadata",), f"this {kind.api_kind} has no name")
        elif entry.conf_at is not None and conf_key(body) is None:
            self._refuse_whole(checker, ("data",), f"there is no text in {CONF_KEY}")
        elif entry.conf_at is not None:
            text = body["data"][CONF_KEY if CONF_KEY in body["data"] else entry.conf_at[-1]]
            body["data"] = {CONF_KEY: self._readable_conf(entry, text, checker.typed_by_hand)}

    def _refuse_whole(self, checker: Checker, path: Path, message: str) -> None:
        """Too little of it can be read for the run to refuse it. Its flaws are the likely cause."""
        for flaw in checker.flaws:
            checker.report("error", "bad-field", flaw.path, f"{flaw.message}. {flaw.correction}".strip())
        if not checker.flaws:
            checker.refuse(path, message)

    def _readable_conf(self, entry: Entry, text: str, typed_by_hand: bool) -> str:
        """A dump's scheduler has had to make do with it, so there even a syntax error is only a warning."""
        problems = parse_documents(SourceFile("", text), builder=self.builder)[1]
        if (
            any(problem.code == "duplicate-key" for problem in problems)
            and (once := without_repeated_keys(text)) != text
        ):
            message = f"{problems[0].message.partition(';')[0]}; Volcano takes the last value"
            self.problems.append(_in_conf(entry, replace(problems[0], severity="warning", message=message)))
            text, problems = once, parse_documents(SourceFile("", once), builder=self.builder)[1]
        for problem in problems:
            is_error = typed_by_hand or problem.code.startswith("limit-")
            warning = replace(problem, severity="warning", reach=NO_JOB)  # the scheduler tells what follows
            self.problems.append(_in_conf(entry, problem if is_error else warning))
        return "" if problems else text

    def _add(
        self,
        entry: Entry,
        kind: Kind,
        pods: int,
        dumped: bool,
        applied_at: int | None,
        flaws: tuple[Flaw, ...],
        removed: tuple[Path, ...],
    ) -> None:
        body, metadata = entry.body, entry.body["metadata"]
        hints = {} if dumped else metadata.get("annotations", {})
        at = duration(hints.get("playground/at", "0")) if applied_at is None else applied_at
        count, every = int(hints.get("playground/count", 1)), duration(hints.get("playground/every", "0"))
        if (last := at + every * max(count - 1, 0)) > self.limits.until:
            too_late = f"it would be created at {format_duration(last)}"
            self.problems.append(self.limits.exceeded("until", too_late, entry.locate(("metadata", "annotations"))))
            return
        self.problems += pool_problems(entry, kind.name, hints)
        bounds = pool_bounds(hints) if kind.name == "node" else None
        most = max(count, bounds.greatest) if bounds else count
        self._count(entry, "nodes", most * (kind.name == "node"))
        self._count(entry, "pods", 0 if dumped and kind.name != "pod" and pods <= self.limits.pods else count * pods)
        self._count(entry, "objects", count)
        self._count_daemons(entry, count * (kind.name == "daemonset"))
        if kind.name == "node":
            self._count_resources(entry, most)
        if not dumped:
            metadata.pop("uid", None)
        name = metadata["name"] = metadata.get("name") or generated_name(metadata["generateName"], self.generated)
        namespace = (metadata.get("namespace") or "default") if kind.namespaced else ""
        written = Manifest(kind.name, namespace, name, body, at, entry.locate, dumped, flaws=flaws, removed=removed)
        for flaw in flaws[: max(MOST_PROBLEMS - len(self.problems), 0)]:
            self.problems.append(written.refusal_warning(flaw.path, flaw.message, flaw.correction))
        if applied_at is None:
            self.documents.append(written)
        if bounds:
            self.pools.append(written)
        if "playground/count" not in hints:
            return self.manifests.append(written)
        for index in range(count):
            copy = Manifest(
                kind.name, namespace, f"{name}-{index}", body, at + index * every, written.locate, flaws=flaws
            )
            self.manifests.append(copy)

    def _count(self, entry: Entry, limit: str, more: int) -> None:
        self.totals[limit] += more
        if self.totals[limit] > getattr(self.limits, limit):
            excess = self.limits.exceeded(limit, f"this makes {self.totals[limit]:,} {limit} in all", entry.locate())
            raise InputError([*(problem for problem in self.problems if problem.severity == "error"), excess])

    def _count_daemons(self, entry: Entry, more: int) -> None:
        self.totals["daemonsets"] += more
        if (pods := self.totals["daemonsets"] * self.totals["nodes"]) > self.limits.pods:
            raise InputError([self.limits.exceeded("pods", f"DaemonSets could make {pods:,} pods", entry.locate())])

    def _count_resources(self, entry: Entry, count: int) -> None:
        status = entry.body.get("status", {})
        for resource, amount in parse_resources(status.get("allocatable") or status.get("capacity")).items():
            self.node_resources[resource] += abs(amount) * count
            if self.node_resources[resource] >> 62:
                message = f"the nodes' {resource} adds up to more than a 64-bit number can hold"
                raise InputError([Problem("error", "limit-amount", message, entry.locate(("status",)))])


def _in_conf(entry: Entry, problem: Problem) -> Problem:
    origin = entry.locate(CONF_PATH)
    if problem.origin and entry.document.follow(entry.conf_at or ())[0].style == "|":
        origin = Origin(origin.file, origin.line + problem.origin.line)
    return replace(problem, message=f"in {CONF_KEY}, {problem.message}", origin=origin)
