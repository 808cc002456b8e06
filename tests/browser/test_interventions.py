from playwright.sync_api import expect

from tests.support.sandbox_page import SCENARIO, new_run, paste, press, seek, shown_run, stored_text, submit_dialog


def intervene(page, at, label, fields=()):
    seek(page, at)
    press(page, "Intervene")
    page.get_by_role("radio", name=label).check()
    submit_dialog(page, label, fields)


def objects(page, kind, at):
    listed = page.request.get(f"/api/v1/runs/{shown_run(page)}/objects/", params={"kind": kind, "at": at}).json()
    return {item["metadata"]["name"]: item for item in listed["items"]}


def test_a_node_is_failed_mid_run_by_keyboard_and_that_is_undone(page, check_accessibility):
    paste(page, SCENARIO)
    seek(page, "4m")
    page.get_by_role("button", name="Intervene").press("Enter")
    expect(page.get_by_role("radio", name="Submit a job")).to_be_focused()
    for _ in range(4):
        page.keyboard.press("ArrowDown")
    expect(page.get_by_role("radio", name="Fail a node")).to_be_checked()
    check_accessibility(page)
    with new_run(page):
        page.get_by_role("button", name="Fail a node").press("Enter")

    expect(page.get_by_label("Time at the playhead")).to_have_value("4m")
    seek(page, "5m")
    expect(page.get_by_role("list", name="Nodes")).to_contain_text("NotReady")
    assert "fail: node/gpu-0" in stored_text(page)

    with new_run(page):
        page.get_by_role("button", name="Undo").press("Enter")
    expect(page.get_by_role("list", name="Nodes")).not_to_contain_text("NotReady")
    assert stored_text(page) == SCENARIO


def test_each_intervention_on_a_link_does_what_it_says(page, submit):
    page.goto(submit(SCENARIO)["url"])
    intervene(page, "1m", "Make a zombie")
    intervene(page, "2m", "Cordon a node")
    intervene(page, "3m", "Add nodes", {"Nodes": "1"})
    intervene(page, "4m", "Submit a job")
    intervene(page, "5m", "Kill a pod")
    intervene(page, "6m", "Resize a queue", {"GPUs": "3"})
    intervene(page, "7m", "Close a queue")
    press(page, "Intervene")
    page.get_by_role("radio", name="Change the scheduler").check()
    press(page, "Remove backfill")
    submit_dialog(page, "Change the scheduler")

    pods, queue = objects(page, "pod", "8m"), objects(page, "queue", "8m")["default"]
    assert "deletionTimestamp" in pods["train-worker-0"]["metadata"]
    assert objects(page, "node", "8m")["gpu-0"]["spec"]["unschedulable"]
    assert pods["newcomer-worker-0"]["spec"]["nodeName"] == "extra-0"
    assert pods["train-worker-1"]["status"]["phase"] == "Failed"
    assert (queue["spec"]["capability"], queue["status"]["state"]) == ({"nvidia.com/gpu": "3"}, "Closing")
    (configuration,) = objects(page, "configmap", "8m").values()
    assert configuration["data"]["volcano-scheduler.conf"].startswith("actions: enqueue, allocate\n")

    page.reload()
    page.get_by_role("tab", name="Forms").click()
    with new_run(page):
        press(page, "Remove step 3")
    assert "cordon" not in stored_text(page)


def test_no_pod_is_bound_to_a_node_that_has_failed(page, submit):
    def on_failed_node(at):
        pods = objects(page, "pod", at)
        return {name: pod["metadata"] for name, pod in pods.items() if pod["spec"].get("nodeName") == "gpu-0"}

    roomy = SCENARIO.replace('playground/count: "2"', 'playground/count: "4"').replace("run-for: 10m", "run-for: 1h")
    page.goto(
        submit(
            roomy.replace("replicas: 2", "replicas: 4").replace(
                'limits: {nvidia.com/gpu: "4"}', 'limits: {nvidia.com/gpu: "3"}'
            )
        )["url"]
    )
    intervene(page, "1m", "Fail a node")
    intervene(page, "2m", "Submit a job")
    (stranded,) = on_failed_node("1m")
    assert list(on_failed_node("8m")) == [stranded]
    assert "deletionTimestamp" in on_failed_node("8m")[stranded]
    assert objects(page, "pod", "8m")["newcomer-worker-0"]["status"]["phase"] == "Running"

    intervene(page, "9m", "Delete a node")
    assert not on_failed_node("10m")


def test_all_nodes_with_a_label_are_drained_together(page, submit):
    page.goto(
        submit(
            SCENARIO.replace(
                "  annotations: {playground/count", "  labels: {rack: r0}\n  annotations: {playground/count"
            )
        )["url"]
    )
    seek(page, "1m")
    press(page, "Intervene")
    page.get_by_role("radio", name="Drain a node").check()
    page.get_by_label("Together with").select_option(label="all 2 nodes with rack=r0")
    submit_dialog(page, "Drain a node")
    assert not any(pod["spec"].get("nodeName") for pod in objects(page, "pod", "70s").values())
    page.get_by_role("tab", name="Forms").click()
    expect(page.get_by_text("drain nodes rack=r0")).to_be_visible()
