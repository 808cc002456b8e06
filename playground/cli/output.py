"""Everything that a command prints goes through here, so that users' text cannot drive the terminal."""

import argparse
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

import orjson

from scheduler_core.model.problems import Problem

# Controls other than tab and newline, those that reorder text, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SEVERITIES = ("error", "warning", "note")
_MOST_OF_A_KIND = 10
_WIDEST_PROSE = 120


def add_output_option(parser: argparse.ArgumentParser, *formats: str) -> None:
    """Adds -o: text (the default), json, yaml and any further formats."""
    choices = ["text", "json", "yaml", *formats]
    parser.add_argument("-o", "--output", choices=choices, default="text", help="the form of the result")


def printable(text: str) -> str:
    """The escapes are JSON's, so JSON keeps its meaning."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def say(text: str = "") -> None:
    """Prints a result."""
    print(printable(text))


def tell(text: str) -> None:
    """Prints what is not the result, on standard error."""
    sys.stdout.flush()
    print(printable(text), file=sys.stderr)


def print_data(data: Any, output: str) -> None:
    """Prints a JSON value as `json` or as `yaml`."""
    if output == "json":
        say(orjson.dumps(data, option=orjson.OPT_INDENT_2).decode())
    else:
        from scheduler_core.manifests.yaml.writing import dump_yaml

        say(dump_yaml(data).removesuffix("\n"))


def table(rows: Iterable[Sequence[object]], indent: str = "") -> str:
    """Columns three spaces apart, as kubectl's. tabulate would add a tenth to a small command's time."""
    cells = [[printable(str(cell)).replace("\n", " ").replace("\t", " ") for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join((indent + "   ".join(map(str.ljust, row, widths))).rstrip() for row in cells)


def paragraph(text: str) -> str:
    """Indented, and wrapped for a terminal. In a pipe it stays one line, which grep can find."""
    if not sys.stdout.isatty():
        return "  " + " ".join(text.split())
    width = min(shutil.get_terminal_size().columns, _WIDEST_PROSE)
    return textwrap.fill(
        text, width, initial_indent="  ", subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )


def print_problems(problems: Iterable[Problem], stream: TextIO) -> None:
    """Every error, and the first few warnings and notes of each kind."""
    kinds: dict[tuple[str, str], list[Problem]] = {}
    for problem in sorted(problems, key=lambda problem: _SEVERITIES.index(problem.severity)):
        kinds.setdefault((problem.severity, "" if problem.severity == "error" else problem.code), []).append(problem)
    for (severity, _), alike in kinds.items():
        shown = alike if severity == "error" else alike[:_MOST_OF_A_KIND]
        for problem in shown:
            print(printable(f"{severity}: {problem}"), file=stream)
        if len(alike) > len(shown):
            print(f"{severity}: and {len(alike) - len(shown):,} more like that", file=stream)
