"""A scenario as plain manifests with KWOK nodes, and a script that plays them on real Volcano."""

import json
import shlex
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from itertools import pairwise
from typing import Any

from scheduler_core.analysis.kubectl import arguments, awaiting_open, bus_command
from scheduler_core.analysis.reports.applicable import applicable_configuration, for_kwok
from scheduler_core.analysis.reports.node_steps import NodeCommands
from scheduler_core.analysis.reports.rehearsal import Rehearsal, rehearse, unrehearsed
from scheduler_core.analysis.reports.staging import Staging
from scheduler_core.analysis.reports.verdict import Verdict
from scheduler_core.analysis.why.markdown import inert
from scheduler_core.manifests.kinds import CONF_KEY, KINDS, WORKLOADS, make_ref, new_manifest
from scheduler_core.manifests.reading.entries import CONF_NAME, CONF_NAMESPACE
from scheduler_core.manifests.scenario import NODE_VERBS, Manifest, Scenario, Step
from scheduler_core.manifests.yaml.writing import dump_documents
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.pods import PodTemplate
from scheduler_core.releases import resolve_release
from scheduler_core.sharing.bodies import without_unread
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load

_SCHEDULER_CONFIGMAP = make_ref("configmap", CONF_NAMESPACE, CONF_NAME)
_BUILT_IN = ("volcano.sh", "storage.k8s.io", "scheduling.k8s.io")


@dataclass(frozen=True)
class Bundle:
    files: dict[str, str]  # by name; `run.sh` is meant to be executable
    verdict: Verdict

    def to_json(self) -> dict[str, Any]:
        return {"files": self.files, **self.verdict.to_json()}


def export(scenario: Scenario) -> dict[str, str]:
    """File names and their texts, with secrets blanked. The README says whether they keep the problem."""
    return bundle(scenario).files


def bundle(scenario: Scenario, unreplayable: str | None = None, release: str | None = None) -> Bundle:
    """`unreplayable` says why it is not to be run. `release` is one to install in place of the scenario's."""
    scenario = load(blank_secrets(scenario.files)[0], scenario.settings, scenario.limits)
    staging = Staging(scenario)
    rehearsal = unrehearsed(scenario, staging, unreplayable) if unreplayable else rehearse(scenario, staging)
    release = release or resolve_release(scenario.settings.volcano).name
    written, actions = _play(rehearsal.staged)
    templates = files("scheduler_core.analysis.reports")
    timeline = "\n".join(line and f"  {line}" for line in _timeline(rehearsal, staging.lead, actions))
    script = templates.joinpath("run.sh").read_text().replace("@VOLCANO@", release).replace("@SCENARIO@", timeline)
    readme = templates.joinpath("export.md").read_text().format(release=release, verdict=_told(rehearsal.verdict))
    fixed = {
        "README.md": readme + _caveats(scenario, staging.lead),
        "run.sh": script,
        "kwok-stages.yaml": templates.joinpath("stages.yaml").read_text(),
        "scenario.yaml": rehearsal.text,
    }
    return Bundle(fixed | written, rehearsal.verdict)


def _told(verdict: Verdict) -> str:
    lead = f"**{inert(verdict.text)}**" if verdict.kept is False else inert(verdict.text)
    return "\n".join([lead, *[""] * bool(verdict.differences), *(f"- {inert(one)}" for one in verdict.differences)])


def _play(staged: Scenario) -> tuple[dict[str, str], dict[int, list[str]]]:
    """The files of manifests, and the script's lines by their time."""
    manifests, steps = staged.manifests, staged.steps
    stages: defaultdict[int, list[Manifest]] = defaultdict(list)  # by time; the groundwork comes before 0 s
    for manifest in manifests:
        stages[-1 if manifest.at == 0 and manifest.kind not in WORKLOADS - {"daemonset"} else manifest.at].append(
            manifest
        )
    actions: defaultdict[int, list[str]] = defaultdict(list)
    written = {}
    namespaces = sorted({m.namespace for m in manifests if m.kind != "configmap"} - {"", "default"})
    if namespaces:
        written["manifests/namespaces.yaml"] = dump_documents(new_manifest("namespace", name) for name in namespaces)
        actions[-1].append("kubectl apply -f manifests/namespaces.yaml")
        # No pod is admitted before its namespace has one.
        actions[-1] += [shlex.join(["await", "serviceaccounts", "default", f"--namespace={one}"]) for one in namespaces]
    for at, due in sorted(stages.items()):
        actions[at] += [line for manifest in due if manifest.kind == "configmap" for line in _configure(manifest.body)]
        for batch in _batches([manifest for manifest in due if manifest.kind != "configmap"]):
            name = f"manifests/{len(written):04d}-{'setup' if at < 0 else format_duration(at)}.yaml"
            written[name] = dump_documents(map(for_kwok, batch))
            actions[at] += [
                f"kubectl apply -f {name}",
                *(f"kubectl {awaiting_open(queue.ref)}" for queue in batch if queue.kind == "queue"),
            ]
    node_commands = NodeCommands(manifests)
    for step in steps:
        node_commands.note(step)
        actions[step.at] += node_commands.of(step) if step.verb in NODE_VERBS else _commands(step)
    return written, actions


def _batches(manifests: list[Manifest]) -> Iterator[list[Manifest]]:
    """A batch ends with each queue: admission takes its children and jobs only once it is open."""
    batch: list[Manifest] = []
    for manifest in manifests:
        batch.append(manifest)
        if manifest.kind == "queue":
            yield batch
            batch = []
    if batch:
        yield batch


def _kubectl(verb: str, ref: str, *options: str) -> str:
    """The script's own `kubectl` adds the kubeconfig and the context."""
    return f"kubectl {arguments(verb, ref, *options)}"


def _patch(ref: str, merge: Body, *options: str) -> str:
    return _kubectl("patch", ref, *options, "--type=merge", "-p", json.dumps(merge))


def _configure(configmap: Body) -> list[str]:
    text = dig(configmap, "data", CONF_KEY)
    if text is None:
        return []
    return [_patch(_SCHEDULER_CONFIGMAP, {"data": {CONF_KEY: applicable_configuration(text)}}), "configured"]


def _commands(step: Step) -> list[str]:
    kind = step.target.partition("/")[0]
    if kind == "configmap":
        return _configure(step.patch or {})
    if step.verb == "delete":
        return [
            _kubectl("delete", step.target, *(["--force", "--grace-period=0"] if step.force else []), "--wait=false")
        ]
    if step.verb == "exit":
        return [_patch(step.target, {"metadata": {"annotations": _exit_now(step.code)}})]
    if step.verb == "command":
        # The uid is the document's last value.
        head, _, tail = json.dumps(bus_command(step.command, step.target, "UID")).rpartition("UID")
        return [
            f"uid=$({_kubectl('get', step.target, '-o=jsonpath={.metadata.uid}')})",
            f'printf %s {shlex.quote(head)}"$uid"{shlex.quote(tail)} | kubectl create -f -',
        ]
    patch = without_unread(step.patch or {}, kind)
    status = patch.pop("status", None)
    changes = [_patch(step.target, patch)] if patch else []
    # A PodGroup has no status subresource.
    subresource = [] if kind == "podgroup" else ["--subresource=status"]
    return changes + ([_patch(step.target, {"status": status}, *subresource)] if status else [])


def _exit_now(code: int) -> dict[str, str]:
    return {"playground/run-for": "0s", "playground/exit-code": str(code)}


def _timeline(rehearsal: Rehearsal, lead: int, actions: dict[int, list[str]]) -> Iterator[str]:
    """The clock starts once a dump's state is built, however long that takes, so the times are those of the input."""
    yield from actions.pop(-1, [])
    for at, then in pairwise([*sorted(at for at in actions if at < lead), lead]):
        yield from [*actions[at], f"sleep {(then - at) // SECOND}"]
    yield "begin"
    end = rehearsal.staged.settings.until
    for at in sorted(at for at in actions if at >= lead and (end is None or at <= end)):
        yield from ["", f"at {(at - lead) / SECOND:.3f}".rstrip("0").rstrip("."), *actions[at]]
    end = (max([rehearsal.settled, lead, *actions]) + 10 * SECOND if end is None else end) - lead
    shown = ",".join(KINDS[kind].resource for kind in ("podgroup", "vcjob", "pod"))
    yield from ["", f"at {-(-end // SECOND)}", f"kubectl get {shown} --all-namespaces -o wide"]


def _pod_bodies(value: object) -> Iterator[Body]:
    if isinstance(value, dict) and isinstance(dig(value, "spec", "containers"), list):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _pod_bodies(item)


def _caveats(scenario: Scenario, lead: int) -> str:
    kinds = {KINDS[manifest.kind] for manifest in scenario.manifests}
    foreign = sorted(kind.api_kind for kind in kinds if "." in kind.group and not kind.group.endswith(_BUILT_IN))
    notes = [
        f"Between `setup` and `play`, install the operator of {kind}, with Volcano switched on." for kind in foreign
    ]
    notes += [
        f"The scenario sets the switch `{name}`, which no real release lets you choose."
        for name in scenario.settings.behaviour
    ]
    notes += [
        f"The scenario chooses the stand-ins of `{package}`: build Volcano with the change that they stand for."
        for package in scenario.settings.packages
    ]
    notes += [
        f"Between `setup` and `play`, add to the arguments of Volcano's {program}: `{' '.join(line)}`."
        for program, line in scenario.flags.command_lines().items()
    ]
    verbs = {step.verb for step in scenario.steps}
    if "drain" in verbs:
        notes.append("Drains run in the background. One that a budget holds goes on until the cluster is deleted.")
    if "fail" in verbs:
        notes.append(
            "A node fails by being taken from KWOK, so its pods go on as they were when it recovers. Kind's own node "
            "counts among the healthy ones."
        )
    templates = [PodTemplate(body) for manifest in scenario.manifests for body in _pod_bodies(manifest.body)]
    if any(one.stop_exit_code or one.loops or ("exit" in verbs and one.restarts_after(1)) for one in templates):
        notes.append("KWOK's pods ignore `playground/stop-exit-code`, and their containers are never restarted.")
    if any(kind.api_kind == "StorageClass" for kind in kinds):
        notes.append("Nothing provisions volumes there, so a claim is bound only if a PersistentVolume suits it.")
    notes += [f"No autoscaler runs here, so the pool {pool.name} keeps its first nodes." for pool in scenario.pools]
    if lead:
        notes.append(
            "The input is a dump, whose state is built before the clock starts; in `scenario.yaml` that takes "
            f"{format_duration(lead)}. Workloads that wait are resubmitted. Those that run are there as PodGroups and "
            "pods on their nodes, unless the problem needs their controllers. What had ended is left out, and so is "
            "Volcano itself."
        )
    return "".join(["\n## For this scenario\n\n", *(f"- {note}\n" for note in notes)]) if notes else ""
