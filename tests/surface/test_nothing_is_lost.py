import argparse

import pytest

from tests.surface.promises import current_promises, export_promises, parser_promises, released_promises


def test_the_command_line_and_the_exports_keep_all_that_was_released():
    released = released_promises()
    assert {"volcano-playground get --at VALUE", "scheduler_core.load(0: files)"} <= released
    assert sorted(released - current_promises()) == []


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
    before = set(export_promises("load", lambda files, seed=0: None))
    assert bool(before - set(export_promises("load", later))) is loses
