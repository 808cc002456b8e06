"""A variant given as files to apply to the base: a new configuration, one changed queue, or a whole repository."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from scheduler_core.analysis.compare.deletions import pruned, with_deletions
from scheduler_core.analysis.compare.namespaces import namespace_warnings
from scheduler_core.analysis.compare.unread_changes import changed_warning, with_unread_changes
from scheduler_core.manifests.editing.editor import SCENARIO, Editor
from scheduler_core.manifests.editing.rewriting import Splice, spliced
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.reading.entries import Entry, objects_of
from scheduler_core.manifests.reading.installation import Installation
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Manifest, Scenario, SourceFile
from scheduler_core.manifests.yaml.documents import parse_documents
from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.releases import version_of


class _Version:
    """Some files, read by themselves. There may be nothing in them, as when a change deletes the last object."""

    def __init__(self, files: Sequence[SourceFile], base: Scenario) -> None:
        self.files = files
        self.entries = [one for file in files for document in parse_documents(file)[0] for one in objects_of(document)]
        self.installation = Installation(self.entries)
        try:
            self.scenario = read_scenario(files, now=base.now)
        except InputError as error:
            if [problem.code for problem in error.problems] != ["empty"]:
                raise
            self.scenario = Scenario(tuple(files), ())


class Overlay:
    """As `kubectl apply --prune`, where `before` is what was applied last. Raises InputError.

    Load `files`, with `release` if there is one, and pass the scenario through `completed`.
    """

    def __init__(self, base: Scenario, after: Sequence[SourceFile], before: Sequence[SourceFile] = ()) -> None:
        self._base, self._after, self._before = base, _Version(after, base), _Version(before, base)

    @cached_property
    def files(self) -> list[SourceFile]:
        """The base's files, less what the new ones define again or delete, and then the new ones."""
        base, after = self._base, self._after.scenario
        gone = set(map(_identity, [*after.documents, *pruned(self._before.scenario.documents, after.documents)]))
        if self._after.installation.helm.has_default_configuration:
            gone.add(("configmap", 0, False))
        editor = Editor(base.files)
        for manifest in base.documents:
            if _identity(manifest) in gone:
                editor.delete(f"{manifest.ref}@{format_duration(manifest.at)}")
        if after.name and after.name == base.name:
            editor.delete(SCENARIO)
        return [*self._without_replaced_releases(editor.files), *self._deleted_values(), *self._after.files]

    @property
    def release(self) -> str | None:
        """The one that the change installs. It overrides the base's, however that was chosen."""
        with suppress(ValueError):
            return self._new_tag if self._new_tag and version_of(self._new_tag) else None
        return None

    def completed(self, scenario: Scenario) -> Scenario:
        """With what the change deletes, and with a warning for each part of it that is not read."""
        before = self._before.scenario if self._before.files else None
        scenario = with_deletions(scenario, self._base, before, self._after.scenario)
        scenario = with_unread_changes(scenario, self._base, before, self._after.scenario)
        namespaces = namespace_warnings(scenario, self._base, self._before.scenario, self._after.scenario)
        return replace(scenario, problems=(*scenario.problems, *self._installation_warnings(), *namespaces))

    @property
    def _new_tag(self) -> str | None:
        tag = self._after.installation.installed_tag
        return None if tag == self._before.installation.installed_tag else tag

    def _installation_warnings(self) -> Iterator[Problem]:
        before, after = self._before.installation, self._after.installation
        if (installer := before.installer) and not after.installer:
            yield changed_warning("the change deletes Volcano itself, which is not simulated", installer.locate())
        if self._new_tag and not self.release:
            yield changed_warning(f"the change installs Volcano {self._new_tag[:60]}, which names no release", None)

    def _deleted_values(self) -> list[SourceFile]:
        """To Helm, null means the chart's default."""
        values: Body = {}
        before, after = self._before.installation.helm, self._after.installation.helm
        for key in before.values if not after.releases else ():
            if key not in after.values:
                section, name = key.split(".")
                values.setdefault(section, {})[name] = None
        return [SourceFile("deleted-values.yaml", dump_yaml(values))] if values else []

    def _without_replaced_releases(self, files: Sequence[SourceFile]) -> Sequence[SourceFile]:
        """A HelmRelease or an Application comes with all its values, so the base's would only be mixed with them."""
        if not self._after.installation.helm.releases:
            return files
        parsed = [[one for document in parse_documents(file)[0] for one in objects_of(document)] for file in files]
        helm = Installation([entry for entries in parsed for entry in entries]).helm
        replaced = {_name(entry) for entry in self._after.entries}
        replaced |= {_name(release.entry) for release in helm.releases}
        return [
            _without(file, [one for one in entries if helm.reads(one) and not one.base and _name(one) in replaced])
            for file, entries in zip(files, parsed, strict=True)
        ]


def is_whole(base: Scenario, files: Sequence[SourceFile]) -> bool:
    """Whether they could run alone: they have both nodes and workloads."""
    kinds = {manifest.kind for manifest in read_scenario(files, now=base.now).documents}
    return "node" in kinds and any(KINDS[kind].workload for kind in kinds)


def lay_over(base: Scenario, files: Sequence[SourceFile]) -> list[SourceFile]:
    return Overlay(base, files).files


def _identity(manifest: Manifest) -> tuple[str, int, bool]:
    # A scheduler has one configuration, whatever its ConfigMap is called.
    return "configmap" if manifest.kind == "configmap" else manifest.ref, manifest.at, manifest.dumped


def _name(entry: Entry) -> tuple[str, str]:
    return entry.field("kind"), entry.field("metadata", "name") or entry.document.file.name.rpartition("/")[2]


def _without(file: SourceFile, entries: Sequence[Entry]) -> SourceFile:
    """Each of them is a whole document. No line moves."""
    bounds = [(entry.document.start, entry.document.end) for entry in entries]
    gaps = (Splice(start, end, "\n" * file.text.count("\n", start, end)) for start, end in bounds)
    return SourceFile(file.name, spliced(file.text, gaps))
