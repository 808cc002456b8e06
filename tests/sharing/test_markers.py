import pytest

from tests.support.blanking import check_only_kept_fields_stay, check_the_run_is_the_same
from tests.support.markers import FORMS, marked_cases, with_hiding_places

CASES = marked_cases(3 * len(FORMS))


@pytest.mark.parametrize(("seed", "form"), CASES)
def test_a_marker_in_every_string_stays_only_in_the_kept_fields(seed, form):
    check_only_kept_fields_stay(with_hiding_places(seed), form)


@pytest.mark.parametrize(("seed", "form"), CASES)
def test_blanking_changes_no_decision(seed, form):
    check_the_run_is_the_same(with_hiding_places(seed), form)
