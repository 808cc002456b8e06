"""Edits that correct a misspelt name, label or resource."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Proposal, Size, set_all, single
from scheduler_core.analysis.resubmit import named_by
from scheduler_core.analysis.why.typos import Typo, label_typos, typos
from scheduler_core.manifests.kinds import KINDS, make_ref
from scheduler_core.manifests.scenario import Manifest, Path
from scheduler_core.manifests.spelling import meant_name
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.selectors import required_node_terms

_TERMS = ("affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution", "nodeSelectorTerms")

_Changes = dict[str, dict[Path, Any]]  # by document


def corrections(case: Case) -> Iterator[Proposal]:
    own = case.manifest(case.blocker.group.ref) if case.blocker.group else None
    documents = [*case.sources, *([own] if own and not own.dumped else [])]
    titled = _names(case, documents)
    hidden = label_typos(case.allocations, case.hidden_barrier.causes) if case.hidden_barrier else []
    for typo in *typos(case.allocations, case.blocker), *hidden:
        if typo.meant:
            what = {"resource": "the resource ", "key": "the label ", "value": f"{typo.key}="}[typo.what]
            titled[f"Correct {what}{typo.written} to {typo.meant}"] = _respelt(case, documents, typo)
    for title, changes in titled.items():
        if changes:
            yield single("spelling", Size.SPELLING, title, partial(set_all, changes))


def _names(case: Case, documents: list[Manifest]) -> dict[str, _Changes]:
    titled: dict[str, _Changes] = {}
    written = {manifest.ref for manifest in case.scenario.manifests}
    for document in documents:
        for kind, name, path in named_by(document):
            ref = make_ref(kind, document.namespace, name)
            if ref in written or dig(document.body, *path) != name:
                continue
            if meant := meant_name(name, case.allocations.in_place_of(ref)):
                title = f"Correct the {KINDS[kind].api_kind} {name} to {meant}"
                titled.setdefault(title, {}).setdefault(document.ref, {})[path] = meant
    return titled


def _respelt(case: Case, documents: list[Manifest], typo: Typo) -> _Changes:
    changes: defaultdict[str, dict[Path, Any]] = defaultdict(dict)
    for ref, path, spec in case.pod_specs:
        for field, value in _in_containers(spec, typo) if typo.what == "resource" else _in_selectors(spec, typo):
            changes[ref][(*path, *field)] = value
    for document in documents if typo.what == "resource" else ():
        for field, value in _renamed(document.body, ("spec", "minResources"), typo):
            changes[document.ref][field] = value
    return changes


def _renamed(body: Body, path: Path, typo: Typo) -> Iterator[tuple[Path, Any]]:
    if typo.meant and typo.written in (mapping := dig(body, *path) or {}):
        yield (*path, typo.meant), mapping[typo.written]
        yield (*path, typo.written), None


def _in_containers(spec: Body, typo: Typo) -> Iterator[tuple[Path, Any]]:
    for section in ("initContainers", "containers"):
        for index, container in enumerate(spec.get(section) or []):
            for side in ("requests", "limits"):
                # Set whole: within a list, the null of a merge patch would not remove the old name.
                if typo.written in (amounts := dig(container, "resources", side) or {}):
                    renamed = {typo.meant if name == typo.written else name: n for name, n in amounts.items()}
                    yield (section, index, "resources", side), renamed


def _in_selectors(spec: Body, typo: Typo) -> Iterator[tuple[Path, Any]]:
    if typo.what == "key":
        yield from _renamed(spec, ("nodeSelector",), typo)
    elif dig(spec, "nodeSelector", typo.key) == typo.written:
        yield ("nodeSelector", typo.key), typo.meant
    for index, term in enumerate(required_node_terms(spec) or []):
        for place, rule in enumerate(term.get("matchExpressions") or []):
            path, values = (*_TERMS, index, "matchExpressions", place), rule.get("values") or []
            if typo.what == "key" and rule.get("key") == typo.written:
                yield (*path, "key"), typo.meant
            elif rule.get("key") == typo.key and rule.get("operator") == "In" and typo.written in values:
                yield (*path, "values", values.index(typo.written)), typo.meant
