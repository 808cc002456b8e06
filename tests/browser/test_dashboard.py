import re

import pytest
from playwright.sync_api import expect

from tests.support.result_page import BUSY, POLICY, clock, drawer, job, nodes, open_run, row_names, table
from tests.support.sandbox_page import press, row, seek


@pytest.fixture(scope="module")
def busy(submit):
    return submit(BUSY)


def click_on_track(page, label, share):
    """Clicks in a row, at a share of the timeline's width."""
    ruler = page.get_by_role("slider", name="Playhead").bounding_box()
    box = row(page, label).bounding_box()
    page.mouse.click(ruler["x"] + ruler["width"] * share, box["y"] + box["height"] / 2)


def test_a_click_on_the_timeline_gives_the_reason_the_history_and_the_yaml(page, busy):
    open_run(page, busy)
    click_on_track(page, "stuck", 0.8)
    expect(drawer(page)).to_contain_text(re.compile("queue tight may hold 2 GPUs.*What to do: .*What Volcano says"))

    page.get_by_label("Only what was ever in a state").select_option("Releasing")
    row(page, "batch-w").get_by_text("batch-w").click()
    drawer(page).get_by_role("tab", name="History").click()
    evicted = drawer(page).get_by_role("listitem").filter(has_text="Releasing").first
    expect(evicted).to_contain_text("to make room for urgent-w-0")
    seek(page, "12s")
    drawer(page).get_by_role("tab", name="YAML").click()
    expect(drawer(page)).to_contain_text("deletionTimestamp")
    seek(page, "5s")
    expect(drawer(page)).not_to_contain_text("deletionTimestamp")


def test_the_cluster_the_queues_and_the_tables_follow_the_playhead(page, busy):
    open_run(page, busy, "?t=12s")
    panels = page.get_by_role("region", name="At the playhead")
    expect(panels).to_contain_text("GPU 4 used, 4 releasing, 0 free")
    expect(panels).to_contain_text("kept for urgent")
    expect(page.get_by_role("list", name="west")).to_contain_text("west-node")

    seek(page, "25s")
    expect(table(page, "Queues").get_by_role("row", name="tight")).to_contain_text(re.compile("2stuck$"))
    jobs = table(page, "Jobs")
    press(jobs, "Job")
    expect(jobs.locator("td:first-child")).to_have_text(["batch", "stuck", "urgent"])
    press(jobs, "Job")
    expect(jobs.locator("td:first-child")).to_have_text(["urgent", "stuck", "batch"])
    expect(table(page, "Pods").get_by_role("row", name="stuck-w-0")).to_contain_text("Pending")
    expect(table(page, "Events")).to_contain_text("Evict")
    page.get_by_role("tab", name="Charts").click()
    expect(page.get_by_role("figure", name="Jobs waiting")).to_contain_text("tight 1")
    seek(page, "5s")
    expect(page.get_by_role("figure", name="Jobs waiting")).to_contain_text("tight 0")


def test_dragging_the_ruler_scrubs_and_play_runs_on_from_there(page, busy):
    open_run(page, busy)
    ruler = page.get_by_role("slider", name="Playhead").bounding_box()
    page.mouse.move(ruler["x"] + 300, ruler["y"] + 3)  # above the findings' marks
    page.mouse.down()
    page.mouse.move(ruler["x"] - 20, ruler["y"] + 10)
    page.mouse.up()
    expect(clock(page)).to_have_value("0s")
    expect(row(page, "batch, Inqueue, 0/1")).to_be_visible()
    page.get_by_label("Speed").select_option("4")
    press(page, "Play")
    expect(row(page, "stuck, Inqueue")).to_be_visible()


def test_the_timeline_is_worked_by_keyboard(page, busy):
    open_run(page, busy, "?t=10s")
    page.get_by_role("tree").focus()
    for key in "ArrowDown", "ArrowLeft", ".":
        page.keyboard.press(key)
    expect(row_names(page)).to_have_text(["batch", "urgent", "urgent-w-0", "stuck", "stuck-w-0"])
    expect(clock(page)).to_have_value("11s")
    expect(drawer(page).get_by_role("heading", level=2)).to_have_text("batch")

    page.keyboard.press("w")
    expect(page).to_have_url(re.compile("from=.*&to="))
    for key in "f", "Escape", "/":
        page.keyboard.press(key)
    page.keyboard.type("stuck")
    expect(row_names(page)).to_have_text(["stuck", "stuck-w-0"])
    expect(page).to_have_url(f"{busy['url']}?t=11s&search=stuck")


def test_rows_go_by_queue_or_node_and_are_filtered_by_state(page, busy):
    open_run(page, busy, "?by=queue&only=Pipelined")
    expect(row_names(page)).to_have_text(["default", "urgent", "urgent-w-0"])
    page.get_by_label("Only what was ever in a state").select_option("")
    press(page, "Nodes")
    seek(page, "5s")
    expect(row(page, "east-node, Ready, 4/4 GPU")).to_be_visible()


def test_the_table_of_changes_has_what_passes_within_an_instant(page, busy):
    open_run(page, busy, "?search=urgent-w-0")
    states = table(page, "Changes").locator("td:nth-child(4)")
    expect(states).to_have_text(["Pending", "Pipelined", "Bound", "Running", "Succeeded"])


def test_a_picture_of_the_timeline_is_downloaded(page, busy):
    open_run(page, busy)
    with page.expect_download() as download:
        press(page, "Download a picture of the timeline")
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 20_000  # a blank one of its size is a fifth of that


def test_an_embed_explains_and_offers_nothing_that_writes(page, busy):
    page.goto(f"/embed/{busy['id']}?select=vcjob/default/stuck&theme=dark")
    expect(drawer(page)).to_contain_text("queue tight may hold 2 GPUs")
    expect(page.get_by_role("button", name=re.compile("fix|share|compare|intervene", re.IGNORECASE))).to_have_count(0)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_shared_link_loads_under_400_kb_of_script(page, submit):
    open_run(page, submit(BUSY + "---\n{apiVersion: playground/v1, kind: Scenario, spec: {description: '*Read* me'}}"))
    expect(page.get_by_role("emphasis")).to_have_text("Read")
    expect(page.get_by_role("textbox", name="YAML of")).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map((file) => [file.name, file.encodedBodySize])")
    assert 100_000 < sum(size for name, size in loaded if name.endswith(".js")) < 400_000


def test_titles_and_descriptions_stay_text(page, submit):
    markup = "<img src=x onerror=alert(1)>"
    description = f"{markup} ![far](//example.invalid/x.png) [here](javascript:alert(1))"
    about = (
        f"---\napiVersion: playground/v1\nkind: Scenario\nspec: {{title: '{markup}', description: 'a {description}'}}"
    )
    open_run(page, submit(BUSY + about))
    expect(page.get_by_role("heading", level=2, name=markup)).to_be_visible()
    expect(page.get_by_text("here", exact=True)).to_have_attribute("href", "")
    expect(page.locator(".result img")).to_have_count(0)


def test_a_big_run_is_drawn_from_its_overview_and_pods_come_when_they_are_in_view(page, submit):
    run = submit(POLICY + nodes("node", "east", count=200) + job("job", "0s", pods=16, gpus=1, count=450))
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition(run["id"])[2]))
    open_run(page, run, "?t=5s")
    expect(row_names(page)).to_have_text(["default"])
    expect(page.get_by_role("region", name="At the playhead")).to_contain_text("GPU 48 used")
    assert [path for path in asked if path.startswith(("/overview", "/detail"))] == ["/overview/", "/detail/0/"]

    page.get_by_label("Search by name").fill("job-449")
    row(page, "job-449").get_by_text("job-449").dblclick()
    expect(row(page, "job-449-w-0")).to_be_visible()
    assert [path for path in asked if path.startswith("/detail")] == ["/detail/0/", "/detail/3/"]
