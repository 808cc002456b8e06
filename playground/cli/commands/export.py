"""Write a scenario out as plain manifests with KWOK nodes, and a script that plays them on real Volcano.

volcano-playground export -f small.yaml --to replay/
"""

import argparse
from pathlib import Path

from playground.cli import inputs
from playground.cli.errors import OK, CommandError
from playground.cli.output import add_output_option, print_data, say
from scheduler_core.analysis.reports.export import export


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--to", type=Path, metavar="FOLDER", help="a new or empty folder (default: volcano-replay)")
    add_output_option(parser)
    inputs.add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    scenario = inputs.load_scenario(args)
    inputs.report_problems(args, scenario.problems)
    files = export(scenario)
    if args.to or args.output == "text":
        folder = args.to or Path("volcano-replay")
        _write(folder, files)
        if args.output == "text":
            say(f"Wrote {len(files)} files to {folder}. {folder / 'README.md'} says how to play them.")
            return OK
    print_data({"files": files}, args.output)
    return OK


def _write(folder: Path, files: dict[str, str]) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise CommandError(f"{folder} is not empty; choose another folder with --to")
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        if path.suffix == ".sh":
            path.chmod(0o755)
