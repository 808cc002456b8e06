import pytest
from playwright.sync_api import expect

from tests.support.result_page import BUSY, PHONE, drawer, open_run
from tests.support.sandbox_page import press, row


def settle(page):
    expect(page.get_by_role("heading", level=1).first).to_be_attached()
    expect(page.locator(".spinner")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_on_any_page(scheme, new_page, submit, check_accessibility):
    page, run = new_page(color_scheme=scheme), submit(BUSY)
    for path in (
        "/",
        "/new",
        "/learn",
        "/mine",
        f"/embed/{run['id']}",
        f"/r/{run['id']}?t=12s&select=vcjob/default/urgent",
    ):
        page.goto(path)
        settle(page)
        check_accessibility(page)
    press(page, "Share")
    settle(page)
    check_accessibility(page)


def test_axe_finds_nothing_serious_in_any_panel(page, submit, check_accessibility):
    open_run(page, submit(BUSY), "?t=25s&by=queue")
    for panel in "Cluster", "Queues", "Charts", "Jobs", "Pods", "Changes", "Events":
        page.get_by_role("tab", name=panel).click()
        check_accessibility(page, within=".result")


def test_a_shared_link_is_read_on_a_phone(new_page, submit, check_accessibility):
    page = new_page(viewport=PHONE, is_mobile=True, has_touch=True)
    open_run(page, submit(BUSY))
    expect(row(page, "batch")).to_be_in_viewport()
    page.get_by_role("button", name="Why: vcjob/stuck").tap()
    expect(drawer(page).get_by_text("queue tight may hold 2 GPUs").first).to_be_in_viewport(ratio=1)
    widths = page.evaluate("[...document.querySelectorAll('html, main, .result-body')].map((box) => box.scrollWidth)")
    assert set(widths) == {PHONE["width"]}
    check_accessibility(page)
