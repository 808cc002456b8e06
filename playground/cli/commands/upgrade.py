"""Check an upgrade of Volcano: what would be refused, read differently or scheduled differently, each with its edit.

The current release is the one that the input shows, or --volcano.

Exits 0 if nothing was found; 1 on a finding; 2 on bad input; 3 if nothing was found, but not all could be checked.

examples:
  volcano-playground upgrade -f cluster.yaml --to v1.15.1
  volcano-playground upgrade -f cluster.yaml --to v1.15.1 --to-capacity --full
  volcano-playground upgrade -f cluster.yaml --to v1.15.1 --pick 1 > edited.yaml
  volcano-playground upgrade --example idle-nodes-first > example.yaml
"""

import argparse
import textwrap

from playground.cli import inputs
from playground.cli.errors import CANNOT_TELL, FAILED, OK, CommandError
from playground.cli.output import add_output_option, print_data, say
from playground.cli.progress import ProgressLine
from playground.cli.prose import paragraph
from scheduler_core.analysis.targets import NothingToDo
from scheduler_core.analysis.upgrade.checking import MOST_SEEDS, SEEDS, check_upgrade
from scheduler_core.analysis.upgrade.formats import Line, outline, to_markdown
from scheduler_core.analysis.upgrade.results import Upgrade
from scheduler_core.manifests.editing.editor import join_files
from scheduler_core.releases import SWITCHES
from scheduler_core.releases.examples import example_of
from scheduler_core.wording.phrases import counted

_EXIT_CODES = {"clear": OK, "findings": FAILED, "cannot-tell": CANNOT_TELL}


def configure(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    what = parser.add_mutually_exclusive_group(required=True).add_argument
    what("--to", metavar="RELEASE", type=inputs.release, help="the release to move to")
    what("--example", metavar="SWITCH", help="print only the small scenario that shows one change")
    option("--to-capacity", action="store_true", help="also turn proportion's weights into capacity's deserved")
    option("--seeds", metavar="N", type=inputs.count, default=SEEDS, help=f"to tell a rule from luck (default {SEEDS})")
    option("--full", action="store_true", help="with every change, and each edit's diff and commands")
    option("--pick", metavar="N", type=int, help="print only the whole input with edit N applied")
    add_output_option(parser, "markdown")
    inputs.add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.example is not None:
        return _print_example(args.example)
    if not args.files and not args.context:
        raise CommandError("name the cluster's dump with -f, or the cluster with --context")
    if not 2 <= args.seeds <= MOST_SEEDS:
        raise CommandError(f"--seeds takes 2 to {MOST_SEEDS}")
    scenario = inputs.load_scenario(args)
    with ProgressLine() as line:
        try:
            upgrade = check_upgrade(
                scenario, args.to, lambda done, total, note: line.show(note), args.seeds, args.to_capacity
            )
        except NothingToDo as error:
            raise CommandError(str(error)) from error
    if args.pick is not None:
        if not 1 <= args.pick <= len(upgrade.edits):
            raise CommandError(f"there is no edit {args.pick}; the check offers {counted(len(upgrade.edits), 'edit')}")
        say(join_files(upgrade.edits[args.pick - 1].files).removesuffix("\n"))
        return OK
    if args.output == "text":
        say("\n".join(map(_text, [*outline(upgrade, args.full), *_next_steps(upgrade, args.full)])).lstrip())
    elif args.output == "markdown":
        say(to_markdown(upgrade).removesuffix("\n"))
    else:
        print_data(upgrade.to_json(), args.output)
    return FAILED if args.strict and upgrade.unchecked else _EXIT_CODES[upgrade.verdict]


def _print_example(switch: str) -> int:
    example = example_of(switch) if switch in SWITCHES else None
    if example is None:
        raise CommandError(f"there is no example of {switch!r}; the check of an upgrade lists the names")
    say(example.removesuffix("\n"))
    return OK


def _text(line: Line) -> str:
    match line.style:
        case "heading":
            return f"\n{line.text}"
        case "item":
            return paragraph(f"- {line.text}", 2, hang=2)
        case "prose":
            return paragraph(line.text, 2)
    return textwrap.indent(line.text, "      ")


def _next_steps(upgrade: Upgrade, in_full: bool) -> list[Line]:
    hints = {
        "--full adds every change, and each edit's diff and commands.": not in_full
        and (upgrade.edits or upgrade.switches),
        "--pick N prints the input with edit N applied.": upgrade.edits,
        "--example NAME prints a small scenario that shows a change.": any(one.example for one in upgrade.switches),
    }
    steps = [Line("item", hint) for hint, applies in hints.items() if applies]
    return [Line("heading", "Next"), *steps] if steps else []
