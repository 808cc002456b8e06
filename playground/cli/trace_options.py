"""What `import` and `generate` share: the types of their options, and the nodes that the jobs run on."""

import argparse
import math
import sys
from dataclasses import replace

from playground.cli.output import print_problems, say, tell
from scheduler_core.manifests.limits import Limits
from scheduler_core.model.resources import parse_quantity
from scheduler_core.traces.history import History
from scheduler_core.traces.scenario import Imported
from scheduler_core.traces.workload import GPU, Workload


def positive_count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**31:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _node_count(text: str) -> int:
    return 0 if text == "0" else positive_count(text)


def positive_number(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 1e-9 < number < 1e15:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return number


def amounts(text: str) -> dict[str, str]:
    chosen = {}
    for part in text.split(","):
        resource, _, amount = (word.strip() for word in part.partition("="))
        try:
            is_amount = bool(resource) and parse_quantity(amount) >= 0
        except ValueError:
            is_amount = False
        if not is_amount:
            raise argparse.ArgumentTypeError(f"{part!r} is not an amount; write it like cpu=8,memory=32Gi,gpu=1")
        chosen[GPU if resource == "gpu" else resource] = amount
    return chosen


def add_node_options(parser: argparse.ArgumentParser) -> None:
    about = "how many nodes the scenario has; with 0 it has no nodes and no queues, and runs beside your own"
    parser.add_argument("--nodes", metavar="N", type=_node_count, help=about)
    parser.add_argument("--node-size", metavar="AMOUNTS", type=amounts, help="such as cpu=96,memory=768Gi,gpu=8")


def with_nodes(args: argparse.Namespace, workload: Workload) -> History:
    sized = replace(workload, nodes=()) if args.nodes == 0 else workload.with_nodes(args.nodes, args.node_size)
    return sized.history()


def print_scenario(imported: Imported) -> None:
    say(imported.text.removesuffix("\n"))
    print_problems(imported.notes, sys.stderr)
    if len(imported.text) > (limits := Limits.from_environment()).input_bytes:
        tell(f"warning: {limits.exceeded('input_bytes', f'the scenario has {len(imported.text):,} bytes')}")
    tell(imported.summary)
