import pytest

from tests.support import objects as make
from tests.support.runs import run_of


def verdict(until=None, **expectation):
    world = [make.node("n"), make.job("j", at=2, run_for=10), make.job("wrong", minimum=5)]
    [found] = run_of(*world, make.steps(expect=[expectation]), until=until).expectations
    return found


@pytest.mark.parametrize(
    ("when", "time", "target", "state", "met"),
    [
        ("at", "9s", "vcjob/j", "Running", True),
        ("at", "3s", "vcjob/j", "Running", True),
        ("at", "2s", "vcjob/j", "Running", False),
        ("at", "20s", "vcjob/j", "Running", False),
        ("by", "20s", "vcjob/j", "Running", True),
        ("by", "12s", "vcjob/j", "Completed", False),
        ("at", "5h", "vcjob/j", "Completed", True),
        ("at", "9s", "podgroup/j", "Running", True),
        ("at", "20s", "podgroup/j", "Gone", True),
        ("at", "9s", "pod/j-w-0", "Gone", False),
        ("at", "9s", "vcjob/wrong", "Refused", True),
        ("at", "9s", "vcjob/wrong", "Pending", False),
    ],
)
def test_a_claim_is_checked_at_its_time(when, time, target, state, met):
    assert verdict(**{when: time, "object": target, "is": state}).met is met


def test_a_failure_says_what_was_found():
    found = verdict(**{"at": "20s", "object": "vcjob/j", "is": "Running"})
    assert found.text == "vcjob/default/j is Running at 20s: it is Completed"


@pytest.mark.parametrize("state", ["Running", "Gone"])
def test_a_misspelt_name_matches_nothing(state):
    found = verdict(**{"at": "9s", "object": "vcjob/typo", "is": state})
    assert (found.met, found.matched) == (False, False)
    assert found.failed


def test_a_run_that_is_stopped_early_proves_nothing_later():
    found = verdict(until=5000, **{"at": "9s", "object": "vcjob/j", "is": "Running"})
    assert (found.met, found.reached) == (False, False)
