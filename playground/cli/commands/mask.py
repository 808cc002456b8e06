"""Print the input under made-up names, with nothing in it but what scheduling reads."""

import argparse
import sys
from pathlib import Path

from playground.cli.errors import OK
from playground.cli.inputs import add_input_options, fail_if_strict, load_scenario, read_input
from playground.cli.output import add_output_option, print_data, print_problems, say, table, tell
from playground.cli.progress import ProgressLine
from playground.cli.sources import refuse_to_overwrite
from scheduler_core.analysis.masking import mask_checked


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    add_output_option(parser)
    parser.add_argument("--table", metavar="FILE", type=Path, help="where the table of names goes (default: stderr)")


def run(args: argparse.Namespace) -> int:
    files = read_input(args)
    if args.table:
        refuse_to_overwrite(args.table, files)
    scenario = load_scenario(args, files=files)
    with ProgressLine() as progress:
        masked = mask_checked(scenario.files, scenario.settings, progress=progress.simulated)
    names = table([("MASKED", "ORIGINAL"), *masked.table.items()])
    if args.table:
        _write_privately(args.table, names + "\n")
    if args.output == "json":
        print_data(masked.to_json(), args.output)
    else:
        say(masked.files[0].text.removesuffix("\n"))
        tell(f"The table of names is in {args.table}; keep it to yourself." if args.table else names)
    print_problems(masked.problems, sys.stderr)
    fail_if_strict(args, ["masking changed the outcome"] if masked.problems else [])
    return OK


def _write_privately(file: Path, text: str) -> None:
    if not file.exists():
        file.touch(0o600)
    elif file.is_file():  # and not a terminal or a pipe
        file.chmod(0o600)
    file.write_text(text, encoding="utf-8")
