"""Start the playground: migrate the database, start the workers and the server, and print the address.

With REDIS_URL and DATABASE_URL set, it uses Redis and PostgreSQL in place of the embedded broker and SQLite.
"""

import argparse
import os
from pathlib import Path

from playground import environment
from playground.cli.errors import OK, CommandError
from playground.cli.output import tell
from playground.project import set_up, use_data_dir


def configure(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("--host", default="127.0.0.1", help="the address to listen on (default 127.0.0.1)")
    option("--port", type=int, default=8000, metavar="N", help="0 takes any free port (default 8000)")
    option("--data-dir", type=Path, metavar="DIR", help=f"where runs are kept (default {environment.data_dir()})")
    option("--lessons", type=Path, metavar="DIR", action="append", help="a folder of your own lessons; repeats")
    option("--only", choices=["web", "workers"], help="start one half, to run the other elsewhere; needs REDIS_URL")


def run(args: argparse.Namespace) -> int:
    _pass_to_settings(args)
    try:
        set_up()
        queues = [] if args.only == "web" else _queues()
    except environment.SettingError as error:
        raise CommandError(str(error)) from error

    _warn_of_mistakes(args)

    from playground.serving import server
    from playground.storage import data_folder

    data_folder.keep_private()
    try:
        if args.only == "workers":
            server.work(queues)
        else:
            server.serve(args.host, args.port, queues)
    except server.CannotServe as error:
        raise CommandError(str(error)) from error
    return OK


def _pass_to_settings(args: argparse.Namespace) -> None:
    """By the environment, which the workers inherit."""
    if args.only and not environment.text("REDIS_URL"):
        raise CommandError("--only needs REDIS_URL: the embedded broker does not reach beyond one `serve`")
    use_data_dir(args.data_dir)
    if args.lessons:
        if absent := [str(folder) for folder in args.lessons if not folder.is_dir()]:
            raise CommandError(f"--lessons: there is no folder {', '.join(absent)}")
        os.environ["PLAYGROUND_LESSONS"] = os.pathsep.join(str(folder.resolve()) for folder in args.lessons)
    if args.host not in ("127.0.0.1", "localhost", "::1") and not environment.text("PLAYGROUND_URL"):
        # Opened to a network with no name given: others will come by names that we cannot know.
        os.environ.setdefault("PLAYGROUND_HOSTS", "*")
    # The engine's matrices are too small to gain from threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _warn_of_mistakes(args: argparse.Namespace) -> None:
    if args.only and not environment.text("DATABASE_URL"):
        tell(f"warning: without DATABASE_URL, the other half must share {environment.data_dir()} on this machine")
    if 0 < len(environment.text("PLAYGROUND_SECRET_KEY")) < 50:
        tell("warning: PLAYGROUND_SECRET_KEY is short enough to be guessed; make one with `openssl rand -hex 32`")


def _queues() -> list[str]:
    """A queue's name for each worker to start."""
    short = environment.number("PLAYGROUND_SHORT_WORKERS", 2)
    return ["short"] * short + ["long"] * environment.long_workers()
