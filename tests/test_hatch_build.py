import pytest

from hatch_build import suits_vite


@pytest.mark.parametrize(
    ("version", "suits"),
    [("v20.18.3", False), ("v20.19.0", True), ("v21.7.3", False), ("v22.11.0", False), ("v22.12.0", True), ("", False)],
)
def test_a_node_that_vite_refuses_is_passed_over(version, suits):
    assert suits_vite(version) == suits
