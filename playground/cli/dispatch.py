"""Finds the command, imports it alone, runs it, and turns what goes wrong into a message and an exit code."""

import argparse
import atexit
import gc
import importlib
import io
import keyword
import os
import sys
from collections.abc import Sequence

from playground.cli.errors import (
    BAD_INPUT,
    BROKEN_PIPE,
    CANNOT_TELL,
    FAILED,
    INTERRUPTED,
    OK,
    CannotTellError,
    CommandError,
)
from playground.cli.output import print_problems, tell
from scheduler_core.model.problems import InputError, PluginError

PROGRAM = "volcano-playground"
COMMANDS = {
    "serve": "start the playground in the browser",
    "run": "say what happens to each job",
    "get": "list objects at a moment, as kubectl would",
    "kubeconfig": "point kubectl or k9s at a run",
    "why": "say why something waits, or was evicted",
    "fix": "find small edits that start a job",
    "trace": "step through one scheduling cycle",
    "check": "list the known traps that a configuration is open to",
    "compare": "set runs side by side",
    "plan": "find the cheapest change that meets your goals",
    "upgrade": "check what a later release would refuse or do differently",
    "shrink": "cut a scenario down to what shows the problem",
    "check-plugins": "hold your own plugins to their promises",
    "export": "write a scenario out for real Volcano on KWOK nodes",
    "snapshot": "dump a live cluster through kubectl, read-only",
    "watch": "follow a live cluster into files, read-only",
    "import": "turn a cluster's history, or a trace, into a scenario",
    "replay": "set a history's simulated waits beside its real ones",
    "generate": "make a seeded workload",
    "mask": "replace names, so that a scenario is safe to share",
    "share": "upload a scenario and print its link",
}


def command_parser(name: str) -> argparse.ArgumentParser:
    module_name = f"{name}_" if keyword.iskeyword(name) else name.replace("-", "_")
    module = importlib.import_module(f"playground.cli.commands.{module_name}")
    # Abbreviations would stop working whenever an option is added.
    parser = argparse.ArgumentParser(
        f"{PROGRAM} {name}",
        description=module.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(handler=module.run, failures=())
    module.configure(parser)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as kubectl does, whatever the locale
    try:
        code = _dispatch(words)
        sys.stdout.flush()
    except InputError as error:
        print_problems(error.problems, sys.stderr)
    except PluginError as error:
        tell(f"{error.traceback}error: {error}")
    except CannotTellError as error:
        tell(f"Cannot tell: {error}.")
        return CANNOT_TELL
    except CommandError as error:
        tell(f"error: {error}")
    except KeyboardInterrupt:
        tell("Interrupted.")
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except OSError as error:
        tell(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
    else:
        return code
    return BAD_INPUT


def _dispatch(words: list[str]) -> int:
    if not words or words[0] not in COMMANDS:
        return _without_command(words)
    if words[0] not in ("serve", "watch"):
        _tune_for_one_run()
    args = command_parser(words[0]).parse_intermixed_args(words[1:])
    code: int = args.handler(args)
    if args.failures:
        tell("\n".join(f"error: {failure}" for failure in dict.fromkeys(args.failures)))
        return BAD_INPUT if code == BAD_INPUT else FAILED
    return code


def _tune_for_one_run() -> None:
    # A run makes millions of objects that live to its end; at its default pace the collector rescans them in vain.
    gc.set_threshold(200_000, 20, 50)
    atexit.register(gc.freeze)  # nor need it take them apart on the way out
    # The matrices are too small to gain from threads, and starting them slows the import of NumPy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _without_command(words: list[str]) -> int:
    from importlib.metadata import version

    parser = argparse.ArgumentParser(
        PROGRAM,
        description="Replay Volcano, the Kubernetes batch scheduler, on your own manifests.",
        epilog=f"`{PROGRAM} COMMAND --help` has a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {version(PROGRAM)}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args(words)
    parser.print_help()
    return OK
