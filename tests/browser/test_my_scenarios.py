from playwright.sync_api import expect

from tests.support.sandbox_page import SCENARIO, editor, new_run, paste, press, retype


def test_scenarios_are_listed_renamed_compared_reopened_and_deleted(page, submit, check_accessibility):
    submit(SCENARIO)
    page.goto("/mine")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    paste(page, SCENARIO)
    with new_run(page):
        retype(page, SCENARIO.replace("replicas: 2", "replicas: 3"))

    page.get_by_role("link", name="My scenarios").click()
    page.get_by_role("button", name="Rename").click()
    page.get_by_label("Title").fill("<b>Capacity</b> plan")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="<b>Capacity</b> plan")).to_be_visible()
    press(page, "Runs")
    page.get_by_label("Compare run 1").check()
    page.get_by_label("Compare run 2").check()
    check_accessibility(page)
    page.get_by_role("link", name="Compare them").click()
    expect(page.get_by_text("The first difference is at")).to_be_visible()
    expect(editor(page)).to_contain_text("replicas: 2")
    link = page.url

    page.get_by_role("link", name="My scenarios").click()
    page.get_by_role("button", name="Delete <b>").click()
    press(page, "Delete for good")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    page.goto(link)
    expect(page.get_by_text("This run cannot be shown")).to_be_visible()
