"""What `import` and `generate` share: the types of their options, and the nodes that the jobs run on."""

import argparse
import math
import sys

from playground.cli.output import print_problems, say, tell
from scheduler_core.manifests.missing.node_pools import describe_pool
from scheduler_core.model.resources import parse_quantity
from scheduler_core.traces.workload import GPU, Workload
from scheduler_core.wording.phrases import counted


def positive_count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**31:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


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
    parser.add_argument("--nodes", metavar="N", type=positive_count, help="how many nodes the scenario has")
    parser.add_argument("--node-size", metavar="AMOUNTS", type=amounts, help="such as cpu=96,memory=768Gi,gpu=8")


def print_workload(args: argparse.Namespace, workload: Workload) -> None:
    workload = workload.with_nodes(args.nodes, args.node_size)
    say(workload.to_yaml().removesuffix("\n"))
    print_problems(workload.notes, sys.stderr)
    nodes = describe_pool(workload.nodes[0]) if len(workload.nodes) == 1 else f"{len(workload.nodes):,} nodes"
    pods = sum(job.pods for job in workload.jobs)
    tell(f"{counted(len(workload.jobs), 'job')} of {counted(pods, 'pod')} in all, on {nodes}")
