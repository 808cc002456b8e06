"""The result can be read on a small laptop and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.result_page import BUSY, LAPTOP, PHONE, POLICY, drawer, job, nodes, open_run, table
from tests.support.sandbox_page import row

CLASSICS = {
    "zombie": ["zombie", "retrain", "retrain-worker-0", "gang", "small"],
    "no-pods": ["train"],
    "finished-group": ["etl"],
    "best-effort": ["mixed", "misfit"],
    "min-resources": ["train", "report"],
}


@pytest.mark.parametrize("slug", CLASSICS)
def test_a_classic_case_and_its_fix_show_the_rows_of_its_story_under_whole_captions(new_page, slug):
    page = new_page(viewport=LAPTOP)
    page.goto(f"/learn/{slug}?story")
    page.get_by_role("button", name="Show the fix").click()
    captions = page.locator(".timeline > .caption")
    expect(captions).to_have_count(2)
    for timeline in page.locator(".timeline").all():
        for name in CLASSICS[slug]:
            expect(timeline.get_by_title(name, exact=True).first).to_be_in_viewport(ratio=1)
    assert len({text.partition(" · ")[2] for text in captions.all_inner_texts()}) == 2
    assert captions.evaluate_all("all => all.every((one) => one.scrollWidth <= one.clientWidth)")


def test_beside_the_drawer_a_reason_has_a_line_to_itself(new_page, submit):
    page = new_page(viewport=LAPTOP)
    open_run(page, submit(BUSY), "?t=25s&select=vcjob/default/stuck")
    reason = table(page, "Jobs").get_by_role("cell", name="queue tight may hold")
    expect(reason).to_be_in_viewport(ratio=1)
    assert reason.bounding_box()["width"] > 450
    assert drawer(page).bounding_box()["height"] > 450
    assert page.locator(".transport").bounding_box()["height"] < 50


def test_rows_below_the_edge_are_counted(new_page, submit):
    page = new_page(viewport=LAPTOP)
    open_run(page, submit(POLICY + nodes("node", "east") + job("job", "0s", pods=1, gpus=1, count=16)))
    page.get_by_role("button", name="more rows").click()
    expect(row(page, "job-15")).to_be_in_viewport()
    expect(page.get_by_role("button", name="more row")).to_be_hidden()


def test_on_a_phone_the_selected_row_stays_above_the_drawer(new_page, submit):
    page = new_page(viewport=PHONE)
    open_run(page, submit(BUSY))
    page.get_by_role("button", name="Why: vcjob/stuck").click()
    expect(drawer(page)).to_contain_text("queue tight may hold")
    expect(page.get_by_role("slider", name="Playhead")).to_be_in_viewport(ratio=1)
    selected = row(page, "stuck").bounding_box()
    assert selected["y"] + selected["height"] <= drawer(page).bounding_box()["y"]
