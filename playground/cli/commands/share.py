"""Upload the input to a playground, and print its link.

Only what scheduling reads leaves this machine, and a dump of a cluster is masked as well. It asks first.
For a server that requires login, set PLAYGROUND_TOKEN.
"""

import argparse
import sys
from contextlib import redirect_stdout

from playground.cli import sending
from playground.cli.errors import FAILED, OK
from playground.cli.inputs import add_input_options, load_scenario, report_problems, settings_of
from playground.cli.output import add_output_option, print_data, say, tell


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    add_output_option(parser)
    sending.add_sending_options(parser.add_argument)


def run(args: argparse.Namespace) -> int:
    server = sending.server_of(args)
    scenario = load_scenario(args)
    with redirect_stdout(sys.stderr):  # standard output is for the link alone
        report_problems(args, scenario.problems)
    if mask := sending.is_to_be_masked(args, scenario):
        leaving = sending.masked(scenario.files, scenario.settings)
    else:
        leaving = sending.blanked(scenario.files, settings_of(args), args.comments)
    sending.tell_what_leaves(leaving, mask, args.comments)
    if args.dry_run:
        say(leaving.text.removesuffix("\n"))
        return OK
    if args.failures or not (args.yes or sending.confirmed(server, leaving.text)):
        tell("Nothing was sent.")
        return FAILED

    created = sending.upload(server, leaving.text, args.comments)
    if args.output == "text":
        say(created["run"]["url"])
        sending.tell_how_to_delete(server, created)
    else:
        answer = {"url": created["run"]["url"], "id": created["id"], "token": created["token"], "table": leaving.names}
        print_data(answer, args.output)
    return OK
