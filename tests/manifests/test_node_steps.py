import pytest

from scheduler_core.model.problems import InputError
from scheduler_core.model.selector_text import format_selector, parse_selector
from scheduler_core.model.selectors import matches_labels
from tests.support import objects as make
from tests.support.answers import scenario_of

NOW = "2026-03-01T09:00:00Z"


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("rack=r0", True),
        ("rack == r1", False),
        ("rack!=r1,a.io/gpus>4", True),
        ("rack in (r1, r0), !spot", True),
        ("rack notin (r0,r1)", False),
        ("spot", False),
        ("spot!=yes", True),
        ("rack=", False),
    ],
)
def test_a_selector_means_what_it_means_to_kubectl(text, chosen):
    selector = parse_selector(text)
    assert matches_labels(selector, {"rack": "r0", "a.io/gpus": "8"}) == chosen
    assert parse_selector(format_selector(selector)) == selector


def test_a_date_counts_from_now_whichever_document_gives_it():
    steps = make.steps({"at": "2026-03-01T12:30:00+02:00", "cordon": "node/n"})
    node = make.node("n")
    node["metadata"] |= {"uid": "1", "creationTimestamp": NOW}
    assert scenario_of(steps, node).steps[0].at == 90 * 60_000


@pytest.mark.parametrize(
    ("step", "now", "complaint"),
    [
        ({"at": NOW, "cordon": "node/n"}, None, "a date needs a dump"),
        ({"at": "2026-02-28T09:00:00Z", "cordon": "node/n"}, NOW, f"before the run begins, at {NOW}"),
        ({"at": "2026-13-01", "cordon": "node/n"}, NOW, "is not a date"),
        ({"at": "1s", "drain": "nodes"}, None, "with a `selector`"),
        ({"at": "1s", "drain": "pod/p"}, None, "write `drain: node/NAME`"),
        ({"at": "1s", "drain": "node/n", "selector": "a=b"}, None, "write `drain: node/NAME`"),
        ({"at": "1s", "drain": "nodes", "selector": "rack: r0"}, None, "is not a label selector"),
        ({"at": "1s", "drain": "nodes", "selector": "rack=r0,"}, None, "is not a label selector"),
        ({"at": "1s", "drain": "nodes", "selector": ""}, None, "selector"),
        ({"at": "1s", "delete": "node/n", "selector": "a=b"}, None, "take a selector"),
        ({"at": "1s", "drain": "node/n", "devices": {"a.io/gpu": 1}}, None, "only `fail` takes devices"),
        ({"at": "1s", "fail": "node/n", "devices": {"a.io/gpu": 0}}, None, "how many of which device"),
        ({"at": "1s", "fail": "node/n", "devices": {}}, None, "how many of which device"),
    ],
)
def test_a_faulty_step_is_an_error(step, now, complaint):
    with pytest.raises(InputError) as raised:
        scenario_of(make.node("n"), make.steps(step, **({"now": now} if now else {})))
    assert complaint in raised.value.problems[0].message
