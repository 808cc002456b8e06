"""Print a live cluster as a scenario. It only reads, through your own kubectl."""

import argparse
import sys

from playground.cli.errors import OK
from playground.cli.inputs import add_kubectl_options, kubectl_of
from playground.cli.output import print_problems, say, tell
from playground.cli.snapshots import take_snapshot


def configure(parser: argparse.ArgumentParser) -> None:
    add_kubectl_options(parser.add_argument, "the kubectl context (default: the current one)")


def run(args: argparse.Namespace) -> int:
    snapshot = take_snapshot(kubectl_of(args))
    say(snapshot.file.text.removesuffix("\n"))
    print_problems(snapshot.problems, sys.stderr)
    tell(snapshot.summary)
    return OK
