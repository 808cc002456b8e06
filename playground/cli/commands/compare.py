"""Compare runs: their first difference, the jobs whose fate changes, and what it costs.

Each --with is one more run. It is a file, a release, NAME=on|off, seed=N, stand-in=PACKAGE, or several of those with
commas between. A file with both nodes and workloads is a whole scenario; any other is applied on top of -f, replacing
objects of the same name and the scheduler configuration. Write only=FILE or add=FILE to decide that yourself.

Exits 0; 2 on bad input. With any limit it exits 1 past that limit, or if some of the change was skipped, not
understood or refused; and 3 if it cannot tell whether a limit is met or, with none, what becomes of a job.

examples:
  volcano-playground compare -f cluster.yaml --with new-scheduler.conf --max-newly-stuck 0
  volcano-playground compare -f scenario.yaml --volcano v1.7.0 --with v1.15.1
  volcano-playground compare -f scenario.yaml --seeds 20
  volcano-playground compare -f scenario.yaml --with stand-in=my-change --share --server URL
"""

import argparse
from dataclasses import replace
from typing import Any

from playground.cli import comparison_link
from playground.cli.errors import CANNOT_TELL, FAILED, OK, CommandError
from playground.cli.inputs import (
    add_input_options,
    count,
    duration,
    fail_if_strict,
    load_scenario,
    report_problems,
    show_problems,
)
from playground.cli.output import add_output_option, paragraph, print_data, say, table, tell
from playground.cli.progress import ProgressLine
from playground.cli.sending import add_sending_options
from playground.cli.variants import add_before_option, read_variants
from scheduler_core.analysis.compare.comparison import Comparison, compare_variants
from scheduler_core.analysis.compare.formats import Section, sections, to_csv, to_markdown, verdict
from scheduler_core.analysis.compare.thresholds import Thresholds
from scheduler_core.analysis.compare.trials import Variant
from scheduler_core.model.problems import Origin, Problem

_MOST_SEEDS = 1000
_MOST_JOBS_SHOWN = 15
_EXIT_CODES = {"passed": OK, "failed": FAILED, "cannot-tell": CANNOT_TELL}


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    parser.add_argument("--with", dest="others", metavar="CHANGE", action="append", default=[], help="a run to compare")
    add_before_option(parser)
    parser.add_argument("--seeds", metavar="N", type=count, default=1, help="repeat every run with this many seeds")
    parser.add_argument(
        "--label",
        dest="labels",
        metavar="NAME",
        action="append",
        default=[],
        help="what to call the base; repeated, each --with in turn",
    )
    limit = parser.add_argument_group("limits, past which the exit code is 1").add_argument
    limit("--max-newly-stuck", metavar="N", type=count, help="jobs that now never start, stall, fail or disappear")
    limit("--max-newly-harmed", metavar="N", type=count, help="jobs that are worse off in any way, even by a delay")
    limit(
        "--max-new-evictions",
        metavar="N",
        type=count,
        help="pods evicted, deleted or lost with their node, beyond those of the base",
    )
    limit(
        "--max-p95-wait",
        metavar="[QUEUE=]TIME",
        type=_queue_wait,
        action="append",
        default=[],
        help="the p95 wait in that queue, or in every queue; repeats",
    )
    add_output_option(parser, "csv", "markdown")
    option = parser.add_argument_group("a link, by the rules of `share`").add_argument
    option("--share", action="store_true", help="upload both runs, and print one link to their comparison")
    add_sending_options(option)


def _queue_wait(text: str) -> tuple[str | None, int]:
    queue, _, wait = text.rpartition("=")
    return queue or None, duration(wait)


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.seeds <= _MOST_SEEDS:
        raise CommandError(f"--seeds takes 1 to {_MOST_SEEDS}")
    if not args.others and args.seeds == 1:
        raise CommandError("there is nothing to compare: add --with FILE, --with RELEASE or --seeds N")
    if len(args.labels) > 1 + len(args.others) or not all(label.strip() for label in args.labels):
        raise CommandError("--label takes a name, once for the base and at most once for each --with")
    comparison_link.check_options(args)
    base = Variant("base", load_scenario(args))
    variants = [base, *read_variants(args, base.scenario)]
    for number, label in enumerate(args.labels):
        variants[number] = replace(variants[number], label=label)
    if args.dry_run:
        comparison_link.share(args, variants)
        return OK
    waits = dict(args.max_p95_wait)
    thresholds = Thresholds(args.max_newly_stuck, args.max_new_evictions, waits, args.max_newly_harmed, args.strict)
    with ProgressLine() as line:
        comparison = compare_variants(
            variants, args.seeds, thresholds, lambda done, total, note: line.show(f"Run {done + 1} of {total}, {note}")
        )
    if args.others:
        show_problems(args, _problems(comparison))
    else:  # there is no change, so --strict is about the input itself
        report_problems(args, _problems(comparison))
        fail_if_strict(args, comparison.runs[0]["objections"])
    if not args.share:
        _print(comparison, args.output)
    elif not _print_and_share(args, variants, comparison):
        return FAILED
    if comparison.verdict is None:  # with no limit, the question is about every job
        return CANNOT_TELL if any(run["undetermined"] for run in comparison.runs) else OK
    return _EXIT_CODES[comparison.verdict]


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


def _print_and_share(args: argparse.Namespace, variants: list[Variant], comparison: Comparison) -> bool:
    """A person reads the report before agreeing to send it. Returns whether it was sent."""
    link = None
    if args.output in ("json", "yaml"):
        try:
            link = comparison_link.share(args, variants)
        finally:
            _print(comparison, args.output, link)
    else:
        _print(comparison, args.output)
        if (link := comparison_link.share(args, variants)) and args.output == "csv":
            tell(link["url"])
        elif link:
            say(f"\n{link['url']}")
    return link is not None


def _print(comparison: Comparison, output: str, link: dict[str, Any] | None = None) -> None:
    if output == "text":
        say("\n\n".join(map(_text, [*sections(comparison, _MOST_JOBS_SHOWN), *verdict(comparison)])))
        return
    if output in ("csv", "markdown"):
        say((to_csv if output == "csv" else to_markdown)(comparison).removesuffix("\n"))
    else:
        print_data(comparison.to_json() | (link or {}), output)
    for lead, texts in ("failed", comparison.breaches), ("cannot tell", comparison.doubts):
        for text in texts:
            tell(f"{lead}: {text}")


def _text(section: Section) -> str:
    return "\n".join(filter(None, [section.title, table(section.rows, indent="  "), *map(paragraph, section.lines)]))
