"""A masked scenario runs as the original does, and what is added to it goes through the same table."""

import os
import re
from dataclasses import replace
from pathlib import Path

import pytest

from playground.cli import main
from scheduler_core.analysis import masking
from scheduler_core.analysis.masking import mask_checked
from scheduler_core.analysis.run import simulate
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.model.ties import Ties
from scheduler_core.sharing.pseudonyms import Pseudonyms
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.generated import generated
from tests.support.outcome import as_file

SCENARIOS = Path(__file__).parents[2] / "conformance/scenarios"
# The first job takes either node, and the second fits only one of them.
TIE = [
    make.node("acmeleft", cpu=1, labels={"side": "acmeleft"}),
    make.node("acmeright", cpu=1),
    make.job("acmeany", at=1),
    make.job("acmepicky", at=5, nodeSelector={"side": "acmeleft"}),
]


def placements(files, table=None, settings=None):
    """When each pod came into each state, and where, with the pods in order of creation and the nodes' real names."""
    pods, states, found = {}, {}, []
    for change in simulate(load(files, settings)).changes:
        if change.kind == "pod" and states.get(change.name) != change.state:
            states[change.name] = change.state
            node = (change.data or {}).get("node")
            node = node and "-".join((table or {}).get(part, part) for part in node.split("-"))
            found.append((change.at, pods.setdefault(change.name, len(pods)), change.state, node))
    return sorted(found, key=str)


def assert_runs_the_same(files):
    masked = mask_checked(files)
    assert masked.problems == ()
    assert placements(masked.files, masked.table) == placements(files)
    return masked


def test_whoever_wins_a_tie_wins_it_masked():
    files = [as_file([make.steps(seed=seed), *TIE]) for seed in range(8)]
    assert all("acme" not in assert_runs_the_same([file]).files[0].text for file in files)
    assert len({tuple(placements([file])) for file in files}) == 2


@pytest.mark.parametrize("seed", range(int(os.environ.get("PROPERTY_SEEDS", 12))))
def test_a_generated_scenario_runs_the_same(seed):
    assert_runs_the_same([as_file(generated(seed))])


def test_jobs_of_one_age_keep_the_order_that_their_uids_gave_them():
    pods = [make.pod(f"acme{letter}", cpu=1) for letter in "abcdef"]
    assert_runs_the_same([as_file([make.node("one", cpu=3), *pods])])


def test_other_seeds_still_fall_their_own_way_and_no_hash_is_written():
    masked = mask_checked([as_file(TIE)])
    assert len({tuple(placements(masked.files, settings=Settings(seed=seed))) for seed in range(8)}) == 2
    assert "placing" in masked.files[0].text and not re.search(r"\d{5}|[0-9a-f]{8}", masked.files[0].text)
    assert Ties(3).lot("queue", "a") == Ties(3).hash("queue/a")


def test_masking_twice_keeps_the_winners():
    once = mask_checked([as_file(TIE)])
    assert_runs_the_same(once.files)


def test_the_command_keeps_the_outcome_under_strict(tmp_path):
    (tmp_path / "tie.yaml").write_text(as_file(TIE).text)
    assert [main(["mask", "-f", str(tmp_path / "tie.yaml"), "--strict", "--seed", seed]) for seed in "0123"] == [0] * 4


def test_a_step_still_finds_a_deployments_pod_after_a_rollout():
    labels = {"app": "acmeweb"}
    template = make.template(restartPolicy="Always")
    template["metadata"] = {"labels": labels}
    spec = {"replicas": 2, "selector": {"matchLabels": labels}, "template": template}
    documents = [*TIE[:2], make.node("third"), make.manifest("apps/v1", "Deployment", "acmeweb", spec=spec)]
    relabel = {"spec": {"template": {"metadata": {"labels": {"version": "acmenext"}}}}}
    rollout = {"at": "10s", "patch": "deployment/acmeweb", "with": relabel}
    changes = simulate(load([as_file([*documents, make.steps(rollout)])])).changes
    first, *_, last = dict.fromkeys(f"pod/{change.name}" for change in changes if change.kind == "pod")
    script = make.steps({"at": "5s", "delete": first}, rollout, {"at": "30s", "delete": last})
    masked = assert_runs_the_same([as_file([*documents, script])])
    assert "step-names-nothing" not in [problem.code for problem in simulate(load(masked.files)).problems]


@pytest.mark.parametrize(
    ("name", "refused"),
    [("acme" * 15 + "xx", True), ("acme" * 14, False), ("x-".join("abcdefghijklmnopqr"), False)],
)
def test_a_name_is_too_long_masked_exactly_if_it_was(name, refused):
    masked = assert_runs_the_same([as_file([make.node("one"), make.job(name)])])
    assert bool(simulate(load(masked.files)).state().refusals) == refused and name not in masked.files[0].text


def test_an_outcome_that_changes_all_the_same_is_reported_under_the_masked_names(monkeypatch):
    monkeypatch.setattr(masking, "_with_draws", lambda file, draws: [file])
    results = [mask_checked([as_file([make.steps(seed=seed), *TIE])]) for seed in range(8)]
    messages = [problem.message for result in results for problem in result.problems]
    assert any("never started" in message for message in messages) and "acme" not in str(messages)


def test_what_is_added_goes_through_the_same_table():
    cluster = [*TIE[:3], make.queue("acmeteam")]
    first = mask_checked([as_file(cluster)])
    late = make.job("acmelate", at=5, nodeSelector={"side": "acmeleft"})
    late["spec"]["queue"] = "acmeteam"
    added = replace(as_file([late]), name="late.yaml")
    second = mask_checked([*first.files, added], table=first.table)
    assert first.table.items() < second.table.items() and "acme" not in second.files[0].text
    assert placements(second.files, second.table) == placements([as_file(cluster), added])
    assert mask_checked(second.files, table=second.table) == second

    late["spec"]["tasks"][0]["replicas"] = 7
    third = mask_checked([*second.files, replace(as_file([late]), name="late.yaml")], table=second.table)
    assert third.table == second.table and third.files[0].text.count("replicas: 7") == 1


@pytest.mark.parametrize("name", ["classic-zombie-blocks-gang", "hypernode-partitions", "workload-deployment"])
@pytest.mark.parametrize("folder", [SCENARIOS, SCENARIOS.parent / "dumps"])
def test_masked_text_goes_through_its_table_unchanged(folder, name):
    first = mask_checked([SourceFile("a.yaml", (folder / f"{name}.yaml").read_text())])
    assert mask_checked(first.files, table=first.table) == first


def test_later_words_sort_among_the_earlier_ones():
    table, words = {}, []
    for word in ["m", "mz", "ma", "mb", "maa", "a", "zz", "mab", "default2x", "10.0.0.1", "40960", "40961"]:
        words.append(word)
        pseudonyms = Pseudonyms(["default"], table=table)
        list(map(pseudonyms.name, words))
        pseudonyms.settle()
        masked = {word: pseudonyms.name(word) for word in words}
        assert table.items() < pseudonyms.table.items()
        table = pseudonyms.table
    assert sorted(masked, key=masked.get) == sorted(masked)
