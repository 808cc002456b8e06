"""List the known traps of Volcano that a configuration and its queues are open to, each with what to do.

Exits 0 if there is none; 1 if there is one; 2 on bad input; 3 if none was found, but not all could be checked.

examples:
  volcano-playground check -f volcano-scheduler.conf -f queues.yaml --volcano v1.12.2
  volcano-playground check --context prod --accept lost-devices
  volcano-playground check --example eaten-guarantee | volcano-playground why -f -
"""

import argparse
from collections.abc import Iterator

from playground.cli import inputs
from playground.cli.errors import CANNOT_TELL, FAILED, OK, CommandError
from playground.cli.output import add_output_option, print_data, say
from playground.cli.prose import paragraph
from scheduler_core.analysis.traps import TRAPS
from scheduler_core.analysis.traps.checking import OpenTrap, TrapCheck, check_traps
from scheduler_core.wording.phrases import counted, listed, short_ref

_EXIT_CODES = {"clear": OK, "open": FAILED, "cannot-tell": CANNOT_TELL}


def configure(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("--example", metavar="TRAP", choices=TRAPS, help="print only the small scenario that shows one trap")
    option(
        "--accept",
        metavar="TRAP",
        choices=TRAPS,
        action="append",
        default=[],
        help="list this trap, but do not fail on it; repeats",
    )
    add_output_option(parser)
    inputs.add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.example:
        if args.files or args.context:
            raise CommandError("--example prints a scenario of its own, and takes no input")
        say(TRAPS[args.example].example.removesuffix("\n"))
        return OK
    result = inputs.result_of(args)
    check = check_traps(result.state(), result.release, result.problems, args.accept)
    if args.output == "text":
        say("\n".join(_lines(check)))
    else:
        print_data(check.to_json(), args.output)
    return _EXIT_CODES[check.verdict]


def _lines(check: TrapCheck) -> Iterator[str]:
    if check.traps:
        yield f"On Volcano {check.release}, this is open to {counted(len(check.traps), 'known trap')}."
    elif check.unchecked:
        yield f"Cannot tell: no known trap was found on Volcano {check.release}, but not all could be checked."
    else:
        yield f"On Volcano {check.release}, this is open to none of the {len(TRAPS)} known traps."
    for trap in check.traps:
        yield from ("", *_about(trap))
    if check.unchecked:
        yield from ("", "Not checked", *(paragraph(f"- {text}", 2, hang=2) for text in check.unchecked))


def _about(found: OpenTrap) -> Iterator[str]:
    diagnosis, trap = found.diagnosis, found.diagnosis.trap
    yield f"{trap.title} ({trap.name}{', accepted' * found.accepted})"
    yield paragraph(diagnosis.text, 2)
    if found.holds:
        yield paragraph(f"It already holds {listed([short_ref(ref) for ref in found.holds], most=5)}.", 2)
    yield paragraph(f"What to do: {diagnosis.remedy}", 2)
    yield f"  See it: volcano-playground check --example {trap.name} | volcano-playground why -f -"
    yield f"  Upstream: {trap.thread}"
