"""Whatever the input, there is a result or a located error."""

import random

import pytest

from playground.cli.account import account_text
from scheduler_core.analysis.run import simulate
from scheduler_core.analysis.why import explain
from scheduler_core.history.jobs import jobs_of
from scheduler_core.history.listing import Listing
from scheduler_core.history.objects import kubernetes_list
from scheduler_core.history.queries import Query
from scheduler_core.manifests.kinds import KINDS, new_manifest
from scheduler_core.manifests.missing.objects import fill_missing, find_missing
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.manifests.yaml.writing import dump_documents
from scheduler_core.model.problems import InputError
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load
from tests.manifests.mutation import mutated, mutated_text, well_typed
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.outcome import as_file

BRIEFLY = Settings(until=20_000)


def runs_or_is_refused(file):
    try:
        files, _ = blank_secrets([file])
        scenario = load(files, BRIEFLY)
    except InputError as error:
        assert error.problems
        assert all(1 <= problem.origin.line <= file.text.count("\n") + 1 for problem in error.problems)
        return False
    load([mask_scenario(scenario).file])
    run = simulate(load(fill_missing(files, find_missing(scenario)), BRIEFLY))
    assert kubernetes_list(run.state(), scenario.now)["kind"] == "List"
    listing = Listing(run.state(), scenario.now)
    for items in (listing.page(Query(kind), limit=5).items for kind in KINDS):
        assert len(list(listing.rows(items, "Object"))) == len(items)
    assert account_text(run, in_full=True).startswith((run.scenario.title or "Volcano", "The dump"))
    assert all(answer.text for answer in explain(run.state()).answers)
    for job in jobs_of(run.state()):
        assert explain(run.state(), job.ref).answers[0].text
    return True


def test_damaged_manifests():
    outcomes = [
        runs_or_is_refused(as_file(mutated(generated(seed, nodes=2, jobs=3), random.Random(seed))))
        for seed in range(100)
    ]
    assert set(outcomes) == {True, False}


def test_damaged_text():
    text = dump_documents(generated(1, nodes=2, jobs=2), compact=True)
    outcomes = [
        runs_or_is_refused(SourceFile("a.yaml", mutated_text(text, random.Random(seed)))) for seed in range(100)
    ]
    assert set(outcomes) == {True, False}


def senseless(kind, seed):
    rng = random.Random(seed)
    body = well_typed(kind, rng) | {key: value for key, value in new_manifest(kind, "a").items() if key != "metadata"}
    body["metadata"] = body.get("metadata", {}) | {"name": "a", "namespace": "default"}
    return as_file([*generated(seed, nodes=2, jobs=2), body])


@pytest.mark.parametrize("kind", KINDS)
def test_fields_that_make_no_sense(kind):
    assert any([runs_or_is_refused(senseless(kind, seed)) for seed in range(4)])  # noqa: C419


def test_a_workload_and_a_missing_claim_of_its_name_get_a_volume_each():
    claim = {"storageClassName": "", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    volumes = [{"mountPath": "/a", "volumeClaim": claim}, {"mountPath": "/b", "volumeClaimName": "train"}]
    files = [as_file([make.node("a"), make.job("train", spec={"volumes": volumes})])]
    filled = load(fill_missing(files, find_missing(load(files))))
    assert sum(manifest.kind == "persistentvolume" for manifest in filled.manifests) == 2
