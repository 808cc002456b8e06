"""Find small edits that start a job or mend a finding. Only those that work in a replay are shown, smallest first.

Exits 3 if it cannot tell whether the job waits, or whether any edit works.

volcano-playground fix vcjob/train -f cluster.yaml
volcano-playground fix vcjob/train -f cluster.yaml --pick 1 > fixed.yaml
volcano-playground fix --finding passed-over:vcjob/train -f cluster.yaml
"""

import argparse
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
    with ProgressLine() as line:

        def progress(done: int, total: int, note: str) -> None:
            line.show(f"{done}/{total} {note}")

        try:
            report = find_fixes(scenario, ref, progress, at=args.at, finding=args.finding)
        except UnknownObject as error:
            raise CommandError(str(error)) from error
    if args.pick is not None:
        args.output = "yaml"
    inputs.report_problems(args, report.warnings)
    inputs.fail_if_strict(args, [f"{refused} was refused" for refused in report.refused])
    if args.pick is not None and report.undetermined:
        tell(_told(report))
    elif args.pick is not None:
        if not 1 <= args.pick <= len(report.fixes):
            raise CommandError(f"there is no fix {args.pick}; {counted(len(report.fixes), 'edit')} worked")
        say(report.fixes[args.pick - 1].scenario.removesuffix("\n"))
    elif args.output == "text":
        say(_told(report))
    else:
        print_data(report.to_json(), args.output)
    return CANNOT_TELL if report.undetermined else OK


def _told(report: FixReport) -> str:
    parts = [paragraph(report.text), *(_fix(number, fix) for number, fix in enumerate(report.fixes, 1))]
    if report.undetermined:
        parts.append(how_to_assume(cause.code for cause in report.undetermined))
    elif report.fixes:
        parts.append(f"Replayed {counted(report.tried, 'edit')}. `--pick N` prints the input with fix N applied.")
    elif (report.waits or report.finding) and not report.tried:
        parts.append("There is no edit to try for that: it must be changed by hand.")
    elif report.finding:
        parts.append(f"No small edit mends it without harm to those whom it is about: {report.tried} were replayed.")
    elif report.waits:
        parts.append(f"No small edit starts it{'' if report.stuck else ' sooner'}: {report.tried} were replayed.")
    return "\n\n".join(parts)


def _fix(number: int, fix: Fix) -> str:
    diff = fix.diff.splitlines()
    if len(diff) > _MOST_DIFF_LINES:
        diff[_MOST_DIFF_LINES:] = [f"... and {len(diff) - _MOST_DIFF_LINES:,} more lines"]
    lines = [paragraph(f"{number}. {fix.title}", hang=3), paragraph(f"{fix.summary[0].upper()}{fix.summary[1:]}.", 3)]
    lines += [paragraph(f"Destructive: {sentence}", 3) for sentence in fix.destroys]
    lines += ["", textwrap.indent("\n".join(diff), "     "), ""]
    if fix.kubectl:
        lines += ["   On the cluster:", textwrap.indent(fix.kubectl, "     ")]
    for edit in fix.by_hand:
        lines += [paragraph(edit.text, 3), *(f"     {line}" for line in edit.lines)]
    if fix.note:
        lines.append(paragraph(fix.note, 3))
    return "\n".join(lines).rstrip()
