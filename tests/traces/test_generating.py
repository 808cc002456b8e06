from collections import Counter

import pytest

from playground.cli import main
from scheduler_core.analysis.run import simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.durations import parse_duration
from scheduler_core.simulation.loading import load


def generate(capsys, *options):
    assert main(["generate", *options]) == 0
    return SourceFile("out.yaml", capsys.readouterr().out)


def test_the_seed_alone_decides_and_the_result_runs_to_its_end(capsys):
    first, again, other = (generate(capsys, "--jobs", "10", "--seed", seed) for seed in "112")
    assert first == again != other
    assert [job.state for job in jobs_of(simulate(load([first])).state())] == ["Completed"] * 10


def test_the_workload_follows_its_recipe(capsys):
    options = "--jobs 1000 --rate 2/m --gang-sizes 1:3,8 --durations 1m-4m --queues a,b --nodes 3"
    manifests = load([generate(capsys, *options.split())]).manifests
    jobs = [manifest for manifest in manifests if manifest.kind == "vcjob"]
    assert Counter(manifest.kind for manifest in manifests) == {"vcjob": 1000, "node": 3, "queue": 2}
    assert jobs[-1].at == pytest.approx(500 * 60_000, rel=0.1)
    tasks = [job.body["spec"]["tasks"][0] for job in jobs]
    assert Counter(task["replicas"] for task in tasks) == pytest.approx({1: 750, 8: 250}, abs=40)
    times = sorted(parse_duration(task["template"]["metadata"]["annotations"]["playground/run-for"]) for task in tasks)
    assert (times[0], times[500], times[-1]) == pytest.approx((60_000, 120_000, 240_000), rel=0.06)


@pytest.mark.parametrize("option", ["--rate=5", "--rate=0/h", "--gang-sizes=0", "--durations=5", "--request=cpu=a"])
def test_a_bad_option_is_named(option, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["generate", option])
    assert option.partition("=")[0] in capsys.readouterr().err.splitlines()[-1]
