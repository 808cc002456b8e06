"""Find the cheapest change that meets your goals: how many nodes, what shares for the queues, which configuration.

It replays the input with one choice after another, and gives the cheapest that meets every goal with every seed, the
curve around it, who fares worse, and how far the replay is from what really happened.

Exits 0 with an answer; 1 if nothing meets the goals; 3 if it cannot tell; 2 on bad input.

examples:
  volcano-playground plan -f month.yaml --max-wait team-a:p95=30m --pool gpu=h100@250000
  volcano-playground plan -f month.yaml --max-wait 1h --pool gpu=h100:8..64 --growth 0%,25%,50%
  volcano-playground plan -f month.yaml --max-wait team-a:30m --none-starved --weight team-a=1..8 --write queues.yaml
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from playground.cli.errors import CANNOT_TELL, FAILED, OK, CommandError
from playground.cli.inputs import add_input_options, load_scenario, report_problems
from playground.cli.output import add_output_option, paragraph, print_data, say, table, tell
from playground.cli.plan_options import add_plan_options, request_of
from playground.cli.progress import ProgressLine
from playground.cli.workers import workers_for
from scheduler_core.analysis.planning.answers import plan_of
from scheduler_core.analysis.planning.results import Plan, PlanAnswer, PlanPoint
from scheduler_core.analysis.planning.running import run_trials
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.spreads import measure_name
from scheduler_core.manifests.editing.editor import Editor, join_files
from scheduler_core.model.problems import Problem
from scheduler_core.wording.phrases import number

_EXIT_CODES = {"met": OK, "missed": FAILED, "cannot-tell": CANNOT_TELL}
_ROWS_BEFORE, _ROWS_AFTER, _MOST_ROWS = 4, 3, 10
_REMOVALS = (
    "# Laid over the input, this does not take the nodes and their pods away. To see the change job by job, use\n"
    "# --write-scenario after.yaml, and then `compare` with --with only=after.yaml."
)


def configure(parser: argparse.ArgumentParser) -> None:
    add_input_options(parser)
    add_plan_options(parser)
    add_output_option(parser)
    parser.add_argument("--write", metavar="FILE", type=Path, help="write the change there, as YAML to apply")
    about = "write the whole input with the change there, for `compare`, `run` and `why`"
    parser.add_argument("--write-scenario", metavar="FILE", type=Path, help=about)


def run(args: argparse.Namespace) -> int:
    _check_targets(args)
    space, workers = _space_of(args)
    with ProgressLine() as line:
        results = run_trials(
            space, lambda done, _, note: line.show(f"Trial {done + 1}: {note} (Ctrl-C stops)"), workers
        )
    plan = plan_of(space, results)
    _write(args, space, plan.answers[-1])  # first, as whoever reads the output may close it
    met = [Problem.from_json(problem) for result in results for problem in result.problems]
    report_problems(args, list(dict.fromkeys([*space.problems, *met])))
    if args.output == "text":
        say("\n\n".join([*_sections(plan), *[_REMOVALS] * bool(space.shrunk(plan.answers[-1].point))]))
    else:
        print_data(plan.to_json(), args.output)
    return _EXIT_CODES[plan.verdict or "met"]


def _check_targets(args: argparse.Namespace) -> None:
    """Before minutes are spent."""
    inputs = {Path(name).resolve() for name in (*args.files, *args.configuration)}
    for path in filter(None, (args.write, args.write_scenario)):
        if path.resolve() in inputs:
            raise CommandError(f"{path} is also read or written; name another file")
        if path.is_dir() or not path.resolve().parent.is_dir():
            raise CommandError(f"cannot write {path}: it is a folder, or its folder does not exist")
        inputs.add(path.resolve())


def _space_of(args: argparse.Namespace) -> tuple[Space, int]:
    """And the number of workers. Each reads the files for itself, so the scenario is not kept."""
    request, scenario = request_of(args), load_scenario(args)
    size = (scenario.pods + len(scenario.manifests)) * (1 + max(request.growth, default=0) / 100)
    workers = workers_for(args, size)
    return Space(scenario, replace(request, at_once=max(workers, 2))), workers


def _write(args: argparse.Namespace, space: Space, answer: PlanAnswer) -> None:
    """With several growths, the answer is that for the greatest."""
    if answer.point is None:
        if args.write or args.write_scenario:
            tell("There is no change to write.")
        return
    if args.write:
        args.write.write_text(answer.yaml, encoding="utf-8")
    if args.write_scenario:
        editor = Editor(space.files_of(answer.point, space.seeds[0]))
        editor.write_settings(space.settings_of(space.seeds[0]))
        args.write_scenario.write_text(join_files(editor.files), encoding="utf-8")


def _sections(plan: Plan) -> Iterator[str]:
    for answer in plan.answers:
        yield _section(answer.headline, answer.remarks)
        if plan.knobs:
            yield _curve(plan, answer)
        if answer.binds:
            yield _section("What binds", answer.binds)
        if answer.payers:
            yield _section("Who pays", answer.payers.lines)
    yield _section("How far to trust it", [*plan.error, *plan.notes])
    if (last := plan.answers[-1]).yaml:
        title = f"The change, for {number(last.growth)}% more jobs" if len(plan.answers) > 1 else "The change"
        yield f"{title}\n{last.yaml.rstrip()}"


def _section(title: str, lines: list[str]) -> str:
    return "\n".join([title, *map(paragraph, lines)])


def _curve(plan: Plan, answer: PlanAnswer) -> str:
    head = [*(knob.label for knob in plan.knobs), *["cost"] * plan.priced]
    rows = [[*head, *(measure_name(one.goal) for one in plan.goals), "seeds that meet", ""]]
    for one in _shown(answer):
        marks = ["now"] * one.is_current + ["the answer"] * (one.point == answer.point)
        marks += ["cannot tell"] * (one.verdict == "cannot-tell") + ["ruled out"] * one.is_ruled_out
        values = [*(value or "unset" for value in one.point.values), *[number(one.cost)] * plan.priced]
        rows.append(
            [*values, *(each.text for each in one.measures), f"{one.met} of {len(one.seeds)}", ", ".join(marks)]
        )
    return table(rows, indent="  ")


def _shown(answer: PlanAnswer) -> list[PlanPoint]:
    """The cluster as it is, and the answer with its neighbours; without one, some from all over the range."""
    line = [one for one in answer.points if one.on_curve]
    place = next((index for index, one in enumerate(line) if one.point == answer.point), None)
    if place is None:
        near = line[:: -(len(line) // _MOST_ROWS + 1)]
    else:
        near = line[max(place - _ROWS_BEFORE, 0) : place + _ROWS_AFTER + 1]
    return [one for one in answer.points if one.is_current or one in near]
