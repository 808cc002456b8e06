"""Run a scenario, and say what happened to each job and why any still waits.

Exits 0; 1 if an expectation fails; 2 on bad input.

examples:
  volcano-playground run -f nodes.yaml -f job.yaml
  volcano-playground run -f dump.yaml -f job.yaml --assume-run-for 2h
  volcano-playground run -f scenario.yaml --volcano v1.7.0 --switch releasing-failed=on -o json
"""

import argparse

from playground.cli.account import account_text
from playground.cli.errors import FAILED, OK
from playground.cli.inputs import add_input_options, result_of
from playground.cli.output import add_output_option, print_data, say


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    add_output_option(parser, "wide")


def run(args: argparse.Namespace) -> int:
    result = result_of(args)
    if args.output in ("text", "wide"):
        say(account_text(result, in_full=args.output == "wide"))
    else:
        print_data(result.to_json(), args.output)
    return OK if all(verdict.met for verdict in result.expectations) else FAILED
