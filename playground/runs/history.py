"""Reading a stored run's changes. Nothing here replays."""

from collections.abc import Iterator

from playground.runs.models import Chunk, Run
from playground.storage.packing import unpack
from scheduler_core.model.changes import Change, ChangeJson
from scheduler_core.model.reasons import Reason, ReasonJson
from scheduler_core.wording import sentence

_CHUNKS_PER_QUERY = 4


def stored_changes(run: Run, after: int = 0, start: int | None = None, end: int | None = None) -> Iterator[ChangeJson]:
    """Up to `run.last_seq`. Asks for a few chunks at a time, so that no cursor stays open while they are used."""
    chunks = Chunk.objects.filter(run=run, last__lte=run.last_seq)
    if start is not None:
        chunks = chunks.filter(end__gte=start)
    if end is not None:
        chunks = chunks.filter(start__lte=end)
    while page := list(chunks.filter(last__gt=after)[:_CHUNKS_PER_QUERY]):
        for chunk in page:
            changes = unpack(chunk.packed)[max(0, after + 1 - chunk.first) :]
            yield from (c for c in changes if (start is None or c["at"] >= start) and (end is None or c["at"] <= end))
        after = page[-1].last


def changes_of(run: Run) -> Iterator[Change]:
    return map(Change.from_json, stored_changes(run))


def with_text(change: ChangeJson) -> ChangeJson:
    if "reason" in change:
        _word(change["reason"], Reason.from_json(change["reason"]))
    return change


def _word(served: ReasonJson, reason: Reason) -> None:
    served["text"] = sentence(reason)
    for served_cause, cause in zip(served["causes"], reason.causes, strict=True):
        _word(served_cause, cause)
