"""Print a scenario made from the Alibaba GPU trace, an SWF log or a CSV of jobs."""

import argparse
import math
from dataclasses import replace
from pathlib import Path

from playground.cli.errors import OK, CommandError
from playground.cli.sources import read_files
from playground.cli.trace_options import add_node_options, positive_count, positive_number, print_workload
from scheduler_core.traces.importing import import_trace


def configure(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("paths", metavar="FILE", nargs="*", help="a file, a folder, or - for standard input")
    option("-f", "--filename", dest="files", metavar="FILE", action="append", default=[], help="the same; repeats")
    option("--jobs", metavar="N", type=positive_count, help="take only the first N jobs")
    option(
        "--column",
        dest="columns",
        metavar="NAME=MEANING",
        type=_column,
        action="append",
        default=[],
        help="what a column of a CSV holds, such as nodes=replicas; NAME=ignore drops it; repeats",
    )
    pace = parser.add_mutually_exclusive_group().add_argument
    pace("--compress", metavar="FACTOR", type=positive_number, help="jobs arrive this many times as fast")
    pace("--at-once", dest="compress", action="store_const", const=math.inf, help="all jobs arrive at 0 s")
    add_node_options(parser)


def _column(text: str) -> tuple[str, str]:
    name, _, meaning = text.rpartition("=")
    if not name or not meaning:
        raise argparse.ArgumentTypeError("write it like nodes=replicas, or nodes=ignore")
    return name, meaning


def run(args: argparse.Namespace) -> int:
    paths = [path for given in args.paths + args.files for path in _traces_in(given)]
    if not paths:
        raise CommandError("name a trace: a .csv or .swf file, or a folder that holds one")
    workload = import_trace(read_files(paths), dict(args.columns))
    workload = replace(workload, jobs=sorted(workload.jobs, key=lambda job: job.submit)[: args.jobs])
    print_workload(args, workload.compressed(args.compress) if args.compress else workload)
    return OK


def _traces_in(given: str) -> list[str]:
    if not Path(given).is_dir():
        return [given]
    return sorted(str(path) for path in Path(given).iterdir() if path.suffix.lower() in (".csv", ".tsv", ".swf"))
