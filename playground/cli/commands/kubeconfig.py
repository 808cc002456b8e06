"""Point kubectl, k9s or any Kubernetes client at a run, as a read-only cluster.

A link is served by its own instance. Anything else is served from here, to this machine alone, until Ctrl-C.
On a terminal the kubeconfig goes to a new temporary file, with a line to paste; otherwise it is printed.

examples:
  volcano-playground kubeconfig -f scenario.yaml --at 90s
  volcano-playground kubeconfig -f scenario.yaml --speed 10
  volcano-playground kubeconfig -f https://playground.example.com/r/RUN --at 90s > run.kubeconfig
"""

import argparse
import os
import shlex
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

import yaml

from playground.cli.errors import OK, CommandError
from playground.cli.fetching import address_of, fetched, is_link
from playground.cli.inputs import add_input_options, count, duration, result_of, settings_of
from playground.cli.output import say, tell
from playground.kube.clock import parse_speed
from playground.kube.kubeconfig import Kubeconfig, context_name
from scheduler_core.manifests.scenario import Settings
from scheduler_core.model.durations import format_duration

_LONGEST_KUBECONFIG = 10_000


def speed(text: str) -> float:
    try:
        return parse_speed(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    option = parser.add_argument
    option("--at", metavar="TIME", type=duration, help="the moment (default: the end, or the start with --speed)")
    option("--speed", metavar="N", type=speed, help="play the run from then on, N simulated seconds in a real one")
    option("--port", metavar="N", type=count, help="serve it from here on that port, even if it is a link")


def run(args: argparse.Namespace) -> int:
    hosted = _hosted(args)
    if hosted and not hosted.token_stays_behind:
        _hand_over(hosted)
    else:
        _serve(args)
    return OK


def _hosted(args: argparse.Namespace) -> Kubeconfig | None:
    """That of a link's own instance, if the link is given alone and as it is."""
    is_changed = settings_of(args) != Settings() or args.fill_missing or args.strict or args.context is not None
    if is_changed or args.port is not None or len(args.files) != 1 or not is_link(link := args.files[0]):
        return None
    query = {"at": format_duration(args.at)} if args.at is not None else {}
    query |= {"speed": str(args.speed)} if args.speed else {}
    try:
        with fetched(link, f"kubeconfig/?{urlencode(query)}") as response:
            given = yaml.safe_load(response.read(_LONGEST_KUBECONFIG))
        # Only these are taken over: a kubeconfig can also name a program to run, or a file to send.
        moment = given["clusters"][0]["cluster"]["server"].rpartition("/")[2]
        name, token = given["current-context"], given["users"][0]["user"].get("token", "")
    except (CommandError, yaml.YAMLError, LookupError, TypeError, AttributeError):
        return (
            None  # an older instance, or a moment past the run's end; reading its scenario will tell of anything else
        )
    return Kubeconfig(str(name), address_of(link, f"kubernetes/{moment}"), str(token))


def _serve(args: argparse.Namespace) -> None:
    from playground.kube.in_memory import RunInMemory
    from playground.kube.loopback import LoopbackServer

    result = result_of(args, until=None if args.speed else args.at)
    end = result.outcome
    at = args.at if args.at is not None else 0 if args.speed else end.at
    if at > end.at and not end.is_final:
        raise CommandError(f"the run ends at {format_duration(end.at)}, before --at")
    cluster = RunInMemory(result, at, args.speed or 0)
    cluster.listing(at)  # now, so that the first request does not wait for it
    try:
        server = LoopbackServer(cluster, args.port or 0)
    except (OSError, OverflowError) as error:
        raise CommandError(f"cannot listen on port {args.port}: {error}") from error
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    file = None
    try:
        with suppress(KeyboardInterrupt):
            file = _hand_over(Kubeconfig(context_name("here", at), server.url))
            pace = f", to be played at {args.speed:g}x from the first time that it is read" if args.speed else ""
            tell(f"Serving the run at {format_duration(at)}{pace}. Ctrl-C stops it.")
            server.run()
    finally:
        if file:
            file.unlink(missing_ok=True)


def _hand_over(kubeconfig: Kubeconfig) -> Path | None:
    """Returns the file that it made. It writes to none that exists."""
    if not sys.stdout.isatty():
        say(kubeconfig.text().removesuffix("\n"))
        sys.stdout.flush()
        return None
    descriptor, name = tempfile.mkstemp(prefix="playground-", suffix=".kubeconfig")
    with os.fdopen(descriptor, "w") as file:
        file.write(kubeconfig.text())
    say(f"Paste this into a shell:\n\n  export KUBECONFIG={shlex.quote(name)} && kubectl get pods -A\n")
    return Path(name)
