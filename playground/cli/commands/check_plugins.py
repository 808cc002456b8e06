"""Hold the plugins of a scenario to their promises, and to the rules that a big run relies on.

It runs the scenario with no short cut and with all of them, so a small one will do. Exits 0; 1 if a fault shows.

example:
  volcano-playground check-plugins -f scenario.yaml
"""

import argparse
import sys

from playground.cli.errors import FAILED, OK
from playground.cli.inputs import add_input_options, load_scenario, report_problems
from playground.cli.output import print_problems, say
from scheduler_core.simulation.plugin_check import check_plugins


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)


def run(args: argparse.Namespace) -> int:
    scenario = load_scenario(args)
    report_problems(args, scenario.problems)
    if faults := check_plugins(scenario):
        print_problems(faults, sys.stdout)
        return FAILED
    say("In this scenario no promise was seen to be broken, and the short cuts change no decision.")
    return OK
