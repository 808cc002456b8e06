import random

import pytest

from conformance.corpus import SCENARIOS
from scheduler_core.analysis.reports.shrink import shrink
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from tests.support.objects import job, node, queue
from tests.support.outcome import as_file


def bystanders():
    rng, pool = random.Random(0), {"pool": "other"}
    jobs = [
        job(
            f"job-{n}",
            rng.randint(1, 6),
            at=rng.randint(1, 9),
            queue=f"q{n % 5}",
            cpu=rng.randint(1, 4),
            nodeSelector=pool,
        )
        for n in range(300)
    ]
    return as_file(
        [*(node(f"other-{n}", 32, labels=pool) for n in range(200)), *(queue(f"q{n}") for n in range(5)), *jobs]
    )


@pytest.mark.parametrize(
    ("name", "job_name", "cause"),
    [
        ("classic-zombie-blocks-gang", "small", "reserved for gang"),
        ("classic-quota-no-pods-created", "second", "queue team may hold 4 CPUs"),
        ("classic-besteffort-unplaceable", "mixed", "nodeSelector pool=none"),
        ("classic-minresources-underestimate", "job", "this job needs 10"),
    ],
)
def test_a_classic_case_among_200_nodes_and_300_jobs(name, job_name, cause):
    case = SourceFile("case.yaml", (SCENARIOS / f"{name}.yaml").read_text())
    shrunk = shrink(load([case, bystanders()]), f"vcjob/default/{job_name}")
    assert shrunk.before["objects"] > 500
    assert shrunk.after["objects"] <= 12
    assert cause in shrunk.text
