"""What `import` reads besides tables and dumps: the files of `watch`, and Prometheus."""

import argparse
import re
import time
from collections.abc import Sequence
from pathlib import Path

from playground.cli.errors import CommandError
from playground.cli.progress import ProgressLine
from playground.cli.prometheus import PASSWORD, TOKEN, USER, Prometheus
from playground.cli.sources import read_files
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.schema.fields import timestamp
from scheduler_core.model.durations import SECOND, parse_duration
from scheduler_core.traces.dumps.reading import read_dump
from scheduler_core.traces.history import History
from scheduler_core.traces.prometheus.queries import Queries
from scheduler_core.traces.prometheus.reading import read_prometheus
from scheduler_core.traces.watched.files import is_watched
from scheduler_core.traces.watched.reading import read_watched

_DAY = 24 * 3600 * SECOND
_DEFAULT_SINCE, _LONGEST = 30 * _DAY, 731 * _DAY


def add_source_options(parser: argparse.ArgumentParser) -> None:
    about = f"Its login is in {TOKEN}, or in {USER} and {PASSWORD}. A snapshot given with -f supplies what it lacks."
    option = parser.add_argument_group("Prometheus", about).add_argument
    option("--prometheus", metavar="URL", help="read the series of kube-state-metrics and Volcano from it")
    option("--since", metavar="WHEN", type=_moment, help="a time ago, such as 30d (the default) or 12h, or a date")
    option("--until", metavar="WHEN", type=_moment, help="the same; now by default")
    match_help = "a label that all series must have, such as cluster=prod; repeats"
    option("--match", metavar="LABEL=VALUE", type=_label, action="append", default=[], help=match_help)


def followed_history(args: argparse.Namespace) -> History | None:
    """None if the input is neither."""
    watched = {given: _watched_in(Path(given)) for given in args.paths + args.files}
    files = [path for paths in watched.values() for path in paths]
    others = [given for given, paths in watched.items() if not paths]
    if args.prometheus is None and (args.since or args.until or args.match):
        raise CommandError("--since, --until and --match go with --prometheus")
    if args.prometheus is None and not files:
        return None
    if args.nodes is not None or args.node_size or args.columns:
        raise CommandError("this history has its own nodes and jobs; leave out --nodes, --node-size and --column")
    if not files:
        return _from_prometheus(args, others)
    if others or args.prometheus is not None:
        raise CommandError(f"the files of `watch` are a whole history; leave out {next(iter(others), '--prometheus')}")
    return read_watched(files, args.volcano)


def _watched_in(path: Path) -> list[Path]:
    return [one for one in (path.iterdir() if path.is_dir() else [path]) if is_watched(one)]


def _from_prometheus(args: argparse.Namespace, paths: Sequence[str]) -> History:
    api, until = Prometheus(args.prometheus), min(args.until or _now(), _now())
    since = args.since or until - _DEFAULT_SINCE
    if not 0 < until - since <= _LONGEST:
        raise CommandError("--since must be before --until, or before now, and by at most two years")
    stated = read_dump(read_files(paths, limits=Limits.for_a_dump()), args.volcano) if paths else None
    with ProgressLine() as progress:
        queries = Queries(api, dict(args.match), since, until, progress.show)
        return read_prometheus(queries, stated, args.volcano)


def _now() -> int:
    return int(time.time()) * SECOND


def _moment(text: str) -> int:
    try:
        if re.match(r"\d{4}-", text):
            return max(int(timestamp(text).timestamp()), 1) * SECOND
        if ago := re.fullmatch(r"(?:(\d{1,4})w)?(?:(\d{1,4})d)?(.*)", text or "-"):
            days = 7 * int(ago[1] or 0) + int(ago[2] or 0)
            return max(_now() - days * _DAY - parse_duration(ago[3] or "0s") // SECOND * SECOND, SECOND)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is no time; write it like 30d, 12h or 2026-03-01T09:00:00Z")


def _label(text: str) -> tuple[str, str]:
    if not (parts := re.fullmatch(r"([a-zA-Z_][a-zA-Z0-9_]*)=(.*)", text)) or not text.isprintable():
        raise argparse.ArgumentTypeError("write it like cluster=prod")
    return parts[1], parts[2].strip('"')
