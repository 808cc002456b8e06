"""Print a scenario made from a dump, the files of `watch`, Prometheus, a CSV of jobs, the Alibaba trace or an SWF log.

  volcano-playground import dump.yaml.gz > history.yaml
  volcano-playground import --prometheus URL --since 30d -f snapshot.yaml > history.yaml
  volcano-playground import jobs.csv cluster.yaml > history.yaml

Manifests beside a list of jobs give it its nodes, queues and configuration.
"""

import argparse
import math
from dataclasses import replace
from pathlib import Path

from playground.cli.errors import OK, CommandError
from playground.cli.history_sources import add_source_options, followed_history
from playground.cli.inputs import duration, release
from playground.cli.sources import read_files
from playground.cli.trace_options import add_node_options, positive_count, positive_number, print_scenario, with_nodes
from scheduler_core.manifests.limits import Limits
from scheduler_core.traces.dumps.reading import history_of, read_dump
from scheduler_core.traces.history import History
from scheduler_core.traces.importing import import_trace, is_manifests, names_a_trace
from scheduler_core.traces.own_cluster import onto
from scheduler_core.traces.scenario import scenario_of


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
    option("--volcano", metavar="RELEASE", type=release, help="the cluster's release, if the input does not show it")
    option(
        "--assume-run-for",
        metavar="TIME",
        type=duration,
        help="how much longer a job runs whose end the history does not show (default: as the finished jobs did)",
    )
    add_source_options(parser)


def _column(text: str) -> tuple[str, str]:
    name, _, meaning = text.rpartition("=")
    if not name or not meaning:
        raise argparse.ArgumentTypeError("write it like nodes=replicas, or nodes=ignore")
    return name, meaning


def run(args: argparse.Namespace) -> int:
    history = followed_history(args) or _from_files(args)
    jobs = sorted(history.jobs, key=lambda job: job.created)[: args.jobs]
    history = replace(history, jobs=jobs, release=args.volcano or history.release)
    if args.compress and jobs:
        history = replace(history, began=max(history.began, jobs[0].created))
    pace, add_queues = args.compress or 1, args.nodes != 0
    print_scenario(scenario_of(history, pace=pace, assume_run_for=args.assume_run_for, add_queues=add_queues))
    return OK


def _from_files(args: argparse.Namespace) -> History:
    paths = [path for given in args.paths + args.files for path in _traces_in(given)]
    if not paths:
        raise CommandError("name a dump, a .csv or .swf file, or a folder that holds one")
    files = read_files(paths, limits=Limits.for_a_dump())
    manifests = [file for file in files if is_manifests(file)]
    if manifests and (args.nodes is not None or args.node_size):
        raise CommandError(f"the nodes are those of {manifests[0].name}; leave out --nodes and --node-size")
    cluster = read_dump(manifests, args.volcano) if manifests else None
    if cluster and len(manifests) == len(files):
        return history_of(cluster)
    workload = import_trace([file for file in files if not is_manifests(file)], dict(args.columns))
    workload = replace(workload, jobs=sorted(workload.jobs, key=lambda job: job.submit)[: args.jobs])
    return onto(cluster, workload) if cluster else with_nodes(args, workload)


def _traces_in(given: str) -> list[str]:
    """A folder with a trace may hold other things too. One without is taken for a dump in several files."""
    if not Path(given).is_dir():
        return [given]
    return sorted(str(path) for path in Path(given).iterdir() if names_a_trace(path.name)) or [given]
