import argparse

import pytest

from tests.surface.promises import (
    COMMAND,
    RELEASED,
    accepts,
    command_line_promises,
    holds,
    parser_promises,
    sample_instances,
)


def test_the_command_line_keeps_all_that_was_released():
    released = {line for line in RELEASED if line.startswith(COMMAND)}
    assert "volcano-playground get --at VALUE" in released
    assert sorted(released - command_line_promises()) == []


def test_python_keeps_all_that_was_released():
    samples = sample_instances()
    assert [line for line in RELEASED if not line.startswith(COMMAND) and not holds(line, samples)] == []


@pytest.mark.parametrize("line", ["scheduler_core:gone", "scheduler_core:Run.gone", "scheduler_core.gone:load"])
def test_a_missing_name_counts_as_a_loss(line):
    assert not holds(line, {})


def parser_with(*names, **options):
    parser = argparse.ArgumentParser()
    parser.add_argument(*names, **options)
    return set(parser_promises("tool", parser))


@pytest.mark.parametrize(
    "later",
    [
        parser_with("--output", choices=["json", "yaml"]),
        parser_with("-o", "--output", choices=["json"]),
        parser_with("-o", "--output", choices=["json", "yaml"], required=True),
        parser_with("-o", "--output", action="store_true"),
    ],
)
def test_a_narrower_option_counts_as_a_loss(later):
    assert parser_with("-o", "--output", choices=["json", "yaml"]) - later


@pytest.mark.parametrize(
    ("later", "loses"),
    [
        (lambda files, seed=0, limits=None: None, False),
        (lambda files, seed: None, True),
        (lambda sources, seed=0: None, True),
        (lambda files, limits=None, seed=0: None, True),
    ],
)
def test_a_signature_may_only_grow(later, loses):
    assert (accepts(later, "files") and accepts(later, "files, seed")) is not loses
