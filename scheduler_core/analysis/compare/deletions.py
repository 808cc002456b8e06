"""What a change deletes from a dump: kubectl apply's three-way merge, and its pruning."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.reading.dumps import is_removable
from scheduler_core.manifests.scenario import Manifest, Path, Scenario, Step
from scheduler_core.manifests.schema.checker import dotted
from scheduler_core.model.objects import dig
from scheduler_core.model.problems import Problem
from scheduler_core.wording.phrases import listed

_LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
_NOT_PRUNED = {"kustomize.toolkit.fluxcd.io/prune": "disabled", "argocd.argoproj.io/sync-options": "Prune=false"}


def pruned(before: Sequence[Manifest], after: Sequence[Manifest]) -> list[Manifest]:
    staying = {manifest.ref for manifest in after}
    return [manifest for manifest in before if manifest.ref not in staying and not _is_exempt(manifest)]


def with_deletions(scenario: Scenario, base: Scenario, before: Scenario | None, after: Scenario) -> Scenario:
    """`scenario` is `after` applied to `base`."""
    live = {manifest.ref: manifest for manifest in scenario.manifests if manifest.dumped}
    earlier = {m.ref: m.body for m in (*base.manifests, *(before.manifests if before else ())) if _is_update(m)}
    nulled = {manifest.ref: manifest.removed for manifest in scenario.manifests if _is_update(manifest)}
    removed: dict[str, tuple[Path, ...]] = {}
    kept: list[str] = []
    for manifest in (one for one in after.manifests if _is_update(one) and one.ref in live):
        held = live[manifest.ref]
        if last := earlier.get(manifest.ref) or _last_applied(held):
            removed[manifest.ref] = tuple(_dropped(last, manifest.body, held.body))
        elif not before:
            kept += _left_out(manifest, held, nulled[manifest.ref])
    manifests = tuple(
        replace(one, removed=(*one.removed, *removed[one.ref])) if _is_update(one) and removed.get(one.ref) else one
        for one in scenario.manifests
    )
    # What refers to an object goes before it does.
    gone = [one for one in reversed(pruned(before.manifests, after.manifests)) if one.ref in live] if before else []
    steps = tuple(Step(0, "delete", one.ref, one.origin) for one in gone)
    deleted = [one.ref for one in gone] + [
        f"{dotted(path)} of {ref}" for ref, paths in removed.items() for path in paths
    ]
    notes = [Problem("note", "deleted", f"the change deletes {listed(deleted)}")] if deleted else []
    if kept:
        message = (
            f"the change leaves out {listed(kept)}, so the dump's is kept; to delete it, give --before or write null"
        )
        notes.append(Problem("note", "kept-from-dump", message))
    return replace(scenario, manifests=manifests, steps=steps + scenario.steps, problems=(*scenario.problems, *notes))


def _is_update(manifest: Manifest) -> bool:
    return not manifest.dumped and manifest.at == 0 and manifest.kind != "configmap"


def _is_exempt(manifest: Manifest) -> bool:
    metadata = manifest.body["metadata"]
    marks = metadata.get("labels", {}) | metadata.get("annotations", {})
    return any(value in marks.get(key, "") for key, value in _NOT_PRUNED.items())


def _last_applied(held: Manifest) -> Any:
    """Only plain kubectl output has it: a snapshot's is blanked."""
    with suppress(ValueError, RecursionError):
        return json.loads(dig(held.written or held.body, "metadata", "annotations", _LAST_APPLIED) or "")
    return None


def _dropped(before: Any, after: Any, live: Any, path: Path = ()) -> Iterator[Path]:
    """A list is replaced whole, so only mappings are looked into."""
    for key, value in before.items() if isinstance(before, dict) and isinstance(live, dict) else ():
        if key in live and dig(after, key) is None and is_removable((*path, key)):
            yield (*path, key)
        else:
            yield from _dropped(value, dig(after, key), live.get(key), (*path, key))


def _left_out(manifest: Manifest, held: Manifest, nulled: Sequence[Path]) -> Iterator[str]:
    """Such as a queue's capability. Single values, and most of a workload, may be the cluster's own defaults."""
    for key, value in (held.body.get("spec") or {}).items() if not KINDS[manifest.kind].workload else ():
        is_absent = dig(manifest.body, "spec", key) is None and ("spec", key) not in nulled
        if value and isinstance(value, dict) and is_absent:
            yield f"spec.{key} of {manifest.ref}"
