"""Asking why, and for fixes, about a few documents."""

from datetime import datetime, timedelta

from scheduler_core.analysis.fixes import find_fixes
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.targets import subject_of
from scheduler_core.analysis.why import explain
from scheduler_core.history.objects import Selection, kubernetes_list
from scheduler_core.history.records import HOLDING
from scheduler_core.manifests.kinds import KINDS, parse_ref
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.simulation.loading import load
from tests.support.contracts import assert_catalogued
from tests.support.objects import steps
from tests.support.outcome import as_file


def scenario_of(*documents, until=20, **settings):
    return load([as_file(documents)], Settings(until=None if until is None else until * 1000, **settings))


def why(name, *documents, **settings):
    return explain(simulate(scenario_of(*documents, **settings)).state(), parse_ref(name)).answers[0]


def why_with_past(name, *documents, **settings):
    run = simulate(scenario_of(*documents, **settings))
    return explain(run.state(), parse_ref(name), run.past(run.outcome.at)).answers[0]


def fixes(name, *documents, **settings):
    """By kind."""
    report = find_fixes(scenario_of(*documents, **settings), parse_ref(name))
    return {fix.kind: fix for fix in reversed(report.fixes)}


def lines(answer, topic):
    """All the text of one section, depth first."""

    def flat(items):
        return [text for item in items for text in (item.text, *flat(item.details))]

    return [text for section in answer.evidence if section.topic == topic for text in flat(section.items)]


def leads(answer):
    """The lines that follow its text, by topic."""
    return {line.topic: line.text for line in answer.lead}


def assert_specific(answer):
    """Its reason is a real blocker, and each part of it has a wording of its own that finds all its facts."""
    assert answer.reason, answer.object
    assert answer.reason.code not in ("next-cycle", "enqueue-rejected"), answer.object
    assert answer.reason.causes or answer.reason.code not in ("gang-waits", "extra-pods-wait"), answer.object
    assert_catalogued(answer.reason)


def placed_pods(text, ref):
    """How many pods of a workload hold a node or have succeeded, at the end of a fresh run of that text."""
    state = simulate(load([SourceFile("fixed.yaml", text)])).state()
    return sum(pod.state in HOLDING or pod.state == "Succeeded" for pod in subject_of(state, ref).pods)


def dump_of(scenario):
    """The cluster at the end of a run, as a snapshot has it."""
    run = simulate(scenario)
    kinds = Selection([kind for kind in KINDS if kind not in ("event", "configmap")])
    objects = kubernetes_list(run.state(), scenario.now, kinds)["items"]
    objects += [dumped(one.body) for one in scenario.manifests if one.kind == "configmap"]
    now = steps(now=f"{scenario.now + timedelta(milliseconds=run.outcome.at):%Y-%m-%dT%H:%M:%SZ}")
    return load([SourceFile("dump.yaml", as_file([now | {"metadata": {"name": "dump"}}, *objects]).text)])


def dumped(document, age=3600, owner=None, status=None):
    """As `kubectl get` shows it at noon, `age` seconds after its creation. `owner` is (apiVersion, kind, name)."""
    metadata = document["metadata"]
    created = f"{datetime(2026, 3, 1, 12) - timedelta(seconds=age):%Y-%m-%dT%H:%M:%SZ}"
    metadata = metadata | {"uid": f"uid-{metadata['name']}", "creationTimestamp": created}
    if owner:
        reference = dict(zip(("apiVersion", "kind", "name"), owner, strict=True))
        metadata["ownerReferences"] = [reference | {"uid": f"uid-{owner[2]}", "controller": True}]
    return document | {"metadata": metadata} | ({"status": status} if status else {})
