"""The object that a command is asked about, named as kubectl would take it or more briefly."""

import argparse
from collections.abc import Iterator

from playground.cli.errors import CannotTellError, CommandError
from playground.cli.inputs import reference
from scheduler_core.analysis.replays import replay
from scheduler_core.analysis.targets import owners
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import KINDS, WORKLOADS
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.manifests.spelling import meant_name
from scheduler_core.wording.phrases import listed


def add_object_argument(parser: argparse.ArgumentParser, about: str, required: bool = False) -> None:
    parser.add_argument("object", nargs=None if required else "?", metavar="[KIND/]NAME", help=about)
    parser.add_argument("name", nargs="?", help=argparse.SUPPRESS)  # as in `vcjob train`


def named_object(args: argparse.Namespace, scenario: Scenario, state: State | None = None) -> str:
    """Its reference. The kind and the namespace may be left out where only one object can be meant."""
    ref = _meant(args, scenario, state)
    kind = ref.partition("/")[0]
    if kind in scenario.unlisted_kinds - WORKLOADS and all(one.ref != ref for one in scenario.documents):
        raise CannotTellError(f"the snapshot could not list {KINDS[kind].resource}, so it does not show {ref}")
    return ref


def _meant(args: argparse.Namespace, scenario: Scenario, state: State | None) -> str:
    text = f"{args.object}/{args.name}" if args.name else args.object
    literal = reference(args, text) if "/" in text else None
    known = {manifest.ref for manifest in scenario.manifests if manifest.kind != "event"}
    if literal and (literal in known or args.namespace or text.count("/") > 1):
        return literal
    known.update(_made(state or replay(scenario).state))
    if args.namespace:
        known = {ref for ref in known if ref.count("/") == 1 or ref.split("/")[1] == args.namespace}
    lead, name = f"{literal.partition('/')[0]}/" if literal else "", text.rpartition("/")[2]
    found = sorted(ref for ref in known if ref.startswith(lead) and ref.endswith(f"/{name}"))
    best = min(map(_remoteness, found), default=None)
    found = [ref for ref in found if _remoteness(ref) == best]
    if len(found) > 1:
        raise CommandError(f"{text} could be {listed(found, most=5, last='or')}; name one of them")
    if ref := next(iter(found), literal):
        return ref
    meant = meant_name(name, tuple(sorted({ref.rpartition("/")[2] for ref in known})))
    raise CommandError(f"nothing is named {name}" + (f"; did you mean {meant}?" if meant else ""))


def _made(state: State) -> Iterator[str]:
    """What controllers made, and owners that a dump only names."""
    for kind in WORKLOADS:
        for record in state.records[kind].values():
            yield record.ref
            yield from owners(state, record)
            if kind == "podgroup" and record.owner:
                yield f"podgroup/{record.owner.partition('/')[2]}"
    yield from (ref for ref in state.gone if ref.partition("/")[0] in KINDS)
    yield from (record.ref for record in state.records["queue"].values())
    yield from (f"pod/{eviction.pod}" for eviction in state.evictions)


def _remoteness(ref: str) -> tuple[int, bool]:
    """A job is likelier to be meant than its namesakes, and the default namespace than another."""
    kind, _, key = ref.partition("/")
    rank = {"pod": 1, "podgroup": 2}.get(kind, 0 if kind in WORKLOADS else 3)
    return rank, "/" in key and not key.startswith("default/")
