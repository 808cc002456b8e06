import pytest
from playwright.sync_api import expect

from tests.support.kubectl import Kubectl
from tests.support.lessons import text_of
from tests.support.result_page import LAPTOP, PHONE, drawer
from tests.support.sandbox_page import editor, new_run, press, retype, row


def test_a_lesson_is_finished_and_handed_in(page, new_page, check_accessibility):
    page.goto("/learn")
    expect(page.get_by_text("0 of 18 passed")).to_be_visible()
    check_accessibility(page)
    page.get_by_role("link", name="Start the first lesson").press("Enter")

    page.get_by_role("button", name="gang", exact=True).press("Enter")
    expect(page.get_by_role("complementary", name="Gang")).to_contain_text("start together")
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="Each job gets three").press("Space")
    expect(page.get_by_text("minimum 4").first).to_be_visible()
    check_accessibility(page)
    page.get_by_role("button", name="See what happens").press("Enter")

    page.get_by_role("button", name="First moment").press("Enter")
    page.keyboard.press("Enter")
    expect(row(page, "alpha-worker-0, Running")).to_be_visible()
    press(page, "Play to it")
    expect(page.get_by_text("You were right.")).to_be_visible()
    expect(page.get_by_label("Time at the playhead")).to_have_value("9m")
    check_accessibility(page)
    press(page, "Take the challenge")

    expect(page.get_by_role("list", name="Checks")).to_contain_text("vcjob/alpha is Completed by 5m: it is Pending")
    given = page.request.get("/api/v1/lessons/gang/").json()["files"][0]["text"]
    retype(page, given.replace('count: "3"', 'count: "4"'))
    expect(page.get_by_text("Not allowed: node/gpu-3 was added")).to_be_visible()
    check_accessibility(page)
    with new_run(page):
        press(page, "Start again")
    editor(page).get_by_text("- name: priority").click()
    page.keyboard.press("End")
    page.keyboard.type("\n- name: gang")
    expect(page.get_by_text("Challenge passed")).to_be_visible()
    press(page, "Hand it in")

    teacher = new_page()
    teacher.goto(page.get_by_label("Link to hand in").input_value())
    expect(teacher.get_by_text("Challenge passed")).to_be_visible()
    change = teacher.get_by_role("figure", name="ConfigMap volcano-scheduler-configmap scenario.yaml, line 20")
    expect(change).to_contain_text("+ - name: gang")
    check_accessibility(teacher)
    page.goto("/learn")
    expect(page.get_by_text("1 of 18 passed")).to_be_visible()


def test_the_kubectl_lesson_gives_a_line_that_works_and_hides_the_answer_till_the_end(
    page, tmp_path, check_accessibility
):
    page.goto("/learn/kubectl")
    press(page, "2. Watch")
    press(page, "First moment")
    line = page.get_by_label("kubectl", exact=True).input_value()
    assert "train-worker-3   0/1     Pending   0          30s" in Kubectl(tmp_path).pasted(line)
    check_accessibility(page)
    for _ in range(3):
        expect(page.get_by_text("is tainted")).to_have_count(0)
        press(page, "Next moment")
    expect(drawer(page)).to_contain_text("is tainted reserved-for")
    page.get_by_role("button", name="Share", exact=True).click()
    page.get_by_label("Time in that cluster").select_option("10")
    assert "/kubeconfig/?at=2m30s&speed=10" in page.get_by_label("kubectl", exact=True).input_value()


def test_the_verdict_is_of_the_text_in_the_editor(page):
    page.goto("/learn/gang")
    press(page, "3. Challenge")
    without_drf = text_of("gang", ("      - name: drf\n", ""))
    for other, status in ("", "It runs as you type."), ("kind: [", "One error"):
        retype(page, without_drf)
        expect(page.get_by_text("took the other two")).to_be_visible()
        retype(page, other or " ")
        expect(page.get_by_text(status)).to_be_visible()
        expect(page.get_by_text("Challenge passed")).to_be_hidden()


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_what_the_goal_still_lacks_is_in_sight_below_the_editor(new_page, viewport):
    page = new_page(viewport=viewport)
    page.goto("/learn/zombie")
    press(page, "3. Challenge")
    retype(page, text_of("zombie", ("  - {at: 10s, delete: pod/zombie}\n", "")))
    checks = page.get_by_role("list", name="Checks")
    expect(checks).not_to_contain_text("it is Pending")
    unmet = checks.get_by_role("listitem").filter(has=page.get_by_role("img", name="Problem"))
    expect(unmet.last).to_have_text("It is gone by 40s.")
    expect(unmet.last).to_be_in_viewport()


def test_a_link_to_an_unsolved_run_is_not_a_pass(page):
    given = page.request.post("/api/v1/lessons/gang/runs/").json()["given"]
    page.goto(f"/learn/gang?run={given}")
    expect(page.get_by_text("Challenge not passed")).to_be_visible()


def test_a_classic_case_opens_on_the_bug_and_one_click_shows_the_fix(new_page, check_accessibility):
    page = new_page(color_scheme="dark")
    page.goto("/")
    expect(page.locator(".cases a")).to_have_count(5)
    check_accessibility(page)
    page.get_by_role("link", name="The job with no pods").click()
    expect(row(page, "train, Pending")).to_be_visible()
    page.get_by_role("button", name="Show the fix").click()
    expect(row(page, "train, Running")).to_be_visible()
    expect(row(page, "train, Pending")).to_be_visible()
    check_accessibility(page)
