"""What a comparison of two runs says nothing of. Without a gap, "nothing changes" is true as it stands.

Options of the command line stand in brackets, which the pages leave out.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator

from scheduler_core.analysis.compare.differences import Summary, undetermined_in
from scheduler_core.analysis.compare.flaws import Kind, new_flaws
from scheduler_core.model.durations import format_duration
from scheduler_core.wording.phrases import counted, listed, short_ref

_MOST_OF_A_KIND = 10


def gaps(base: Summary, other: Summary) -> list[str]:
    jobs = undetermined_in(base, other)
    found = flaw_texts(base, other, "names-nothing", "skipped", "guessed", "unseen")
    return (
        found if is_unchanged(base, other) else [*found, *undetermined_jobs(base, other, jobs), *unended(base, other)]
    )


def is_unchanged(base: Summary, other: Summary) -> bool:
    """A run is a pure function of its input, so then nothing can differ, not even what is not simulated."""
    same_engine = all(base[key] == other[key] for key in ("engine", "plugins", "release", "switches", "seed"))
    return base is not other and same_engine and base["input"] is not None and base["input"] == other["input"]


def flaw_texts(base: Summary | None, other: Summary, *kinds: Kind) -> list[str]:
    """Those that the base does not have."""
    found = new_flaws(base["flaws"] if base else (), other["flaws"])
    texts = list(dict.fromkeys(flaw["text"] for flaw in found if flaw["kind"] in kinds))
    rest = len(texts) - _MOST_OF_A_KIND
    return texts[:_MOST_OF_A_KIND] + [f"and {rest:,} more like that"] * (rest > 0)


def undetermined_jobs(base: Summary, other: Summary, jobs: Collection[str]) -> Iterator[str]:
    """A sentence for each cause."""
    by_code: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for job in sorted(jobs):
        for cause in (*other["undetermined"].get(job, ()), *base["undetermined"].get(job, ())):
            by_code[cause["code"]].setdefault(short_ref(job), cause["text"])
    for code, texts in by_code.items():
        names = list(texts)
        lead = f"the outcome of {listed(names)} is undetermined{f'; for {names[0]}' * (len(names) > 1)}"
        yield f"{lead}: {texts[names[0]]}. Assume {code} to get an answer (--assume {code})"


def unended(base: Summary, other: Summary) -> Iterator[str]:
    """A run that `until` stops covers the time that the user has asked about. These do not."""
    for run in (base,) if base is other else (base, other):
        if run["ended"] in ("horizon", "loop", "stopped"):
            why = "was stopped early" if run["ended"] == "stopped" else "never settles, and was stopped"
            yield f"{run['label']} {why} at {format_duration(run['end'])}. Set an end to compare up to (--until)"


def remarks(base: Summary, other: Summary) -> Iterator[str]:
    """How far the comparison goes."""
    if is_unchanged(base, other):
        yield "Nothing that scheduling reads differs between the two."
        return
    if stops := [run["end"] for run in (base, other) if run["ended"] == "until"]:
        yield f"What happens after {format_duration(min(stops))} was not simulated."
    placed = sum(fate["created"] < 0 == fate["started"] and fate["ended"] != 0 for fate in other["jobs"].values())
    if placed and not other["resubmit"]:
        yield (
            f"{counted(placed, 'job')} had started before the dump, so this does not show whether the change "
            "would let such a job start. Submitting them again does (--resubmit)."
        )
    if other["dump"] and other["runFor"] is None:
        yield "The dump's pods never end here, so this does not show what happens once room comes free."
