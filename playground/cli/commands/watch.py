"""Follow a live cluster into files that `import` reads. It only reads, through your own kubectl."""

import argparse
import signal
from pathlib import Path

from playground.cli.errors import OK
from playground.cli.inputs import add_kubectl_options, kubectl_of
from playground.cli.output import tell
from playground.cli.watching.api import served_versions
from playground.cli.watching.cluster import Cluster
from playground.cli.watching.journal import Journal
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.wording.phrases import counted


def configure(parser: argparse.ArgumentParser) -> None:
    about = "where the files go; start it again on the same one (default: history)"
    parser.add_argument("folder", metavar="FOLDER", nargs="?", type=Path, default=Path("history"), help=about)
    add_kubectl_options(parser.add_argument, "the kubectl context (default: the current one)")


def run(args: argparse.Namespace) -> int:
    kubectl = kubectl_of(args).in_one_context()
    versions = served_versions(kubectl)
    if KINDS["podgroup"].resource not in versions:
        tell("warning: this cluster has no PodGroups; is Volcano installed?")
    signals: list[int] = []
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda received, _: signals.append(received))
    with Journal(args.folder, kubectl.context or "") as journal:
        tell(f"Writing to {args.folder}; Ctrl-C stops")
        Cluster(kubectl, versions, journal).follow(lambda: bool(signals))
    tell(f"{counted(journal.changes, 'change')} written; `import {args.folder}` makes a scenario of the files")
    return OK
