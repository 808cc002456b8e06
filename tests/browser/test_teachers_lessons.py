import shutil

import pytest
from playwright.sync_api import expect

from playground.lessons.course import BUILT_IN
from tests.support.lessons import rewrite, withhold
from tests.support.sandbox_page import press, retype
from tests.support.server import Server

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="100"><rect width="2000" height="100"/></svg>'


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    root = tmp_path_factory.mktemp("lessons")
    for name in "2-tour", "3-exam", "4-broken", "15-homework":
        shutil.copytree(BUILT_IN / ("15-no-pods" if name == "3-exam" else "07-preemption"), root / name)
    (root / "2-tour/lesson.md").write_text("# A tour\n\n![Our rack](rack.svg) ![Elsewhere](https://x.test/a.png)\n")
    (root / "2-tour/rack.svg").write_text(PICTURE)
    withhold(root / "3-exam")
    rewrite(root / "4-broken/scenario.yaml", "kind: Node", "kind: [Node")
    return root


@pytest.fixture(scope="module")
def server(frontend, lessons, tmp_path_factory):
    env = {"PLAYGROUND_LESSONS": str(lessons), "PLAYGROUND_LONG_WORKERS": "0"}
    with Server(tmp_path_factory.mktemp("teacher"), env=env) as server:
        yield server


def test_they_are_numbered_as_listed_and_plain_markdown_leads_on(page):
    page.goto("/learn")
    expect(page.get_by_text("Left out of the course: 4-broken: the scenario has an error in")).to_be_visible()
    cards = page.locator(".lesson-list a")
    for number, slug in enumerate(["tour", "exam", "homework", "gang"]):
        expect(cards.nth(number)).to_have_attribute("href", f"/learn/{slug}")
        expect(cards.nth(number).locator(".lesson-number")).to_have_text(str(number + 1))
    page.get_by_role("link", name="Start the first lesson").click()
    expect(page.get_by_role("img", name="Our rack")).to_have_js_property("naturalWidth", 2000)
    expect(page.get_by_role("img", name="Our rack")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Next lesson").click()
    expect(page).to_have_url("/learn/exam")
    page.goto("/learn")
    expect(page.get_by_text("1 of 21 passed")).to_be_visible()


def test_a_withheld_solution_is_not_offered_in_the_lesson_or_the_sandbox(page):
    page.goto("/learn/exam")
    press(page, "3. Challenge")
    page.get_by_role("button", name="Why:").first.click()
    expect(page.get_by_role("button", name="Debug the cycle")).to_be_visible()
    press(page, "Give me a hint")
    for name in "fix", "Shrink", "Upgrade", "Show the solution":
        expect(page.get_by_role("button", name=name)).to_have_count(0)
    expect(page.get_by_text("What to do")).to_have_count(0)

    page.goto(f"/r/{page.request.post('/api/v1/lessons/exam/runs/').json()['given']}")
    page.get_by_role("button", name="Fix: ").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("solution is withheld")
    expect(page.get_by_role("dialog")).not_to_contain_text("Try again")


def test_a_hand_in_stays_passed_and_the_student_is_told_of_a_changed_lesson(page, new_page, lessons):
    page.goto("/learn/homework")
    press(page, "3. Challenge")
    solution = (lessons / "15-homework/scenario.yaml").read_text().replace("minAvailable: 4", "minAvailable: 2")
    retype(page, solution)
    press(page, "Hand it in")
    link = page.get_by_label("Link to hand in").input_value()
    press(page, "Close")
    rewrite(lessons / "15-homework/scenario.yaml", "128Gi", "64Gi")

    teacher = new_page()
    teacher.goto(link)
    expect(teacher.get_by_text("Challenge passed, as checked by the server. The lesson has changed")).to_be_visible()
    expect(teacher.get_by_role("figure", name="Job batch scenario.yaml, line 51")).to_contain_text("+ minAvailable: 2")

    reloads = []
    page.route("**/lessons/homework/", lambda route: reloads.append(route), times=1)
    retype(page, solution.replace("minAvailable: 2", "minAvailable: 1"))
    expect(page.get_by_text("The lesson has changed since you began")).to_be_visible()
    expect(page.get_by_text("Not allowed")).to_have_count(0)
    expect(page.get_by_role("button", name="Start again")).to_be_disabled()  # it would give the old lesson
    reloads.pop().continue_()
    press(page, "Start again")
    expect(page.get_by_role("list", name="Checks")).to_contain_text("vcjob/hotfix is Running by 4m: it is Pending")
