"""Our verdict on each slip is the one that a real API server gave."""

import json
from itertools import groupby

import pytest

from conformance.dry_runs import verdicts
from conformance.dry_runs.checking import disagreements
from conformance.dry_runs.edits import Edit
from conformance.dry_runs.slips import slips
from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.simulation.loading import load

RECORDED = {name: list(group) for name, group in groupby(verdicts.read(), lambda verdict: verdict.name)}


def is_unreadable_timeout(verdict):
    """No webhook reads a JobTemplate, so it is stored, and its controller then fails on it. We refuse it."""
    return verdict.name == "job-template" and verdict.edit.path[-1] == "timeout" and verdict.created


@pytest.mark.parametrize("name", RECORDED)
def test_the_verdicts_are_the_recorded_ones(name):
    assert {verdict.created for verdict in RECORDED[name]} == {True, False}
    assert list(disagreements(verdict for verdict in RECORDED[name] if not is_unreadable_timeout(verdict))) == []


def test_without_a_slip_each_manifest_is_created_and_so_it_is_when_masked():
    given = load(
        [SourceFile("a.json", json.dumps(verdicts.cluster_objects() + verdicts.manifests()))], Settings(until=0)
    )
    for scenario in given, load([mask_scenario(given).file]):
        assert [refusal.reason.message for refusal in simulate(scenario).state().refusals.values()] == []


def test_a_seed_gives_the_same_slips_and_each_can_be_written_down():
    made = list(slips(verdicts.manifests(), 3, 200))
    assert made == list(slips(verdicts.manifests(), 3, 200)) != list(slips(verdicts.manifests(), 4, 200))
    assert all(Edit.parse(str(edit)).applied(manifest) == edit.applied(manifest) for manifest, edit in made)
