"""Run a scenario, and say what happened to each job and why any still waits.

Exits 0; 1 if an expectation fails or a step names nothing; 2 on bad input; 3 if it cannot tell: an expectation, or
without any a job, rests on something that was not read or is not simulated.

examples:
  volcano-playground run -f nodes.yaml -f job.yaml
  volcano-playground run -f dump.yaml -f job.yaml --assume-run-for 2h
  volcano-playground run -f scenario.yaml --volcano v1.7.0 --switch releasing-failed=on -o json
  volcano-playground run -f scenario.yaml -o csv > jobs.csv
"""

import argparse

from playground.cli.account import account_text, told_in_account
from playground.cli.errors import CANNOT_TELL, FAILED, OK
from playground.cli.inputs import add_input_options, reported, unreported_result
from playground.cli.output import add_output_option, print_data, say
from scheduler_core.analysis.flat_tables import JOB_COLUMNS
from scheduler_core.wording.spreadsheets import csv_text


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    add_output_option(parser, "wide", "csv")


def run(args: argparse.Namespace) -> int:
    result = unreported_result(args, only_its_end=args.output != "csv")
    if args.output in ("text", "wide"):
        reported(args, result, but=told_in_account(result))
        say(account_text(result, in_full=args.output == "wide"))
    elif args.output == "csv":
        jobs = reported(args, result).jobs_table()
        say(csv_text([jobs[0] if jobs else JOB_COLUMNS, *(job.values() for job in jobs)]).removesuffix("\n"))
    else:
        print_data(reported(args, result).to_json(), args.output)
    if any(verdict.failed for verdict in result.expectations):
        return FAILED
    asked = [verdict.undetermined for verdict in result.expectations] or result.undetermined.values()
    return CANNOT_TELL if any(asked) else OK
