"""Reading, filling, masking and importing, on other people's files."""

import pytest

from playground.cli import main
from scheduler_core.analysis.masking import mask_checked
from scheduler_core.analysis.run import simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.manifests.missing.objects import fill_missing, find_missing
from scheduler_core.manifests.scenario import Settings, SourceFile
from scheduler_core.manifests.yaml.decoding import decode
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import load


def files_in(shared, pattern):
    found = [decode(path.name, path.read_bytes()) for path in sorted(shared.glob(pattern))]
    assert found
    return found


def test_every_wild_file_runs_with_all_its_pods_placed(shared):
    for file in files_in(shared, "wild/*.[yj]*"):
        files, _ = blank_secrets([file])
        run = simulate(load(fill_missing(files, find_missing(load(files)))))
        state = run.state()
        assert {pod.state for pod in state.records["pod"].values()} <= {"Running"}, file.name
        assert not state.refusals, file.name
        assert not [problem for problem in run.problems if problem.code.startswith(("unknown-", "odd-"))], file.name


def test_masking_changes_no_fate(shared):
    changed = {}
    for file in files_in(shared, "wild/*.yaml"):
        files = fill_missing([file], find_missing(load([file])))
        changed[file.name] = mask_checked(files, Settings(until=40_000)).problems
    assert {name: problems for name, problems in changed.items() if problems} == {}


@pytest.mark.parametrize(
    ("trace", "options", "jobs"), [("alibaba-gpu-2023", [], 8152), ("nasa-ipsc-1993", ["--jobs", "1000"], 1000)]
)
def test_a_trace_runs_to_its_end(shared, capsys, trace, options, jobs):
    assert main(["import", str(shared / "traces" / trace), *options]) == 0
    run = simulate(load([SourceFile("trace.yaml", capsys.readouterr().out)]))
    assert (run.outcome.ended, run.problems) == ("settled", [])
    assert [job.state for job in jobs_of(run.state())] == ["Completed"] * jobs
