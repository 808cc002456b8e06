"""From a log of jobs to a purchase figure, and its link."""

import re

from playwright.sync_api import expect

from tests.support.plans import CROWDED, JOBS_CSV
from tests.support.result_page import PHONE
from tests.support.sandbox_page import downloaded, press


def section(page, title):
    return page.get_by_role("region", name=title)


def test_an_operator_imports_a_log_checks_the_replay_plans_and_shares(page, new_page, check_accessibility):
    page.goto("/plan")
    page.locator("input[type=file]").set_input_files(
        {"name": "jobs.csv", "mimeType": "text/csv", "buffer": JOBS_CSV.encode()}
    )
    for label, value in {"Nodes": "2", "Cores of each": "8", "Memory, GiB": "64", "GPUs": "8"}.items():
        page.get_by_label(label, exact=True).fill(value)
    page.keyboard.press("Enter")

    waits = page.get_by_role("group", name="Waits by queue")
    expect(waits.get_by_role("row", name="speech")).to_contain_text("10m17s")
    press(waits, "speech")
    expect(page.get_by_role("group", name="Waits of queue speech, from the shortest")).to_be_visible()
    check_accessibility(page)

    page.get_by_label("At most").fill("60")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("“60” is not a time")
    for label, value in {"At most": "1m", "Price of a node": "1000", "Seeds": "2"}.items():
        page.get_by_label(label).fill(value)
    page.keyboard.press("Enter")

    expect(page.get_by_text("Add 2 nodes (16 GPUs) to node, which makes 4. That costs 2,000.")).to_be_visible()
    expect(section(page, "How far to trust it")).to_contain_text("real")
    expect(section(page, "Who pays")).to_contain_text("No queue fares worse")
    assert re.search(r"""playground/count: ['"]4['"]""", downloaded(page, "Download"))
    check_accessibility(page)
    press(page, "Share")
    link = page.get_by_role("textbox", name="Link").input_value()

    stranger = new_page(viewport=PHONE, is_mobile=True, has_touch=True, color_scheme="dark")
    stranger.goto(link)
    press(section(stranger, "What was tried"), "3")
    expect(section(stranger, "What was tried").get_by_role("status")).to_contain_text("Misses")
    assert stranger.evaluate("document.querySelector('main').scrollWidth") == PHONE["width"]
    check_accessibility(stranger)
    press(stranger, "Open as a run")
    expect(stranger.get_by_role("heading", name="3 nodes in node", level=2)).to_be_visible()


def test_a_plan_on_anothers_run_is_cancelled_keeps_its_points_and_is_asked_anew(page, submit):
    page.goto(f"/r/{submit(CROWDED)['id']}")
    page.get_by_role("link", name="Plan", exact=True).click()
    expect(page.get_by_text("No job here carries its real wait")).to_be_visible()
    press(page, "Add a queue setting")
    expect(page.get_by_role("group", name="queue setting 1").get_by_label("Queue", exact=True)).to_be_focused()
    # Nothing meets this, so the search would use up all its trials.
    for label, value in {"At most": "1ms", "Values to try": "1..40"}.items():
        page.get_by_label(label).fill(value)
    page.keyboard.press("Enter")

    expect(section(page, "The curve so far").locator(".mark").first).to_be_visible()
    press(page, "Cancel")
    expect(page.get_by_text("It was cancelled. The search did not finish")).to_be_visible()
    expect(section(page, "What was tried").get_by_role("row", name="now")).to_contain_text("Misses")

    page.get_by_role("link", name="Change the question").click()
    expect(page.get_by_label("At most")).to_have_value("0.001s")
    press(page, "Delete this plan")
    press(page, "Delete for good")
    expect(section(page, "Your plans")).to_have_count(0)
