"""A scenario with nothing in it but what scheduling reads, under made-up names."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from scheduler_core.manifests.editing.rewriting import with_value
from scheduler_core.manifests.kinds import CONF_KEY, KINDS
from scheduler_core.manifests.reading.dumps import nulls
from scheduler_core.manifests.reading.not_read import masked_documents
from scheduler_core.manifests.reading.scenario_documents import node_step_document, settings_as_spec
from scheduler_core.manifests.scenario import DEFAULT_NOW, NODE_VERBS, Manifest, Scenario, SourceFile, Step
from scheduler_core.manifests.schema import annotations
from scheduler_core.manifests.schema.catalogue import SCHEMAS, scenario_document
from scheduler_core.manifests.schema.common import SELECTOR
from scheduler_core.manifests.schema.fields import Field, ListOf, Mapped, Message, Quantity, Struct, Text, Time
from scheduler_core.manifests.schema.pods import POD_SPEC
from scheduler_core.manifests.schema.storage import VOLUME
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.manifests.yaml.writing import dump_scenario, dump_yaml
from scheduler_core.model.durations import format_duration
from scheduler_core.model.flags import Flags
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.suffixes import name_suffix, template_hash
from scheduler_core.sharing.blanks import is_numbered
from scheduler_core.sharing.declarations import Declarations
from scheduler_core.sharing.pseudonyms import Pseudonyms, has_public_domain
from scheduler_core.sharing.vocabulary import is_standard

# Words that Kubernetes or Volcano give a meaning to, or put into the names that they make.
_RESERVED = "default root volcano kube podgroup true false never none"
_OPERATOR_WORDS = """master worker launcher chief ps evaluator head driver exec executor ray raycluster pg spark trainer
    pytorch tensorflow mpi submitter leader node"""
_PLAIN_WORKLOADS = (
    "pod",
    "podgroup",
    "vcjob",
    "job",
    "deployment",
    "replicaset",
    "statefulset",
    "daemonset",
    "cronjob",
)
_FILE = "masked.yaml"
_MOST_DRAWN = 2000
_ROLE_PLUGINS = {"pytorch", "tensorflow", "mpi", "ray"}

_KEPT = """status phase state timeout schedule timeZone memory memoryOverhead memoryOverheadFactor topologyPolicy scopes
    memoryLimit scopeName operator jobStatus jobDeploymentStatus"""
_KEPT_FIELDS = frozenset(_KEPT.split())
_LABEL_KEY_FIELDS = ("key", "topologyKey", "matchLabelKeys", "mismatchLabelKeys", "finalizers")
_TYPES = {word for kind in KINDS.values() for word in (kind.api_version, kind.api_kind)}
_QUANTITY = re.compile(r"\d+(?:\.\d+)?[a-zA-Z]{0,2}|true|false")
_SPARK_KEYED = re.compile(r"(.*?\.(?:label|selector|annotation)\.)(.+)")
_SPARK_DEVICE = re.compile(r"(.*?\.resource\.)(.+)\.(\w+)")
_MESSAGE_AMOUNT = re.compile(r"\d+\.\d+|\d+(?:m|[KMGT]i)")
_ADDRESS = re.compile(r"\d+(?:[.-]\d+){3}")
_MESSAGE_WORD = re.compile(r"\"[^\"]*\"|'[^' ]*'|\w+(?:[.:/@-]+\w+)*")
_QUALIFIED_NAME = re.compile(r"(?<![\w.-])(?:[\w-]+(?:\.[\w-]+)+|[a-z][\w-]*)/[\w.-]+")
# The arguments in whose own name the user names a resource or a zone, and the one that holds sets of labels.
_RESOURCE_ARGUMENT = re.compile(r"(.+?\.resources\.)(.+?)(\.cpu|\.memory)?")
_ZONE_ARGUMENT = "tdm.revocable-zone."
_LABELS_ARGUMENT = "deviceshare.GPUExclusiveRules"
_STEPPED_SCHEDULE = re.compile(r"(?:[\d*?/, -]|\b[A-Za-z]{3}\b)+")
_PATTERN_LITERAL = re.compile(r"\\.|\[[^\]]*\]|\(\?\w*|(\w+)")


_time_zones = cache(available_timezones)


@cache
def _drawn_suffixes() -> frozenset[str]:
    """Those of a controller's first pods. They are the same under any name, so they tell nothing."""
    return frozenset(name_suffix(str(drawn), 5) for drawn in range(_MOST_DRAWN))


@dataclass(frozen=True)
class Masking:
    file: SourceFile
    table: dict[str, str]  # stand-in to original
    rename: Callable[[str], str]  # a reference in the original, to that in `file`


def mask_scenario(scenario: Scenario, table: Mapping[str, str] | None = None, same_lengths: bool = False) -> Masking:
    """Of one that `load` has blanked. Comments, titles, and all that the simulation does not read are left out.

    The names in `table` keep their stand-ins.
    """
    has_roles = any(
        (KINDS[m.kind].workload and m.kind not in _PLAIN_WORKLOADS)
        or (m.kind == "vcjob" and _ROLE_PLUGINS & m.body.get("spec", {}).get("plugins", {}).keys())
        or any(
            owner["kind"]
            not in ("Job", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "CronJob", "Pod", "Node")
            for owner in m.body["metadata"].get("ownerReferences", [])
        )
        for m in scenario.manifests
    )
    reserved = f"{_RESERVED} {_OPERATOR_WORDS * has_roles}".split()
    masker = _Masker(Pseudonyms(reserved, scenario.pods, table, same_lengths), scenario)
    masker.documents(scenario)
    masker.names.settle()
    file = SourceFile(_FILE, dump_scenario(masker.documents(scenario)))
    return Masking(file, dict(sorted({**(table or {}), **masker.names.table}.items())), masker.ref)


def unmask_scenario(scenario: Scenario, table: Mapping[str, str]) -> SourceFile:
    """Of one that was masked, and then added to under stand-ins or real names: all of it under the real ones.

    An object that another file brings again takes the place of the first, as that file's newer version would have.
    """
    masker = _Masker(Pseudonyms.reversing(table, scenario.pods), scenario)

    def identity(document: Manifest) -> object:
        return masker.ref(document.ref), document.at, document.dumped

    newest = {identity(document): document.origin.file for document in scenario.documents}
    replaced = {id(one.body) for one in scenario.documents if newest[identity(one)] != one.origin.file}
    documents, manifests = (
        tuple(one for one in listed if id(one.body) not in replaced)
        for listed in (scenario.documents, scenario.manifests)
    )
    return SourceFile(
        _FILE, dump_scenario(masker.documents(replace(scenario, documents=documents, manifests=manifests)))
    )


def _deployment_templates(scenario: Scenario) -> Iterator[Body]:
    """Each that a Deployment has at some time."""
    deployments = [manifest for manifest in scenario.manifests if manifest.kind == "deployment"]
    dumped = {manifest.ref for manifest in deployments if manifest.dumped}
    changes = [(m.at, m.ref, m.body, m.ref in dumped) for m in deployments]
    changes += [
        (s.at, s.target, s.patch, True) for s in scenario.steps if s.patch and s.target.startswith("deployment/")
    ]
    bodies: dict[str, Body] = {}
    for _, ref, body, merges in sorted(changes, key=lambda change: change[0]):
        bodies[ref] = merge_patch(bodies[ref], body) if merges and ref in bodies else body
        if template := dig(bodies[ref], "spec", "template"):
            yield template


class _Masker:
    def __init__(self, names: Pseudonyms, scenario: Scenario) -> None:
        self.names = names
        self._written = {manifest.ref for manifest in scenario.manifests}
        self._declared = Declarations.installed().annotations
        self._hashes: dict[str, str] = {}  # a template's is in the names of its ReplicaSet and pods

    def documents(self, scenario: Scenario) -> list[Body]:
        for template in _deployment_templates(scenario):
            masked = self._object("deployment", {"spec": {"template": template}})
            self._hashes[template_hash(template)] = template_hash(masked["spec"]["template"])
        written = {id(document.body) for document in scenario.documents}
        applied = {id(m.body): m for m in reversed(scenario.manifests) if id(m.body) not in written}
        steps = [{"at": format_duration(m.at), "apply": self._manifest(m)} for m in reversed(applied.values())]
        claims = [
            {"by" if claim.by else "at": format_duration(claim.at), "object": self.ref(claim.target), "is": claim.state}
            for claim in scenario.expectations
        ]
        script = {
            "masked": True,
            "flags": self._flags(scenario.flags).command_lines(),
            "now": scenario.now != DEFAULT_NOW and scenario.now.isoformat(),
            "steps": steps + [self._step(step) for step in scenario.steps],
            "expect": claims,
        }
        spec = settings_as_spec(scenario.settings) | {key: value for key, value in script.items() if value}
        return [
            scenario_document("masked", spec),
            *masked_documents(scenario.not_read),
            *map(self._manifest, scenario.documents),
        ]

    def ref(self, ref: str) -> str:
        stem, _, suffix = ref.rpartition("-")
        if stem.startswith("pod/") and ref not in self._written and suffix in _drawn_suffixes():
            return f"{self.ref(stem)}-{suffix}"
        if suffix in self._hashes and ref not in self._written:
            return f"{self.ref(stem)}-{self._hashes[suffix]}"
        kind, *parts = ref.split("/")
        return "/".join([kind, *map(self.names.name, parts)])

    def _flags(self, flags: Flags) -> Flags:
        def scheduler_names(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(self._value(POD_SPEC.fields["schedulerName"], name, "schedulerName") for name in names)

        return replace(
            flags,
            scheduler_names=scheduler_names(flags.scheduler_names),
            controller_names=scheduler_names(flags.controller_names),
            webhook_names=scheduler_names(flags.webhook_names),
            default_queue=self.names.name(flags.default_queue),
            ignored_provisioners=tuple(
                self._value(SCHEMAS["storageclass"].fields["provisioner"], name, "provisioner")
                for name in flags.ignored_provisioners
            ),
            node_selector=tuple(
                (self.names.key(key), self._value(Text(), value, "value")) for key, value in flags.node_selector
            ),
        )

    def _step(self, step: Step) -> Body:
        target, at = self.ref(step.target), {"at": format_duration(step.at)}
        if step.verb in NODE_VERBS:
            selector = self._value(SELECTOR, step.selector, "selector")
            devices = {self.names.resource(name): count for name, count in step.devices.items()}
            return node_step_document(replace(step, target=target, selector=selector, devices=devices))
        if step.verb == "patch":
            return at | {"patch": target, "with": self._object(step.target.partition("/")[0], step.patch or {})}
        if step.verb == "command":
            return at | {"command": step.command, "target": target}
        return at | {step.verb: target} | ({"code": step.code} if step.verb == "exit" else {"force": step.force})

    def _manifest(self, manifest: Manifest) -> Body:
        masked = self._object(manifest.kind, manifest.body) | manifest.refusal_mark
        removals = self._value(SCHEMAS[manifest.kind], manifest.removals, "")
        for path in nulls(removals):
            masked = with_value(masked, path, None)
        return masked

    def _object(self, kind: str, body: Body) -> Body:
        masked: Body = self._value(SCHEMAS[kind], body, "")
        if kind == "configmap" and "data" in masked:
            text = body["data"].get(CONF_KEY) or ""
            masked["data"] = {CONF_KEY: dump_yaml(self._configuration(parse_value(text))) if text.strip() else ""}
        return masked

    def _configuration(self, value: Any) -> Any:
        if isinstance(value, dict):
            kept = ((name, item) for name, item in value.items() if item not in ("", [], {}) or name == "actions")
            return {
                self._argument(name): self._labels(item) if name == _LABELS_ARGUMENT else self._configuration(item)
                for name, item in kept
            }
        if isinstance(value, list):
            return list(map(self._configuration, value))
        return self._resources_in(value) if isinstance(value, str) else value

    def _argument(self, name: str) -> str:
        if name.startswith(_ZONE_ARGUMENT):
            return _ZONE_ARGUMENT + self.names.name(name.removeprefix(_ZONE_ARGUMENT))
        if match := _RESOURCE_ARGUMENT.fullmatch(name):
            prefix, resource, suffix = match.groups("")
            return prefix + self.names.resource(resource) + suffix
        return self._resources_in(name)

    def _labels(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.names.key(str(key)): self._labels(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self._labels, value))
        return self.names.name(value) if isinstance(value, str) else value

    def _resources_in(self, text: str) -> str:
        return _QUALIFIED_NAME.sub(lambda match: self.names.resource(match[0]), text)

    def _value(self, field: Field, value: Any, key: str) -> Any:
        if value is None:
            return None
        if isinstance(field, Struct):
            read = (name for name, item in value.items() if name in field.fields or is_numbered(item))
            return {name: self._value(field.fields.get(name, Field()), value[name], name) for name in read}
        if key == "resourceClaims":  # only whether there is one matters, for the warning
            return [{"name": f"claim-{index}"} for index, _ in enumerate(value)]
        if isinstance(field, ListOf) and field.item is VOLUME:
            value = [item for item in value if (item.keys() - {"name"}) & VOLUME.fields.keys()]
        if isinstance(field, ListOf):
            return [self._value(field.item, item, key) for item in value]
        if isinstance(field, Mapped):
            return self._mapping(field, value, key)
        return self._text(field, value, key) if isinstance(field, Text) and not isinstance(field, Time) else value

    def _mapping(self, field: Mapped, value: Body, key: str) -> Body:
        names = self.names
        if isinstance(field.entry, Quantity):
            return {names.resource(name): amount for name, amount in value.items()}
        if field is annotations.ANNOTATIONS:
            read = (name for name in value if name in annotations.KEPT or name in self._declared)
            return {name: self._annotation(name, value[name]) for name in read}
        if key == "sparkConf":
            return dict(self._spark_settings(value))
        if key == "plugins":
            return {name: flags and [self._flag(flag) for flag in flags] for name, flags in value.items()}
        rename = str if key.endswith("ReplicaSpecs") or key == "data" else names.key
        return {rename(name): self._value(field.entry, item, "value") for name, item in value.items() if key != "data"}

    def _spark_settings(self, conf: Body) -> Iterator[tuple[str, str]]:
        names = self.names
        for name, text in conf.items():
            if match := _SPARK_KEYED.fullmatch(name):
                yield match[1] + names.key(match[2]), names.name(text)
            elif match := _SPARK_DEVICE.fullmatch(name):
                vendor, _, device = names.resource(f"{conf.get(f'{match[1]}{match[2]}.vendor')}/{match[2]}").partition(
                    "/"
                )
                yield f"{match[1]}{device}.{match[3]}", vendor if match[3] == "vendor" else names.name(text)
            elif name.endswith(".scheduler.name"):
                yield name, names.name(text)
            elif _QUANTITY.fullmatch(text):
                yield name, text

    def _annotation(self, name: str, text: str | None) -> str | None:
        if text is None:
            return None
        is_setting = name in annotations.KEPT and name not in annotations.NAMING
        return self._resources_in(text) if is_setting else self.names.key(text)

    def _flag(self, flag: str) -> str:
        """Of a job plugin: it sets a port, or names a task or a container."""
        name, equals, setting = flag.rpartition("=")
        is_port = setting.isdecimal() and len(setting) < 6
        return flag if is_port or setting.startswith("-") else name + equals + self.names.name(setting)

    def _text(self, field: Text, text: str, key: str) -> str:
        names = self.names
        if text in field.choices or (key in _KEPT_FIELDS and "/" not in text):
            return text
        if (key == "schedule" and _STEPPED_SCHEDULE.fullmatch(text)) or (key == "timeZone" and text in _time_zones()):
            return text
        if key in ("apiVersion", "apiGroup", "kind"):
            known = text in _TYPES or has_public_domain(text if "/" in text else f"{text}/v1")
            return text if known or re.fullmatch(r"\w+/v\w+", text) else names.unless_standard(text)
        if key in ("type", "reason"):
            return names.unless_standard(text)
        if key in ("image", "names"):
            return names.image(text)
        if isinstance(field, Message):
            return _MESSAGE_WORD.sub(lambda match: self._message_word(match[0]), text)
        if key == "pattern":
            return _PATTERN_LITERAL.sub(lambda match: names.name(match[1]) if match[1] else match[0], text)
        return names.key(text) if key in _LABEL_KEY_FIELDS or has_public_domain(text) else names.name(text)

    def _message_word(self, word: str) -> str:
        """The scheduler's own words stay, unless they are quoted or are also names."""
        if has_public_domain(word):
            return self.names.key(word)
        if _ADDRESS.search(word):
            return self.names.name(word)
        is_name = word[0] in "\"'" or self.names.knows(word)
        return word if _MESSAGE_AMOUNT.fullmatch(word) or (is_standard(word) and not is_name) else self.names.name(word)
