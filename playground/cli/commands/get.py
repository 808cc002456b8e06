"""List objects at a moment of the run, as kubectl would.

Exits 1 if an object that is named does not exist, and 3 if one that is listed is undetermined.

examples:
  volcano-playground get pods -f scenario.yaml --at 9s -o wide
  volcano-playground get vj,pg -f scenario.yaml --at 9s --at 1h
  volcano-playground get vcjob/train -f scenario.yaml -o yaml
"""

import argparse

from playground.cli.cannot_tell import tell_causes
from playground.cli.errors import FAILED, OK, CommandError
from playground.cli.inputs import (
    add_input_options,
    add_namespace_option,
    duration,
    reference,
    result_of,
)
from playground.cli.output import add_output_option, print_data, say, tell
from playground.cli.tables import Tables
from scheduler_core.history.jobs import job_of
from scheduler_core.history.objects import Item, ObjectWriter, Selection, as_list, parse_kinds, select
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import Cause, Causes, undetermined
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body
from scheduler_core.wording import sentence

_REFUSALS_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "what", metavar="KIND", help="all, pods, podgroups, vcjobs, queues, nodes, events, ...; or KIND/NAME"
    )
    parser.add_argument("names", metavar="NAME", nargs="*", help="only the objects with these names")
    add_input_options(parser)
    parser.add_argument(
        "--at", metavar="TIME", type=duration, action="append", help="the moment; repeats (default: the end)"
    )
    add_namespace_option(parser)
    parser.add_argument("-A", "--all-namespaces", action="store_true", help="always show the namespace column")
    add_output_option(parser, "wide")


def run(args: argparse.Namespace) -> int:
    selections = _selections(args)
    result = result_of(args, until=max(args.at) if args.at else None)
    code = OK
    unknown: dict[str, tuple[Cause, ...]] = {}
    for number, at in enumerate(args.at or [None]):
        state = result.state(at)
        found = [list(select(state, selection)) for selection in selections]
        items = [item for some in found for item in some]
        absent = [selection for selection, some in zip(selections, found, strict=True) if selection.names and not some]
        unknown |= _undetermined(state, items)
        if args.output in ("json", "yaml"):
            if number and args.output == "yaml":
                say("---")
            objects = list(map(ObjectWriter(state, result.scenario.now).write, items))
            _print_objects(args, state, objects, alone=len(selections) == 1 and _names_one(selections[0]))
        else:
            if len(args.at or ()) > 1:
                say("\n" * bool(number) + f"At {format_duration(state.at)}:")
            _print_tables(args, Tables(state, result.scenario.now, args.output == "wide"), items, selections)
        for selection in absent:
            named = f"{','.join(selection.kinds)} {', '.join(selection.names)}"
            tell(f"error: {named} not found at {format_duration(state.at)}")
            code = FAILED
    _mention_refusals(result.state())
    unsure = tell_causes(unknown)
    return code or unsure


def _undetermined(state: State, items: list[Item]) -> Causes:
    found = undetermined(state)
    jobs = (job_of(state, item) for item in items if found and isinstance(item, Record))
    return {ref: found[ref] for ref in jobs if ref in found}


def _selections(args: argparse.Namespace) -> list[Selection]:
    """Without -n every namespace is listed: a scenario is small, and hiding a part of it would mislead."""
    namespace = None if args.all_namespaces else args.namespace
    if "/" in args.what:
        selections = []
        for text in args.what, *args.names:
            kind, *path = reference(args, text).split("/")
            selections.append(Selection([kind], path[0] if text.count("/") == 2 else namespace, path[-1:]))
        return selections
    try:
        kinds = parse_kinds(args.what)
    except ValueError as error:
        raise CommandError(str(error)) from error
    return [Selection(kinds, namespace, [name]) for name in args.names] or [Selection(kinds, namespace)]


def _names_one(selection: Selection) -> bool:
    return bool(selection.names) and len(selection.kinds) == 1 and "event" not in selection.kinds


def _print_objects(args: argparse.Namespace, state: State, objects: list[Body], alone: bool) -> None:
    if not alone or len(objects) > 1:
        print_data(as_list(state, objects), args.output)
    elif objects:
        print_data(objects[0], args.output)


def _print_tables(args: argparse.Namespace, tables: Tables, items: list[Item], selections: list[Selection]) -> None:
    kinds = {kind for selection in selections for kind in selection.kinds}
    namespaces = {item.namespace for item in items if isinstance(item, Record)} - {"", args.namespace or "default"}
    if items:
        say(tables.render(items, with_kinds=len(kinds) > 1, with_namespaces=args.all_namespaces or bool(namespaces)))
    elif not selections[0].names:
        tell(f"No resources found in {args.namespace} namespace." if args.namespace else "No resources found.")


def _mention_refusals(state: State) -> None:
    refusals = list(state.refusals.values())
    for ref, at, reason in refusals[:_REFUSALS_SHOWN]:
        tell(f"refused: {ref} at {format_duration(at)}: {sentence(reason)}")
    if len(refusals) > _REFUSALS_SHOWN:
        tell(f"refused: and {len(refusals) - _REFUSALS_SHOWN:,} more")
