from playwright.sync_api import expect

from tests.support.result_page import POLICY, drawer, job, nodes, open_run, table
from tests.support.sandbox_page import row

CLAIMING = (
    job("train", "0s", pods=1, gpus=1) + "        resourceClaims: [{name: gpu, resourceClaimTemplateName: one}]\n"
)
EXPECTED = """---
apiVersion: playground/v1
kind: Scenario
metadata: {name: s}
spec: {expect: [{at: 9s, object: vcjob/train, is: Running}]}
"""


def test_an_undetermined_job_is_shown_as_such_until_the_assumption_is_stated(page, submit):
    open_run(page, submit(POLICY + nodes("n", "east") + CLAIMING + job("other", "5s", 1, 1) + EXPECTED), "?t=9s")
    findings = page.get_by_role("list", name="Findings")
    expect(findings).to_contain_text("Cannot tell what becomes of vcjob/train. Dynamic resource allocation")
    expect(findings).to_contain_text("Cannot tell whether an expectation holds")
    expect(findings).not_to_contain_text("Every job started")
    expect(row(page, "train")).to_contain_text("Undetermined")
    expect(row(page, "other")).to_contain_text("Running")
    expect(table(page, "Jobs").get_by_role("row").filter(has_text="train")).to_contain_text("Undetermined")
    table(page, "Pods").get_by_text("train-w-0").click()
    expect(drawer(page).locator(".inspector-head")).to_contain_text("Undetermined")
    expect(drawer(page)).to_contain_text("Cannot tell. Dynamic resource allocation")

    findings.get_by_role("button", name="Assume unsimulated-dra").click()
    expect(findings).to_contain_text("Every job started")
    expect(page.get_by_role("region", name="Summary")).to_contain_text("if these assumptions do: unsimulated-dra")
