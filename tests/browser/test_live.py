import json

from playwright.sync_api import expect

from tests.support.result_page import BUSY, POLICY, job, nodes, open_run, row_names, table
from tests.support.sandbox_page import SCENARIO, new_run, paste, press, retype, row


def test_a_second_browser_follows_each_new_run(page, new_page, check_accessibility):
    paste(page, SCENARIO)
    press(page, "Share")
    viewer = new_page()
    viewer.goto(page.get_by_label("Live link", exact=True).input_value())
    expect(row(viewer, "train-worker-1")).to_be_visible()
    check_accessibility(viewer)

    page.keyboard.press("Escape")
    with new_run(page):
        retype(page, SCENARIO.replace("name: train", "name: tune"))
    expect(row_names(viewer)).to_have_text(["tune", "tune-worker-0", "tune-worker-1"])
    expect(viewer.get_by_text("Following live: revision 2")).to_be_visible()


def test_a_lost_socket_is_caught_up_from_the_last_change(page, new_page, submit):
    run = submit(BUSY)
    asked, dropped = [], []

    def cut_the_first_short(browser_side):
        asked.append(browser_side.url.rpartition("?")[2])
        server_side = browser_side.connect_to_server()
        if len(asked) > 1:
            return

        def relay(text):
            message = json.loads(text)
            if not dropped:
                browser_side.send(json.dumps(message | {"changes": message.get("changes", [])[:36]}))
            if message["type"] == "changes":
                dropped.append(browser_side)

        server_side.on_message(relay)
        server_side.on_close(lambda code, reason: None)

    page.route_web_socket("**/ws/runs/**", cut_the_first_short)
    page.goto(run["url"])
    expect(row_names(page).first).to_have_text("batch")
    expect(row(page, "urgent")).to_be_hidden()
    dropped[0].close(code=4000)

    expect(row(page, "stuck")).to_be_visible()
    assert asked == ["after=0", "after=36"]
    undisturbed = new_page()
    open_run(undisturbed, run)
    expect(table(page, "Changes")).to_have_text(table(undisturbed, "Changes").text_content())


def test_a_long_run_is_drawn_while_it_is_computed_and_can_be_cancelled(page):
    page.request.get("/api/v1/session/")
    endless = POLICY + nodes("node", "east", count=50) + job("job", "0s", pods=4, gpus=2, count=40_000)
    csrf = {c["name"]: c["value"] for c in page.context.cookies()}["csrftoken"]
    run = page.request.post("/api/v1/scenarios/", data=endless, headers={"X-CSRFToken": csrf}).json()["run"]
    page.goto(f"{run['url']}?by=job")
    expect(row(page, "job-0")).to_be_visible()
    press(page, "Cancel the run")
    expect(page.get_by_role("list", name="Findings")).to_contain_text("The run stopped early")
    expect(row(page, "job-0")).to_be_visible()


def test_a_link_to_nothing_says_so(page, check_accessibility):
    for path in "/r/nothing", "/embed/nothing", "/s/nothing":
        page.goto(path)
        expect(page.get_by_role("alert").filter(has_text="Nothing is stored under this link")).to_be_visible()
        check_accessibility(page)
