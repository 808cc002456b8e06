"""Sentences on a terminal."""

import shutil
import sys
import textwrap

_WIDEST = 110


def paragraph(text: str, indent: int = 0, hang: int = 0) -> str:
    """Wrapped on a terminal. In a pipe it stays one line, for grep."""
    if not sys.stdout.isatty():
        return " " * indent + " ".join(text.split())
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    first, later = " " * indent, " " * (indent + hang)
    return textwrap.fill(
        text, width, initial_indent=first, subsequent_indent=later, break_long_words=False, break_on_hyphens=False
    )


def rows(text: str) -> int:
    """How many it takes on the terminal, which breaks a long line."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    return sum(max(len(line) - 1, 0) // width + 1 for line in text.split("\n"))
