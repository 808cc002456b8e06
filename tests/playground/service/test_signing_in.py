"""No way in or out ends on a bare error."""

from unittest.mock import Mock

import pytest
from django.contrib.auth.models import User
from django.db import OperationalError
from django.test import Client


@pytest.fixture
def browser(db, settings):
    settings.LOGIN = "accounts"
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    for name in "ada", "bob":
        User.objects.create_user(name, password="right")
    return Client(enforce_csrf_checks=True, headers={"Accept": "text/html,*/*"})


def open_form(browser, path="/learn"):
    """Returns what fills it in and sends it."""
    fields = browser.get(path, follow=True).context
    hidden = {"csrfmiddlewaretoken": str(fields["csrf_token"]), "next": fields["next"]}
    return lambda name="ada", **options: browser.post(
        "/login/", hidden | {"username": name, "password": "right"}, follow=True, **options
    )


def user(browser):
    return browser.get("/api/v1/session/", headers={"Accept": "*/*"}).json().get("user")


def arrived(response):
    return response.status_code, response.request["PATH_INFO"]


def test_a_second_tabs_form_leads_where_it_was_going(browser):
    first, second, third = (open_form(browser, path) for path in ("/", "/mine", "/new"))
    first()
    assert arrived(second()) == (200, "/mine")
    other = third("bob")
    assert other.status_code == 200 and "signed in as ada" in other.text and 'href="/new"' in other.text
    assert user(browser) == "ada"


def test_a_form_without_its_cookie_or_from_elsewhere_is_offered_again(browser):
    send = open_form(browser)
    assert "PLAYGROUND_URL" in send(headers={"Origin": "https://testserver"}).text
    browser.cookies.clear()
    again = send()
    assert again.status_code == 200 and "blocks cookies" in again.text and 'value="/learn"' in again.text
    assert user(browser) is None


def test_a_name_that_cannot_be_one_is_explained(browser):
    assert "Null characters" in open_form(browser)("a\0").text


def test_signing_out_twice_and_in_again(browser):
    open_form(browser)()
    token = {"X-CSRFToken": browser.cookies["csrftoken"].value}
    assert [browser.post("/logout/", headers=sent)["Location"] for sent in (token, token, {})] == ["/"] * 3
    assert user(browser) is None
    assert arrived(open_form(browser, "/login/?next=/logout/")()) == (200, "/")
    assert user(browser) == "ada"


def test_another_page_cannot_sign_the_user_out(browser):
    open_form(browser)()
    refused = browser.post("/logout/")
    assert refused.status_code == 403 and 'href="/"' in refused.text and user(browser) == "ada"


@pytest.mark.parametrize(("path", "status"), [("/api/v1/docs/", 200), ("/nowhere", 404)])
def test_any_address_asks_a_browser_to_sign_in_first(browser, path, status):
    assert arrived(open_form(browser, path)()) == (status, path)


@pytest.mark.parametrize("path", ["/login/", "/login", "/logout/"])
def test_without_accounts_both_lead_to_the_first_page(browser, settings, path):
    settings.LOGIN = "off"
    assert arrived(browser.get(path, follow=True)) == (200, "/")


def test_a_database_that_is_away_gives_a_page(browser, monkeypatch):
    send = open_form(browser)
    monkeypatch.setattr("django.contrib.auth.forms.authenticate", Mock(side_effect=OperationalError("away")))
    page = send()
    assert (page.status_code, page["Content-Type"]) == (503, "text/html; charset=utf-8")
    assert "database is not answering" in page.text and "Try again</a>" in page.text
