"""Which tolerations and gates an update of a pod may change."""

import pytest

from tests.support.objects import pod
from tests.support.workloads import run, step

OWN, NEW = ({"key": key, "operator": "Exists"} for key in ("own", "new"))


def patched(**spec):
    waiting = pod("p", tolerations=[OWN], schedulingGates=[{"name": "g"}])
    return run(waiting, steps=[step(1, patch="pod/p", **{"with": {"spec": spec}})])


def test_the_default_tolerations_are_put_back():
    moment = patched(tolerations=[OWN, NEW])
    tolerations = moment.state.manifest(moment["pod/p"])["spec"]["tolerations"]
    assert (moment.refusals, [one["key"].rpartition("/")[2] for one in tolerations]) == (
        [],
        ["own", "new", "not-ready", "unreachable"],
    )


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"tolerations": [NEW]}, "existing toleration can not be modified"),
        ({"schedulingGates": [{"name": "g"}, {"name": "h"}]}, "found new scheduling gate 'h'"),
    ],
)
def test_tolerations_may_only_be_added_and_gates_only_removed(spec, words):
    [refusal] = patched(**spec).refusals
    assert words in refusal.message
