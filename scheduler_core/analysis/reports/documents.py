"""A scenario that has been read, as documents again: one to each object, without what only a cluster cares for."""

from typing import Any

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.reading.scenario_documents import node_step_document
from scheduler_core.manifests.scenario import DEFAULT_NOW, NODE_VERBS, Expectation, Manifest, Scenario, Step
from scheduler_core.manifests.yaml.writing import dump_documents
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body
from scheduler_core.model.pools import COUNT, MAX_COUNT, POOL_ANNOTATIONS, pool_bounds
from scheduler_core.releases import resolve_release
from scheduler_core.wording.phrases import short_ref

_TIMING = ("playground/at", "playground/count", "playground/every")
_LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
_DROPPED = ("name", "managedFields", "resourceVersion", "generation", "selfLink", "generateName", "annotations")


def untimed(manifest: Manifest) -> Body:
    """Under its own name, if it is one of several copies."""
    body, metadata = manifest.body, manifest.body["metadata"]
    kept = {"name": manifest.name} | {key: value for key, value in metadata.items() if key not in _DROPPED}
    notes = metadata.get("annotations", {})
    if notes := {key: value for key, value in notes.items() if key not in (*_TIMING, *POOL_ANNOTATIONS, _LAST_APPLIED)}:
        kept["annotations"] = notes
    head = {"apiVersion": body.get("apiVersion", KINDS[manifest.kind].api_version), "kind": body["kind"]}
    document = head | {"metadata": kept} | {key: value for key, value in body.items() if key != "metadata"}
    if manifest.kind == "node" and "status" in body:
        sizes = "allocatable" if body["status"].get("allocatable") else "capacity"
        document["status"] = {key: value for key, value in body["status"].items() if key in (sizes, "conditions")}
    return document | manifest.refusal_mark


def annotated(document: Body, annotations: dict[str, str]) -> Body:
    metadata = document["metadata"]
    return document | {"metadata": metadata | {"annotations": metadata.get("annotations", {}) | annotations}}


def scenario_text(scenario: Scenario, name: str) -> str:
    timed = [
        annotated(untimed(one), {"playground/at": format_duration(one.at)}) if one.at else untimed(one)
        for one in scenario.manifests
    ]
    return dump_documents([_script(scenario, name), *map(_empty_pool, scenario.pools), *timed], compact=True)


def _empty_pool(pool: Manifest) -> Body:
    """Its first nodes are written out one by one, and belong to it by their names."""
    notes = pool.body["metadata"]["annotations"]
    bounds = pool_bounds(notes)
    kept = {key: notes[key] for key in POOL_ANNOTATIONS if key in notes}
    kept |= {COUNT: "0", MAX_COUNT: str(bounds.greatest if bounds else 0)}
    return annotated(untimed(pool), kept | ({"playground/at": format_duration(pool.at)} if pool.at else {}))


def _script(scenario: Scenario, name: str) -> Body:
    settings = scenario.settings
    dumped = any(manifest.dumped for manifest in scenario.manifests)
    spec: dict[str, Any] = {
        "title": scenario.title,
        "volcano": resolve_release(settings.volcano).name,
        "behaviour": dict(settings.behaviour),
        "standIns": list(settings.packages),
        "flags": scenario.flags.command_lines(),
        "seed": settings.seed,
        "now": (dumped or scenario.now != DEFAULT_NOW) and scenario.now.isoformat().replace("+00:00", "Z"),
        "until": settings.until is not None and format_duration(settings.until),
        "assume": list(settings.assume),
        "assumeRunFor": settings.assume_run_for is not None and format_duration(settings.assume_run_for),
        "resubmit": settings.resubmit,
        "masked": scenario.masked,
        "ties": scenario.draws and scenario.draws.to_json(),
        "steps": [_step(step) for step in scenario.steps],
        "expect": [_expectation(expectation) for expectation in scenario.expectations],
    }
    spec = {key: value for key, value in spec.items() if value}
    return {"apiVersion": "playground/v1", "kind": "Scenario", "metadata": {"name": name}, "spec": spec}


def _step(step: Step) -> Body:
    if step.verb in NODE_VERBS:
        return node_step_document(step)
    target = short_ref(step.target)
    verbs: dict[str, Body] = {
        "patch": {"patch": target, "with": step.patch},
        "delete": {"delete": target} | ({"force": True} if step.force else {}),
        "exit": {"exit": target, "code": step.code},
        "command": {"command": step.command, "target": target},
    }
    return {"at": format_duration(step.at), **verbs[step.verb]}


def _expectation(claim: Expectation) -> Body:
    return {"by" if claim.by else "at": format_duration(claim.at), "object": short_ref(claim.target), "is": claim.state}
