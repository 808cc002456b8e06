import pytest
from playwright.sync_api import expect

from tests.support.sandbox_page import (
    NODES,
    SCENARIO,
    drop,
    editor,
    kept_in_browser,
    new_run,
    paste,
    press,
    retype,
    row,
)

BLOCK_SITE_DATA = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, {get() { throw new DOMException("Access is denied", "SecurityError") }})"""


@pytest.mark.parametrize("broken_too", [False, True])
def test_text_that_was_left_broken_outlasts_another_start_and_can_be_discarded(page, broken_too):
    page.goto("/new")
    retype(page, "kind: [half a thought")
    expect(page.get_by_role("list", name="Errors")).to_be_visible()
    if broken_too:
        page.goto("/")
        page.get_by_label("Your manifests").fill("kind: [another")
        press(page, "Run")
        expect(editor(page)).to_contain_text("another")
        press(page, "Discard this text")
    else:
        paste(page, SCENARIO)
        page.get_by_role("link", name="Sandbox").click()
    expect(editor(page)).to_contain_text("half a thought")
    press(page, "Discard this text")
    expect(editor(page)).to_contain_text("Paste your manifests here")
    page.reload()
    expect(editor(page)).to_contain_text("Paste your manifests here")


def test_a_file_can_be_dropped_anywhere(page):
    page.goto("/")
    expect(page.get_by_label("Your manifests")).to_be_visible()
    drop(page.get_by_role("navigation", name="Pages"), "nodes.yaml", NODES)
    expect(editor(page)).to_contain_text("bought last spring")


def test_the_pages_work_where_site_data_is_blocked(page):
    page.add_init_script(BLOCK_SITE_DATA)
    paste(page, SCENARIO)
    press(page, "Use the dark theme")
    with new_run(page):
        retype(page, SCENARIO.replace("name: train", "name: tune"))
    expect(row(page, "tune")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_pasted_message_gets_its_causes_and_one_opens(page, check_accessibility):
    page.goto("/")
    box, causes = page.get_by_label("Your manifests"), page.get_by_role("region", name="What gives this message")
    box.fill("pod/moonshot Back-off restarting failed container")
    press(page, "Run")
    expect(causes).to_contain_text("Cannot tell")
    box.fill("3s  Normal  Unschedulable  podgroup/moonshot  queue resource quota insufficient: insufficient cpu")
    press(page, "Run")
    expect(causes).to_contain_text("Other jobs hold the queue's capability")
    expect(causes).to_contain_text("volcano-playground snapshot")
    assert "moonshot" not in kept_in_browser(page)
    check_accessibility(page)
    with new_run(page):
        press(page, "See it: Other jobs hold the queue's capability")
    expect(row(page, "train")).to_be_visible()
