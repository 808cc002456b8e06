import pytest

from tests.support.answers import dumped
from tests.support.upgrades import CLUSTER, GUARANTEED


@pytest.fixture(autouse=True)
def dumps(save):
    save("fine.yaml", *CLUSTER)
    save("refused.yaml", *CLUSTER, dumped(GUARANTEED))


@pytest.mark.parametrize(
    ("options", "code", "told"),
    [
        ("-f fine.yaml --volcano v1.15.1 --to v1.15.1", 0, "nothing found"),
        ("-f refused.yaml --volcano v1.12.2 --to v1.15.1", 1, "1 queue would be refused when next applied: team."),
        ("-f fine.yaml --to v1.15.1", 3, "cannot tell"),
        ("-f fine.yaml --to v1.15.1 --strict", 1, "cannot tell"),
        ("-f fine.yaml --volcano v1.15.1 --to v1.12.2", 2, "older"),
        ("-f fine.yaml --to v1.15.1 --pick 1", 2, "no edit 1"),
        ("--to v1.15.1", 2, "-f"),
        ("--example ../scheduler", 2, "no example"),
    ],
)
def test_its_exit_codes(cli, options, code, told):
    done = cli(f"upgrade --seeds 2 {options}")
    assert (done.code, told in done.out + done.err) == (code, True)


def test_commands_come_on_request_and_a_picked_edit_passes(cli, tmp_path):
    line = "upgrade --seeds 2 --volcano v1.12.2 --to v1.15.1 -f"
    assert "kubectl" not in cli(line, "refused.yaml").out
    assert "patch queues.scheduling.volcano.sh team" in cli(line, "refused.yaml", "--full").out
    (tmp_path / "edited.yaml").write_text(cli(line, "refused.yaml", "--pick", "1").out)
    assert "would be refused" not in cli(line, "edited.yaml").out
