"""Simulated time is whole milliseconds since 0 s; users write it as Go durations."""

import re
from decimal import Decimal

SECOND = 1000
_UNITS: dict[str, Decimal | int] = {
    **{"ns": Decimal("1e-6"), "us": Decimal("1e-3"), "µs": Decimal("1e-3")},
    **{"ms": 1, "s": SECOND, "m": 60 * SECOND, "h": 3600 * SECOND},
}
_PART = re.compile(r"(\d{1,18}(?:\.\d{0,18})?|\.\d{1,18})(ns|us|µs|ms|s|m|h)")
_WHOLE = re.compile(f"(?:{_PART.pattern})+")


def parse_duration(text: str) -> int:
    if text == "0":
        return 0
    if text.endswith("s") and len(text) < 19 and text[:-1].isdecimal():
        return int(text[:-1]) * SECOND
    if not _WHOLE.fullmatch(text):
        raise ValueError(f"{text!r} is not a duration; write it like 90s, 1h30m or 500ms")
    total: Decimal | int = 0
    for number, unit in _PART.findall(text):
        total += (Decimal(number) if "." in number else int(number)) * _UNITS[unit]
    return round(total)


def duration_or_none(text: object) -> int | None:
    """For the places where Volcano passes over a duration that it cannot read."""
    try:
        return parse_duration(text) if isinstance(text, str) else None
    except ValueError:
        return None


def format_duration(millis: int) -> str:
    """The shortest Go duration for it: 1h30m, 9s, 1.5s."""
    minutes, rest = divmod(abs(millis), 60 * SECOND)
    parts = [(minutes // 60, "h"), (minutes % 60, "m"), (rest / SECOND, "s")]
    text = "".join(f"{number:.10g}{unit}" for number, unit in parts if number) or "0s"
    return f"-{text}" if millis < 0 else text


def rough_duration(millis: float) -> str:
    """For a figure that people read: 1.5s, 12m30s, 5h10m."""
    step = 100 if abs(millis) < 60 * SECOND else SECOND if abs(millis) < 3600 * SECOND else 60 * SECOND
    return format_duration(round(millis / step) * step)
