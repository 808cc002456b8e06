"""Each scenario that is listed for a message gives that message."""

from functools import cache

import pytest

from scheduler_core.analysis.messages import CAUSES
from scheduler_core.analysis.messages.catalogue import MESSAGES
from scheduler_core.analysis.run import simulate
from scheduler_core.history.events import all_events
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load

LISTED = [
    pytest.param(message, cause, id=f"{message.words}: {cause.name}")
    for message in MESSAGES
    for cause in message.causes
]


@cache
def played(name):
    return simulate(load([SourceFile("example.yaml", CAUSES[name].example)]))


@pytest.mark.parametrize(("message", "cause"), LISTED)
def test_the_scenario_gives_the_message(message, cause):
    state = played(cause.name).state()
    if message.logged_for:
        reasons = [one for group in state.records["podgroup"].values() if group.reason for one in group.reason.walk()]
        assert {reason.code for reason in reasons} & {code.name for code in message.logged_for}
    else:
        said = [event.message for event in all_events(state)]
        said += [refusal.reason.message for refusal in state.refusals.values()]
        assert any(map(message.pattern.search, said)), said


@pytest.mark.parametrize("cause", CAUSES.values(), ids=CAUSES)
def test_each_cause_is_listed_and_leaves_the_podgroup_in_its_phase(cause):
    assert any(cause in message.causes for message in MESSAGES)
    run = played(cause.name)
    assert not run.undetermined
    assert not [ref for ref in run.state().refusals if not ref.startswith(("vcjob/", "pod/"))]
    if cause.phase:
        assert cause.phase in {group.state for group in run.state().records["podgroup"].values() if group.reason}
