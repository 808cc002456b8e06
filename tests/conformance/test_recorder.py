"""The recorder's decisions. Its clusters need Volcano's programs, so stand-ins take their place here."""

from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import pytest

from conformance import recordings
from conformance.corpus import scenarios
from conformance.recorder import repeating, session
from conformance.recorder.incidents import configuration_faults, crashes
from conformance.recorder.playing import Run
from conformance.recorder.processes import ClusterFault, Processes
from conformance.recordings import Recording
from tests.support.processes import eventually

NEIGHBOUR = Recording("v1.34.3", 5, "digest", facts={"9s a": 1}, varies={"9s b": [None, 2]})
LIKE_IT = Run("v1.34.3", {"9s a": 1, "9s b": 2})


def record(*runs):
    play = Mock(side_effect=runs)
    recording = repeating.record(play, "digest", {"v1.15.1": NEIGHBOUR}, runs=3)
    assert play.call_count == len(runs)
    return recording


def test_one_run_will_do_where_it_agrees_with_a_neighbour():
    assert record(replace(LIKE_IT, facts={}, late=1.5), LIKE_IT) == replace(NEIGHBOUR, runs=1, like="v1.15.1")


@pytest.mark.parametrize(
    "change",
    [
        {"facts": {"9s a": 2}},
        {"facts": {"9s a": 1, "9s b": 3}},
        {"facts": {"9s a": 1, "9s c": 1}},
        {"incidents": {"scheduler crash": "panic"}},
        {"refused": ["1s: no"]},
    ],
)
def test_any_difference_is_played_again(change):
    recording = record(*[run := replace(LIKE_IT, **change)] * 3)
    assert (recording.runs, recording.like, recording.facts, recording.incidents) == (3, None, run.facts, run.incidents)


def test_what_differs_between_runs_is_kept_apart():
    recording = record(*(Run("v1.34.3", {"9s a": 2, "9s b": b}) for b in (1, 2, 1)))
    assert (recording.facts, recording.varies) == ({"9s a": 2}, {"9s b": [1, 2]})


def test_late_runs_are_never_kept():
    with pytest.raises(repeating.TooBusy):
        record(*[replace(LIKE_IT, late=2)] * 6)


@pytest.mark.parametrize(
    ("release", "expected"),
    [("v1.11.2", ["v1.12.2", "v1.10.2"]), ("v1.6.0", ["v1.7.0"]), ("v1.16.0-alpha.1", ["v1.15.1"])],
)
def test_neighbours_go_by_version(release, expected):
    recorded = dict.fromkeys(["v1.10.2", "v1.12.2", "v1.15.1", "v1.7.0"], NEIGHBOUR)
    assert list(repeating.neighbours(release, recorded)) == expected


def test_a_configuration_that_is_not_followed_is_noted():
    log = """E0102 03:04:05.6 7 scheduler.go:160] Scheduler config actions: "gangpreempt"
tiers: []
 is invalid: failed to find Action gangpreempt, ignore it
E0102 03:04:05.6 7 util.go:89] Failed to find Action  gangreclaim, ignore it
E0102 03:04:05.6 7 framework.go:40] Failed to get plugin network-topology-aware.
"""
    assert dict(configuration_faults(log)) == {
        "rejected configuration": "failed to find Action gangpreempt, ignore it",
        "unknown action gangreclaim": "Failed to find Action  gangreclaim, ignore it",
        "unknown plugin network-topology-aware": "Failed to get plugin network-topology-aware.",
    }


def ended(folder, script):
    processes = Processes(folder)
    processes.start(Path("/bin/sh"), "-c", script)
    eventually(processes.exited, "the script to end")
    return processes


@pytest.mark.parametrize(
    ("said", "line"),
    [("panic: nil map [recovered]", "panic: nil map"), ("F0102 03:04:05.6 7 a.go:1] No queue", "No queue")],
)
def test_a_crash_is_noted_with_its_last_words(tmp_path, said, line):
    assert dict(crashes(ended(tmp_path, f"echo '{said}'; exit 2"))) == {"sh crash": line}


@pytest.mark.parametrize("script", ["echo 'panic: earlier'; kill -9 $$", "echo 'unknown flag'; exit 2"])
def test_any_other_exit_is_no_result(tmp_path, script):
    with pytest.raises(ClusterFault):
        list(crashes(ended(tmp_path, script)))


def test_a_session_names_what_it_left_and_takes_only_that_up_again(tmp_path, monkeypatch, capsys):
    chosen, played = scenarios(["job-completes", "job-deleted"]), []

    def play(cluster, scenario):
        played.append(scenario.name)
        if len(played) == 1:
            cluster.processes.exited.return_value = {"etcd": -9}
            raise ClusterFault("etcd exited")
        assert not cluster.processes.exited()
        return LIKE_IT

    def record_all():
        return session.Session("v1.11.2", 1, False, tmp_path / "recordings").record(chosen, Mock(), clusters=1)

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(session, "play", play)
    monkeypatch.setattr(session, "Cluster", lambda *_: Mock(**{"processes.exited.return_value": {}}))
    assert record_all() == ["job-deleted"]
    assert "job-deleted: NOT RECORDED: ClusterFault: etcd exited" in capsys.readouterr().out
    assert record_all() == []
    assert played == ["job-deleted", "job-completes", "job-deleted"]
    assert recordings.read("job-deleted", tmp_path / "recordings")["v1.11.2"].facts == LIKE_IT.facts
