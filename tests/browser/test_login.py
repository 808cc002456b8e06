import secrets

import pytest
from playwright.sync_api import expect

from tests.support.clients import Remote
from tests.support.sandbox_page import SCENARIO, editor, paste, press, retype, shown_run
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(frontend, tmp_path_factory):
    env = {
        "PLAYGROUND_LOGIN": "accounts",
        "PLAYGROUND_SECRET_KEY": secrets.token_hex(32),
        "PLAYGROUND_LONG_WORKERS": "0",
        "PLAYGROUND_MAX_SOCKETS_PER_CLIENT": "1",
    }
    with Server(tmp_path_factory.mktemp("login"), env=env) as server:
        server.add_user("ada", "right")
        yield server


def sign_in(page):
    page.get_by_label("Username").fill("ada")
    page.get_by_label("Password").fill("right")
    press(page, "Sign in")
    expect(page.get_by_role("button", name="Account of ada")).to_be_visible()


@pytest.fixture
def page(new_page):
    page = new_page()
    page.goto("/")
    sign_in(page)
    return page


def test_a_user_makes_and_revokes_a_token_and_signs_out(page, server, check_accessibility):
    press(page, "Account of ada")
    page.get_by_label("What a new token is for").fill("<b>nightly</b>")
    press(page, "Make a token")
    token = page.get_by_role("textbox", name="Your new token").input_value()
    check_accessibility(page)
    with Remote(server.url, headers={"Authorization": f"Bearer {token}"}) as script:
        assert script.get("session/").json()["user"] == "ada"
        press(page, "Revoke <b>nightly</b>")
        expect(page.get_by_text("Your new token")).to_be_hidden()
        assert script.get("session/").status_code == 401
    press(page, "Sign out")
    expect(page.get_by_label("Password")).to_be_visible()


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
