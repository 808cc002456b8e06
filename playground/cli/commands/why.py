"""Say why a job, pod, PodGroup or any other workload waits, why a pod was evicted, or what a queue deserves.

Without a name, it answers for all that waits.

  volcano-playground why vcjob/train -f cluster.yaml
  volcano-playground why queue/research -f cluster.yaml --at 10m
"""

import argparse
from collections.abc import Iterable

from playground.cli import inputs
from playground.cli.errors import OK, CommandError
from playground.cli.naming import add_object_argument, named_object
from playground.cli.output import add_output_option, print_data, say
from playground.cli.prose import paragraph
from scheduler_core.analysis.targets import UnknownObject
from scheduler_core.analysis.why import Answer, Explanation, explain
from scheduler_core.analysis.why.answers import Evidence
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import short_ref


def configure(parser: argparse.ArgumentParser) -> None:
    add_object_argument(parser, "such as vcjob/train, pod/train-0 or queue/a")
    parser.add_argument("--at", type=inputs.duration, metavar="TIME", help="the moment asked about (default: the end)")
    inputs.add_namespace_option(parser)
    add_output_option(parser)
    inputs.add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    result = inputs.result_of(args, until=args.at)
    state = result.state(args.at)
    ref = args.object and named_object(args, result.scenario, state)
    try:
        explanation = explain(state, ref)
    except UnknownObject as error:
        raise CommandError(str(error)) from error
    if args.namespace and not ref:
        inside = [answer for answer in explanation.answers if answer.object.split("/")[1] == args.namespace]
        explanation = Explanation(explanation.at, tuple(inside))
    if args.output == "text":
        told = [_told(answer, explanation.at) for answer in explanation.answers]
        say("\n\n".join(told) or f"Nothing waits at {format_duration(explanation.at)}.")
    else:
        print_data(explanation.to_json(), args.output)
    return OK


def _told(answer: Answer, at: int) -> str:
    waited = (
        f", waiting for {format_duration(at - answer.since)}" if answer.waiting and answer.since is not None else ""
    )
    waited = "" if answer.since == at or answer.state == "Refused" else waited
    lines = [f"{short_ref(answer.object)} at {format_duration(at)}: {answer.state}{waited}", paragraph(answer.text, 2)]
    for trap in answer.traps:
        lines += [paragraph(f"A known trap. {trap.text} {trap.remedy}", 2), f"  See {trap.trap.thread}"]
    for section in answer.evidence:
        lines += ["", f"  {section.title}", *_items(section.items, 4)]
    if answer.volcano:
        # Unwrapped, to be pasted into a search.
        lines += ["", f"  {answer.speaker} says", *(f"    {line}" for line in answer.volcano.splitlines())]
    return "\n".join(lines)


def _items(items: Iterable[Evidence], indent: int) -> list[str]:
    return [
        line for item in items for line in (paragraph(item.text, indent, hang=2), *_items(item.details, indent + 2))
    ]
