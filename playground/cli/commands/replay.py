"""Replay an imported history as it was, and set the simulated waits beside the real ones.

volcano-playground import dump.yaml > history.yaml
volcano-playground replay -f history.yaml
"""

import argparse

from playground.cli.accuracy_text import accuracy_text
from playground.cli.cannot_tell import tell_causes
from playground.cli.errors import CommandError
from playground.cli.inputs import add_input_options, count, load_scenario, report_problems
from playground.cli.output import add_output_option, print_data, say
from playground.cli.progress import ProgressLine
from playground.cli.workers import add_workers_option, workers_for
from scheduler_core.analysis.accuracy.report import SEEDS
from scheduler_core.analysis.accuracy.running import check_replay
from scheduler_core.history.undetermined import Cause

_MOST_SEEDS = 1000
_SMALL = 1000  # pods and manifests over all seeds: so few are replayed sooner than a worker starts


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    about = f"replay with this many seeds (default {SEEDS})"
    parser.add_argument("--seeds", metavar="N", type=count, default=SEEDS, help=about)
    add_workers_option(parser)
    add_output_option(parser)


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.seeds <= _MOST_SEEDS:
        raise CommandError(f"--seeds takes 1 to {_MOST_SEEDS}")
    scenario = load_scenario(args)
    size = scenario.pods + len(scenario.manifests)
    workers = 1 if args.workers is None and size * args.seeds < _SMALL else workers_for(args, size)
    with ProgressLine() as line:
        report = check_replay(
            scenario, args.seeds, lambda done, total, note: line.show(f"Seed {done + 1} of {total}, {note}"), workers
        )
    report_problems(args, scenario.problems)
    if args.output == "text":
        say(accuracy_text(report))
    else:
        print_data(report, args.output)
    return tell_causes({ref: tuple(Cause(**one) for one in causes) for ref, causes in report["undetermined"].items()})
