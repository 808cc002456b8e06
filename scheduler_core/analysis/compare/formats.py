"""A comparison as sections of prose and tables, and as CSV and Markdown."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from scheduler_core.analysis.compare.comparison import Comparison
from scheduler_core.analysis.compare.differences import Row, describe_fate
from scheduler_core.analysis.harm import KINDS
from scheduler_core.analysis.run import describe_ending, describe_settings
from scheduler_core.analysis.why.markdown import inert
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.simulation.engine import describe_code
from scheduler_core.wording.phrases import are, counted, listed, short_ref
from scheduler_core.wording.spreadsheets import csv_text


@dataclass(frozen=True)
class Section:
    title: str
    lines: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)  # the first is the heading


_CHANGES = {"spared": "loses less", "earlier": "starts earlier", "later": "starts later", "starts": "now starts"}
_MOST_LINES = 30  # a comment on GitHub holds 65,536 characters


def sections(comparison: Comparison, most_jobs: int) -> Iterator[Section]:
    """All but the verdict."""
    runs = comparison.runs
    yield Section("Runs", [_describe_run(run) for run in runs])
    for number in range(1, len(runs)):
        yield from _against_base(comparison, number, most_jobs)
    if comparison.luck:
        yield _seeds(comparison, comparison.luck, most_jobs)
    rows = [[row["label"], *(_cell(row, number) for number in range(len(runs)))] for row in comparison.metrics]
    yield Section("Measures", rows=[["", *(run["label"] for run in runs)], *rows])


def verdict(comparison: Comparison) -> Iterator[Section]:
    """None without a limit."""
    if comparison.verdict is None:
        return
    lines = [*comparison.breaches, *(f"cannot tell: {text}" for text in comparison.doubts)]
    if comparison.verdict != "failed":
        lines = comparison.doubts or list(comparison.met)
    if comparison.verdict == "passed" and (harmed := {row["job"] for row in comparison.fates if row["harm"]}):
        lines.append(f"Within those limits, {counted(len(harmed), 'job')} {are(len(harmed))} worse off.")
    yield Section(f"Verdict: {comparison.verdict.replace('-', ' ')}", _first_few(lines))


def _first_few(lines: list[str]) -> list[str]:
    return lines[:_MOST_LINES] + _rest(len(lines), _MOST_LINES)


def _seeds(comparison: Comparison, luck: Row, most_jobs: int) -> Section:
    jobs, runs = luck["jobs"], comparison.runs
    lines = [f"{short_ref(row['job'])} in {runs[row['run']]['label']}: {row['text']}" for row in jobs[:most_jobs]]
    lines += _rest(len(jobs), most_jobs)
    unknown = dict.fromkeys(short_ref(job) for run in runs for job in run.get("undetermined", ()))
    lines += [f"Cannot tell for {listed(list(unknown))}, whose outcome is undetermined."] * bool(unknown)
    lines = lines or ["No job's fate depends on the seed."]
    return Section(f"What depends on the seed, over {luck['seeds']} seeds", lines)


def _describe_run(run: Row) -> str:
    settings = describe_settings(run["release"], run["switches"], run["seed"])
    settings += "".join(f", {describe_code(*code)}" for code in run.get("plugins", {}).items())
    return f"{run['label']}: {settings}; {describe_ending(run['ended'], run['end'])}"


def _against_base(comparison: Comparison, number: int, most_jobs: int) -> Iterator[Section]:
    base, label = comparison.runs[0]["label"], comparison.runs[number]["label"]
    parting = next((row for row in comparison.partings if row["run"] == number), None)
    fates = sorted((row for row in comparison.fates if row["run"] == number), key=_gravity)
    gaps, remarks = (comparison.runs[number].get(key, []) for key in ("gaps", "remarks"))
    if gaps:
        yield Section(f"Cannot tell all that {label} changes", gaps)
    if parting:
        title = f"The first difference is at {format_duration(parting['at'])}, for {short_ref(parting['object'])}"
        yield Section(title, [f"{base}: {parting['base']}", f"{label}: {parting['other']}"])
    elif not (fates or gaps):
        yield Section(f"{label} makes the same decisions as {base}", remarks)

    switches = [
        f"{row['name']}={'on' if row['on'] else 'off'} explains {row['explains']} of it. "
        f"{row['summary']} {row['reference']}"
        for row in comparison.switches
        if row["run"] == number
    ]
    if switches:
        yield Section("What makes the difference", switches)

    rows = [["Job", "Change", base, label]]
    for row in fates[:most_jobs]:
        seeds = f" ({row['seeds']} of {comparison.luck['seeds']} seeds)" if comparison.luck else ""
        change = _change(row) + seeds
        rows.append([short_ref(row["job"]), change, describe_fate(row["base"]), describe_fate(row["other"])])
    if fates:
        yield Section(f"The fate of {counted(len(fates), 'job')} changes", _rest(len(fates), most_jobs), rows)
    elif parting and not gaps:
        yield Section("No job's fate changes", remarks)


def _gravity(row: Row) -> int:
    """The table may be cut short, so those that are worst off come first."""
    return KINDS.index(row["harm"][0]["kind"]) if row.get("harm") else len(KINDS)


def _change(row: Row) -> str:
    harm = "; ".join(harm["text"] for harm in row.get("harm", ()))
    return harm or _CHANGES.get(row["change"]) or str(row["change"].replace("-", " "))


def _rest(total: int, shown: int) -> list[str]:
    return [f"And {total - shown:,} more; the JSON has them all."] if total > shown else []


def _cell(row: Row, number: int) -> str:
    unit, bound, (least, most) = row["unit"], _bound(row, number), row["ranges"][number] or (0, 0)
    text = "endless" if bound == "endless" else "at least " * bool(bound) + _value(row["values"][number], unit)
    return (
        text
        if least == most
        else f"{text} ({_value(least, unit)} to {'endless' if most is None else _value(most, unit)})"
    )


def _bound(row: Row, number: int) -> str | None:
    return row["bounds"][number] if "bounds" in row else None


def _value(value: float | None, unit: str) -> str:
    if value is None:
        return "-"
    if unit == "ms":
        return format_duration(round(value))
    if unit == "ratio":
        return f"{value:.1%}"
    return f"{value:,.0f}" if unit == "count" or value >= 100 else f"{value:.3g}"


def to_markdown(comparison: Comparison) -> str:
    blocks = ["# Comparison"]
    caveats = dict.fromkeys(f"{p['severity']}: {p['message']}" for run in comparison.runs for p in run["problems"])
    assumed = [Section("Warnings and assumptions", _first_few(list(caveats)))] if caveats else []
    for section in (*verdict(comparison), *assumed, *sections(comparison, most_jobs=100)):
        blocks.append(f"## {inert(section.title)}")
        if section.rows:
            heading, *rows = (f"| {' | '.join(map(inert, row))} |" for row in section.rows)
            blocks.append("\n".join([heading, "|" + " --- |" * len(section.rows[0]), *rows]))
        if section.lines:
            blocks.append("\n".join(f"- {inert(line)}" for line in section.lines))
    return "\n\n".join(blocks) + "\n"


def to_csv(comparison: Comparison) -> str:
    """One table, with a column to a run: the measures, then the jobs whose fate changed. Times are seconds."""
    count = len(comparison.runs)
    rows: list[list[object]] = [["measure", "subject", "unit", *(run["label"] for run in comparison.runs)]]
    for row in comparison.metrics:
        timed = row["unit"] == "ms"
        values = list(map(_seconds, row["values"])) if timed else row["values"]
        values = [math.inf if _bound(row, number) == "endless" else value for number, value in enumerate(values)]
        rows.append([row["key"], row["queue"], "s" if timed else row["unit"], *values])
    jobs: dict[str, list[Row | None]] = {}
    for row in comparison.fates:
        jobs.setdefault(row["job"], [row["base"]] * count)[row["run"]] = row["other"]
    for job, fates in jobs.items():
        rows.append(["state", job, None, *(fate and fate["state"] for fate in fates)])
        rows += [
            [key, job, "s", *(_seconds(fate[key]) if fate else None for fate in fates)] for key in ("started", "ended")
        ]
        if any(fate and "stops" in fate for fate in fates):
            known = [fate or {} for fate in fates]
            rows += [[key, job, "s", *(_seconds(fate.get(key)) for fate in known)] for key in ("stopped", "resumed")]
            rows.append(["gpuHoursLost", job, "gpu-hours", *(fate.get("gpuHoursLost", 0) for fate in known)])
        rows.append(["evictions", job, "count", *(fate and fate["evictions"] for fate in fates)])
    return csv_text(rows)


def _seconds(millis: float | None) -> float | None:
    return None if millis is None else millis / SECOND
