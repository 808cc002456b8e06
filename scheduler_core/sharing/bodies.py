"""Applies the rule to manifests that have been read, so that a run sees what a link of it would hold."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from scheduler_core.manifests.kinds import kind_of
from scheduler_core.manifests.scenario import Manifest, Path, Scenario
from scheduler_core.model.objects import Body
from scheduler_core.sharing.blanks import choose_blanks
from scheduler_core.sharing.comments import strip_comments
from scheduler_core.sharing.declarations import Declarations
from scheduler_core.sharing.parts import Part
from scheduler_core.sharing.secrets import blank_embedded
from scheduler_core.sharing.unread import Unread, find_unread, schema_of


def blank_scenario(scenario: Scenario, declared: Declarations) -> Scenario:
    """Its files stay as they are, and so does each manifest's `written`."""
    written = list({id(one.body): one for one in (*scenario.manifests, *scenario.documents, *scenario.pools)}.values())
    patches = [step for step in scenario.steps if step.patch]
    parts = [Part((), one.body, schema_of(one.body, one.kind), one.ref, one.dumped) for one in written]
    for step in patches:
        parts.append(
            Part((), step.patch, schema_of(step.patch, step.target.partition("/")[0]), step.target, False, True)
        )
    bodies = {
        id(parts[index].value): _blanked(parts[index].value, found) for index, found in choose_blanks(parts, declared)
    }
    blanked: dict[int, Manifest] = {}  # a manifest that is also a document stays one object

    def with_blanks(one: Manifest) -> Manifest:
        if id(one.body) in bodies and id(one) not in blanked:
            blanked[id(one)] = replace(one, body=bodies[id(one.body)], written=one.body)
        return blanked.get(id(one), one)

    return replace(
        scenario,
        manifests=tuple(map(with_blanks, scenario.manifests)),
        documents=tuple(map(with_blanks, scenario.documents)),
        pools=tuple(map(with_blanks, scenario.pools)),
        steps=tuple(replace(step, patch=bodies.get(id(step.patch), step.patch)) for step in scenario.steps),
    )


def blank_manifest(body: Body, kind: str | None = None) -> Body:
    """`kind` is given for a body that may not name its own."""
    part = _part(body, kind)
    return next((_blanked(body, found) for _, found in choose_blanks([part], Declarations.installed())), body)


def without_unread(body: Body, kind: str | None = None) -> Body:
    """Without even the keys of what is blanked, which an API server might refuse. `kind` is given for a patch."""
    part, copy = _part(body, kind), _Copy(body)
    for unread in reversed(find_unread(part.schema, body, Declarations.installed(), part.kind)):
        if unread.path and not unread.embedded:
            holder = copy.holder(unread.path)
            holder.pop(unread.path[-1], None) if type(holder) is dict else holder.pop(unread.path[-1])
    return copy.root


def _part(body: Body, kind: str | None = None) -> Part:
    known = kind_of(str(body.get("apiVersion")), str(body.get("kind")))
    return Part((), body, schema_of(body, kind), kind or (known.name if known else ""))


def _blanked(body: Body, blanks: Iterable[tuple[Unread, Any]]) -> Body:
    copy = _Copy(body)
    for unread, blank in blanks:
        holder, key = copy.holder(unread.path), unread.path[-1]
        if unread.embedded:
            holder[key] = strip_comments(blank_embedded(unread.value, unread.embedded), unread.embedded)
        elif unread.is_key:
            entries = [(blank if name == key else name, value) for name, value in holder.items()]
            holder.clear()
            holder.update(entries)
        else:
            holder[key] = blank
    return copy.root


class _Copy:
    """Shares all with its original but the containers that are asked for."""

    def __init__(self, body: Body) -> None:
        self.root = dict(body)
        self._holders: dict[Path, Any] = {(): self.root}

    def holder(self, path: Path) -> Any:
        parent = path[:-1]
        if parent not in self._holders:
            outer = self.holder(parent)
            outer[parent[-1]] = self._holders[parent] = outer[parent[-1]].copy()
        return self._holders[parent]
