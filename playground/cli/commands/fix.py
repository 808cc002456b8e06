"""Find small edits that start a job or mend a finding. Only those that work in a replay are shown, as they are found.

Exits 3 if it cannot tell whether the job waits, or whether any edit works.

volcano-playground fix vcjob/train -f cluster.yaml
volcano-playground fix vcjob/train -f cluster.yaml --pick 1 > fixed.yaml
volcano-playground fix --finding passed-over:vcjob/train -f cluster.yaml
"""

import argparse
import sys
import textwrap

from playground.cli import inputs
from playground.cli.errors import CANNOT_TELL, OK, CommandError
from playground.cli.naming import add_object_argument, named_object
from playground.cli.output import add_output_option, print_data, say, tell
from playground.cli.progress import ProgressLine
from playground.cli.prose import paragraph
from scheduler_core.analysis.fixes import Fix, FixReport, find_fixes
from scheduler_core.analysis.targets import UnknownObject
from scheduler_core.wording.causes import how_to_assume
from scheduler_core.wording.phrases import counted

_MOST_DIFF_LINES = 60


def configure(parser: argparse.ArgumentParser) -> None:
    add_object_argument(parser, "the workload that waits, such as vcjob/train")
    parser.add_argument("--finding", metavar="ID", help="mend this finding instead; `run` prints its id in brackets")
    parser.add_argument(
        "--at", type=inputs.duration, metavar="TIME", help="a moment of the wait meant (default: its last)"
    )
    parser.add_argument("--pick", type=int, metavar="N", help="print only the whole input with fix N applied")
    inputs.add_namespace_option(parser)
    add_output_option(parser)
    inputs.add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    if (args.object is None) == (args.finding is None):
        raise CommandError("name either a job, such as vcjob/train, or a finding with --finding ID")
    if args.finding is not None and args.at is not None:
        raise CommandError("--at picks one of a job's waits; a finding has its own moments")
    scenario = inputs.load_scenario(args)
    ref = named_object(args, scenario) if args.finding is None else None
    printer = _Printer(args) if args.output == "text" and args.pick is None else None
    with ProgressLine() as line:

        def progress(done: int, total: int, note: str) -> None:
            line.show(f"{done}/{total} {note}")

        def so_far(report: FixReport) -> None:
            if printer:
                line.clear()
                printer.show(report)

        try:
            report = find_fixes(scenario, ref, progress, at=args.at, finding=args.finding, so_far=so_far)
        except UnknownObject as error:
            raise CommandError(str(error)) from error
    if printer:
        printer.finish(report)
    else:
        _print_whole(args, report)
    return CANNOT_TELL if report.undetermined else OK


def _report_problems(args: argparse.Namespace, report: FixReport) -> None:
    inputs.report_problems(args, report.warnings)
    inputs.fail_if_strict(args, [f"{refused} was refused" for refused in report.refused])


def _print_whole(args: argparse.Namespace, report: FixReport) -> None:
    """For a program."""
    if args.pick is not None:
        args.output = "yaml"
    _report_problems(args, report)
    if args.pick is None:
        print_data(report.to_json(), args.output)
    elif report.undetermined:
        tell(f"{paragraph(report.text)}\n\n{_conclusion(report)}")
    elif 1 <= args.pick <= len(report.fixes):
        say(report.fixes[args.pick - 1].scenario.removesuffix("\n"))
    else:
        raise CommandError(f"there is no fix {args.pick}; {counted(len(report.fixes), 'edit')} worked")


class _Printer:
    """Prints what is new in a report. A smaller fix may yet be found, so they are numbered only at the end."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._args, self._text, self._diffs = args, "", set[str]()

    def show(self, report: FixReport) -> None:
        if not self._text:
            _report_problems(self._args, report)
            say(paragraph(report.text))
        elif more := report.text.removeprefix(self._text).strip():
            say(paragraph(more))
        self._text = report.text
        for fix in report.fixes:
            if fix.diff not in self._diffs:
                self._diffs.add(fix.diff)
                say(f"\n{_fix(fix)}")
        sys.stdout.flush()

    def finish(self, report: FixReport) -> None:
        self.show(report)
        if conclusion := _conclusion(report):
            say(f"\n{conclusion}")


def _conclusion(report: FixReport) -> str:
    if report.undetermined:
        return how_to_assume(cause.code for cause in report.undetermined)
    if report.fixes:
        lead = f"Replayed {counted(report.tried, 'edit')}. `--pick N` prints the input with fix N applied."
        ranked = (paragraph(f"{number}. {fix.title}", hang=3) for number, fix in enumerate(report.fixes, 1))
        return "\n".join([lead + " Smallest first:" * (len(report.fixes) > 1), *ranked])
    if (report.waits or report.finding) and not report.tried:
        return "There is no edit to try for that: it must be changed by hand."
    if report.finding:
        return f"No small edit mends it without harm to those whom it is about: {report.tried} were replayed."
    if report.waits:
        return f"No small edit starts it{'' if report.stuck else ' sooner'}: {report.tried} were replayed."
    return ""


def _fix(fix: Fix) -> str:
    diff = fix.diff.splitlines()
    if len(diff) > _MOST_DIFF_LINES:
        diff[_MOST_DIFF_LINES:] = [f"... and {len(diff) - _MOST_DIFF_LINES:,} more lines"]
    lines = [paragraph(f"Fix: {fix.title}", hang=3), paragraph(f"{fix.summary[0].upper()}{fix.summary[1:]}.", 3)]
    lines += [paragraph(f"Destructive: {sentence}", 3) for sentence in fix.destroys]
    lines += ["", textwrap.indent("\n".join(diff), "     "), ""]
    if fix.kubectl:
        lines += ["   On the cluster:", textwrap.indent(fix.kubectl, "     ")]
    for edit in fix.by_hand:
        lines += [paragraph(edit.text, 3), *(f"     {line}" for line in edit.lines)]
    if fix.note:
        lines.append(paragraph(fix.note, 3))
    return "\n".join(lines).rstrip()
