"""The export of a dump of 48 GPU nodes, whole and shrunk."""

import pytest

from scheduler_core.analysis.reports.export import bundle
from scheduler_core.analysis.reports.shrink import shrink
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from tests.analysis.test_export_replay import replayed, waiting

STUCK = "vcjob/team-a/llama-sft"


@pytest.mark.parametrize("is_shrunk", [False, True])
def test_the_job_still_waits_and_nothing_is_refused(shared, is_shrunk):
    scenario = load([SourceFile("dump.yaml", (shared / "faults/gate/dump-48-nodes.yaml").read_text())])
    if is_shrunk:
        scenario = load([SourceFile("small.yaml", shrink(scenario, STUCK).scenario)])
    exported = bundle(scenario)
    assert (exported.verdict.kept, STUCK in waiting(exported), replayed(exported).refusals) == (True, True, {})
