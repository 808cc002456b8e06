import secrets

import pytest
from playwright.sync_api import expect

from tests.support.clients import Remote
from tests.support.result_page import PHONE
from tests.support.sandbox_page import (
    SCENARIO,
    WITH_SECRETS,
    editor,
    kept_in_browser,
    new_run,
    paste,
    press,
    retype,
    shown_run,
)
from tests.support.server import Server

TRACES = ("hunter2", "moonshot", "half a thought", "guess")


@pytest.fixture(scope="module")
def server(frontend, tmp_path_factory):
    env = {
        "PLAYGROUND_LOGIN": "accounts",
        "PLAYGROUND_SECRET_KEY": secrets.token_hex(32),
        "PLAYGROUND_LONG_WORKERS": "0",
        "PLAYGROUND_MAX_SOCKETS_PER_CLIENT": "1",
    }
    with Server(tmp_path_factory.mktemp("login"), env=env) as server:
        for name in ("ada", "bob"):
            server.add_user(name, "right")
        yield server


def sign_in(page, name="ada"):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("right")
    press(page, "Sign in")
    expect(page.get_by_role("button", name=f"Account of {name}")).to_be_visible()


@pytest.fixture
def page(new_page):
    page = new_page()
    page.goto("/")
    sign_in(page)
    return page


def test_a_user_makes_and_revokes_a_token(page, server, check_accessibility):
    press(page, "Account of ada")
    page.get_by_label("What a new token is for").fill("<b>nightly</b>")
    press(page, "Make a token")
    token = page.get_by_role("textbox", name="Your new token").input_value()
    check_accessibility(page)
    with Remote(server.url, headers={"Authorization": f"Bearer {token}"}) as script:
        assert script.get("session/").json()["user"] == "ada"
        press(page, "Revoke <b>nightly</b>")
        press(page, "Revoke for good")
        expect(page.get_by_text("Your new token")).to_be_hidden()
        assert script.get("session/").status_code == 401


def test_a_double_click_makes_one_token_and_revokes_one_after_a_question(page):
    def names():
        return [token["name"] for token in page.request.get("/api/v1/tokens/").json()]

    press(page, "Account of ada")
    for name in "first", "second":
        page.get_by_label("What a new token is for").fill(name)
        page.get_by_role("button", name="Make a token").dblclick()
        expect(page.get_by_role("button", name=f"Revoke {name}")).to_be_visible()
    page.get_by_label("What a new token is for").fill("third")
    page.get_by_role("button", name="Make a token").evaluate("(button) => (button.click(), button.click())")
    expect(page.get_by_role("button", name="Revoke third")).to_be_visible()
    page.get_by_role("button", name="Revoke first").dblclick()
    assert names() == ["first", "second", "third"]
    page.get_by_role("button", name="Revoke for good").dblclick(delay=150)
    expect(page.get_by_role("button", name="Revoke first")).to_be_hidden()
    expect(page.get_by_text("Revoke it?")).to_be_hidden()
    assert names() == ["second", "third"]


def test_two_tabs_sign_out_and_in_without_an_error(page):
    other = page.context.new_page()
    other.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    other.goto("/mine")
    for tab in page, other:
        press(tab, "Account of ada")
        press(tab, "Sign out")
    for tab in page, other:
        press(tab, "Clear and sign out")
        expect(tab.get_by_label("Password")).to_be_visible()
    for tab in page, other:
        sign_in(tab)


def leave_traces(page):
    """A name table, progress, text that has run and text that has not. Returns the link of the text that has run."""
    page.get_by_label("Your manifests").fill(SCENARIO.replace("train}", "moonshot}"))
    page.get_by_label("Mask names").check()
    with new_run(page):
        press(page, "Run")
    page.goto("/learn/gang")
    page.get_by_role("radio").first.check()
    paste(page, WITH_SECRETS)
    link = page.url
    page.goto("/")
    page.get_by_label("Your manifests").fill("kind: half a thought")
    page.wait_for_function("() => JSON.stringify(localStorage).includes('half a thought')")
    assert all(trace in kept_in_browser(page) for trace in TRACES)
    return link


def test_signing_out_clears_the_browser_after_a_warning_in_every_tab(page, check_accessibility):
    link = leave_traces(page)
    other = page.context.new_page()
    other.goto(link)
    expect(editor(other)).to_contain_text("hunter2")
    # A tab that sleeps through the news, and is typed in afterwards.
    sleeper = page.context.new_page()
    sleeper.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    sleeper.goto("/")
    expect(sleeper.get_by_label("Your manifests")).to_have_value("kind: half a thought")

    press(page, "Account of ada")
    press(page, "Sign out")
    expect(page.get_by_role("dialog")).to_contain_text("your progress in the course")
    check_accessibility(page)
    assert "hunter2" in kept_in_browser(page)
    press(page, "Clear and sign out")
    for tab in (page, other):
        expect(tab.get_by_label("Password")).to_be_visible()
    sleeper.get_by_label("Your manifests").fill("kind: half a thought, and more")
    assert [trace for trace in TRACES if trace in kept_in_browser(page)] == []


def test_what_a_lapsed_login_left_is_not_the_next_users(page):
    link = leave_traces(page)
    page.context.clear_cookies(name="sessionid")
    page.goto("/")
    sign_in(page, "bob")
    expect(page.get_by_label("Your manifests")).to_have_value("")
    page.goto(link)
    expect(editor(page)).to_contain_text("command: []")
    expect(editor(page)).not_to_contain_text("hunter2")


def test_a_lapsed_login_leads_back_to_what_was_typed(page):
    paste(page, SCENARIO)
    page.context.clear_cookies(name="sessionid")
    retype(page, SCENARIO.replace("replicas: 2", "replicas: 3"))
    press(page, "Sign in again")
    sign_in(page)
    expect(editor(page)).to_contain_text("replicas: 3")


def test_the_limit_on_sockets_is_named_and_passes(page):
    paste(page, SCENARIO)
    run = page.request.get(f"/api/v1/runs/{shown_run(page)}/").json()
    page.goto(f"/s/{run['scenario']}")
    expect(page.get_by_text("Following live")).to_be_visible()
    other = page.context.new_page()
    other.goto(f"/embed/{run['id']}")
    expect(other.get_by_text("PLAYGROUND_MAX_SOCKETS_PER_CLIENT")).to_be_visible()
    page.close()
    expect(other.locator(".result[aria-busy=false]")).to_be_visible()


def test_the_header_is_whole_on_a_phone_with_the_account_in_it(page):
    for width in PHONE["width"], 340:
        page.set_viewport_size(PHONE | {"width": width})
        for link in page.get_by_role("navigation", name="Pages").get_by_role("link").all():
            expect(link).to_be_in_viewport(ratio=1)
