"""Set runs side by side: where they part, whose fate changes, and what it costs.

Each --with is one more run. It is a file, a release, NAME=on|off, seed=N, or several of those with commas between.
A file with both nodes and workloads is a whole scenario; any other is laid over -f, replacing objects of the same
name and the scheduler configuration. Write only=FILE or add=FILE to decide that yourself.

Exits 0; 1 past a stated limit; 2 on bad input.

examples:
  volcano-playground compare -f cluster.yaml --with new-scheduler.conf --max-newly-stuck 0
  volcano-playground compare -f scenario.yaml --volcano v1.7.0 --with v1.15.1
  volcano-playground compare -f scenario.yaml --seeds 20
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from playground.cli.errors import FAILED, OK, CommandError
from playground.cli.inputs import (
    add_input_options,
    count,
    duration,
    fail_if_strict,
    load_scenario,
    report_problems,
)
from playground.cli.output import add_output_option, paragraph, print_data, say, table, tell
from playground.cli.progress import ProgressLine
from playground.cli.variants import add_before_option, read_variants
from scheduler_core.analysis.compare.comparison import Comparison, compare_variants
from scheduler_core.analysis.compare.formats import Section, sections, to_csv, to_markdown
from scheduler_core.analysis.compare.thresholds import Thresholds
from scheduler_core.analysis.compare.trials import Variant
from scheduler_core.model.problems import Origin, Problem
from scheduler_core.wording.phrases import listed

_MOST_SEEDS = 1000
_MOST_JOBS_SHOWN = 15


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    parser.add_argument("--with", dest="others", metavar="CHANGE", action="append", default=[], help="a run to compare")
    add_before_option(parser)
    parser.add_argument("--seeds", metavar="N", type=count, default=1, help="repeat every run with this many seeds")
    limit = parser.add_argument_group("limits, past which the exit code is 1").add_argument
    limit("--max-newly-stuck", metavar="N", type=count, help="jobs that no longer start")
    limit("--max-new-evictions", metavar="N", type=count, help="pods evicted beyond those of the base")
    limit(
        "--max-p95-wait",
        metavar="[QUEUE=]TIME",
        type=_queue_wait,
        action="append",
        default=[],
        help="the p95 wait in that queue, or in every queue; repeats",
    )
    add_output_option(parser, "csv", "markdown")


def _queue_wait(text: str) -> tuple[str | None, int]:
    queue, _, wait = text.rpartition("=")
    return queue or None, duration(wait)


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.seeds <= _MOST_SEEDS:
        raise CommandError(f"--seeds takes 1 to {_MOST_SEEDS}")
    if not args.others and args.seeds == 1:
        raise CommandError("there is nothing to compare: add --with FILE, --with RELEASE or --seeds N")
    base = Variant("base", load_scenario(args))
    variants = [base, *read_variants(args, base.scenario)]
    thresholds = Thresholds(args.max_newly_stuck, args.max_new_evictions, dict(args.max_p95_wait))
    _check_queues(thresholds, variants)
    with ProgressLine() as line:
        comparison = compare_variants(
            variants, args.seeds, thresholds, lambda done, total, note: line.show(f"Run {done + 1} of {total}, {note}")
        )
    report_problems(args, _problems(comparison))
    fail_if_strict(args, [objection for run in comparison.runs for objection in run["objections"]])
    _print(comparison, args.output)
    return FAILED if comparison.breaches else OK


def _check_queues(thresholds: Thresholds, variants: Sequence[Variant]) -> None:
    """A limit on a misspelt queue would pass for ever."""
    queues = {m.name for variant in variants for m in variant.scenario.manifests if m.kind == "queue"} | {"default"}
    for queue in thresholds.p95_waits:
        if queue and queue not in queues:
            raise CommandError(f"--max-p95-wait: there is no queue {queue!r}, only {listed(sorted(queues), most=10)}")


def _problems(comparison: Comparison) -> list[Problem]:
    """Each once, and with its runs' labels where not all have it."""
    labels: dict[Problem, list[str]] = {}
    for run in comparison.runs:
        for found in run["problems"]:
            origin = Origin(found["file"], found["line"]) if found["file"] else None
            problem = Problem(found["severity"], found["code"], found["message"], origin)
            labels.setdefault(problem, []).append(run["label"])
    return [
        problem
        if len(whose) >= len(comparison.runs)
        else replace(problem, message=f"{problem.message} [{', '.join(whose)}]")
        for problem, whose in labels.items()
    ]


def _print(comparison: Comparison, output: str) -> None:
    if output == "text":
        say("\n\n".join(map(_text, sections(comparison, _MOST_JOBS_SHOWN))))
        return
    if output in ("csv", "markdown"):
        say((to_csv if output == "csv" else to_markdown)(comparison).removesuffix("\n"))
    else:
        print_data(comparison.to_json(), output)
    for breach in comparison.breaches:
        tell(f"past a limit: {breach}")


def _text(section: Section) -> str:
    return "\n".join(filter(None, [section.title, table(section.rows, indent="  "), *map(paragraph, section.lines)]))
