"""A Flux HelmRelease or an Argo CD Application that installs Volcano, with its values gathered from the input."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from scheduler_core.manifests.reading.entries import Entry, conf_key
from scheduler_core.manifests.reading.helm_values import (
    APPLICATION,
    CHART,
    HELM_RELEASE,
    Layer,
    Setting,
    Values,
    argo_inline_key,
    argo_sources,
    as_list,
    layer_at,
    parameters_at,
)
from scheduler_core.manifests.reading.not_read import digest_of
from scheduler_core.manifests.scenario import Path
from scheduler_core.manifests.schema.unsimulated import HELM_CONF, helm_key
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import InputError

_UPSTREAM_PATH = "installer/helm/chart/volcano"


@dataclass
class HelmRelease:
    entry: Entry
    names_volcano: bool = False
    version: Setting | None = None  # of its chart
    layers: list[Layer] = field(default_factory=list)
    used: list[Entry] = field(default_factory=list)  # the other documents that it is read from
    unresolved: list[tuple[Path, str]] = field(default_factory=list)  # where, and what
    referred_to: list[str] = field(default_factory=list)  # digests of what the input has of those
    other_charts: list[Any] = field(default_factory=list)

    @property
    def values(self) -> Values:
        return {key: setting for layer in self.layers for key, setting in layer.values.items()}

    @property
    def is_volcanos_chart(self) -> bool:
        """And not a chart that has Volcano's as a subchart, with a version and defaults of its own."""
        return self.names_volcano and all(layer.others is None for layer in self.layers)

    def add_layer(self, holder: Entry, path: Path, held: "_Input") -> None:
        if layer := held.layer(holder, path):
            self.layers.append(layer)
        else:
            self.unresolved.append((path if holder is self.entry else (), "values that are not valid YAML"))
        self.used += [] if holder is self.entry else [holder]


class _Input:
    """Where a release's references are looked up. However many there are, nothing is searched or parsed twice."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._by_name: dict[str, list[Entry]] = {}
        self._by_file: dict[str, list[Entry]] = {}
        for entry in entries:
            if entry.field("kind"):
                self._by_name.setdefault(entry.field("metadata", "name"), []).append(entry)
            else:
                name = posixpath.normpath(entry.document.file.name.replace("\\", "/"))
                self._by_file.setdefault(f"/{name}", []).append(entry)
        self.layer, self.digest, self._object = cache(self._layer), cache(self._digest), cache(self._find)

    def referred_to(self, reference: Any, referrer: Entry) -> Entry | None:
        namespace = dig(reference, "namespace") or referrer.field("metadata", "namespace")
        return self._object(str(dig(reference, "kind")), str(namespace), str(dig(reference, "name")))

    def documents_of(self, wanted: str) -> list[Entry]:
        """Of the one file that has that path from the repository's root, which the input does not tell."""
        ending = "/" + posixpath.normpath(wanted).lstrip("/")
        found = [entries for name, entries in self._by_file.items() if name.endswith(ending) or ending.endswith(name)]
        return found[0] if len(found) == 1 else []

    def _find(self, kind: str, namespace: str, name: str) -> Entry | None:
        """Flux's Kustomization often gives the namespace, so one that is left out matches any."""
        named = (one for one in reversed(self._by_name.get(name, ())) if one.field("kind") == kind)
        matches = (one for one in named if not namespace or one.field("metadata", "namespace") in (namespace, ""))
        return max(matches, key=lambda one: not one.is_dumped, default=None)

    def _digest(self, name: str) -> str:
        """Of all that has that name, since a Secret may be made from a SealedSecret."""
        return digest_of([one.body for one in self._by_name.get(name, ())])

    @staticmethod
    def _layer(holder: Entry, path: Path) -> Layer | None:
        try:
            return layer_at(holder.document, holder.base + path, dig(holder.body, *path))
        except InputError:
            return None


def volcano_releases(entries: Sequence[Entry]) -> Iterator[HelmRelease]:
    held = _Input(entries)
    for entry in entries:
        kind = entry.group, entry.field("kind")
        if kind == HELM_RELEASE:
            found = [_of_flux(entry, held)]
        elif kind == APPLICATION:
            found = _of_argo(entry, held)
        else:
            continue
        yield from filter(_installs_volcano, found)


def _installs_volcano(release: HelmRelease) -> bool:
    return release.names_volcano or bool(release.values)


def _setting(entry: Entry, path: Path) -> Setting:
    return Setting(entry.document, entry.base + path, dig(entry.body, *path))


def _of_flux(entry: Entry, held: _Input) -> HelmRelease:
    chart = entry.field("spec", "chart", "spec", "chart") or entry.field("spec", "chartRef", "name")
    release = HelmRelease(entry, posixpath.basename(chart) == CHART)
    release.version = _setting(entry, ("spec", "chart", "spec", "version"))
    if source := held.referred_to(dig(entry.body, "spec", "chartRef"), entry):
        release.version = _setting(
            source, ("spec", "ref", "tag") if source.field("kind") == "OCIRepository" else ("spec", "version")
        )
        release.used.append(source)
    for path in ("spec", "chart", "spec", "valuesFiles"), ("spec", "postRenderers"):
        if dig(entry.body, *path) is not None:
            release.unresolved.append((path, f"its {path[-1]}"))
    for index, reference in enumerate(as_list(dig(entry.body, "spec", "valuesFrom"))):
        _add_values_from(release, ("spec", "valuesFrom", index), reference, held)
    release.add_layer(entry, ("spec", "values"), held)
    return release


def _add_values_from(release: HelmRelease, path: Path, reference: Any, held: _Input) -> None:
    kind, name, key, target = (str(dig(reference, word) or "") for word in ("kind", "name", "valuesKey", "targetPath"))
    key = key or "values.yaml"
    source = held.referred_to(reference, release.entry) if kind == "ConfigMap" else None
    if source and not target and dig(source.body, "data", key) is not None:
        release.add_layer(source, ("data", key), held)
    elif source and helm_key(target) == HELM_CONF and conf_key(source.body) == key:
        pass  # it is read as the scheduler's own ConfigMap
    elif not target or helm_key(target):
        release.unresolved.append((path, f"its values from the {kind[:20]} {name[:100]}"))
        release.referred_to.append(held.digest(name))


def _of_argo(entry: Entry, held: _Input) -> list[HelmRelease]:
    sources = [(path, one) for path, one in argo_sources(entry.body) if dig(one, "chart") or dig(one, "path")]
    releases = [_of_argo_source(entry, path, source, held) for path, source in sources]
    others = [source for (_, source), release in zip(sources, releases, strict=True) if not _installs_volcano(release)]
    for release in releases:
        release.other_charts = others
    return releases


def _of_argo_source(entry: Entry, path: Path, source: Any, held: _Input) -> HelmRelease:
    folder, helm = str(source.get("path") or ""), (*path, "helm")
    names_volcano = posixpath.basename(str(source.get("chart"))) == CHART or folder.strip("./") == _UPSTREAM_PATH
    release = HelmRelease(entry, names_volcano, _setting(entry, (*path, "targetRevision")))
    if folder and not names_volcano and dig(source, "helm") is not None:
        for own in held.documents_of(posixpath.join(folder, "values.yaml")):
            release.add_layer(own, (), held)
    for index, name in enumerate(map(str, as_list(dig(source, "helm", "valueFiles")))):
        wanted = name.partition("/")[2] if name.startswith("$") else posixpath.join(folder, name)
        # Beside a packaged chart, a plain name is that of a file in the package.
        documents = held.documents_of(wanted) if name.startswith("$") or (name and folder) else []
        for document in documents:
            release.add_layer(document, (), held)
        if not documents:
            shown = "" if "://" in name else name[:200]
            release.unresolved.append(((*helm, "valueFiles", index), f"its values file {shown}".strip()))
    release.add_layer(entry, (*helm, argo_inline_key(source)), held)
    parameters = dig(source, "helm", "parameters")
    release.layers.append(parameters_at(entry.document, (*entry.base, *helm, "parameters"), parameters))
    for index, parameter in enumerate(as_list(dig(source, "helm", "fileParameters"))):
        if key := helm_key(dig(parameter, "name")):
            release.unresolved.append(((*helm, "fileParameters", index), f"the file that gives its {key}"))
    return release
