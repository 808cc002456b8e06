"""The server stores text blanked, and its author's browser keeps it whole."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.support.result_page import POLICY
from tests.support.sandbox_page import (
    WITH_SECRETS,
    downloaded,
    editor,
    kept_in_browser,
    new_run,
    paste,
    press,
    retype,
    seek,
    shown_run,
    stored_text,
    submit_dialog,
    upload,
)


def own_text(page):
    page.get_by_role("tab", name="YAML").first.click()
    return downloaded(page, "Download scenario.yaml")


def blanking_note(scope):
    return scope.get_by_role("note", name="What was blanked")


def test_own_text_outlives_the_page_and_is_nobody_elses(page, new_page, check_accessibility):
    paste(page, WITH_SECRETS)
    assert "hunter2" not in stored_text(page)
    expect(blanking_note(page)).to_contain_text("This browser keeps your own text")

    later = new_page(storage_state=page.context.storage_state(indexed_db=True))
    later.goto("/mine")
    later.get_by_role("link", name="train on 2 nodes").click()
    assert own_text(later) == WITH_SECRETS
    press(later, "Share")
    expect(blanking_note(later.get_by_role("dialog"))).to_be_visible()
    check_accessibility(later)
    assert WITH_SECRETS in downloaded(later, "Your own text")
    assert "hunter2" not in downloaded(later, "Scenario file, blanked")

    elsewhere = new_page(storage_state={"cookies": page.context.cookies()})
    elsewhere.goto(page.url)
    expect(blanking_note(elsewhere)).to_contain_text("does not have your own text")

    page.goto("/mine")
    page.get_by_role("button", name="Delete train").click()
    press(page, "Delete for good")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    assert "hunter2" not in kept_in_browser(page)


def test_forms_interventions_and_undo_change_nothing_else(page):
    paste(page, WITH_SECRETS)
    page.reload()
    page.get_by_role("tab", name="Forms").click()
    press(page, "Edit train")
    submit_dialog(page, "Save", {"Name": "tune", "Pods": "1"})
    edited = WITH_SECRETS.replace("{name: train}", "{name: tune}").replace("replicas: 2", "replicas: 1")
    assert own_text(page) == edited
    expect(blanking_note(page)).to_contain_text("command")

    seek(page, "1m")
    press(page, "Intervene")
    page.get_by_label("Cordon a node").check()
    submit_dialog(page, "Cordon a node")
    text = own_text(page)
    assert text.startswith(edited) and "cordon: node/" in text

    with new_run(page):
        press(page, "Undo")
    page.reload()
    assert own_text(page) == edited and "hunter2" not in stored_text(page)


def test_a_fix_is_made_in_own_text(page):
    text = f"{POLICY}---\n" + WITH_SECRETS.replace("  tasks:", "  queue: tight\n  tasks:")
    paste(page, text)
    page.get_by_role("button", name="Fix: ").first.click()
    with new_run(page):
        page.get_by_role("article", name="capability").first.get_by_role("button", name="Apply").click()
    expect(editor(page)).to_contain_text('{nvidia.com/gpu: "8"}')
    assert own_text(page).startswith(text.replace('{nvidia.com/gpu: "2"}', '{nvidia.com/gpu: "8"}'))
    expect(blanking_note(page)).to_contain_text("command")
    assert "hunter2" not in stored_text(page) and "bought last spring" in stored_text(page)


def test_comments_are_shown_only_while_their_owner_chooses_so(page, new_page):
    paste(page, WITH_SECRETS)
    stranger = new_page()

    def strangers_view():
        stranger.goto(page.url)
        expect(editor(stranger)).to_contain_text("maxRetry")
        return editor(stranger).inner_text()

    assert "last spring" not in strangers_view()
    for shown in (True, False):
        press(page, "Share")
        box = page.get_by_label("Show my comments")
        expect(box).to_be_checked(checked=not shown)
        box.click()
        expect(box).to_be_checked(checked=shown)
        assert ("last spring" in downloaded(page, "Scenario file")) == shown
        page.keyboard.press("Escape")
        seen = strangers_view()
        assert ("last spring" in seen, "hunter2" in seen) == (shown, False)


def test_the_text_of_a_run_that_the_server_has_dropped_goes_too(page):
    paste(page, WITH_SECRETS)
    first = shown_run(page)
    with new_run(page):
        retype(page, WITH_SECRETS.replace("hunter2", "swordfish"))
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    assert page.request.delete(f"/api/v1/runs/{first}/", headers={"X-CSRFToken": token}).ok
    assert "hunter2" in kept_in_browser(page)

    page.clock.set_system_time(datetime.now() + timedelta(days=2))
    with page.expect_response("**/scenarios/*/runs/*"):
        page.reload()
    assert "swordfish" in own_text(page) and "hunter2" not in kept_in_browser(page)


def test_text_past_the_small_storages_quota_is_kept_through_a_change(page):
    text = f"# {'padding ' * 200}\n" * 4000 + WITH_SECRETS
    page.goto("/")
    upload(page, scenario=text.encode())
    with new_run(page):
        press(page, "Run with real names")
    page.reload()
    page.get_by_role("tab", name="Settings").click()
    with new_run(page):
        page.get_by_label("Volcano release").select_option("v1.7.0")
    page.reload()
    press(page, "Load its files")
    expect(page.get_by_role("heading", name="scenario.yaml is")).to_be_visible()
    assert own_text(page) == text
    press(page, "added.yaml")
    expect(editor(page)).to_contain_text("v1.7.0")

    editor(page).click()
    page.keyboard.insert_text("# not run yet")
    page.reload()
    press(page, "added.yaml")
    expect(editor(page)).to_contain_text("# not run yet")


def test_a_browser_without_room_says_so_and_still_edits_own_text(page):
    page.add_init_script("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }")
    paste(page, WITH_SECRETS)
    page.get_by_role("tab", name="Settings").click()
    with new_run(page):
        page.get_by_label("Volcano release").select_option("v1.7.0")
    expect(blanking_note(page)).to_contain_text("download it before you leave")
    assert own_text(page).startswith(WITH_SECRETS)
