import pytest

from scheduler_core.manifests.yaml.writing import dump_scenario
from tests.support import objects as make
from tests.support.installations import application, helm_release, values


@pytest.mark.parametrize(
    "installed", [helm_release(values=values("enqueue")), application(values=dump_scenario([values("enqueue")]))]
)
def test_a_stored_run_goes_by_the_charts_version_and_values(api, installed):
    run = api.run(dump_scenario([make.node("a"), make.job("j"), installed]))
    [job] = api.read(f"{run}jobs/")["jobs"]
    assert (api.read(run)["release"]["name"], job["started"]) == ("v1.14.4", None)
