"""What callers may rely on, a line to a promise. `python -m tests.surface.promises` adds today's to the record."""

import dataclasses
import inspect
from pathlib import Path

import scheduler_core
from playground.cli.dispatch import COMMANDS, command_parser

RECORD = Path(__file__).with_name("released.txt")


def parser_promises(command, parser):
    positionals = [action for action in parser._actions if not action.option_strings]
    demanded = sum(action.required and action.nargs not in ("?", "*") for action in parser._actions)
    yield from (f"{command} needs no more than {count} arguments" for count in range(demanded, 4))
    for action in parser._actions:
        for name in action.option_strings or [f"argument {positionals.index(action) + 1}"]:
            yield f"{command} {name}" + (" VALUE" if action.option_strings and action.nargs != 0 else "")
            yield from (f"{command} {name} {choice}" for choice in action.choices or ())


def export_promises(name, value):
    yield name
    if inspect.isclass(value):
        fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
        members = {member: item for member, item in vars(value).items() if not member.startswith("_")}
        yield from (f"{name}.{member}" for member in fields)
        for member in members:
            yield from export_promises(f"{name}.{member}", getattr(value, member))
    if inspect.isfunction(value) or inspect.ismethod(value) or inspect.isfunction(getattr(value, "__init__", None)):
        for position, parameter in enumerate(inspect.signature(value).parameters.values()):
            place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else position
            yield f"{name}({place}: {parameter.name})"
            if parameter.default is not parameter.empty:
                yield f"{name}({parameter.name} is optional)"


def current_promises():
    commands = [parser_promises(f"volcano-playground {name}", command_parser(name)) for name in COMMANDS]
    exports = [export_promises(f"scheduler_core.{n}", getattr(scheduler_core, n)) for n in scheduler_core.__all__]
    return {promise for promises in commands + exports for promise in promises}


def released_promises():
    return set(RECORD.read_text().splitlines())


if __name__ == "__main__":
    RECORD.write_text("".join(f"{promise}\n" for promise in sorted(released_promises() | current_promises())))
