"""Inputs that were once run as if every release were v1.15.1."""

from pathlib import Path

import pytest

INPUTS = Path(__file__).parent / "releases"


@pytest.mark.parametrize(
    ("name", "options", "code", "said"),
    [
        ("default-configuration", "--volcano v1.10.2", 0, "2 jobs: 1 running, 1 waiting"),  # capacity reads no weights
        ("default-configuration", "--volcano v1.11.2", 0, "2 jobs: 2 "),
        ("features-from-later", "--volcano v1.10.2", 0, "2 on n-"),  # the built-in configuration has no tree
        ("features-from-later", "--volcano v1.10.2 --strict", 1, "gangpreempt came in Volcano v1.15.0"),
        ("guarantee-alone", "--volcano v1.13.3", 0, "1 job: 1 running"),
        ("guarantee-alone", "--volcano v1.14.0", 0, "Refused by validatequeue.volcano.sh"),
        ("guarantee-alone", "--volcano v1.99.0", 2, "v1.99.0 is too new"),
        ("old-release", "", 2, "v1.6.0 is too old"),
        ("old-release", "--volcano v1.7.0", 0, "1 job: 1 running"),
        ("conf-quoted-bool", "--volcano v1.14.4", 0, "tainted k:NoSchedule"),
        ("conf-quoted-bool", "--volcano v1.15.0", 0, "1 job: 1 running"),
    ],
)
def test_each_runs_as_its_release_would(cli, name, options, code, said):
    done = cli(f"run {options} -f", str(INPUTS / f"{name}.yaml"))
    assert (done.code, said in done.out + done.err) == (code, True), done
