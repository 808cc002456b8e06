import pytest

from playground.kube.protocol import StatusError
from playground.kube.selectors import parse_fields, parse_labels
from scheduler_core.model.selectors import matches_labels

LABELS = {"app": "web", "example.com/tier": "3", "empty": ""}


@pytest.mark.parametrize(
    ("text", "selects"),
    [
        ("app=web", True),
        (" app == web , example.com/tier!=4", True),
        ("app=web,example.com/tier=4", False),
        ("absent!=x", True),
        ("app in (db, web),empty=", True),
        ("app notin (db,web)", False),
        ("absent notin (a),app", True),
        ("!absent", True),
        ("!app", False),
        ("example.com/tier>2,example.com/tier<4", True),
        ("app>2", False),
        ("absent=", False),
    ],
)
def test_a_label_selector_selects_as_in_kubernetes(text, selects):
    assert matches_labels(parse_labels(text), LABELS) == selects


@pytest.mark.parametrize(
    "text", ["=web", "app=web,", "app in web", "app in (a", "a b", "app=a b", "a>x", "!a=b", "é=1"]
)
def test_a_bad_label_selector_is_refused(text):
    with pytest.raises(StatusError, match="unable to parse"):
        parse_labels(text)


@pytest.mark.parametrize(
    ("text", "selects"),
    [
        ("spec.nodeName=,status.phase!=Running", True),
        ("status.phase==Running", False),
        ("spec.hostNetwork=false", True),
        (r"metadata.name=a\,b\=c", True),
    ],
)
def test_a_field_selector_takes_an_unset_field_as_empty(text, selects):
    pod = {"metadata": {"name": "a,b=c"}, "spec": {}, "status": {"phase": "Pending"}}
    assert all(term.matches(pod) for term in parse_fields(text, "pod")) == selects


@pytest.mark.parametrize(("text", "words"), [("spec.queue=a", "field label not supported"), ("name", "invalid")])
def test_a_field_that_kubernetes_cannot_select_by_is_refused(text, words):
    with pytest.raises(StatusError, match=words):
        parse_fields(text, "podgroup")
