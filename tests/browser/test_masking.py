"""Files and dumps stay in the browser until the user has chosen whether to mask them."""

import pytest
from playwright.sync_api import expect

from tests.support.sandbox_page import (
    JOB,
    NODES,
    add_files,
    downloaded,
    drop,
    editor,
    kept_in_browser,
    listed,
    new_run,
    objects_shown,
    open_tab,
    paste,
    press,
    retype,
    run_shown,
    stored_text,
    submit_dialog,
    upload,
)

FILE = NODES.replace("name: gpu", "name: moonshot")
DUMP = """\
apiVersion: v1
kind: Node
metadata: {name: moonshot, uid: 4f1c, creationTimestamp: "2026-01-01T00:00:00Z"}
status:
  allocatable: {cpu: "16", memory: 64Gi}
"""
LARGE = f"# {'padding ' * 200}\n" * 700 + FILE


def paste_event(target, text):
    script = """(element, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        element.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
    }"""
    target.evaluate(script, text)


def box(page):
    return page.get_by_label("Your manifests")


WAYS_IN = {
    "home-run": ("/", lambda page: (box(page).fill(DUMP), press(page, "Run"))),
    "home-choose": ("/", lambda page: upload(page, nodes=FILE.encode())),
    "home-drop": ("/", lambda page: drop(box(page), "nodes.yaml", FILE)),
    "home-large-paste": ("/", lambda page: paste_event(box(page), LARGE)),
    "dialog": ("/new", lambda page: (press(page, "Add files"), upload(page, nodes=FILE.encode()))),
    "editor-drop": ("/new", lambda page: drop(editor(page), "nodes.yaml", FILE)),
    "editor-paste": ("/new", lambda page: paste_event(editor(page), DUMP)),
    "editor-large-paste": ("/new", lambda page: paste_event(editor(page), LARGE)),
}


def writes_of(page):
    sent = []
    page.on("request", lambda request: request.method != "GET" and sent.append(request.url.partition("/api/v1/")[2]))
    return sent


@pytest.mark.parametrize("way", WAYS_IN)
def test_the_first_request_that_carries_it_asks_for_masking(page, way):
    path, bring = WAYS_IN[way]
    sent = writes_of(page)
    page.clock.install()
    page.goto(path)
    bring(page)
    expect(page.get_by_text("blanks and masks it in memory")).to_be_visible()
    page.clock.run_for(5000)
    with new_run(page):
        press(page, "Mask names and run")
    assert sent == ["scenarios/?draft=false&mask=true"]
    assert "moonshot" not in stored_text(page)


@pytest.mark.parametrize("path", ["/", "/new"])
def test_hand_written_text_is_masked_if_the_box_is_ticked_first(page, path):
    page.goto(path)
    page.get_by_label("Mask names").check()
    with new_run(page):
        box(page).or_(editor(page)).fill(FILE)
        page.keyboard.press("ControlOrMeta+Enter")
    assert "moonshot" not in stored_text(page) and "64Gi" in stored_text(page)


def test_nothing_else_sends_a_dump_that_waits_for_the_choice(page, check_accessibility):
    paste(page, JOB)
    sent = writes_of(page)
    retype(page, DUMP)
    page.keyboard.type("# and typed")
    page.keyboard.press("ControlOrMeta+Enter")
    check_accessibility(page)
    page.reload()
    page.get_by_role("tab", name="Forms").click()
    expect(page.get_by_text("The text has not run")).to_be_visible()
    page.get_by_role("tab", name="Settings").click()
    page.get_by_label("Volcano release").select_option("v1.7.0")
    expect(page.get_by_text("Choose first whether to mask")).to_be_visible()
    assert sent == []
    with new_run(page):
        press(page, "Run with real names")
    assert "moonshot" in stored_text(page)


def test_the_choice_to_mask_holds_while_refused_text_is_mended(page):
    sent = writes_of(page)
    page.goto("/new")
    retype(page, DUMP.replace("64Gi", "64GB"))
    press(page, "Mask names and run")
    expect(page.get_by_role("list", name="Errors")).to_be_visible()
    page.reload()
    editor(page).get_by_text("64GB").click()
    for key in ("End", "ArrowLeft", "Backspace"):
        page.keyboard.press(key)
    page.keyboard.type("i")
    with new_run(page):
        press(page, "Run")
    assert all("mask=true" in path for path in sent) and "moonshot" not in stored_text(page)
    expect(editor(page)).not_to_contain_text("moonshot")


def test_all_that_is_added_to_a_masked_scenario_goes_through_its_table(page):
    queue = "---\napiVersion: scheduling.volcano.sh/v1beta1\nkind: Queue\nmetadata: {name: moonteam, uid: 4f1d}\n"
    page.goto("/new")
    add_files(page, "Mask names and run", dump=DUMP + queue)
    first, [stand_in] = page.url, objects_shown(page, "queue").keys() - {"default", "root"}
    job = JOB.replace("  tasks:", "  queue: moonteam\n  tasks:").replace('nvidia.com/gpu: "4"', 'cpu: "1"')

    with new_run(page):
        drop(editor(page), "moonjob.yaml", job.replace("train}", "moondrop}"))
    editor(page).click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.insert_text("---\n" + job.replace("train}", "moontype}"))
    with new_run(page):
        press(page, "Run")
    open_tab(page, "Forms")
    press(page, "Add job")
    submit_dialog(page, "Add", {"Name": "moonform", "Queue": "moonteam", "GPUs per pod": ""})
    jobs = objects_shown(page, "vcjob").values()
    assert [(one["spec"]["queue"], one["status"]["state"]["phase"]) for one in jobs] == [(stand_in, "Running")] * 3
    assert "moon" not in stored_text(page) + str(run_shown(page))
    with new_run(page):
        press(page, "Undo")
    expect(listed(page, "Jobs")).to_have_count(2)

    page.goto(first)
    press(page, "See and save the table")
    for name in ("moonshot", "moondrop", "moontype"):
        expect(page.get_by_role("cell", name=name, exact=True)).to_be_visible()
    assert "# no form has this" in downloaded(page, "moonjob.yaml")

    page.goto("/mine")
    page.get_by_role("button", name="Delete").click()
    press(page, "Delete for good")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    assert "moon" not in kept_in_browser(page)
