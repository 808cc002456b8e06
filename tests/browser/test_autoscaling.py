import re

from playwright.sync_api import expect

from tests.support.sandbox_page import press, seek, stored_text, submit_dialog


def test_a_pool_is_autoscaled_by_its_form_and_grows_for_a_job(page, check_accessibility):
    page.goto("/")
    page.get_by_role("link", name="Build a cluster with forms").click()
    press(page, "Add node pool")
    page.get_by_label("Autoscale up to").fill("4")
    check_accessibility(page)
    submit_dialog(page, "Add", {"Nodes": "1", "Boot time": "2m"})
    assert re.search(r"playground/max-count: .4.", stored_text(page))
    press(page, "Add job")
    submit_dialog(page, "Add", {"Pods": "3", "Gang minimum": "1", "GPUs per pod": "8"})

    page.get_by_role("tab", name="Cluster").last.click()
    seek(page, "1m")
    expect(page.get_by_text("1 node", exact=True)).to_be_visible()
    seek(page, "3m")
    expect(page.get_by_text("3 nodes", exact=True)).to_be_visible()
