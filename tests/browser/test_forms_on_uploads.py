"""Forms and settings on a dump and on uploaded files: an edit takes effect, or is refused with the reason."""

import json
from pathlib import Path

import yaml
from playwright.sync_api import expect

from tests.support.sandbox_page import (
    JOB,
    NODES,
    add_files,
    editor,
    listed,
    new_run,
    objects_shown,
    open_tab,
    own_files,
    paste,
    press,
    run_shown,
    submit_dialog,
)

DUMP = (Path(__file__).parents[2] / "conformance/dumps/enqueue-inqueue-holds-room.yaml").read_text()
ITEMS = [item for document in yaml.safe_load_all(DUMP) for item in document.get("items", [document])]


def open_dump(page, text=DUMP, **more):
    page.goto("/new")
    add_files(page, dump=text, **more)
    open_tab(page, "Forms")


def pods_of(page, job):
    return [name for name in objects_shown(page, "pod", at="5s") if name.startswith(f"{job}-")]


def test_an_edit_of_a_dump_takes_effect_or_says_why_it_cannot(page, check_accessibility):
    open_dump(page, json.dumps({"apiVersion": "v1", "kind": "List", "items": ITEMS}))
    press(page, "Edit n")
    expect(page.get_by_role("dialog")).to_contain_text("For more like it, add a node pool")
    expect(page.get_by_role("dialog").get_by_label("Nodes", exact=True)).to_be_disabled()
    submit_dialog(page, "Save", {"CPUs each": "99"})
    assert objects_shown(page, "node", at="5s")["n"]["status"]["allocatable"]["cpu"] == "99"

    for pods in (7, 8):
        press(page, "Edit c")
        expect(page.get_by_label("GPUs per pod")).to_be_disabled()
        check_accessibility(page)
        submit_dialog(page, "Save", {"Pods": str(pods)})
        assert len(pods_of(page, "c")) == pods
    expect(listed(page, "Jobs")).to_have_text(["b", "c", "stuck"])

    for job, left in ("stuck", ["b", "c"]), ("c", ["b"]):
        with new_run(page):
            press(page, f"Remove {job}")
        expect(listed(page, "Jobs")).to_have_text(left)
        assert (sorted(objects_shown(page, "vcjob", at="5s")), pods_of(page, job)) == (left, [])


def test_a_file_uploaded_again_replaces_only_itself_and_can_be_undone(page):
    open_dump(page, job=JOB)
    press(page, "Add node pool")
    submit_dialog(page, "Add")
    open_tab(page, "Settings")
    page.get_by_label("Seed", exact=True).fill("4")
    with new_run(page):
        page.keyboard.press("Enter")
    before = own_files(page)
    assert (before["dump.yaml"], before["job.yaml"]) == (DUMP, JOB)

    newer = JOB.replace("replicas: 2", "replicas: 1")
    add_files(page, job=newer)
    assert own_files(page) == before | {"job.yaml": newer} and run_shown(page)["seed"] == 4
    with new_run(page):
        press(page, "Undo")
    assert own_files(page) == before


def test_pasted_text_is_replaced_by_a_file_of_its_name_only_after_a_question(page):
    paste(page, NODES)
    page.once("dialog", lambda dialog: dialog.dismiss())
    add_files(page, scenario=JOB)
    assert own_files(page) == {"scenario.yaml": NODES, "scenario-2.yaml": JOB}
    page.once("dialog", lambda dialog: dialog.accept())
    add_files(page, scenario=NODES.replace("64Gi", "32Gi"))
    assert "32Gi" in own_files(page)["scenario.yaml"]


def test_settings_show_what_is_in_force_after_undo_and_reload(page):
    open_dump(page)
    open_tab(page, "Settings")
    afresh, seed = page.get_by_label("Resubmit its workloads"), page.get_by_label("Seed", exact=True)
    with new_run(page):
        afresh.click()
    seed.fill("4")
    with new_run(page):
        seed.press("Enter")
    with new_run(page):
        press(page, "Undo")
    expect(seed).to_have_value("0")
    page.reload()
    open_tab(page, "Settings")
    expect(afresh).to_be_checked()
    with new_run(page):
        press(page, "Undo")
    expect(afresh).not_to_be_checked()

    page.get_by_label("Run until").fill("soon")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="soon")).to_be_visible()
    expect(page.get_by_label("Run until")).to_have_value("")


def test_the_only_node_pool_can_be_removed(page):
    paste(page, NODES)
    open_tab(page, "Forms")
    press(page, "Remove gpu")
    expect(page.get_by_text("There is nothing to run")).to_be_visible()
    expect(listed(page, "Nodes")).to_have_count(0)
    press(page, "Discard changes")
    expect(listed(page, "Nodes")).to_have_text(["gpu"])
    add_files(page, job=JOB)
    open_tab(page, "Forms")
    with new_run(page):
        press(page, "Remove gpu")
    expect(listed(page, "Nodes")).to_have_count(0)


def test_ctrl_z_outlasts_a_visit_to_the_forms(page):
    paste(page, NODES)
    editor(page).click()
    page.keyboard.press("ControlOrMeta+End")
    with new_run(page):
        page.keyboard.insert_text("# second thoughts")
    open_tab(page, "Forms")
    expect(listed(page, "Nodes")).to_have_text(["gpu"])
    open_tab(page, "YAML")
    editor(page).click()
    with new_run(page):
        page.keyboard.press("ControlOrMeta+z")
    assert own_files(page) == {"scenario.yaml": NODES}
