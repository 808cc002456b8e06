"""When the autoscaler looks at the cluster."""

from scheduler_core.model.durations import SECOND

MINUTE = 60 * SECOND
SCAN_INTERVAL = 10 * SECOND


def scan_at_or_after(moment: int) -> int:
    return -(-moment // SCAN_INTERVAL) * SCAN_INTERVAL


class ScanClock:
    """The time of one scan. It notes what that scan waits for, as no other need be played until something changes."""

    def __init__(self, now: int) -> None:
        self.now = now
        self.awaited: int | None = None

    def has_reached(self, moment: int) -> bool:
        if moment > self.now:
            self.wait_for(moment)
        return moment <= self.now

    def wait_for(self, moment: int) -> None:
        self.awaited = moment if self.awaited is None else min(self.awaited, moment)
