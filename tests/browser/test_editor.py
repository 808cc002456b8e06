import json

from playwright.sync_api import expect

from tests.support.sandbox_page import (
    JOB,
    NODES,
    SCENARIO,
    drop,
    editor,
    new_run,
    paste,
    press,
    retype,
    row,
    run_shown,
    seek,
    shown_run,
    stored_text,
    upload,
)

BIGGER = SCENARIO.replace("replicas: 2", "replicas: 3")


def test_typing_over_a_link_forks_it_and_keeps_the_playhead(page, submit):
    theirs = submit(SCENARIO)
    page.goto(f"{theirs['url']}?t=5m")
    expect(row(page, "train, Running")).to_be_visible()
    with new_run(page):
        retype(page, BIGGER)
    expect(page.get_by_label("Time at the playhead")).to_have_value("5m")
    expect(row(page, "train, Running")).to_be_hidden()
    mine = page.request.get(f"/api/v1/runs/{shown_run(page)}/").json()
    assert (mine["parent"], mine["mine"]) == (theirs["id"], True)

    with new_run(page):
        page.go_back()
    expect(editor(page)).to_contain_text("replicas: 2")


def test_an_error_is_marked_at_its_line_and_the_text_survives_a_reload(page, check_accessibility):
    paste(page, SCENARIO)
    retype(page, SCENARIO.replace("64Gi", "64Ei"))
    expect(page.locator(".cm-lintRange-error").first).to_contain_text("allocatable")
    page.reload()
    press(page.get_by_role("list", name="Errors"), "Line 7")
    expect(page.locator(".cm-activeLine")).to_contain_text("64Ei")
    check_accessibility(page)
    press(page, "Discard changes")
    expect(editor(page)).to_contain_text("64Gi")


def test_text_survives_a_failed_request(page):
    paste(page, SCENARIO)
    page.route("**/api/v1/scenarios/**", lambda route: route.abort())
    retype(page, BIGGER)
    expect(page.get_by_text("The server cannot be reached. Your text is kept.")).to_be_visible()
    page.unroute_all()
    with new_run(page):
        press(page, "Try again")
    assert "replicas: 3" in stored_text(page)


def test_a_second_tab_makes_a_version_of_its_own(page):
    paste(page, SCENARIO)
    first = run_shown(page)
    other = page.context.new_page()
    other.goto(page.url)
    expect(editor(other)).to_contain_text("replicas: 2")
    with new_run(page):
        retype(page, BIGGER)
    with new_run(other):
        retype(other, NODES)
    versions = page.request.get(f"/api/v1/scenarios/{first['scenario']}/runs/?versions=true").json()["results"]
    assert [run["parent"] for run in versions] == [first["id"], first["id"], None]
    assert "replicas: 3" in stored_text(page) and not versions[1]["draft"]


def test_fields_and_plugins_are_completed_and_explained(page):
    page.goto("/new")
    for text, offered in [
        ("apiVersion: batch.volcano.sh/v1alpha1\nkind: Job\nspec:\n  min", "minAvailable"),
        ("actions: allocate\ntiers:\n- plugins:\n  - name: binpack\n    arguments:\n      binpack.", "binpack.weight"),
        ("actions: allocate\ntiers:\n- plugins:\n  - name: propo", "proportion"),
    ]:
        retype(page, text)
        page.keyboard.press("Control+Space")
        page.get_by_role("option", name=offered).click()
        expect(editor(page)).to_contain_text(offered)
    word = page.locator(".cm-line", has_text="actions")
    word.hover(position={"x": 100, "y": 8})
    expect(page.locator(".cm-help")).to_contain_text("Gives nodes to pending pods")


def test_a_job_alone_is_told_what_it_lacks_and_one_click_adds_it(page, check_accessibility):
    paste(page, JOB.replace("  tasks:", "  queue: research\n  tasks:"))
    expect(page.get_by_role("list", name="What is missing")).to_contain_text("Queue research")
    check_accessibility(page)
    with new_run(page):
        press(page, "Add what is missing")
    expect(editor(page)).to_contain_text("kind: Node")
    seek(page, "1m")
    expect(row(page, "train, Running")).to_be_visible()


def test_a_dropped_file_is_added_beside_the_text(page):
    paste(page, NODES)
    drop(editor(page), "job.yaml", JOB)
    with new_run(page):
        press(page, "Run with real names")
    expect(page.get_by_role("group", name="Files").get_by_role("button")).to_have_text(["scenario.yaml", "job.yaml"])
    expect(row(page, "train")).to_be_visible()


def test_a_masked_upload_stores_no_name_and_gives_the_table(page, check_accessibility):
    page.goto("/new")
    press(page, "Add files")
    upload(page, nodes=NODES.encode("utf-16"), job=JOB.replace("train}", "moonshot}").encode())
    check_accessibility(page)
    with new_run(page):
        press(page, "Mask names and run")
    assert "moonshot" not in stored_text(page) and "64Gi" in stored_text(page)
    page.reload()
    press(page, "See and save the table")
    expect(page.get_by_role("cell", name="moonshot")).to_be_visible()
    with page.expect_download() as saved:
        press(page, "Save the table")
    assert "moonshot" in json.loads(saved.value.path().read_text()).values()


def test_a_large_upload_runs_whole_and_stays_out_of_the_editor(page):
    page.goto("/")
    upload(page, dump=(f"# {'padding ' * 20}\n" * 14_000 + SCENARIO).encode())
    with new_run(page):
        press(page, "Run with real names")
    expect(page.get_by_role("heading", name="dump.yaml is 2.3 MB")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="This scenario is 2.3 MB")).to_be_visible()
    expect(row(page, "train")).to_be_visible()
    press(page, "Add files")
    upload(page, more=JOB.replace("train}", "second}").encode())
    with new_run(page):
        press(page, "Run with real names")
    expect(row(page, "train")).to_be_visible()
    expect(row(page, "second")).to_be_visible()
