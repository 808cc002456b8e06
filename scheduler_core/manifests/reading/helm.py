"""What all the Helm values in an input come to, and what of them is not read."""

from collections.abc import Iterator, Sequence
from typing import Any

from scheduler_core.manifests.reading.entries import Entry, conf_entry
from scheduler_core.manifests.reading.helm_releases import HelmRelease, volcano_releases
from scheduler_core.manifests.reading.helm_values import (
    CHART,
    Setting,
    Values,
    as_list,
    is_chart_file,
    is_helm_values,
    layer_at,
)
from scheduler_core.manifests.reading.not_read import digest_of, of_object
from scheduler_core.manifests.scenario import NotRead
from scheduler_core.manifests.schema.unsimulated import HELM_CONF
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import Problem
from scheduler_core.releases import version_of

_IMAGE_TAGS = ("basic.scheduler_image_tag_version", "basic.image_tag_version")
_IMAGE_NAME = "basic.scheduler_image_name"
_PROGRAMS = ("scheduler", "controller", "admission")
# Values that are simulated only at the chart's default, which is given here.
_ONLY_AT_DEFAULT = {
    **{f"custom.{program}_enable": "true" for program in _PROGRAMS},
    "custom.agent_scheduler_enable": "false",
    "custom.colocation_enable": "false",
    "custom.controller_enabled_controllers": "*",
    "custom.scheduler_plugins_dir": "",
    "custom.admission_config_override": "",
    "custom.controller_config_override": "",
}
_CONF_FILE, _DEFAULT_CONF_FILE = "basic.scheduler_config_file", "config/volcano-scheduler.conf"
_WHAT_IS_READ = "of these Helm values, only the release, the programs' flags and scheduler_config_override are read"


class Helm:
    def __init__(self, entries: Sequence[Entry]) -> None:
        """`entries` are those of no simulated kind, and the ConfigMaps."""
        self.values: Values = {}
        self.is_whole = False  # what `values` leaves out has the chart's default
        self.not_read: list[NotRead] = []
        self.notes: list[Problem] = []
        self._chart_version: Setting | None = None
        self._configurations: dict[Entry, list[Entry]] = {}  # by each entry that is read here

        found = sorted(volcano_releases(entries), key=lambda release: not release.entry.is_dumped)
        self.releases = list({_name(release.entry): release for release in found}.values())
        for release in found:
            self._configurations |= {entry: [] for entry in (release.entry, *release.used)}
        for release in self.releases:
            self._read_release(release, is_second=release is not self.releases[0])
        for entry in [entry for entry in entries if not self.reads(entry)]:
            if is_chart_file(entry.body):
                self._read_chart_file(entry)
            elif is_helm_values(entry.body):
                self._read_values_file(entry)
        self.not_read += self._unsimulated_values()

    def reads(self, entry: Entry) -> bool:
        return entry in self._configurations

    def configurations_of(self, entry: Entry) -> list[Entry]:
        return self._configurations[entry]

    @property
    def tag(self) -> Setting | None:
        """What names the scheduler's release."""
        tags = (self.values[key] for key in _IMAGE_TAGS if key in self.values)
        return next((tag for tag in tags if tag.text), self._chart_version)

    @property
    def has_default_configuration(self) -> bool:
        """Whether the chart would put its own configuration in place of a cluster's."""
        override = self.values.get(HELM_CONF)
        return not override.text and not isinstance(override.value, dict | list) if override else self.is_whole

    def _take(self, entry: Entry, values: Values) -> None:
        self.values |= values
        conf = values.get(HELM_CONF)
        self._configurations[entry] = [conf_entry(conf)] if conf and conf.text else []
        self.notes.append(Problem("note", "helm-values", _WHAT_IS_READ, entry.locate()))

    def _read_release(self, release: HelmRelease, is_second: bool) -> None:
        entry, values = release.entry, release.values
        self._take(entry, values)
        everything = digest_of((entry.body, release.referred_to, {key: one.value for key, one in values.items()}))
        if is_second:
            self._doubt("this installs Volcano a second time; give the files of one cluster", entry, everything)
        for path, what in release.unresolved:
            message = f"of Volcano's {entry.field('kind')}, {what} cannot be read from this input"
            self.not_read.append(of_object("not-read", message, entry, path, everything))
        if release.is_volcanos_chart and release.version:
            self.is_whole = not release.unresolved
            self._take_version(release.version)
        if release.other_charts or not release.is_volcanos_chart:
            chart = None if release.is_volcanos_chart else release.version and release.version.value
            rest = chart, release.other_charts, [layer.others for layer in release.layers if layer.others]
            self._doubt(f"of what this {entry.field('kind')} installs, only Volcano's values are read", entry, rest)

    def _read_values_file(self, entry: Entry) -> None:
        layer = layer_at(entry.document, entry.base, entry.body)
        self._take(entry, layer.values)
        others = layer.others
        if others is None and CHART in entry.body:
            is_off = dig(entry.body, CHART, "enabled") is False
            others = {key: item for key, item in entry.body.items() if key != CHART or is_off}
        if others:
            self._doubt(f"the Helm values under {', '.join(others)[:200]} are not understood", entry, others)

    def _read_chart_file(self, entry: Entry) -> None:
        self._configurations[entry] = []
        dependencies = as_list(entry.body.get("dependencies"))
        for index, dependency in enumerate(dependencies):
            if dig(dependency, "name") == CHART:
                path = (*entry.base, "dependencies", index, "version")
                self._take_version(Setting(entry.document, path, dependency.get("version")))
        if others := [one for one in dependencies if dig(one, "name") != CHART]:
            names = ", ".join(str(dig(one, "name")) for one in others)[:200]
            self._doubt(f"this chart's other dependencies are not understood: {names}", entry, others)

    def _take_version(self, version: Setting) -> None:
        if _is_one_release(version.text):
            self._chart_version = version
        elif not any(key in self.values and self.values[key].text for key in _IMAGE_TAGS):
            message = f"the Volcano chart's version is {version.text[:60] or 'not given'}, which names no one release"
            self.not_read.append(
                NotRead("not-read", message, version.locate(), "the Volcano chart's version", digest_of(version.text))
            )

    def _unsimulated_values(self) -> Iterator[NotRead]:
        defaults = _ONLY_AT_DEFAULT
        if HELM_CONF not in self.values or not self.values[HELM_CONF].text:
            defaults = defaults | {_CONF_FILE: _DEFAULT_CONF_FILE}
        for key, setting in self.values.items():
            text = setting.text.lower()
            is_odd = key in defaults and text not in ("", defaults[key])
            is_odd |= isinstance(setting.value, dict | list) or (key != HELM_CONF and "${" in text)
            is_odd |= key == _IMAGE_NAME and text.rpartition("/")[2] not in ("", "vc-scheduler")  # not just a mirror
            if is_odd or (key.endswith("_replicas") and text == "0"):
                message = f"this value of the Volcano chart's {key} is not simulated"
                yield NotRead("not-read", message, setting.locate(), key, digest_of(setting.value))

    def _doubt(self, message: str, entry: Entry, content: Any) -> None:
        self.not_read.append(of_object("not-understood", message, entry, content=content))


def _name(entry: Entry) -> tuple[str, str, str]:
    return entry.field("kind"), entry.field("metadata", "namespace"), entry.field("metadata", "name")


def _is_one_release(version: str) -> bool:
    """To Helm, 1.14 is a range."""
    try:
        version_of(version)
    except ValueError:
        return False
    return version.count(".") >= 2
