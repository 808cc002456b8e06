"""Masking keeps what the controllers, the operators and quotas go by."""

import pytest

from scheduler_core.analysis.run import simulate
from scheduler_core.sharing.mask import mask_scenario
from scheduler_core.simulation.loading import load
from tests.support import objects as make
from tests.support.operators import spark
from tests.support.outcome import as_file
from tests.support.workloads import batch_job

SPARK_CONF = {
    "spark.executor.resource.acmechip.amount": "2",
    "spark.executor.resource.acmechip.vendor": "acme.com",
    "spark.kubernetes.executor.node.selector.acme.com/pool": "acmepool",
}
FAIL_JOB = {"action": "FailJob", "onExitCodes": {"containerName": "main", "operator": "In", "values": [3]}}
NODES = [
    make.node("acmea", more={"acme.com/acmechip": 2}),
    make.node("acmeb", more={"acme.com/acmechip": 2}, labels={"acme.com/pool": "acmepool"}),
]


def phases(scenario):
    return sorted(pod.state for pod in simulate(scenario).state().records["pod"].values())


@pytest.mark.parametrize(
    ("documents", "expected"),
    [
        ([spark(sparkConf=SPARK_CONF)], ["Pending", "Running", "Running"]),
        (
            [
                batch_job(
                    spec={"podFailurePolicy": {"rules": [FAIL_JOB]}},
                    run_for=1,
                    annotations={"playground/exit-code": "3"},
                )
            ],
            ["Failed"],
        ),
        (
            [
                make.manifest("v1", "ResourceQuota", "q", spec={"hard": {"count/jobs.batch.volcano.sh": "1"}}),
                make.job("one"),
                make.job("two"),
            ],
            ["Running"],
        ),
    ],
)
def test_it_runs_the_same_masked(documents, expected):
    scenario = load([as_file([*NODES, *documents])])
    masked = mask_scenario(scenario).file
    assert (phases(scenario), phases(load([masked])), "acme" in masked.text) == (expected, expected, False)
