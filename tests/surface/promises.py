"""What the user docs of a release show, a line of `released.txt` to each, and whether it still holds.

    volcano-playground get --at VALUE      an option, one of its choices, or an argument
    scheduler_core:Run.changes             a name
    scheduler_core:load(files, *, limits)  a call: by position or keyword, and after the star by keyword alone

A line asks only for what a program would notice, so an attribute may become a property, or a class move.
"""

import importlib
import inspect
import re
from pathlib import Path

import scheduler_core
from playground.cli.dispatch import COMMANDS, command_parser
from tests.support.objects import job
from tests.support.outcome import as_file

RELEASED = Path(__file__).with_name("released.txt").read_text().splitlines()
COMMAND = "volcano-playground"


def pages(name):
    """A page of the docs as it is now, and its examples as each release had them."""
    here = Path(__file__).parent
    return [here.parents[1] / "docs" / name, *sorted(here.glob(f"examples/*/{name}"))]


def parser_promises(command, parser):
    positionals = [action for action in parser._actions if not action.option_strings]
    demanded = sum(action.required and action.nargs not in ("?", "*") for action in parser._actions)
    yield from (f"{command} needs no more than {count} arguments" for count in range(demanded, 4))
    for action in parser._actions:
        for name in action.option_strings or [f"argument {positionals.index(action) + 1}"]:
            yield f"{command} {name}" + (" VALUE" if action.option_strings and action.nargs != 0 else "")
            yield from (f"{command} {name} {choice}" for choice in action.choices or ())


def command_line_promises():
    return {promise for name in COMMANDS for promise in parser_promises(f"{COMMAND} {name}", command_parser(name))}


def sample_instances():
    """By the name of their class, for the attributes that only an instance has."""
    scenario = scheduler_core.load([as_file([job("waits")])])
    run = scheduler_core.simulate(scenario)
    found = [scenario, run, run.changes[0], run.state(), scheduler_core.Simulation(scenario)]
    found.append(next(change.reason for change in run.changes if change.reason))
    try:
        scheduler_core.load([scheduler_core.SourceFile("bad.yaml", "kind: [")])
    except scheduler_core.InputError as error:
        found += [error, error.problems[0]]
    return {type(one).__name__: one for one in found}


def holds(line, samples):
    module, name, member, call = re.fullmatch(r"([\w.]+):(\w+)(?:\.(\w+))?(?:\((.*)\))?", line).groups()
    try:
        value = getattr(importlib.import_module(module), name)
        value = getattr(samples.get(name, value), member) if member else value
    except (ImportError, AttributeError):
        return False
    return call is None or accepts(value, call)


def accepts(function, call):
    positional, _, keywords = (re.findall(r"\w+", part) for part in call.partition("*"))
    signature = inspect.signature(function)
    try:
        by_position = signature.bind(*positional, **dict.fromkeys(keywords))
        by_keyword = signature.bind(**{name: name for name in positional}, **dict.fromkeys(keywords))
    except TypeError:
        return False
    return by_position.arguments == by_keyword.arguments
