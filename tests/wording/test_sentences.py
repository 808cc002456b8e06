import json
from pathlib import Path

import pytest

from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import amount, listed, plain_name
from scheduler_core.wording.placement import NODE_CAUSES, node_group
from scheduler_core.wording.sentences import WORDINGS
from tests.support.contracts import assert_catalogued

UID = "0b9e2a4c-1d2f-4a5b-8c6d-7e8f9a0b1c2d"
STORED = Path(__file__).parents[1] / "surface" / "stored"


def test_every_code_has_a_wording_and_no_wording_is_left_over():
    of_nodes = {name for name, code in codes.CATALOGUE.items() if code.category is codes.Category.NODE}
    assert (set(WORDINGS), set(NODE_CAUSES)) == (set(codes.CATALOGUE) - of_nodes, of_nodes)


def test_the_reasons_that_releases_have_stored_are_still_worded():
    lines = [line for file in STORED.glob("*-reasons.jsonl") for line in file.read_text().splitlines()]
    assert lines
    for line in lines:
        assert_catalogued(Reason.from_json(json.loads(line)))


def test_a_fact_that_our_own_reason_lacks_is_an_error():
    with pytest.raises(KeyError):
        sentence(Reason("queue-full", "proportion", {"left": 0}))


def test_a_refusal_to_evict_quotes_its_cause_whole():
    cause = Reason("over-budget", "billing", {"message": "credit: none left"})
    told = sentence(codes.QUEUE_MAY_NOT_EVICT("reclaim", {}, (cause,)))
    assert told == "reclaim is held back by billing: credit: none left."


def test_a_gang_that_the_whole_cluster_cannot_hold():
    nearest = {"hypernode": None, "tier": 2, "free": {"cpu": 4}}
    facts = {"highestTier": None, "need": {"cpu": 8}, "hypernodes": 1, "tried": 0, "nearest": nearest}
    assert sentence(codes.NO_HYPERNODE_FITS("network-topology-aware", facts)).endswith("cluster has 4 CPUs free.")


def test_a_code_from_another_package_shows_its_plugin_and_facts():
    reason = Reason("over-budget", "billing", {"spent": 12, "budget": 10})
    assert sentence(reason) == "Says billing: over budget (spent 12, budget 10)."
    assert sentence(Reason("x", "billing", {"message": "no credit left."})) == "Says billing: no credit left."


def test_our_code_with_other_facts_is_still_worded():
    assert sentence(Reason("queue-full", "billing", {"left": 0})) == "Says billing: queue full (left 0)."


def test_a_filter_from_another_package_shows_its_message():
    group = {"cause": "too-warm", "by": "thermal", "message": "node(s) were too warm", "count": 2}
    assert node_group(group) == "2 nodes are refused by thermal (node(s) were too warm)"


def test_braces_in_users_text_stay_text():
    reason = Reason("other-scheduler", "kube-apiserver", {"scheduler": "{by.__class__}"})
    assert sentence(reason).startswith("Its schedulerName is {by.__class__}, not volcano")


@pytest.mark.parametrize(
    ("resource", "value", "text"),
    [
        ("nvidia.com/gpu", 1, "1 GPU"),
        ("cpu", 0.5, "0.5 CPUs"),
        ("cpu", 12000, "12,000 CPUs"),
        ("memory", 1.5 * 2**30, "1.5Gi of memory"),
        ("example.com/card", 3, "3 example.com/card"),
        ("memory", 16, "16 bytes of memory"),
    ],
)
def test_amounts(resource, value, text):
    assert amount(resource, value) == text


def test_names_lose_the_default_namespace_and_a_generated_uid():
    assert plain_name(f"podgroup/default/train-{UID}") == "train"
    assert plain_name(f"podgroup/ml/podgroup-{UID}") == f"ml/podgroup-{UID}"


def test_long_lists_are_cut():
    assert listed(["a", "b"]) == "a and b"
    assert listed(["a", "b", "c", "d"], total=10) == "a, b, c and 7 more"
