"""The options that commands share, and the way from them to a scenario and its run."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from playground.cli.errors import CommandError
from playground.cli.links import of_another_engine, replay_notes
from playground.cli.output import print_problems
from playground.cli.progress import ProgressLine
from playground.cli.sources import read_files
from scheduler_core.analysis.run import Run, simulate
from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.missing.objects import Missing, fill_missing, find_missing
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.model.durations import parse_duration
from scheduler_core.model.problems import Problem
from scheduler_core.releases import DEFAULT_RELEASE, SWITCHES, no_such_switch, resolve_release
from scheduler_core.simulation.loading import load

_MOST_DIGITS = 18  # so that it fits in 64 bits


def duration(text: str) -> int:
    try:
        return parse_duration(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def count(text: str) -> int:
    if not text.isdecimal() or len(text) > _MOST_DIGITS:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of up to {_MOST_DIGITS} digits")
    return int(text)


def release(text: str) -> str:
    try:
        return resolve_release(text).name
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def switch(text: str) -> tuple[str, bool]:
    name, _, position = text.partition("=")
    if name not in SWITCHES:
        raise argparse.ArgumentTypeError(no_such_switch(name))
    if position not in ("on", "off"):
        raise argparse.ArgumentTypeError(f"write {name}=on or {name}=off")
    return name, position == "on"


def add_input_options(parser: argparse.ArgumentParser, required: bool = True) -> None:
    option = parser.add_argument_group("input").add_argument
    option(
        "-f",
        "--filename",
        dest="files",
        metavar="FILE",
        action="append",
        required=required,
        help="a file, a folder, a link, or - for standard input; repeats",
    )
    option("--volcano", metavar="RELEASE", type=release, help=f"the release to behave like (default {DEFAULT_RELEASE})")
    option(
        "--switch",
        metavar="NAME=on|off",
        type=switch,
        action="append",
        default=[],
        help="one behaviour on top of that release; repeats",
    )
    option("--seed", metavar="N", type=count, help="breaks the ties that Volcano breaks at random (default 0)")
    option("--until", metavar="TIME", type=duration, help="stop at this time (default: when all has settled)")
    option("--assume-run-for", metavar="TIME", type=duration, help="let a dump's pods end after this long")
    option("--resubmit", action="store_true", default=None, help="schedule a dump's workloads as if just submitted")
    option("--fill-missing", action="store_true", help="add the nodes, queues and classes that the input lacks")
    option("--strict", action="store_true", help="exit 1 on a warning, a refusal or an expectation matching nothing")


def add_namespace_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-n", "--namespace", help="the namespace of the objects named")


def reference(args: argparse.Namespace, text: str) -> str:
    """`vcjob/train` as `vcjob/default/train`, going by -n."""
    try:
        return parse_ref(text, args.namespace or "default")
    except ValueError as error:
        raise CommandError(str(error)) from error


def settings_of(args: argparse.Namespace) -> Settings:
    return Settings(args.volcano, dict(args.switch), args.seed, args.until, args.assume_run_for, args.resubmit)


def load_scenario(
    args: argparse.Namespace, until: int | None = None, files: Sequence[SourceFile] | None = None
) -> Scenario:
    """Reads -f, or `files` in its place. `until` is a moment asked about, which becomes the run's end."""
    settings = settings_of(args)
    if until is not None:
        if args.until is not None and until > args.until:
            raise CommandError("--at is later than --until")
        settings = replace(settings, until=until)
    return load_files(args, read_files(args.files) if files is None else files, settings)


def load_files(args: argparse.Namespace, files: Sequence[SourceFile], settings: Settings) -> Scenario:
    scenario = load(files, settings)
    missing = find_missing(scenario)
    if args.fill_missing and any(lack.documents for lack in missing):
        scenario = load(fill_missing(files, missing), settings)
    lacks = [_lack(lack, args.fill_missing) for lack in missing]
    return replace(scenario, problems=(*replay_notes(files), *scenario.problems, *lacks))


def _lack(lack: Missing, filled: bool) -> Problem:
    if lack.documents and filled:
        return Problem("note", "filled-in", f"{lack.message}; added {lack.guess}", lack.origin)
    offer = f"; --fill-missing adds {lack.guess}" if lack.documents else ""
    return Problem("warning", "missing", lack.message + offer, lack.origin)


def result_of(args: argparse.Namespace, until: int | None = None) -> Run:
    """The run of -f. A link that is given alone, and as it is, gives its own result whatever engine made it."""
    files = read_files(args.files)
    stored = None
    if len(files) == 1 and settings_of(args) == Settings() and not args.fill_missing:
        with suppress(CommandError):  # the replay's notes say so
            stored = of_another_engine(files[0])
    if stored and stored.reaches(until):
        return _reported(args, stored.result())
    return run_scenario(args, load_scenario(args, until, files))


def run_scenario(args: argparse.Namespace, scenario: Scenario) -> Run:
    """Simulates with a line of progress, then prints the warnings and assumptions."""
    with ProgressLine() as progress:
        run = simulate(scenario, progress.simulated)
    return _reported(args, run)


def _reported(args: argparse.Namespace, run: Run) -> Run:
    report_problems(args, run.problems)
    if args.strict:
        fail_if_strict(args, run.objections)
    return run


def report_problems(args: argparse.Namespace, problems: Sequence[Problem]) -> None:
    """Above a result that people read; on standard error where the result is for a program."""
    for_people = getattr(args, "output", None) in ("text", "wide")
    print_problems(problems, sys.stdout if for_people else sys.stderr)
    if problems and for_people:
        print()
    warnings = sum(problem.severity == "warning" for problem in problems)
    fail_if_strict(args, [f"{warnings} warning{'s' * (warnings > 1)}"] if warnings else [])


def fail_if_strict(args: argparse.Namespace, failures: Iterable[str]) -> None:
    """With --strict the command still prints its result, then names these and exits 1."""
    if args.strict:
        args.strict_failures = (*args.strict_failures, *failures)
