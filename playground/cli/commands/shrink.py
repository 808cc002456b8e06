"""Cut a scenario down to the fewest nodes, queues and jobs that still show its problem.

With a name, that job must still wait for the same reason. Without one, the first failing expectation must still fail.

  volcano-playground shrink vcjob/train -f dump.yaml > small.yaml
  volcano-playground shrink vcjob/train -f dump.yaml -o markdown > report.md
"""

import argparse

from playground.cli import inputs
from playground.cli.errors import CANNOT_TELL, OK, CommandError
from playground.cli.naming import add_object_argument, named_object
from playground.cli.output import add_output_option, print_data, say, tell
from playground.cli.progress import ProgressLine
from scheduler_core.analysis.reports.shrink import shrink
from scheduler_core.analysis.targets import CannotTell, NothingToDo, UnknownObject
from scheduler_core.wording.phrases import counted


def configure(parser: argparse.ArgumentParser) -> None:
    add_object_argument(parser, "the workload that waits, such as vcjob/train")
    parser.add_argument(
        "--at", type=inputs.duration, metavar="TIME", help="a moment of the wait meant (default: its last)"
    )
    inputs.add_namespace_option(parser)
    add_output_option(parser, "markdown")
    parser.set_defaults(output="yaml")
    inputs.add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    scenario = inputs.load_scenario(args)
    ref = args.object and named_object(args, scenario)
    args.output = "yaml" if args.output == "text" else args.output
    inputs.report_problems(args, scenario.problems)
    with ProgressLine() as line:
        try:
            shrunk = shrink(scenario, ref, lambda _done, _total, note: line.show(note), at=args.at)
        except CannotTell as error:
            tell(str(error))
            return CANNOT_TELL
        except (UnknownObject, NothingToDo) as error:
            raise CommandError(str(error)) from error
    if args.output == "json":
        print_data(shrunk.to_json(), args.output)
    else:
        say((shrunk.report if args.output == "markdown" else shrunk.scenario).removesuffix("\n"))
        before, after = counted(shrunk.before["objects"], "object"), shrunk.after["objects"]
        tell(f"Shrank {before} to {after:,} in {counted(shrunk.replays, 'replay')}. {shrunk.text}")
    return OK
