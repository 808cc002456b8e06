"""Print a scenario with a seeded random workload."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from playground.cli.errors import OK
from playground.cli.inputs import duration
from playground.cli.trace_options import (
    add_node_options,
    amounts,
    positive_count,
    positive_number,
    print_scenario,
    with_nodes,
)
from scheduler_core.manifests.limits import Limits
from scheduler_core.model.problems import InputError
from scheduler_core.traces.generating import Recipe, Weighted, generate
from scheduler_core.traces.scenario import scenario_of
from scheduler_core.traces.workload import as_name

T = TypeVar("T")


def configure(parser: argparse.ArgumentParser) -> None:
    def option(flag: str, metavar: str, parse: Callable[[str], object], default: str, about: str) -> None:
        parser.add_argument(flag, metavar=metavar, type=parse, default=default, help=f"{about} (default {default})")

    option("--jobs", "N", positive_count, "100", "how many jobs")
    option("--rate", "N/TIME", _mean_gap, "30/h", "how many arrive, on average")
    option("--gang-sizes", "LIST", _weighted(positive_count), "1:4,2:3,4:2,8:1", "pods to a job, each with its weight")
    option("--durations", "LIST", _weighted(_range), "5m-2h", "times or ranges, each with its weight")
    option("--queues", "LIST", _weighted(lambda text: as_name(text, "queue")), "default", "names, each with its weight")
    option("--request", "AMOUNTS", amounts, "cpu=4,memory=16Gi,gpu=1", "what each pod asks for")
    option("--seed", "N", int, "0", "the same seed gives the same file")
    add_node_options(parser)
    parser.set_defaults(nodes=8, node_size=amounts("cpu=64,memory=512Gi,gpu=8"))


def run(args: argparse.Namespace) -> int:
    if args.jobs > (limits := Limits.from_environment()).objects:
        raise InputError([limits.exceeded("objects", f"{args.jobs:,} jobs are too many to run")])
    recipe = Recipe(args.jobs, args.rate, args.gang_sizes, args.durations, args.queues, args.request, args.seed)
    print_scenario(scenario_of(with_nodes(args, generate(recipe)), add_queues=False))
    return OK


def _mean_gap(text: str) -> float:
    jobs, slash, span = text.partition("/")
    if not slash:
        raise argparse.ArgumentTypeError(f"{text!r} is not a rate; write it like 30/h or 1/90s")
    return duration(span if span[:1].isdecimal() else f"1{span}") / positive_number(jobs)


def _range(text: str) -> tuple[int, int]:
    ends = [duration(end) for end in text.split("-", 1)]
    return min(ends), max(ends)


def _weighted(parse: Callable[[str], T]) -> Callable[[str], Weighted[T]]:
    def parse_list(text: str) -> Weighted[T]:
        entries = (entry.strip().partition(":") for entry in text.split(","))
        return [(parse(value), positive_number(weight or "1")) for value, _, weight in entries]

    return parse_list
