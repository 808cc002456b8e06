"""How many runs a command makes at a time."""

import argparse
import os

import psutil

from playground.cli.errors import CommandError
from playground.cli.inputs import count

_MOST_WORKERS = 1024
_WORKER_BYTES, _BYTES_PER_POD = 100 * 2**20, 3000  # as measured, with a manifest counted as a pod


def add_workers_option(parser: argparse._ActionsContainer) -> None:
    about = "runs at a time (default: one for each core, as memory allows)"
    parser.add_argument("--workers", metavar="N", type=count, help=about)


def workers_for(args: argparse.Namespace, size: float) -> int:
    """For runs of so many pods and manifests. It also prepares the environment that they inherit."""
    if args.workers is not None and not 1 <= args.workers <= _MOST_WORKERS:
        raise CommandError(f"--workers takes 1 to {_MOST_WORKERS:,}")
    os.environ["PYTHONSAFEPATH"] = "1"  # or in a worker, a file where the user stands could pass for one of our modules
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    fit = int(psutil.virtual_memory().available // (_WORKER_BYTES + _BYTES_PER_POD * size))
    return args.workers or max(1, min(cores, fit))
