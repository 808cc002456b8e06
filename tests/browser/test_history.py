"""Compare, Undo, deletions and the live link rest on one history of deliberate changes."""

import re

from playwright.sync_api import expect

from tests.support.result_page import POLICY
from tests.support.sandbox_page import (
    JOB,
    NODES,
    SCENARIO,
    editor,
    listed,
    new_run,
    open_tab,
    paste,
    press,
    retype,
    row,
    run_shown,
    seek,
    shown_run,
    stored_text,
    submit_dialog,
)

SPREAD = "actions: allocate\ntiers:\n- plugins:\n  - name: predicates\n  - name: nodeorder"
SMALL_PODS = SCENARIO.replace('limits: {nvidia.com/gpu: "4"}', 'limits: {cpu: "4"}')
TOO_BIG = SCENARIO.replace("replicas: 2", "replicas: 3")
THROTTLED = f"{POLICY}---\n" + SCENARIO.replace("  tasks:", "  queue: tight\n  tasks:")


def follow(page, new_page):
    viewer = new_page()
    viewer.goto(f"/s/{run_shown(page)['scenario']}")
    expect_to_show(viewer, shown_run(page))
    return viewer


def expect_to_show(page, run):
    expect(page.locator(".result")).to_have_attribute("data-run", run)


def compare_with(page, link):
    press(page, "Compare")
    page.get_by_role("textbox", name="With another run's link").fill(link)
    page.keyboard.press("Enter")


def test_a_word_typed_letter_by_letter_is_one_edit(page):
    paste(page, f"{SMALL_PODS}---\n{SPREAD}")
    before = shown_run(page)
    editor(page).click()
    for key in ("ControlOrMeta+End", "ControlOrMeta+Shift+ArrowLeft"):
        page.keyboard.press(key)
    for letters in ("bin", "pa", "ck"):
        with new_run(page):
            page.keyboard.insert_text(letters)
    press(page, "Compare")
    press(page, "With the run before this edit")
    expect(page.get_by_text("The first difference is at")).to_be_visible()
    press(page, "Stop comparing")
    binpack = run_shown(page)
    assert binpack["parent"] == before

    with new_run(page):
        retype(page, TOO_BIG)
    assert run_shown(page)["parent"] == binpack["id"]
    page.reload()
    expect(row(page, "train")).to_be_visible()
    for word in ("binpack", "nodeorder"):
        with new_run(page):
            press(page, "Undo")
        assert stored_text(page).endswith(word)
    expect(page.get_by_role("button", name="Undo")).to_be_hidden()
    page.goto("/mine")
    press(page, "Runs")
    expect(page.get_by_role("link", name=re.compile(r"Run \d"))).to_have_count(5)


def test_the_earlier_run_is_before_whichever_was_opened(page, submit):
    earlier, later = submit(SCENARIO), submit(TOO_BIG)
    for opened, other in (later, earlier), (earlier, later):
        page.goto(opened["url"])
        compare_with(page, other["url"])
        expect(page.get_by_text(re.compile("A · before"))).to_be_visible()
        expect(page.get_by_role("table", name="Jobs whose fate differs")).to_contain_text("never start")


def test_a_live_link_can_be_compared_with_and_a_wrong_one_is_named(page, submit):
    paste(page, SCENARIO)
    live = page.url.partition("/r/")[0] + f"/s/{run_shown(page)['scenario']}"
    page.goto(submit(TOO_BIG)["url"])
    compare_with(page, "/s/nothing")
    expect(page.get_by_text("This playground has no run under that link")).to_be_visible()
    page.keyboard.press("Escape")
    compare_with(page, f"{live}?t=5m")
    expect(page.get_by_text("The first difference is at")).to_be_visible()


def test_followers_get_a_fix_and_an_edit_of_an_earlier_run_and_leave_with_their_playhead(page, new_page):
    paste(page, THROTTLED)
    first, viewer = page.url, follow(page, new_page)
    page.get_by_role("button", name="Fix: ").first.click()
    with new_run(page):
        page.get_by_role("article", name="capability").first.get_by_role("button", name="Apply").click()
    expect_to_show(viewer, shown_run(page))

    page.goto(first)
    with new_run(page):
        retype(page, SCENARIO.replace("name: train", "name: tune"))
    expect(row(viewer, "tune")).to_be_visible()
    assert page.request.get("/api/v1/scenarios/").json()["count"] == 1

    seek(viewer, "5m")
    viewer.get_by_role("link", name="Stop following").click()
    expect(editor(viewer)).to_contain_text("name: tune")
    expect(viewer.get_by_label("Time at the playhead")).to_have_value("5m")


def test_a_run_that_takes_long_does_not_stand_under_the_last_ones_findings(page, new_page):
    paste(page, TOO_BIG)
    viewer = follow(page, new_page)
    findings = viewer.get_by_role("button", name="Why: ")
    expect(findings).to_be_visible()
    many = JOB.replace("{name: train}", '{name: many, annotations: {playground/count: "40000"}}')
    retype(page, NODES.replace('count: "2"', 'count: "100"') + f"---\n{many}")
    expect(viewer.get_by_role("heading", name="many on 100 nodes", level=2)).to_be_visible()
    assert findings.count() == 0
    press(page, "Cancel the run")


def test_a_form_starts_from_the_run_that_is_shown_after_the_newest_was_deleted(page):
    paste(page, SCENARIO)
    with new_run(page):
        retype(page, SCENARIO.replace("name: train", "name: initech"))
    page.get_by_role("link", name="My scenarios").click()
    press(page, "Runs")
    press(page, "Delete run 2")
    press(page, "Delete for good")
    page.get_by_role("button", name="Rename").click()
    page.get_by_label("Title").fill("Capacity plan")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Capacity plan").click()
    expect(page.get_by_role("heading", name="Capacity plan", level=2)).to_be_visible()
    open_tab(page, "Forms")
    press(page, "Add queue")
    submit_dialog(page, "Add")
    expect(listed(page, "Jobs")).to_have_text(["train"])
    assert "initech" not in stored_text(page) and run_shown(page)["title"] == "Capacity plan"
