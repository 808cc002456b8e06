"""Stand-ins for what a snapshot could not list. Without them a run would say that such an object does not exist."""

from dataclasses import replace

from scheduler_core.manifests.missing.objects import find_missing
from scheduler_core.manifests.reading.ordering import in_order
from scheduler_core.manifests.scenario import Manifest, Scenario
from scheduler_core.model.problems import Origin, Problem
from scheduler_core.model.volumes import CLAIM


def with_unlisted(scenario: Scenario) -> Scenario:
    """The jobs that depend on them are undetermined; these are what `--assume snapshot-gap` assumes."""
    kinds = scenario.unlisted_kinds - {CLAIM}  # a dump's claims are assumed in any case
    lacks = [lack for lack in find_missing(scenario) if lack.kind in kinds and lack.documents] if kinds else []
    if not lacks:
        return scenario
    locate = _Everywhere(next(item.origin for item in scenario.not_read if item.unlisted_kind))
    stand_ins = [Manifest(lack.kind, "", lack.name, body, 0, locate) for lack in lacks for body in lack.documents]
    guesses = dict.fromkeys(lack.guess for lack in lacks)
    message = f"what the snapshot could not list is taken to exist where it is named, as {'; '.join(guesses)}"
    note = Problem("note", "assumed-unlisted", message)
    manifests = tuple(in_order([*stand_ins, *scenario.manifests]))
    return replace(scenario, manifests=manifests, problems=(*scenario.problems, note))


class _Everywhere:
    """Each field of a stand-in is at the line that records the gap."""

    def __init__(self, origin: Origin) -> None:
        self._origin = origin

    def __call__(self, path: object) -> Origin:
        return self._origin
