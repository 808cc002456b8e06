"""`fix` claims nothing that rests on what is not simulated."""

import json

from playground.cli import main
from scheduler_core.analysis.fixes import find_fixes
from tests.analysis.fixes.test_on_the_cluster import INPUTS
from tests.support.answers import fixes, scenario_of
from tests.support.objects import job, node, queue

DRA = ["fix", "vcjob/train", "-f", str(INPUTS / "dra.yaml")]
CLAIMING = {"resourceClaims": [{"name": "gpu", "resourceClaimTemplateName": "one"}]}


def test_an_undetermined_job_gets_no_fix_and_exit_code_3(capsys):
    assert main(DRA) == 3
    said = " ".join(capsys.readouterr().out.split())
    assert "Cannot tell whether vcjob/train waits." in said
    assert "--assume unsimulated-dra" in said
    assert main([*DRA, "-o", "json"]) == 3
    report = json.loads(capsys.readouterr().out)
    assert (report["fixes"], report["undetermined"][0]["code"]) == ([], "unsimulated-dra")
    assert (main([*DRA, "--pick", "1"]), capsys.readouterr().out) == (3, "")
    assert main([*DRA, "--assume", "unsimulated-dra"]) == 0


def test_no_fix_is_offered_whose_success_is_undetermined():
    """It surely waits, as its queue is missing. What then becomes of its claim is not simulated."""
    documents = (node("a"), queue("research"), job("x", queue="reserach", **CLAIMING))
    report = find_fixes(scenario_of(*documents), "vcjob/default/x")
    assert (report.stuck, report.fixes, report.undetermined[0].code) == (True, (), "unsimulated-dra")
    assert "Cannot tell whether an edit starts it" in report.text
    assert "spelling" in fixes("vcjob/x", *documents, assume=("unsimulated-dra",))
