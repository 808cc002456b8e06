import pytest
from playwright.sync_api import expect

from tests.support.sandbox_page import press


def test_the_example_body_makes_a_scenario_and_there_is_a_way_back(page):
    page.goto("/api/v1/docs/")
    page.locator("#operations-scenarios-scenarios_create .opblock-summary-control").click()
    press(page, "Try it out")
    expect(page.locator("textarea.body-param__text")).to_contain_text("schedulerName: volcano")
    with page.expect_response("**/api/v1/scenarios/*") as answer:
        press(page, "Execute")
    assert answer.value.status == 201
    page.get_by_role("link", name="Back to the playground").click()
    expect(page.get_by_label("Your manifests")).to_be_visible()


@pytest.mark.parametrize(
    ("system", "chosen", "dark"), [("dark", None, True), ("dark", "light", False), ("light", "dark", True)]
)
def test_it_has_the_apps_theme(new_page, system, chosen, dark):
    page = new_page(color_scheme=system)
    if chosen:
        page.add_init_script(f"localStorage.setItem('theme', '{chosen}')")
    page.goto("/api/v1/docs/")
    expect(page.locator("html")).to_have_css("color-scheme", "dark" if dark else "normal")
