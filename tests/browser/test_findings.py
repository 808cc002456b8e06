"""A run that goes badly: its findings, and their marks on the timeline."""

from playwright.sync_api import expect

from tests.support import bad_runs
from tests.support.outcome import as_file
from tests.support.result_page import clock, drawer, open_run


def marks(page):
    return page.get_by_role("region", name="Timeline").get_by_role("button", name="Finding at")


def test_a_mark_opens_the_moment_and_the_job(page, submit):
    open_run(page, submit(as_file(bad_runs.passed_over()).text))
    findings = page.get_by_role("list", name="Findings")
    expect(findings).to_contain_text("vcjob/big was passed by 28 jobs of lower priority: 28m of waiting")
    marks(page).click()
    expect(clock(page)).to_have_value("4m1s")
    expect(drawer(page)).to_contain_text("big")
    findings.get_by_role("button", name="Next moment").click()
    expect(clock(page)).to_have_value("5m1s")


def test_marks_of_one_moment_can_each_be_clicked_and_a_healthy_run_has_none(page, submit):
    open_run(page, submit(as_file(bad_runs.evict_each_other()).text))
    expect(marks(page)).to_have_count(3)
    for mark, at in zip(marks(page).all(), ["31s", "31s", "33s"], strict=True):
        mark.click()
        expect(clock(page)).to_have_value(at)
    open_run(page, submit(as_file(bad_runs.passed_over(twin=True)).text))
    expect(page.get_by_role("list", name="Findings")).to_contain_text("Every job started")
    expect(marks(page)).to_have_count(0)
