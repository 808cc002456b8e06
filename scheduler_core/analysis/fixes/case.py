"""A job that waits, at one moment of one scenario: all that edits are proposed from."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from scheduler_core.analysis.fixes.barriers import AllNodes, Barrier
from scheduler_core.analysis.resubmit import as_new
from scheduler_core.analysis.targets import Subject, owners
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.analysis.why.blockers import Blocker
from scheduler_core.analysis.why.forecast import forecast
from scheduler_core.history.records import WAITING, Eviction, Record
from scheduler_core.history.state import State
from scheduler_core.manifests.reading.reader import read_scenario
from scheduler_core.manifests.scenario import Manifest, Path, Scenario, SourceFile
from scheduler_core.manifests.yaml.writing import dump_yaml
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, merge_patch
from scheduler_core.model.pods import pod_request
from scheduler_core.model.problems import InputError
from scheduler_core.model.reasons import Reason
from scheduler_core.model.resources import NaturalResources, natural_resources
from scheduler_core.model.spark import SparkSettings

_WAITS_FOR_ROOM = (
    *(codes.CLUSTER_OVERCOMMITTED, codes.QUEUE_FULL),
    *(codes.QUEUE_OVERUSED, codes.QUEUE_SHARE_SPENT, codes.NO_NODE_FITS),
)


class PodSpec(NamedTuple):
    ref: str  # of the document that holds it
    path: Path
    body: Body


@dataclass(frozen=True, eq=False)
class Moment:
    """A scenario's objects at one moment of its run."""

    scenario: Scenario
    state: State

    @cached_property
    def _manifests(self) -> dict[str, list[Manifest]]:
        found: dict[str, list[Manifest]] = {}
        for manifest in self.scenario.manifests:
            if manifest.at <= self.state.at:
                found.setdefault(manifest.ref, []).append(manifest)
        for step in self.scenario.steps:
            last = found[step.target][-1] if step.target in found else None
            if step.patch and last and last.dumped and step.at <= self.state.at:
                found[step.target][-1] = replace(last, body=merge_patch(last.body, step.patch))
        return found

    def manifest(self, ref: str) -> Manifest | None:
        """The one in force. A dumped one has had the patches of the steps so far."""
        return self._manifests[ref][-1] if ref in self._manifests else None

    def is_updated(self, ref: str) -> bool:
        return len({manifest.at for manifest in self._manifests.get(ref, ())}) > 1

    def edited_at(self, ref: str) -> list[int]:
        """The times of the steps that have changed it."""
        labels = node.data.get("labels", {}) if ref.startswith("node/") and (node := self.state.find(ref)) else None
        return [step.at for step in self.scenario.steps if step.at <= self.state.at and step.edits(ref, labels)]

    def body(self, ref: str) -> Body:
        """As admitted, with its defaults; as written if it was refused."""
        record, manifest = self.state.find(ref), self.manifest(ref)
        return self.state.manifest(record) if record else manifest.body if manifest else {}

    def born(self, ref: str) -> int:
        record = self.state.find(ref)
        return record.created if record else 0


@dataclass(frozen=True, eq=False)
class Case(Moment):
    subject: Subject
    blocker: Blocker
    since: int  # when the wait began
    until: int  # and when it ends, or else the run
    starters: Collection[str]  # the jobs that start at some time in the run
    unwanted: Sequence[Eviction] = ()  # those that a finding is about

    @cached_property
    def allocations(self) -> Allocations:
        return Allocations(self.state)

    @cached_property
    def reasons(self) -> list[Reason]:
        """The blocker and all beneath it, but for the reasons why nobody was evicted."""
        top = self.blocker.reason
        causes = [cause for cause in top.causes if cause not in self.blocker.notes]
        if codes.GROUP_MISSING.matches(top) and (refusal := self.state.refusals.get(top.facts["group"])):
            causes.append(refusal.reason)
        return [top, *(inner for cause in causes for inner in cause.walk())]

    @cached_property
    def protections(self) -> list[tuple[str, Reason]]:
        """With the action that met each."""
        return [(note.by, inner) for note in self.blocker.notes for inner in note.walk()]

    @cached_property
    def evictions(self) -> list[Reason[codes.Evicted]]:
        """Those to be prevented, which are a finding's or else the job's own: one for each way it was decided."""
        own = {group.name for group in self.subject.groups}
        suffered = [one.reason for one in self.unwanted or self.state.evictions if self.unwanted or one.group in own]
        found = [reason for reason in (*self.reasons, *suffered) if codes.EVICTED.matches(reason)]
        return list({decision(reason): reason for reason in found}.values())

    def met(self, *any_of: codes.Entry[Mapping[str, object]]) -> bool:
        return any(codes.is_one_of(reason, *any_of) for reason in self.reasons)

    @property
    def began(self) -> int:
        """When the job came."""
        subject = self.subject
        if refusal := self.state.refusals.get(subject.ref):
            return refusal.at
        return max(
            min((part.created for part in (subject.record, *subject.groups, *subject.pods) if part), default=0), 0
        )

    @property
    def queue(self) -> Record | None:
        return self.state.records["queue"].get(self.blocker.group.data["queue"]) if self.blocker.group else None

    @property
    def waiting_pods(self) -> list[Record]:
        pods = self.state.pods_of(self.blocker.group.name) if self.blocker.group else self.subject.pods
        return [pod for pod in pods if pod.state in WAITING]

    @cached_property
    def barrier(self) -> Barrier | None:
        """Only of a gang that waits for room and has never had a node. The blocker of the moment may be another.

        None where the aim is to end evictions, for which the job need not start.
        """
        subject, group = self.subject, self.blocker.group
        if self.unwanted or not self.met(*_WAITS_FOR_ROOM) or subject.groups != [group] or group is None:
            return None
        if subject.ref in self.starters or any(pod.data.get("node") for pod in subject.pods):
            return None
        plugins = [plugin for tier in self.allocations.configuration["tiers"] for plugin in tier]
        if not (nodes := AllNodes.of(self.scenario, plugins)) or self._is_ever_edited:
            return None
        is_admitted = len(subject.pods) >= self.most_pods
        # Of pods that are yet to be made, any one kind might make up the minimum.
        kinds = self._kinds_of_pod() if is_admitted else [(one.body, self.most_pods) for one in self.pod_specs]
        verdicts = [(spec, count, nodes.refusals(spec, is_admitted)) for spec, count in kinds]
        placeable = sum(count for _, count, causes in verdicts if not causes)
        refused = [(spec, causes) for spec, _, causes in verdicts if causes]
        if not refused or placeable >= max(group.data["minMember"], 1):
            return None
        # A limit that the job exceeds by itself must go too. It goes first, so that nodes are counted without it.
        is_beyond_limit = not self.blocker.refused_pod and forecast(self.allocations, self.blocker, set()).is_hopeless
        return None if is_beyond_limit else Barrier(refused, placeable)

    @property
    def hidden_barrier(self) -> Barrier | None:
        """One that the blocker does not tell of, as the job has not got as far as the nodes."""
        return None if self.blocker.refused_pod else self.barrier

    def _kinds_of_pod(self) -> list[tuple[Body, int]]:
        """The specs that ask different things of a node, and how many of its pods have each."""
        kinds: dict[bytes, tuple[Body, int]] = {}
        for template, count in Counter(map(self.state.template, self.subject.pods)).items():
            spec, earlier = kinds.get(key := template.placement_key(), (template.spec, 0))
            kinds[key] = spec, earlier + count
        return list(kinds.values())

    @property
    def _is_ever_edited(self) -> bool:
        refs = {one.ref for one in self.sources} | {one.ref for one in (*self.subject.groups, *self.subject.pods)}
        written = [one.ref for one in self.scenario.manifests if one.ref in refs]
        return len(set(written)) < len(written) or any(step.target in refs for step in self.scenario.steps)

    @cached_property
    def pod_spec(self) -> Body:
        """Of the pod that was refused, or of any that waits or is yet to be made."""
        if self.barrier:
            return self.barrier.refused[0][0]
        pods = [refused] if (refused := self.state.find(self.blocker.refused_pod or "")) else self.waiting_pods
        return self.body(pods[0].ref)["spec"] if pods else next((one.body for one in self.pod_specs), {})

    @cached_property
    def largest_pod(self) -> NaturalResources:
        """The most that any of its pods asks of each resource."""
        requests = [pod.data["request"] for pod in self.waiting_pods]
        specs = [] if requests else [one.body for one in self.pod_specs if "containers" in one.body]
        for spark in (source for source in self.sources if source.kind == "sparkapplication"):
            specs.append({"containers": [{"resources": SparkSettings(spark.body["spec"]).resources("executor")}]})
        requests += [natural_resources(pod_request(spec)) for spec in specs]
        if not requests and (group := self.blocker.group):
            requests = [{name: n / max(group.data["minMember"], 1) for name, n in group.data["minResources"].items()}]
        names = sorted({name for request in requests for name in request if request[name] and name != "pods"})
        return {name: max(request.get(name, 0) for request in requests) for name in names}

    @cached_property
    def most_pods(self) -> int:
        """Also those that are made only once others run, such as Spark's executors."""
        stated = 0
        for source in self.sources:
            with suppress(InputError):  # a dump may hold what no one could submit
                text = SourceFile("", dump_yaml(as_new(source.body)))
                stated += read_scenario([text], None, self.scenario.limits).pods
        minimum = self.blocker.group.data["minMember"] if self.blocker.group else 0
        return max(stated, len(self.waiting_pods), minimum, 1)

    @cached_property
    def sources(self) -> list[Manifest]:
        """The documents that the job's pods come from: the topmost of their owners that the input has."""
        found = {}
        for part in [*self.waiting_pods, *([self.blocker.holder] if self.blocker.holder else [])]:
            line = [manifest for ref in (part.ref, *owners(self.state, part)) if (manifest := self.manifest(ref))]
            for manifest in line[-1:]:
                found[id(manifest.body)] = manifest
        refused = self.manifest(self.subject.ref)
        return list(found.values()) or ([refused] if refused else [])

    @cached_property
    def pod_specs(self) -> list[PodSpec]:
        return [
            PodSpec(one.ref, path, spec)
            for one in self.sources
            for path, spec in _pod_specs(one.body.get("spec"), ("spec",))
        ]


def decision(eviction: Reason[codes.Evicted]) -> tuple[str, ...]:
    """The action, and the plugins that allowed it."""
    return eviction.by, *eviction.facts.get("allowedBy", ())


def _pod_specs(value: Any, path: Path) -> Iterator[tuple[Path, Body]]:
    # Spark's two roles have no containers, but take a pod's fields for placement.
    if isinstance(value, dict) and ("containers" in value or path[1:] in (("driver",), ("executor",))):
        yield path, value
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _pod_specs(inner, (*path, key))
