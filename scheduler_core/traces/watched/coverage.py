"""When `watch` was looking, and when it was not."""

from collections.abc import Iterator

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.durations import SECOND, format_duration
from scheduler_core.model.problems import Problem
from scheduler_core.traces.history import Gap
from scheduler_core.traces.lives.life import DATE
from scheduler_core.traces.watched import lines
from scheduler_core.wording.phrases import counted, listed

PODS = KINDS["pod"].resource
_SHOW_EVERY_JOB = (PODS, KINDS["podgroup"].resource)
_LONGEST_SILENCE = 3 * lines.HEARTBEAT


class Coverage:
    def __init__(self) -> None:
        self.began: int | None = None
        self.listed: set[str] = set()  # the sources that have ever been
        self._last: lines.Line | None = None
        self._followed: set[str] = set()
        self._lost: dict[str, int] = {}
        self._gaps: list[Gap] = []
        self._late: list[Gap] = []

    @property
    def ended(self) -> int:
        """What came after the pods were last heard of tells of no job."""
        return self._lost.get(PODS, self._last.at if self._last else 0)

    def unheard_since(self, source: str) -> int | None:
        return self._lost.get(source)

    def take(self, line: lines.Line) -> None:
        last, self._last = self._last, line
        if last and isinstance(line, lines.Opened):
            if last != lines.Rotated(line.at):
                self._lost = dict.fromkeys(self._followed, last.at) | self._lost
        elif last and line.at - last.at > _LONGEST_SILENCE:  # its machine slept
            self._gaps.append(Gap(last.at, line.at))
        match line:
            case lines.Lost(source=source, since=since):
                self._lost.setdefault(source, since)
            case lines.Resumed(source=source) if source in self._lost:
                self._late.append(Gap(self._lost.pop(source), line.at))
            case lines.Dropped(source=source):
                self._followed.discard(source)
                self._lost.pop(source, None)
            case lines.Listed(source=source):
                if (lost := self._lost.pop(source, None)) is not None and source in self.listed:
                    (self._gaps if source in _SHOW_EVERY_JOB else self._late).append(Gap(lost, line.at))
                if source == PODS and self.began is None:
                    self.began = line.at - line.at % SECOND
                self.listed.add(source)
                self._followed.add(source)

    @property
    def gaps(self) -> list[Gap]:
        return _merged(self._gaps)

    @property
    def unlisted(self) -> list[str]:
        """The resources that were never listed."""
        return sorted(_resources(set(self._lost)) - _resources(self.listed))

    def notes(self) -> Iterator[Problem]:
        gaps = self.gaps
        late = [
            one
            for one in _merged(self._late)
            if not any(gap.began < one.ended and one.began < gap.ended for gap in gaps)
        ]
        if late:
            longest = format_duration(round(max(one.ended - one.began for one in late), -3) or SECOND)
            message = (
                f"`watch` lost touch {counted(len(late), 'time')} and missed no job; "
                f"a change to a node, a queue or the configuration may be dated up to {longest} late"
            )
            yield Problem("note", "caught-up", message)
        current = _resources(self._followed - self._lost.keys())
        stale = {
            source: since
            for source, since in self._lost.items()
            if source in self.listed and since < self.ended - _LONGEST_SILENCE and not _resources({source}) & current
        }
        if stale:
            message = f"`watch` could not follow {listed(sorted(stale))} after {DATE(min(stale.values()))}"
            yield Problem("warning", "missing", f"{message}; they are taken to have stayed as they were")


def _resources(sources: set[str]) -> set[str]:
    return {source.partition("/")[0] for source in sources}


def _merged(gaps: list[Gap]) -> list[Gap]:
    merged: list[Gap] = []
    for gap in sorted(gaps):
        if merged and gap.began <= merged[-1].ended:
            merged[-1] = Gap(merged[-1].began, max(merged[-1].ended, gap.ended))
        else:
            merged.append(gap)
    return merged
