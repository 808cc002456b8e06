from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from scheduler_core.model.cron import Cron


def moments(text, start, count, zone=UTC):
    cron, found = Cron(text, zone), [datetime.fromisoformat(start).replace(tzinfo=UTC)]
    for _ in range(count):
        found.append(cron.after(found[-1]))
        assert cron.at_or_before(found[-1]) == found[-1]
    return [moment.strftime("%m-%d %H:%M") for moment in found[1:]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0 0 */10 * 1", ["01-05 00:00", "01-11 00:00", "01-12 00:00"]),
        ("0 0 */1 * MON", ["01-05 00:00", "01-12 00:00", "01-19 00:00"]),
        ("0 0 1-31 * 1", ["01-02 00:00", "01-03 00:00", "01-04 00:00"]),
        ("50/5 3 ? feb-mar *", ["02-01 03:50", "02-01 03:55", "02-02 03:50"]),
        ("@weekly", ["01-04 00:00", "01-11 00:00", "01-18 00:00"]),
    ],
)
def test_the_moments_of_a_schedule(text, expected):
    assert moments(text, "2026-01-01", 3) == expected


def test_a_time_that_the_clocks_skip_is_skipped_and_one_that_they_repeat_is_repeated():
    berlin = ZoneInfo("Europe/Berlin")
    assert moments("30 2 * * *", "2026-03-28", 2, berlin) == ["03-28 01:30", "03-30 00:30"]
    assert moments("30 2 * * *", "2026-10-25", 3, berlin) == ["10-25 00:30", "10-25 01:30", "10-26 01:30"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("0 0 * * 7", "above maximum"),
        ("0 0 L * *", "failed to parse int from L"),
        ("0 0 * * 1#2", "failed to parse int"),
        ("0 22-2 * * *", "beyond end of range"),
        ("*/0 * * * *", "positive number"),
        ("0 0 0 * *", "below minimum"),
        ("* * * * * *", "expected exactly 5 fields"),
        ("@reboot", "unrecognized descriptor"),
    ],
)
def test_what_cannot_be_read(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        Cron(text)
