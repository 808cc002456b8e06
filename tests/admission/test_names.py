import pytest

from scheduler_core.wording import sentence
from tests.support import objects as make
from tests.support.workloads import run


@pytest.mark.parametrize(
    ("document", "field", "words"),
    [
        (make.job("Train_1"), "metadata.name", "lowercase RFC 1123 subdomain"),
        (make.pod("p-"), "metadata.name", "start and end with an alphanumeric"),
        (make.queue("Team"), "metadata.name", "lower case"),
        (make.node("n" * 254), "metadata.name", "no more than 253"),
        (make.manifest("v1", "Namespace", "a.b"), "metadata.name", "RFC 1123 label"),
        (make.pod("p", namespace="ML"), "metadata.namespace", "RFC 1123 label"),
    ],
)
def test_the_api_server_refuses_a_name_that_is_no_dns_name(document, field, words):
    ended = run(document)
    [refusal] = ended.refusals
    assert (refusal.by, refusal.causes[0].facts["field"]) == ("kube-apiserver", field)
    assert words in sentence(refusal)
    assert sentence(refusal).count(field) == 1
    assert not ended.pods


def test_dots_and_leading_digits_are_fine():
    assert run(make.pod("1.a-b", namespace="2-ml")).states == {"Running": 1}
