from playwright.sync_api import expect

from tests.browser.conftest import browser, frontend, new_page, page, server  # noqa: F401
from tests.support.sandbox_page import NODES, new_run, paste, press, row, seek


def test_a_real_gang_runs_as_pasted(page, shared):  # noqa: F811
    paste(page, f"{NODES}---\n{(shared / 'wild/vcjob-gang-demo.yaml').read_text()}")
    expect(row(page, "gang-demo, Running")).to_be_visible()


def test_the_borrower_waits_for_its_priority_class_and_runs_once_it_is_added(page, shared):  # noqa: F811
    files = [(shared / "wild" / name).read_text() for name in ("queues-governance.yaml", "vcjob-borrower.yaml")]
    paste(page, "\n---\n".join([NODES, *files]))
    expect(page.get_by_role("region", name="Summary")).to_contain_text("ai-low-priority")
    expect(row(page, "ds-borrower, Running")).to_be_hidden()
    with new_run(page):
        press(page, "Add what is missing")
    seek(page, "5s")
    expect(row(page, "ds-borrower, Running")).to_be_visible()
