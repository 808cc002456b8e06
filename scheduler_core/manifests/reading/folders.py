"""Which files of a folder are read, and which are skipped though they may hold manifests."""

import hashlib
import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from scheduler_core.manifests.reading.entries import is_bare_configuration
from scheduler_core.manifests.reading.helm_values import CHART, chart_path, is_helm_values
from scheduler_core.manifests.reading.not_read import not_read_document
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.manifests.yaml.documents import parse_documents
from scheduler_core.manifests.yaml.writing import dump_yaml

SUFFIXES = (".yaml", ".yml", ".json", ".conf")
_RENDERED = (".jsonnet", ".libsonnet", ".cue", ".dhall", ".pkl", ".tf", ".tpl", ".tmpl", ".gotmpl", ".j2", ".tgz")
_PROSE = (".md", ".rst", ".adoc", ".html")
_KUSTOMIZATIONS = ("kustomization.yaml", "kustomization.yml", "Kustomization")
_OF_A_CHART = ("templates", "charts")
_TELLING = re.compile(r"""apiVersion["']?\s*[:=]|^(?:actions|tiers)\s*:|scheduler_config_override""", re.MULTILINE)
_VALUE_KEY = re.compile(r"(?:(?:scheduler|controller|admission|agent|image|default|metrics|leader|common)_)")
_HEAD_BYTES = 64 * 1024
_MOST_LOOKED_AT = 2000


class Skipped(NamedTuple):
    path: Path
    reason: str  # of a NotRead document

    def as_file(self, root: Path) -> SourceFile:
        """Its digest lets `compare` tell whether a change touches it."""
        digest = "" if self.reason == "Subfolder" else _digest(self.path)
        name = self.path.relative_to(root).as_posix()
        return SourceFile(str(self.path), dump_yaml(not_read_document(self.reason, name, digest=digest)))


def has_kustomization(folder: Path) -> bool:
    return any((folder / name).is_file() for name in _KUSTOMIZATIONS)


def contents(folder: Path, recursive: bool) -> Iterator[Path | Skipped]:
    is_chart = (folder / "Chart.yaml").is_file()
    for child in sorted(folder.iterdir()):
        if child.name.startswith(".") or (child.is_symlink() and child.is_dir()):
            if child.name.startswith(".argocd-source") or _hides_manifests(child):
                yield Skipped(child, "Hidden")
        elif not child.is_dir():
            if child.suffix.lower() in SUFFIXES and (child.is_file() or child.is_symlink()):
                yield child
            elif _may_hold_manifests(child):
                yield Skipped(child, "Format")
        elif has_kustomization(child):
            yield Skipped(child, "Kustomization")
        elif is_chart and child.name in _OF_A_CHART:
            yield from [Skipped(child, "Chart")] if any(child.iterdir()) else ()
        elif recursive:
            yield from contents(child, recursive)
        elif _any_may_hold_manifests(child):
            yield Skipped(child, "Subfolder")


def is_foreign(file: SourceFile) -> bool:
    """Another program's settings, such as another chart's values. Beside manifests, that is no error."""
    if _TELLING.search(file.text):
        return False
    documents, problems = parse_documents(file)
    return bool(problems or documents) and not any(_is_ours(document.value) for document in documents)


def _is_ours(value: Any) -> bool:
    if not is_helm_values(value):
        return is_bare_configuration(value) or (isinstance(value, dict) and {"kind", "metadata"} <= value.keys())
    keys = [key for section in ("basic", "custom") if isinstance(value.get(section), dict) for key in value[section]]
    return CHART in value or chart_path(value) is not None or not keys or any(map(_VALUE_KEY.match, keys))


def _files_in(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    for folder, subfolders, names in os.walk(path) if path.name != ".git" else ():
        subfolders[:] = sorted(name for name in subfolders if name != ".git")
        yield from filter(Path.is_file, (Path(folder, name) for name in sorted(names)))


def _any_may_hold_manifests(folder: Path) -> bool:
    files = list(islice(_files_in(folder), _MOST_LOOKED_AT))
    return len(files) == _MOST_LOOKED_AT or any(
        one.suffix.lower() in SUFFIXES or _may_hold_manifests(one) for one in files
    )


def _hides_manifests(path: Path) -> bool:
    files = islice(_files_in(path), _MOST_LOOKED_AT)
    return any(file.suffix.lower() in SUFFIXES and _may_hold_manifests(file) for file in files)


def _may_hold_manifests(file: Path) -> bool:
    if not file.is_file() or file.suffix.lower() in _PROSE:
        return False
    with file.open("rb") as stream:
        return file.suffix.lower() in _RENDERED or bool(_TELLING.search(stream.read(_HEAD_BYTES).decode("latin-1")))


def _digest(path: Path) -> str:
    digest = hashlib.sha256()
    for file in _files_in(path):
        with file.open("rb") as stream:
            digest.update(os.fsencode(file.relative_to(path)) + hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()
