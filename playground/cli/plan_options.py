"""The goals and the knobs of `plan`, as they are typed."""

import argparse
import math
import re
from functools import partial
from pathlib import Path

from playground.cli.errors import CommandError
from playground.cli.inputs import count, duration, read_sources
from playground.cli.workers import add_workers_option
from scheduler_core.analysis.planning.request import (
    MOST_VALUES,
    Goal,
    GoalKind,
    PlanConfiguration,
    PlanRequest,
    PoolKnob,
    QueueField,
    QueueKnob,
)

_RANGE = re.compile(r"(\d{1,9})([A-Za-z]*)\.\.(\d{1,9})\2(?:/([1-9]\d{0,8})\2)?", re.ASCII)
_WAIT = re.compile(r"(?:(?P<queue>[^:=]+):)?(?:p(?P<percentile>\d{1,3}(?:\.\d{1,6})?)=)?(?P<limit>[^:=]+)", re.ASCII)
_NUMBER = re.compile(r"\d{1,15}(\.\d{1,9})?", re.ASCII)
_AMOUNTS: tuple[QueueField, ...] = ("deserved", "guarantee", "capability")
_LOSSES: dict[GoalKind, str] = {"gpu-hours-lost": "GPU", "pod-hours-lost": "pod"}
_MOST_SEEDS, _MOST_TRIALS = 100, 100_000


def add_plan_options(parser: argparse.ArgumentParser) -> None:
    goal = partial(parser.add_argument_group("goals").add_argument, dest="goals", default=[])
    about = "such as team-a:p95=30m; without a queue it is for each, and without a percentile the p95; repeats"
    goal("--max-wait", metavar="[QUEUE:][pN=]TIME", type=_wait, action="append", help=about)
    about = "no job starves, is passed over or never starts"
    goal("--none-starved", action="append_const", const=Goal("starved"), help=about)
    for kind, unit in _LOSSES.items():
        about = f"the {unit}-hours of work that are cut short, in all"
        goal(f"--max-{kind}", metavar="N", type=partial(_lost, kind), action="append", help=about)

    knob = partial(parser.add_argument_group("what may vary; each repeats").add_argument, action="append", default=[])
    about = (
        "a label selector, or a Node with playground/count; its sizes, as in 8..24, or it only grows; a node's price"
    )
    knob("--pool", metavar="POOL[:SIZES][@PRICE]", type=_pool, help=about)
    about = "such as team-a=1..5, or team-a=2,4,8"
    knob("--weight", dest="queues", metavar="QUEUE=VALUES", type=partial(_queue, "weight"), help=about)
    for field in _AMOUNTS:
        about = (
            "such as team-a:nvidia.com/gpu=16..64/8, which goes in steps of 8" if field == _AMOUNTS[0] else "likewise"
        )
        knob(f"--{field}", dest="queues", metavar="QUEUE:RESOURCE=VALUES", type=partial(_queue, field), help=about)
    knob("--configuration", metavar="FILE", help="a volcano-scheduler.conf, or its ConfigMap")
    about = "answer for so many more jobs, such as 0%%,25%%,50%%"
    knob("--growth", metavar="PERCENTS", type=_percents, help=about)
    knob("--growing", metavar="QUEUE", help="the queue whose jobs grow (default: all)")

    search = parser.add_argument_group("the search")
    option = search.add_argument
    option("--seeds", metavar="N", type=count, default=3, help="the goals must hold with so many seeds (default 3)")
    option("--trials", metavar="N", type=count, help="about how many runs to make (default: a few minutes' worth)")
    add_workers_option(search)


def request_of(args: argparse.Namespace) -> PlanRequest:
    if not args.goals:
        raise CommandError("name a goal: --max-wait, --none-starved, --max-gpu-hours-lost or --max-pod-hours-lost")
    if args.growing and not args.growth:
        raise CommandError("--growing needs --growth")
    for name, most in ("seeds", _MOST_SEEDS), ("trials", _MOST_TRIALS):
        if getattr(args, name) is not None and not 1 <= getattr(args, name) <= most:
            raise CommandError(f"--{name} takes 1 to {most:,}")
    files = read_sources(args, args.configuration)
    names = [Path(file.name).name for file in files]
    configurations = [
        PlanConfiguration(name if names.count(name) == 1 else file.name, file.text)
        for name, file in zip(names, files, strict=True)
    ]
    growth = [percent for percents in args.growth for percent in percents]
    return PlanRequest(
        args.goals, args.pool, args.queues, configurations, growth, args.growing, args.seeds, args.trials
    )


def _number(text: str, example: str) -> float:
    if not _NUMBER.fullmatch(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a plain number; write it like {example}")
    return float(text)


def _wait(text: str) -> Goal:
    found = _WAIT.fullmatch(text)
    if not found or not 0 < (percentile := float(found["percentile"] or 95)) <= 100:
        raise argparse.ArgumentTypeError(f"write it like team-a:p95=30m, p99=2h or 30m, not {text!r}")
    return Goal("wait", duration(found["limit"]), found["queue"], percentile)


def _lost(kind: GoalKind, text: str) -> Goal:
    return Goal(kind, _number(text, "100"))


def _pool(text: str) -> PoolKnob:
    rest, has_price, price = text.partition("@")
    pool, has_sizes, sizes = rest.partition(":")
    found = _RANGE.fullmatch(sizes if ".." in sizes else f"{sizes}..{sizes}")
    if not pool or (has_sizes and (not found or found[2])):
        raise argparse.ArgumentTypeError(f"write it like gpu=h100, gpu=h100:8..24 or h100:8..64/8@250000, not {text!r}")
    least, most, step = (int(found[1]), int(found[3]), int(found[4] or 1)) if found else (None, None, 1)
    return PoolKnob(pool, least, most, step, _number(price, "250000") if has_price else None)


def _queue(field: QueueField, text: str) -> QueueKnob:
    subject, _, values = text.partition("=")
    queue, _, resource = subject.partition(":")
    if not queue or not values or bool(resource) == (field == "weight"):
        example = "team-a=1..5" if field == "weight" else "team-a:nvidia.com/gpu=16..64/8"
        raise argparse.ArgumentTypeError(f"write it like {example}, not {text!r}")
    return QueueKnob(queue, field, [one for part in values.split(",") for one in _values(part)], resource or None)


def _values(text: str) -> list[str]:
    if ".." not in text and text:
        return [text]
    found = _RANGE.fullmatch(text)
    amounts = range(int(found[1]), int(found[3]) + 1, int(found[4] or 1)) if found else range(0)
    if not found or not 0 < len(amounts) <= MOST_VALUES:
        wanted = f"up to {MOST_VALUES:,} values, written like 1..5, 16..64/8 or 64Gi..512Gi/64Gi"
        raise argparse.ArgumentTypeError(f"{text!r} is not a range of {wanted}")
    return [f"{amount}{found[2]}" for amount in amounts]


def _percents(text: str) -> list[float]:
    """A bare 1.5 could be a factor."""
    parts = [part.strip() for part in text.split(",")]
    found = [_number(part[:-1], "25%") if part.endswith("%") else 0 if part == "0" else math.inf for part in parts]
    if max(found) > 1000:
        raise argparse.ArgumentTypeError(f"write percentages of up to 1000%, like 0%,25%,50%, not {text!r}")
    return found
