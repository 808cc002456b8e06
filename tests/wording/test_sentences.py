import pytest

from scheduler_core.admission import reasons as admission
from scheduler_core.controllers import reasons as controllers
from scheduler_core.model.reasons import Reason
from scheduler_core.scheduler import placement_reasons as placement
from scheduler_core.scheduler import reasons as scheduler
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import amount, listed, plain_name
from scheduler_core.wording.placement import NODE_CAUSES, node_group
from scheduler_core.wording.sentences import WORDINGS, worded

UID = "0b9e2a4c-1d2f-4a5b-8c6d-7e8f9a0b1c2d"
LISTED_FACTS = {**admission.REASON_FACTS, **controllers.REASON_FACTS}
SAMPLES = {
    **dict.fromkeys(["children", "resources", "waitsFor"], ()),
    **dict.fromkeys(["requested", "used", "hard"], {"cpu": 2}),  # noqa: RUF024
    **dict.fromkeys(["queue", "quota", "pod", "job", "owner", "node", "template", "running"], "kind/a"),
    **dict.fromkeys(["priorityClass", "runtimeClass", "limitRange", "field", "message", "waiting"], "text"),
    "resource": "cpu",
}


def test_every_code_has_a_wording_and_no_wording_is_left_over():
    assert set(WORDINGS) == {*scheduler.CODES, *placement.CODES, *LISTED_FACTS}
    assert set(NODE_CAUSES) == {"insufficient", *placement.NODE_CAUSES}


@pytest.mark.parametrize("code", LISTED_FACTS)
def test_a_controllers_wording_needs_no_fact_beyond_those_listed(code):
    facts = {name: SAMPLES.get(name, 2) for name in ("message", *LISTED_FACTS[code])}
    assert worded(Reason(code, "someone", facts))[0].isupper()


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
