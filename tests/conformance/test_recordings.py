"""The simulator against every recording of real Volcano, with seed 0."""

import re

import pytest

from conformance import recordings
from conformance.checking import differences, known_disagreements, simulate
from conformance.corpus import scenarios

RECORDED = {
    (release, scenario.name): (scenario, release, recording)
    for scenario in scenarios()
    for release, recording in recordings.read(scenario.name).items()
}
LISTED = known_disagreements()
NOT_YET = pytest.mark.xfail(strict=True, raises=AssertionError, reason="in conformance/disagreements.txt")
# The simulator speaks in this release's words.
WORDED = [case for key, case in RECORDED.items() if key[0] == "v1.15.1" and key not in LISTED]


@pytest.mark.parametrize(
    "key", [pytest.param(key, id="/".join(key), marks=[NOT_YET] * (key in LISTED)) for key in RECORDED]
)
def test_it_agrees(key):
    assert differences(*RECORDED[key]) == []


def test_only_scenarios_are_recorded_and_only_recordings_are_listed():
    files = {path.stem for path in recordings.RECORDINGS.iterdir()}
    assert {name for _, name in RECORDED} == files
    assert LISTED - RECORDED.keys() == set()


def test_what_is_said_of_nodes_and_queues_is_what_real_volcano_said():
    phrase = re.compile(r"0/\d+ nodes are unavailable: .*|(?:queue resource quota insufficient|resource in cluster).*")
    checked, missing = 0, []
    for scenario, release, recording in WORDED:
        of_waiting = (message for message in recording.messages if " Binding" not in message)
        if heard := {found[0] for message in of_waiting if (found := phrase.search(message))}:
            said = " ".join(event.message for event in simulate(scenario, release).state().events.values())
            missing += [f"{scenario.name}: {words}" for words in heard if words not in said]
            checked += 1
    assert checked > 50
    assert missing == []


def test_what_kube_scheduler_says_is_what_the_real_one_said():
    checked, missing = 0, []
    for scenario, release, recording in (case for case in WORDED if case[0].name.startswith("kube-")):
        heard = {
            message.partition("FailedScheduling: ")[2] for message in recording.messages if "are available" in message
        }
        said = {event.message for event in simulate(scenario, release).state().events.values()}
        missing += [f"{scenario.name}: {words}" for words in heard - said]
        checked += len(heard)
    assert checked > 8
    assert missing == []


def test_refusals_have_the_recorded_words():
    refusing = [(scenario, release, recording) for scenario, release, recording in WORDED if recording.refused]
    assert refusing
    for scenario, release, recording in refusing:
        refusals = [change for change in simulate(scenario, release).changes if change.kind == "refusal"]
        said = [f"{change.at / 1000:g}s: {change.reason.facts['message']}" for change in refusals]
        assert sorted(said) == sorted(recording.refused), scenario.name
