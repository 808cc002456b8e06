"""The options that commands share, and the way from them to a scenario and its run."""

import argparse
import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from playground.cli.errors import CommandError
from playground.cli.kubectl import DEFAULT_TIMEOUT, Kubectl
from playground.cli.links import of_another_engine, replay_notes
from playground.cli.output import print_problems
from playground.cli.progress import ProgressLine
from playground.cli.sources import read_files
from scheduler_core.analysis.run import Run, simulate, simulate_for_its_end
from scheduler_core.manifests.kinds import parse_ref
from scheduler_core.manifests.missing.objects import Missing, fill_missing, find_missing
from scheduler_core.manifests.reading.folders import has_kustomization
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.model.durations import format_duration, parse_duration
from scheduler_core.model.problems import NAMES_NOTHING, Problem
from scheduler_core.model.reach import assumption, assumptions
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


def assumed(text: str) -> str:
    try:
        return assumption(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def kustomization(text: str) -> str:
    if not has_kustomization(Path(text)):
        raise argparse.ArgumentTypeError(f"{text} is not a folder with a kustomization.yaml")
    return text


def add_kubectl_options(option: Callable[..., object], context_help: str) -> None:
    option("--context", metavar="NAME", help=context_help)
    option("--kubeconfig", metavar="FILE", help="as for kubectl")
    timeout_help = f"how long a call to kubectl may take (default {format_duration(DEFAULT_TIMEOUT)})"
    option("--request-timeout", metavar="TIME", type=duration, default=DEFAULT_TIMEOUT, help=timeout_help)


def kubectl_of(args: argparse.Namespace) -> Kubectl:
    return Kubectl(args.request_timeout, args.kubeconfig, args.context)


def add_input_options(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument_group("input").add_argument
    option(
        "-f",
        "--filename",
        dest="files",
        metavar="FILE",
        action="append",
        default=[],
        help="a file, a folder, a link, or - for standard input; repeats",
    )
    option("-R", "--recursive", action="store_true", help="read the subfolders of every folder too")
    option(
        "-k",
        "--kustomize",
        dest="files",
        metavar="FOLDER",
        type=kustomization,
        action="append",
        help="what `kubectl kustomize` builds of it; repeats",
    )
    add_kubectl_options(option, "take a snapshot of this kubectl context, and read it before the files")
    option("--volcano", metavar="RELEASE", type=release, help=f"the release to behave like (default {DEFAULT_RELEASE})")
    option(
        "--switch",
        metavar="NAME=on|off",
        type=switch,
        action="append",
        default=[],
        help="one behaviour on top of that release; repeats",
    )
    option(
        "--stand-in",
        metavar="PACKAGE",
        action="append",
        default=[],
        help="use that installed package's plugins and actions in place of the built-in ones, or none; repeats",
    )
    option("--seed", metavar="N", type=count, help="breaks the ties that Volcano breaks at random (default 0)")
    option("--until", metavar="TIME", type=duration, help="stop at this time (default: when all has settled)")
    option("--assume-run-for", metavar="TIME", type=duration, help="let a dump's pods end after this long")
    option("--resubmit", action="store_true", default=None, help="schedule a dump's workloads as if just submitted")
    option(
        "--assume",
        metavar="CODE",
        type=assumed,
        action="append",
        default=[],
        help="take what is not simulated to be as its warning says, and answer under that; repeats",
    )
    option("--fill-missing", action="store_true", help="add the nodes, queues and classes that the input lacks")
    option("--strict", action="store_true", help="exit 1 on a warning or a refusal")


def add_namespace_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-n", "--namespace", help="the namespace of the objects named")


def reference(args: argparse.Namespace, text: str) -> str:
    """`vcjob/train` as `vcjob/default/train`, going by -n."""
    try:
        return parse_ref(text, args.namespace or "default")
    except ValueError as error:
        raise CommandError(str(error)) from error


def settings_of(args: argparse.Namespace) -> Settings:
    of_dump = args.assume_run_for, args.resubmit
    assume, stand_ins = assumptions(args.assume), tuple(args.stand_in) or None
    return Settings(args.volcano, dict(args.switch), args.seed, args.until, *of_dump, assume, stand_ins)


def read_sources(args: argparse.Namespace, sources: Iterable[str]) -> list[SourceFile]:
    return read_files(sources, args.recursive, args.request_timeout)


def read_input(args: argparse.Namespace) -> list[SourceFile]:
    """The cluster of --context, then -f and -k."""
    if args.context is None and args.kubeconfig:
        raise CommandError("--kubeconfig needs --context, which names the cluster to read")
    if args.context == "" or not (args.files or args.context):
        raise CommandError("name the input with -f FILE, -k FOLDER or --context NAME")
    files = read_sources(args, args.files)
    if not args.context:
        return files
    from playground.cli.snapshots import take_snapshot

    return [take_snapshot(kubectl_of(args)).file, *files]


def load_scenario(
    args: argparse.Namespace, until: int | None = None, files: Sequence[SourceFile] | None = None
) -> Scenario:
    """Reads -f, or `files` in its place. `until` is a moment asked about, which becomes the run's end."""
    settings = settings_of(args)
    if until is not None:
        if args.until is not None and until > args.until:
            raise CommandError("--at is later than --until")
        settings = replace(settings, until=until)
    return load_files(args, read_input(args) if files is None else files, settings)


def load_files(args: argparse.Namespace, files: Sequence[SourceFile], settings: Settings) -> Scenario:
    scenario = load(files, settings)
    missing = find_missing(scenario)
    if args.fill_missing and any(lack.stand_ins for lack in missing):
        scenario = load(fill_missing(files, missing), settings)
    lacks = [_lack(lack, args.fill_missing) for lack in missing]
    return replace(scenario, problems=(*replay_notes(files), *scenario.problems, *lacks))


def _lack(lack: Missing, filled: bool) -> Problem:
    if lack.stand_ins and filled:
        return Problem("note", "filled-in", f"{lack.message}; added {lack.guess}", lack.origin)
    offer = f"; --fill-missing adds {lack.guess}" if lack.stand_ins else ""
    return Problem("warning", "missing", lack.message + offer, lack.origin)


def result_of(args: argparse.Namespace, until: int | None = None) -> Run:
    """The run of -f, with its warnings and assumptions printed."""
    return reported(args, unreported_result(args, until))


def unreported_result(
    args: argparse.Namespace,
    until: int | None = None,
    files: Sequence[SourceFile] | None = None,
    only_its_end: bool = False,
) -> Run:
    """A link that is given alone, and as it is, gives its own result whatever engine made it."""
    files = read_input(args) if files is None else files
    stored = None
    if len(files) == 1 and settings_of(args) == Settings() and not args.fill_missing:
        with suppress(CommandError):  # the replay's notes say so
            stored = of_another_engine(files[0])
    if stored and stored.reaches(until):
        return stored.result()
    return _simulated(load_scenario(args, until, files), only_its_end)


def run_scenario(args: argparse.Namespace, scenario: Scenario) -> Run:
    """Simulates with a line of progress, then prints the warnings and assumptions."""
    return reported(args, _simulated(scenario))


def _simulated(scenario: Scenario, only_its_end: bool = False) -> Run:
    play = simulate_for_its_end if only_its_end and not scenario.expectations else simulate
    with ProgressLine() as progress:
        return play(scenario, progress.simulated)


def reported(args: argparse.Namespace, run: Run, but: Collection[Problem] = ()) -> Run:
    report_problems(args, [problem for problem in run.problems if problem not in but])
    if args.strict:
        fail_if_strict(args, run.objections)
    return run


def show_problems(args: argparse.Namespace, problems: Sequence[Problem]) -> None:
    """Above a result that people read; on standard error where the result is for a program."""
    for_people = getattr(args, "output", None) in ("text", "wide")
    args.failures = (*args.failures, *(str(problem) for problem in problems if problem.code == NAMES_NOTHING))
    problems = [problem for problem in problems if problem.code != NAMES_NOTHING]  # those come last, as errors
    if problems and not getattr(args, "prints_problems_itself", False):
        print_problems(problems, sys.stdout if for_people else sys.stderr)
        if for_people:
            print()


def report_problems(args: argparse.Namespace, problems: Sequence[Problem]) -> None:
    show_problems(args, problems)
    warnings = sum(problem.severity == "warning" and problem.code != NAMES_NOTHING for problem in problems)
    fail_if_strict(args, [f"{warnings} warning{'s' * (warnings > 1)}"] if warnings else [])


def fail_if_strict(args: argparse.Namespace, failures: Iterable[str]) -> None:
    """With --strict the command still prints its result, then names these and exits 1."""
    if args.strict:
        args.failures = (*args.failures, *(f"--strict: {failure}" for failure in failures))
