"""The check can fail, and the files lose nothing."""

from dataclasses import replace

import pytest

from conformance import checking, recordings
from conformance.__main__ import main
from conformance.corpus import Scenario, scenarios
from conformance.recordings import Recording

[SCENARIO] = scenarios(["job-completes"])
RELEASE, PHASE = "v1.15.1", "9s vcjob default/a phase"
REAL = recordings.read(SCENARIO.name)[RELEASE]
WITHOUT_PHASE = {key: value for key, value in REAL.facts.items() if key != PHASE}


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({"facts": REAL.facts | {PHASE: "Failed"}}, [f"{PHASE}: real Failed, simulated Running"]),
        ({"facts": WITHOUT_PHASE}, [f"{PHASE}: real None, simulated Running"]),
        (
            {"facts": REAL.facts | {"9s evicted default/a-w": True}},
            ["9s evicted default/a-w: real True, simulated None"],
        ),
        ({"facts": WITHOUT_PHASE, "varies": {PHASE: ["Failed", "Running"]}}, []),
        ({"incidents": {"unknown plugin x": "no x."}}, ["unknown plugin x, and no warning says so: no x."]),
        ({"incidents": {"scheduler crash": "panic"}, "facts": {}}, ["scheduler crash, and no warning says so: panic"]),
        ({"digest": "other"}, ["the scenario has changed since it was recorded"]),
    ],
)
def test_differences(changed, expected):
    assert checking.differences(SCENARIO, RELEASE, replace(REAL, **changed)) == expected


@pytest.mark.parametrize(("old", "new", "same"), [("A job runs", "It runs", True), ("10s", "11s", False)])
def test_a_recording_outlasts_only_edits_to_what_is_not_played(tmp_path, old, new, same):
    (edited := tmp_path / "edited.yaml").write_text(SCENARIO.path.read_text().replace(old, new))
    assert edited.read_text() != SCENARIO.path.read_text()
    assert (Scenario(edited).digest == SCENARIO.digest) is same


def test_what_releases_share_is_written_once_and_read_back_whole(tmp_path):
    words = ["1s: twice: 'no'", "1s: twice: 'no'", '2s: over\n\t* lines, and "#" quoted']
    first = Recording(
        "v1.34.3", 3, "1234e567", None, REAL.facts, {"9s x": [None, {"no": 1}]}, {}, words, ["a: b", "yes"]
    )
    second = replace(first, like="v1.9.1", facts=WITHOUT_PHASE, incidents={"scheduler crash": "panic: [x]"})
    recordings.write("x", {"v1.16.0": first, "v1.16.0-alpha.1": second, "v1.9.1": first}, tmp_path)
    assert list(recordings.read("x", tmp_path).items()) == [
        ("v1.9.1", first),
        ("v1.16.0-alpha.1", second),
        ("v1.16.0", first),
    ]
    assert (tmp_path / "x.yaml").read_text().count("19s vcjob default/b phase") == 1


def test_the_command_holds_the_list_to_what_differs(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(checking, "DISAGREEMENTS", listed := tmp_path / "disagreements.txt")
    command = ["check", SCENARIO.name, "--release", RELEASE]
    listed.write_text(f"{RELEASE} {SCENARIO.name}\n")
    assert (main(command), "now agrees" in capsys.readouterr().out) == (1, True)
    assert (main([*command, "--update-list"]), checking.known_disagreements()) == (0, set())

    monkeypatch.setattr(recordings, "read", lambda name: {RELEASE: replace(REAL, facts=WITHOUT_PHASE)})
    assert main([*command, "--seed", "2", "3"]) == 1
    assert f"{SCENARIO.name}, seed 3\n    {PHASE}: real None" in capsys.readouterr().out
    assert [main([*command, "--update-list"]), main(command)] == [0, 0]


@pytest.mark.parametrize("words", [["no-such-*"], ["--release", "v1.6.0"]])
def test_asking_for_what_is_not_recorded_is_an_error(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["check", SCENARIO.name, *words])
    assert words[-1] in capsys.readouterr().err
