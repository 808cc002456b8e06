"""What `why` prints when it has only a message, or a PodGroup without its cluster."""

from collections.abc import Iterator

from playground.cli.errors import CANNOT_TELL, OK
from playground.cli.output import print_data, say
from playground.cli.prose import paragraph
from scheduler_core.analysis.messages import COLLECT, Reading
from scheduler_core.analysis.why.markdown import fenced, inert

_SEE_ONE = "volcano-playground why --example NAME | volcano-playground why -f -"
_COLLECTS = "This collects what is missing, read-only, and answers from it:"


def print_reading(reading: Reading, output: str) -> int:
    """Returns the exit code."""
    if output == "text":
        say("\n".join(_lines(reading)))
    elif output == "markdown":
        say("\n\n".join(filter(None, _blocks(reading))))
    else:
        print_data(reading.to_json(), output)
    return CANNOT_TELL if reading.cannot_tell else OK


def _lines(reading: Reading) -> Iterator[str]:
    yield paragraph(reading.text)
    for known in reading.messages:
        yield from ("", f'"{known.message.words}"', paragraph(known.message.meaning, 2))
        for cause in known.causes:
            yield paragraph(f"- {cause.title} ({cause.name}). {cause.remedy} {cause.thread or ''}", 2, hang=2)
    if any(known.causes for known in reading.messages):
        yield from ("", "Each name in brackets is a small scenario. To print one and run it:", f"  {_SEE_ONE}")
    yield from ("", _COLLECTS, *(f"  {command}" for command in COLLECT))


def _blocks(reading: Reading) -> Iterator[str]:
    yield inert(reading.text)
    for known in reading.messages:
        yield from (f"### {inert(known.message.words)}", inert(known.message.meaning))
        yield "\n".join(
            f"- **{inert(one.title)}** (`{one.name}`). {inert(one.remedy)} {one.thread or ''}".rstrip()
            for one in known.causes
        )
    if any(known.causes for known in reading.messages):
        yield f"To run one: `{_SEE_ONE}`"
    yield from (_COLLECTS, fenced("\n".join(COLLECT), "sh"))
