import re

from playwright.sync_api import expect

from tests.support.sandbox_page import SCENARIO, new_run, paste, press, row, seek, stored_text, submit_dialog


def test_a_stuck_gang_is_built_explained_fixed_compared_and_shared(page, new_page, check_accessibility):
    page.goto("/")
    page.get_by_role("link", name="Build a cluster with forms").click()
    press(page, "Add node pool")
    page.get_by_label("Machine").select_option("4 × A10G (AWS g5.12xlarge)")  # noqa: RUF001
    check_accessibility(page)
    submit_dialog(page, "Add", {"Nodes": "4"})
    press(page, "Add queue")
    submit_dialog(page, "Add", {"GPUs": "8"})
    press(page, "Add job")
    check_accessibility(page)
    submit_dialog(page, "Add", {"Queue": "team", "Pods": "3", "GPUs per pod": "4"})
    check_accessibility(page)

    page.get_by_role("button", name="Why: vcjob/train never started").click()
    expect(page.get_by_role("complementary", name="Selection")).to_contain_text(re.compile("team.* 8 GPUs.* 12"))
    page.get_by_role("button", name="Fix: ").first.click()
    with new_run(page):
        page.get_by_role("article", name="capability").first.get_by_role("button", name="Apply").click()
    expect(page.get_by_role("region", name="Queues")).to_contain_text("at most 12 GPUs")

    press(page, "Compare")
    page.get_by_role("dialog").get_by_role("button", name="before").click()
    expect(page.get_by_text("The first difference is at")).to_be_visible()
    press(page, "Share")
    visitor = new_page()
    visitor.goto(page.get_by_label("Link", exact=True).input_value())
    expect(visitor.get_by_text("The first difference is at")).to_be_visible()


def test_a_form_by_keyboard_keeps_comments_and_unknown_fields(page):
    paste(page, SCENARIO)
    page.get_by_role("tab", name="YAML").first.press("ArrowRight")
    page.get_by_role("button", name="Edit train").press("Enter")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    for _ in range(3):
        page.keyboard.press("Tab")
    page.keyboard.type("1")
    with new_run(page):
        page.keyboard.press("Enter")
    page.get_by_role("button", name="Edit gpu").press("Enter")
    submit_dialog(page, "Save", {"Labels": "zone=a, rack=7"})

    text = stored_text(page)
    assert "  minAvailable: 1\n" in text and re.search("""rack: ["']7["']""", text)
    assert set(SCENARIO.splitlines()) <= set(text.splitlines())


def test_a_refused_form_keeps_what_was_typed(page):
    paste(page, SCENARIO)
    page.get_by_role("tab", name="Forms").click()
    press(page, "Add job")
    page.get_by_label("Name", exact=True).fill("train")
    press(page, "Add")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("train")
    submit_dialog(page, "Add", {"Name": "second"})
    with new_run(page):
        press(page, "Remove train")
    assert "train\n" not in stored_text(page) and "second" in stored_text(page)


def test_the_scheduler_form_orders_parts_and_types_their_arguments(page, check_accessibility):
    paste(page, SCENARIO)
    page.get_by_role("tab", name="Forms").click()
    press(page, "Edit scheduler")
    page.get_by_label("Action to add").select_option("preempt")
    press(page, "Add preempt")
    press(page, "Move preempt up")
    press(page, "Move overcommit up")
    page.locator("summary", has_text="binpack").click()
    page.get_by_label("binpack.resources", exact=True).fill("nvidia.com/gpu")
    check_accessibility(page)
    submit_dialog(page, "Save", {"binpack.resources.nvidia.com/gpu": "5"})

    expect(page.get_by_text("priority, gang, conformance, overcommit")).to_be_visible()
    text = stored_text(page)
    assert "enqueue, allocate, preempt, backfill" in text and "binpack.resources.nvidia.com/gpu: 5\n" in text


def test_release_switches_and_seed_are_written_into_the_text(page, check_accessibility):
    paste(page, SCENARIO)
    seek(page, "5m")
    page.get_by_role("tab", name="Settings").click()
    with new_run(page):
        page.get_by_label("Volcano release").select_option("v1.7.0")
    page.get_by_label("Find a switch").fill("idle-nodes")
    expect(page.get_by_label("root-queue")).to_be_hidden()
    expect(page.get_by_label("idle-nodes-first")).not_to_be_checked()
    with new_run(page):
        page.get_by_label("idle-nodes-first").click()
    page.get_by_label("Seed", exact=True).fill("4")
    with new_run(page):
        page.keyboard.press("Enter")
    check_accessibility(page)
    assert all(part in stored_text(page) for part in ("volcano: v1.7.0", "idle-nodes-first: true", "seed: 4"))
    expect(row(page, "train, Running")).to_be_visible()

    with new_run(page):
        page.get_by_label("idle-nodes-first").click()
    assert "idle-nodes-first" not in stored_text(page)
