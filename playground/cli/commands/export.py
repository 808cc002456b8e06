"""Write a scenario out as plain manifests with KWOK nodes, and a script that plays them on real Volcano.

What it writes is replayed. Exits 1 if that loses the problem, which is the jobs that wait and the expectations that
fail; 3 if it cannot tell.

volcano-playground export -f small.yaml --to replay/
"""

import argparse
from pathlib import Path

from playground.cli import inputs
from playground.cli.errors import CANNOT_TELL, FAILED, OK, CommandError
from playground.cli.output import add_output_option, print_data, say
from playground.cli.prose import paragraph
from scheduler_core.analysis.reports.export import bundle


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--to", type=Path, metavar="FOLDER", help="a new or empty folder (default: volcano-replay)")
    add_output_option(parser)
    inputs.add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    scenario = inputs.load_scenario(args)
    inputs.report_problems(args, scenario.problems)
    exported = bundle(scenario)
    verdict, folder = exported.verdict, args.to or Path("volcano-replay")
    if args.to or args.output == "text":
        _write(folder, exported.files)
    if args.output == "text":
        say(f"Wrote {len(exported.files)} files to {folder}. {folder / 'README.md'} says how to play them.")
        say("\n".join([paragraph(verdict.text), *(paragraph(f"- {one}", hang=2) for one in verdict.differences)]))
    else:
        print_data(exported.to_json(), args.output)
    return {True: OK, False: FAILED, None: CANNOT_TELL}[verdict.kept]


def _write(folder: Path, files: dict[str, str]) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise CommandError(f"{folder} is not empty; choose another folder with --to")
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        if path.suffix == ".sh":
            path.chmod(0o755)
