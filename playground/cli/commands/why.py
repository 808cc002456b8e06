"""Say why a job, pod, PodGroup or any other workload waits, why a pod was evicted, or what a queue deserves.

Without a name, it answers for all that waits. Exits 3 if it cannot tell, as an answer rests on something that was not
read or is not simulated. Given only an event, a log line or a lone PodGroup, it lists the causes of that message.

  volcano-playground why vcjob/train -f cluster.yaml
  volcano-playground why vcjob/train -f cluster.yaml -o markdown
  volcano-playground why queue/research -f cluster.yaml --at 10m --evidence
  volcano-playground why --message 'queue resource quota insufficient'
  kubectl describe podgroup train | volcano-playground why -f -
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from playground.cli import inputs
from playground.cli.errors import CANNOT_TELL, OK, CommandError
from playground.cli.naming import add_object_argument, named_object
from playground.cli.output import add_output_option, print_data, print_problems, say
from playground.cli.prose import paragraph, rows
from playground.cli.readings import print_reading
from scheduler_core.analysis.messages import CAUSES, has_manifests, read_files, read_message, read_podgroups
from scheduler_core.analysis.run import Run
from scheduler_core.analysis.targets import UnknownObject
from scheduler_core.analysis.why import Answer, Explanation, explain
from scheduler_core.analysis.why.answers import Evidence
from scheduler_core.analysis.why.markdown import ticket
from scheduler_core.model.problems import NAMES_NOTHING, Problem
from scheduler_core.wording.phrases import counted, listed

_MOST_NOTES = 2  # without --evidence
_MOST_ROWS = 12  # notes that would take one answer past this are only counted


def configure(parser: argparse.ArgumentParser) -> None:
    add_object_argument(parser, "such as vcjob/train, pod/train-0 or queue/a")
    parser.add_argument("--at", type=inputs.duration, metavar="TIME", help="the moment asked about (default: the end)")
    parser.add_argument("--evidence", action="store_true", help="add the figures, Volcano's message and every note")
    parser.add_argument("--message", metavar="TEXT", help="an event or a log line of Volcano's, in place of the input")
    parser.add_argument(
        "--example", metavar="CAUSE", choices=CAUSES, help="print only the scenario that shows one cause"
    )
    inputs.add_namespace_option(parser)
    add_output_option(parser, "markdown")
    inputs.add_input_options(parser)
    parser.set_defaults(prints_problems_itself=True)


def run(args: argparse.Namespace) -> int:
    if args.example or args.message is not None or (" " in (args.object or "") and not _has_input(args)):
        return _without_input(args)
    files = inputs.read_input(args)
    if not has_manifests(files) and (reading := read_files(files)):
        return print_reading(reading, args.output)
    result = inputs.reported(args, inputs.unreported_result(args, args.at, files))
    if reading := read_podgroups(result.scenario, args.name or (args.object and args.object.rpartition("/")[2])):
        return print_reading(reading, args.output)
    problems = [problem for problem in result.problems if problem.code != NAMES_NOTHING]  # those end it, as errors
    try:
        explanation = _explanation(args, result)
    except CommandError:
        print_problems(problems, sys.stderr)  # one may say why the object is not there
        raise
    if args.output == "text":
        _print_text(explanation, problems, args.evidence)
    elif args.output == "markdown":
        say(ticket(explanation, problems))
    else:
        print_problems(problems, sys.stderr)
        print_data(explanation.to_json(), args.output)
    return CANNOT_TELL if any(answer.undetermined for answer in explanation.answers) else OK


def _has_input(args: argparse.Namespace) -> bool:
    return bool(args.files or args.context)


def _without_input(args: argparse.Namespace) -> int:
    """No object's name has a blank, so a message may stand in its place."""
    if _has_input(args) or sum(one is not None for one in (args.example, args.message, args.object)) > 1:
        raise CommandError("--message and --example stand alone: they take no name, and no input")
    if args.example:
        say(CAUSES[args.example].example.removesuffix("\n"))
        return OK
    return print_reading(read_message(args.object or args.message), args.output)


def _explanation(args: argparse.Namespace, result: Run) -> Explanation:
    state = result.state(args.at)
    ref = args.object and named_object(args, result.scenario, state)
    try:
        explanation = explain(state, ref, result.past(state.at))
    except UnknownObject as error:
        raise CommandError(str(error)) from error
    if ref or not args.namespace:
        return explanation
    inside = (answer for answer in explanation.answers if answer.object.split("/")[1] == args.namespace)
    return replace(explanation, answers=tuple(inside))


def _print_text(explanation: Explanation, problems: Sequence[Problem], with_evidence: bool) -> None:
    answers = explanation.answers
    told = "\n\n".join("\n".join(_lines(explanation, answer, with_evidence)) for answer in answers)
    say(told or explanation.nothing_waits)
    causes = {cause.text for answer in answers for cause in answer.undetermined}
    problems = [problem for problem in problems if with_evidence or problem.message not in causes]
    is_ticket = len(answers) == 1 and not with_evidence
    room = _MOST_ROWS - rows(told) - 1 if is_ticket else sys.maxsize  # one is for the hints
    shown = problems if with_evidence else _chief(problems, room)
    more = [counted(len(problems) - len(shown), "more note")] * (len(shown) < len(problems))
    if not with_evidence and any(answer.evidence or answer.volcano for answer in answers):
        more.insert(0, "the details")
    hints = [f"--evidence shows {listed(more)}"] if more else []
    hints += ["`fix` tries edits that start it"] * (len(answers) == 1 and answers[0].waiting)
    if (shown or hints) and _rows_of(shown) != room:
        say()
    print_problems(shown, sys.stdout)
    if hints:
        say(f"{'; '.join(hints)}.")


def _chief(problems: Sequence[Problem], room: int) -> list[Problem]:
    """Every warning, all that was made up, and a few notes that fit: those about the whole run come first."""
    notes = [problem for problem in problems if problem.severity == "note" and problem.code != "filled-in"]
    left_out = set(notes)
    room -= _rows_of(problem for problem in problems if problem not in left_out)
    for note in sorted(notes, key=lambda note: note.origin is not None)[:_MOST_NOTES]:
        if _rows_of([note]) <= room:
            room -= _rows_of([note])
            left_out.discard(note)
    return [problem for problem in problems if problem not in left_out]


def _rows_of(problems: Iterable[Problem]) -> int:
    return sum(rows(f"{problem.severity}: {problem}") for problem in problems)


def _lines(explanation: Explanation, answer: Answer, with_evidence: bool) -> Iterator[str]:
    yield explanation.heading(answer)
    yield paragraph(answer.text, 2)
    yield from (paragraph(f"{line.title}: {line.text} {line.link or ''}", 2, hang=2) for line in answer.lead)
    if not with_evidence:
        return
    for section in answer.evidence:
        yield from ["", f"  {section.title}", *_items(section.items, 4)]
    if answer.volcano:
        # Unwrapped, to be pasted into a search.
        yield from ["", f"  {answer.speaker} says", *(f"    {line}" for line in answer.volcano.splitlines())]


def _items(items: Iterable[Evidence], indent: int) -> list[str]:
    return [
        line for item in items for line in (paragraph(item.text, indent, hang=2), *_items(item.details, indent + 2))
    ]
