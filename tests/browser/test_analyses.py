import re
import zipfile
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.support import bad_runs
from tests.support import objects as make
from tests.support.answers import dumped
from tests.support.operators import leader_workers
from tests.support.outcome import as_file
from tests.support.result_page import BUSY, drawer, open_run, row_names
from tests.support.sandbox_page import new_run, press
from tests.support.upgrades import CLUSTER, GUARANTEED


@pytest.fixture(scope="module")
def busy(submit):
    return submit(BUSY)


def test_a_destructive_fix_says_so_above_its_command(page, submit, check_accessibility):
    dead = dumped(make.pod("dead", cpu=8, nodeName="a"), status={"phase": "Running"})
    dead["metadata"]["deletionTimestamp"] = "2026-03-01T10:30:00Z"
    open_run(page, submit(as_file([make.steps(context="prod"), dumped(make.node("a")), dead, make.job("x")]).text))
    page.get_by_role("button", name="Fix: vcjob/x").press("Enter")
    fix = page.get_by_role("article", name="Force-delete")
    expect(fix).to_contain_text("Destructive: Pod dead is removed")
    expect(fix).to_contain_text("kubectl --context=prod delete")
    check_accessibility(page)


def test_a_finding_is_mended_from_its_own_button(page, submit):
    open_run(page, submit(as_file(bad_runs.evict_each_other()).text))
    page.get_by_role("button", name="Fix: vcjob/new and vcjob/within evict each other").press("Enter")
    fix = page.get_by_role("article", name="Move conformance down")
    expect(fix).to_contain_text("Ends all 21 evictions; new never starts")
    with new_run(page):
        fix.get_by_role("button", name="Apply as a fork").press("Enter")
    expect(page.get_by_role("list", name="Findings")).to_contain_text("vcjob/new never started")
    expect(page.get_by_role("list", name="Findings")).not_to_contain_text("evict each other")


def test_a_fix_shows_while_the_search_goes_on(page, busy):
    fix = {"title": "Remove its nodeSelector", "summary": "starts at 1s", "diff": "", "kubectl": None, "note": None}
    so_far = {"fixes": [fix | {"costs": [], "byHand": [], "destroys": []}]}
    running = {
        "id": "slow",
        "status": "running",
        "progress": {"done": 3, "total": 9, "note": ""},
        "resultSoFar": so_far,
    }
    page.route(re.compile("/fixes/|/analyses/slow/"), lambda route: route.fulfill(json=running, status=202))
    open_run(page, busy)
    page.get_by_role("button", name="Fix: vcjob/stuck").click()
    expect(page.get_by_role("article", name=fix["title"]).get_by_role("button")).to_be_disabled()
    expect(page.get_by_role("progressbar")).to_be_in_viewport()


def test_a_workload_that_never_reaches_volcano_has_a_fix_though_it_runs(page, submit):
    open_run(page, submit(as_file([make.node("a"), leader_workers(scheduler=None)]).text))
    page.get_by_role("button", name="Fix: leaderworkerset/j never reaches Volcano").press("Enter")
    expect(page.get_by_role("article", name="Set schedulerName")).to_contain_text("under Volcano")


def test_a_fix_shows_its_diff_and_what_to_edit_and_is_applied_as_a_fork(page, busy, check_accessibility):
    open_run(page, busy)
    page.get_by_role("button", name="Fix: vcjob/stuck").press("Enter")
    fix = page.get_by_role("article", name="capability").first
    expect(fix.locator(".added")).to_contain_text("capability")
    expect(fix).to_contain_text("Edit queue/tight by hand: it is not from a dump.")
    expect(fix.locator("pre:not(.diff)")).to_contain_text("capability")
    check_accessibility(page)
    with new_run(page):
        fix.get_by_role("button", name="Apply as a fork").press("Enter")
    expect(page.get_by_role("list", name="Findings")).not_to_contain_text("never started")

    press(page, "Compare")
    check_accessibility(page)
    press(page, "With the run before this edit")
    expect(page.get_by_role("region", name=re.compile("^Timeline of [AB]"))).to_have_count(2)
    expect(page.get_by_role("table", name="fate").get_by_role("row", name="stuck")).to_contain_text(
        "before: never starts"
    )
    check_accessibility(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert "stuck" in download.value.path().read_text()


def test_the_debugger_steps_through_the_cycle_that_placed_a_pod(page, busy, check_accessibility):
    open_run(page, busy, "?t=5s&select=pod/default/batch-w-1")
    press(drawer(page), "Debug the cycle")
    step = page.get_by_role("group", name="This step")
    expect(step).to_contain_text("Allocated batch-w-1")
    expect(step.get_by_role("row", name="Refused")).to_contain_text("Insufficient nvidia.com/gpu")
    check_accessibility(page)
    page.get_by_role("listbox", name="Steps").press("ArrowDown")
    expect(step).to_contain_text("Committed for batch")
    press(page, "Next cycle")
    expect(page.get_by_role("dialog")).to_contain_text("The cycle at 2s")


def test_a_run_is_compared_with_a_switch_moved_and_with_other_seeds(page, busy):
    open_run(page, busy)
    press(page, "Compare")
    press(page, "Try other seeds")
    expect(page.get_by_role("dialog")).to_contain_text("each job has the same fate with all 10 seeds")
    page.keyboard.press("Escape")

    press(page, "Compare")
    form = page.get_by_role("form", name="With one switch moved")
    form.get_by_role("combobox").select_option("minresources-from-task-minimums=off")
    press(form, "Compare")
    expect(page.get_by_role("region", name="B · minresources-from-task-minimums off")).to_be_visible()
    expect(page.get_by_text("The two runs make the same decisions")).to_be_visible()


def test_an_export_that_loses_the_problem_says_so_before_it_is_saved(page, submit, check_accessibility):
    packing = make.conf("allocate", ["gang"], ["predicates", "binpack"])
    old = make.pod("old", gpu=3, stop_takes="never", nodeName="a")
    script = make.steps({"at": "2s", "delete": "pod/old"}, behaviour={"idle-nodes-first": False})
    nodes = [make.node(name, gpu=4) for name in "ab"]
    open_run(page, submit(as_file([packing, *nodes, old, script, make.job("x", at=3, gpu=3)]).text))
    press(page, "Share")
    press(page, "Manifests for KWOK")
    expect(page.get_by_text("vcjob/x waits in the input, and is Running here.")).to_be_visible()
    check_accessibility(page)
    with page.expect_download():
        page.get_by_role("link", name="Download it all the same").click()


def test_a_waiting_job_is_shrunk_exported_and_opened(page, busy, check_accessibility):
    open_run(page, busy, "?select=vcjob/default/stuck")
    press(drawer(page), "Shrink")
    with page.expect_download() as download:
        press(page, "Manifests for KWOK")
    assert any(name.endswith("run.sh") for name in zipfile.ZipFile(download.value.path()).namelist())
    check_accessibility(page)
    with new_run(page):
        press(page, "Open as a new scenario")
    expect(row_names(page)).to_have_text(["stuck", "stuck-w-0"])


def test_longer_work_shows_its_progress_and_is_cancelled(page, busy):
    unfinished = {"id": "slow", "status": "running", "progress": {"done": 3, "total": 12, "note": "a third edit"}}
    page.route(re.compile("/fixes/|/analyses/slow/"), lambda route: route.fulfill(json=unfinished, status=202))
    open_run(page, busy)
    page.get_by_role("button", name="Fix: vcjob/stuck").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "3")
    with page.expect_request("**/analyses/slow/cancel/"):
        press(page, "Cancel")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_switch_that_parts_two_releases_is_named(page, submit):
    text = files("playground.lessons").joinpath("14-zombie/scenario.yaml").read_text()
    old, new = submit(text, volcano="v1.7.0"), submit(text, volcano="v1.15.1")
    open_run(page, old, f"?compare={new['id']}")
    expect(page.get_by_role("tabpanel", name="Differences")).to_contain_text("idle-nodes-first, on in B, explains")


def test_an_upgrade_is_checked_and_its_edit_applied_on_the_new_release(page, submit, check_accessibility):
    open_run(page, submit(as_file([*CLUSTER, dumped(GUARANTEED)]).text, volcano="v1.12.2"))
    press(page, "Upgrade")
    page.get_by_label("To", exact=True).fill("v1.15.1")
    press(page, "Check")
    refused = page.get_by_role("region", name="1 queue would be refused")
    expect(refused).to_contain_text("patch queues.scheduling.volcano.sh team")
    check_accessibility(page)
    with new_run(page):
        press(refused, "Apply as a fork")
    expect(page.locator(".about-run")).to_contain_text("Volcano v1.15.1")


def test_a_pod_that_waits_for_kube_scheduler_is_among_what_waits(page, submit):
    web = make.pod("web", cpu=99, schedulerName="default-scheduler")
    open_run(page, submit(as_file([make.node("a"), web]).text))
    expect(page.get_by_role("complementary", name="What is happening")).to_contain_text(re.compile("web: .*99 CPUs"))
