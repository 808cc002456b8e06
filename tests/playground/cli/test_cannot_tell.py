import json

import pytest

from tests.support import objects as make
from tests.support.answers import dumped

CLAIMS = {"resourceClaims": [{"name": "gpu", "resourceClaimTemplateName": "one-gpu"}]}
ASSUME = "--assume unsimulated-dra"
WORLD = (make.node("n", gpu=8), make.job("train", gpu=4, **CLAIMS), make.job("other"))


def expecting(*claims):
    return make.steps(expect=[{when: "9s", "object": ref, "is": state} for when, ref, state in claims])


def lines_of(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_run_gives_the_cause_and_no_guess(cli, save):
    save("x.yaml", *WORLD)
    code, out, _ = cli("run -f x.yaml")
    lines = lines_of(out)
    assert code == 3
    assert "vcjob/train default Undetermined 0s ? ? ?" in lines
    assert "vcjob/other default Running 0s 1s - 1 on n" in lines
    assert lines[lines.index("Cannot tell") + 1].startswith("vcjob/train: Dynamic resource allocation is not")
    assert f"`{ASSUME}`" in out
    assert cli(f"run -f x.yaml {ASSUME} --strict").code == 0


@pytest.mark.parametrize(
    "command",
    [
        "run",
        "get vcjobs",
        "why",
        "why vcjob/train",
        "why vcjob/behind",
        "fix vcjob/behind",
        "trace vcjob/train --at 1s",
        "shrink vcjob/behind",
        "compare --with queue.yaml",
        "compare --with queue.yaml --max-newly-stuck 0",
        "upgrade --volcano v1.15.0 --to v1.15.1",
    ],
)
def test_every_command_says_that_it_cannot_tell_until_the_assumption_is_stated(cli, save, command):
    save("x.yaml", *WORLD, make.job("behind", at=5, gpu=8))
    save("queue.yaml", make.queue("new", weight=1))
    code, out, err = cli(f"{command} -f x.yaml")
    assert (code, ASSUME in " ".join(f"{out} {err}".split())) == (3, True)
    code, out, err = cli(f"{command} -f x.yaml {ASSUME}")
    assert "undetermined" not in f"{out}{err}".lower()
    assert code == 0 or command.startswith("upgrade")  # v1.15.0 has no recordings


def test_an_export_is_written_though_it_cannot_tell(cli, save, tmp_path):
    save("x.yaml", *WORLD)
    assert cli("export -f x.yaml --to unsure").code == 3
    assert (tmp_path / "unsure" / "run.sh").exists()
    assert cli(f"export -f x.yaml --to sure {ASSUME}").code == 0


def test_why_quotes_the_cluster_where_it_disagrees(cli, save):
    status = {"phase": "Pending", "conditions": [{"type": "PodScheduled", "status": "False", "message": "0/1 nodes"}]}
    waiting = dumped(make.podgroup("g"), status={"phase": "Inqueue"}), dumped(make.pod("p", group="g"), status=status)
    save("x.yaml", dumped(make.node("n"), 0), *waiting)
    code, out, _ = cli("why podgroup/g -f x.yaml --evidence")
    assert (code, "The cluster says: 0/1 nodes" in out) == (3, True)


def test_get_marks_what_it_lists(cli, save):
    save("x.yaml", *WORLD)
    code, out, err = cli("get pods -f x.yaml -o wide")
    assert (code, "train-w-0 ? Undetermined ? 2s <none> ? ? <none> ?" in lines_of(out), ASSUME in err) == (
        3,
        True,
        True,
    )
    pod = json.loads(cli("get pod/train-w-0 -f x.yaml -o json").out)
    assert pod["metadata"]["annotations"]["playground/undetermined"].startswith("unsimulated-dra: ")
    assert cli("get vcjob/other -f x.yaml").code == cli("get nodes -f x.yaml").code == 0


@pytest.mark.parametrize(
    ("claims", "code"),
    [
        ([("at", "vcjob/other", "Running")], 0),
        ([("at", "vcjob/train", "Running")], 3),
        ([("at", "vcjob/train", "Pending")], 3),
        ([("by", "pod/train-w-0", "Running")], 3),
        ([("at", "podgroup/train", "Running")], 3),
        ([("at", "vcjob/train", "Running"), ("at", "vcjob/other", "Pending")], 1),
        ([("at", "pod/trian-w-0", "Gone")], 1),
    ],
)
def test_with_expectations_they_are_what_is_asked(cli, save, claims, code):
    save("x.yaml", *WORLD, expecting(*claims))
    assert cli("run -f x.yaml").code == code


def test_what_definitely_fails_comes_before_what_cannot_be_told(cli, save):
    save("x.yaml", *WORLD)
    assert cli("run -f x.yaml --strict").code == 1
    assert cli("run -f x.yaml --assume dra").code == 2


@pytest.mark.parametrize("step", [{"delete": "node/m"}, {"drain": "nodes", "selector": "rack=r9"}])
@pytest.mark.parametrize("command", ["run", "get pods", "why vcjob/other", "compare --seeds 2"])
def test_a_step_that_names_nothing_fails(cli, save, command, step):
    save("x.yaml", make.node("n"), make.job("other"), make.steps({"at": "5s", **step}))
    code, _, err = cli(f"{command} -f x.yaml")
    assert code == 1
    assert err.count("The step at 5s did nothing") == 1


def test_a_refusal_is_said_once_with_its_line(cli, save):
    save("x.yaml", make.node("n"), make.job("wrong", minimum=5))
    [line] = [line for line in cli("run -f x.yaml").out.splitlines() if "vcjob/wrong" in line]
    assert line.endswith("See x.yaml:4.")
    assert cli("run -f x.yaml --strict").code == 1
