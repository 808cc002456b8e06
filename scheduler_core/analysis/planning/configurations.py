"""The scheduler's configuration, from a list."""

from collections.abc import Sequence
from dataclasses import replace

from scheduler_core.analysis.planning.knob import Knob, change_steps
from scheduler_core.analysis.planning.request import PlanConfiguration, bad_request
from scheduler_core.analysis.planning.versions import versions_of
from scheduler_core.manifests.editing.editor import CONF, Editor
from scheduler_core.manifests.kinds import CONF_KEY, new_manifest
from scheduler_core.manifests.reading.entries import CONF_NAME, CONF_NAMESPACE, conf_map
from scheduler_core.manifests.scenario import Scenario, SourceFile
from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model.durations import format_duration
from scheduler_core.model.flags import Flags
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import Problem
from scheduler_core.simulation.loading import configured, load
from scheduler_core.simulation.outside import Configured

CURRENT = "current"


class Configurations(Knob):
    kind, label, current = "configuration", "configuration", CURRENT

    def __init__(self, asked: Sequence[PlanConfiguration], scenario: Scenario) -> None:
        """Raises InputError."""
        self.values = (CURRENT, *(one.name for one in asked))
        if len(set(self.values)) < len(self.values):
            raise bad_request(f"each configuration needs a name of its own, other than {CURRENT}")
        manifests = [one for one in scenario.manifests if one.kind == "configmap"]
        self._times = sorted({one.at for one in manifests})
        self._name = (manifests[-1].name, manifests[-1].namespace) if manifests else (CONF_NAME, CONF_NAMESPACE)
        versions = versions_of(scenario, "configmap")
        had = [body["data"][CONF_KEY] for one in versions.values() for body in one.bodies]
        self.is_steady = not had or (len(set(had)) == 1 and not self._times[0])
        self._texts = {CURRENT: had[-1] if had else ""}
        self._written: dict[str, str] = {}  # with its comments, and what is blanked
        self.problems: list[Problem] = []
        self.plugins: list[Configured] = []
        for one in asked:
            self._read(one, scenario)

    def apply(self, editor: Editor, value: str) -> None:
        text = self._texts[value]
        change_steps(editor, lambda ref, step: None if ref.startswith("configmap/") else step)
        for at in self._times:
            editor.set_conf_text(text, f"{CONF}@{format_duration(at)}")
        if 0 not in self._times:
            editor.add(conf_map(text) | self._head())

    def describe(self, value: str) -> str:
        return f"use the configuration {value}"

    def yaml(self, value: str) -> list[str]:
        return [dump_yaml(self._head() | {"data": {CONF_KEY: self._written[value]}})]

    def _head(self) -> Body:
        return new_manifest("configmap", self._name[0], namespace=self._name[1])

    def _read(self, asked: PlanConfiguration, scenario: Scenario) -> None:
        settings = replace(scenario.settings, resubmit=None, assume=())
        read = load([SourceFile(asked.name, asked.text)], settings, scenario.limits)
        if (
            [one.kind for one in read.manifests] != ["configmap"]
            or read.steps
            or read.not_read
            or read.flags != Flags()
        ):
            raise bad_request(f"the configuration {asked.name} must be one {CONF_KEY} or its ConfigMap, and no more")
        manifest = read.manifests[0]
        self._texts[asked.name] = manifest.body["data"][CONF_KEY]
        self._written[asked.name] = (manifest.written or manifest.body)["data"][CONF_KEY]
        self.plugins.append(configured(read))
        self.problems += [problem for problem in read.problems if problem.severity == "warning"]
