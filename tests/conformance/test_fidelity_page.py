from conformance.fidelity import PAGE, regenerated


def test_its_generated_tables_are_current():
    page = PAGE.read_text("utf-8")
    assert regenerated(page) == page, "run python -m conformance document"


def test_an_argument_counts_as_recorded_only_where_a_scenario_sets_it():
    table = regenerated("<!-- generated: plugins -->\n<!-- end -->")
    _, _, level, recorded, modelled, unsimulated, _ = next(r for r in table.splitlines() if "`deviceshare`" in r).split(
        "|"
    )
    assert level.strip() == "recorded"
    assert ("GPUSharingEnable" in recorded, "GPUExclusiveRules" in modelled, "NodeLockEnable" in unsimulated) == (
        True,
    ) * 3
