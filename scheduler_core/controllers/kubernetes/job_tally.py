"""What a Kubernetes Job's ended pods add up to, and how long it waits before it replaces one."""

from collections import Counter
from dataclasses import dataclass

from scheduler_core.controllers.kubernetes.job_indexes import MOST_INDEXES, Indexes
from scheduler_core.model.durations import SECOND
from scheduler_core.model.objects import Body
from scheduler_core.model.pods import Pod

INDEX_LABEL = "batch.kubernetes.io/job-completion-index"
_EARLIER_FAILURES = "batch.kubernetes.io/job-index-failure-count"
_FIRST_DELAY, _LONGEST_DELAY = 10 * SECOND, 600 * SECOND


def index_of(pod: Pod) -> int | None:
    return _number(pod.labels.get(INDEX_LABEL, ""))


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < len(str(MOST_INDEXES)) else None


@dataclass
class BackOff:
    failures: int = 0  # in a row, the ignored ones included
    until: int = 0

    def extend(self, failed_at: int) -> None:
        self.until = failed_at + min(_FIRST_DELAY << min(self.failures, 10), _LONGEST_DELAY)
        self.failures += 1


class Tally:
    def __init__(self, limit_per_index: int | None) -> None:
        self._limit_per_index = limit_per_index
        self.failed = 0
        self.succeeded_indexes = self.failed_indexes = Indexes()
        self._succeeded_without_index = 0
        self._failures_by_index: Counter[int] = Counter()
        self._back_offs: dict[int | None, BackOff] = {}

    @property
    def succeeded(self) -> int:
        return len(self.succeeded_indexes) + self._succeeded_without_index

    def back_off(self, index: int | None) -> BackOff:
        """With backoffLimitPerIndex each index has its own."""
        return self._back_offs.setdefault(None if self._limit_per_index is None else index, BackOff())

    def add_success(self, pod: Pod) -> None:
        if (index := index_of(pod)) is None:
            self._succeeded_without_index += 1
        else:
            self.succeeded_indexes = self.succeeded_indexes.plus(index)
        self._back_offs.pop(None, None)

    def add_failure(self, pod: Pod, action: str, at: int) -> None:
        index = index_of(pod)
        self.back_off(index).extend(at)
        if action == "Ignore":
            return
        self.failed += 1
        if index is not None and self._limit_per_index is not None:
            earlier = max(self._failures_by_index[index], _number(pod.annotations.get(_EARLIER_FAILURES, "")) or 0)
            self._failures_by_index[index] = earlier + 1
            if action == "FailIndex" or earlier >= self._limit_per_index:
                self.failed_indexes = self.failed_indexes.plus(index)

    def keep_below(self, completions: int) -> None:
        """An Indexed Job that is scaled down forgets the indexes that it loses."""
        self.succeeded_indexes = self.succeeded_indexes.below(completions)
        self.failed_indexes = self.failed_indexes.below(completions)

    def catch_up_with(self, status: Body) -> None:
        """A dump's status also counts the pods that are gone."""
        self.succeeded_indexes |= Indexes.parse(status.get("completedIndexes"))
        self.failed_indexes |= Indexes.parse(status.get("failedIndexes"))
        self._succeeded_without_index += max(0, (status.get("succeeded") or 0) - self.succeeded)
        self.failed = max(self.failed, status.get("failed") or 0)

    def status(self) -> Body:
        indexes = {"completedIndexes": self.succeeded_indexes, "failedIndexes": self.failed_indexes}
        written = {field: str(held) for field, held in indexes.items() if held}
        return {"succeeded": self.succeeded, "failed": self.failed, **written}
