import pytest

from tests.support import objects as make
from tests.support.answers import dumped


def namespace(name="default", level=None):
    labels = {"pod-security.kubernetes.io/enforce": level} if level else {}
    return {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}}


@pytest.mark.parametrize(
    ("before", "after", "complaint"),
    [
        (namespace(), namespace("other"), "deletes namespace default"),
        (namespace("unused"), namespace("other"), None),
        (namespace(), namespace(level="restricted"), "enforces the restricted Pod Security Standard"),
        (namespace(level="baseline"), namespace(level="baseline"), None),
        (namespace(level="restricted"), namespace(level="baseline"), None),
        (namespace("unused"), namespace("unused", "restricted"), None),
    ],
)
def test_a_change_to_a_namespace_that_may_cost_its_workloads_fails_the_gate(cli, save, before, after, complaint):
    save("dump.yaml", dumped(make.node("n"), 0), dumped(make.pod("p", nodeName="n"), status={"phase": "Running"}))
    save("before.yaml", before)
    save("after.yaml", after)
    done = cli("compare -f dump.yaml --before before.yaml --with after.yaml --max-newly-stuck 0")
    assert done.code == (1 if complaint else 0)
    assert (complaint or "Verdict: passed") in done.out
