"""Chromium against a real server and worker. The frontend is built unless PLAYGROUND_FRONTEND_DIR names a build."""

import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import launch_chromium, submit_to
from tests.support.server import Server

FRONTEND = Path(__file__).parents[2] / "frontend"
DESKTOP = {"width": 1440, "height": 900}
# Chromium logs each refused request and dropped socket itself; a test that causes one checks what the page says.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session", autouse=True)
def frontend(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        if "PLAYGROUND_FRONTEND_DIR" not in os.environ:
            patch.setenv("PLAYGROUND_FRONTEND_DIR", str(tmp_path_factory.mktemp("frontend")))
            subprocess.run(["npm", "run", "build"], cwd=FRONTEND, check=True)
        yield


@pytest.fixture(scope="session")
def server(frontend, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def new_page(browser, server):
    """Opens a page in a new browser, and fails the test if it throws, breaks the policy or calls another host."""
    contexts, faults = [], []

    def note_console(message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            faults.append(message.text)

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(f"asked for {request.url}")

    def open_page(**options):
        contexts.append(browser.new_context(**{"base_url": server.url, "viewport": DESKTOP, **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", note_console)
        page.on("request", note_request)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def submit(server):
    """Uploads YAML as a stranger would with curl, and returns its run once that has ended."""
    return lambda text, **options: submit_to(server.url, text, **options)


@pytest.fixture(scope="session")
def check_accessibility():
    axe = (FRONTEND / "node_modules/axe-core/axe.min.js").read_text()

    def check(page, within="html"):
        page.evaluate(axe)
        violations = page.evaluate("async (within) => (await axe.run(within)).violations", within)
        serious = [violation for violation in violations if violation["impact"] in ("serious", "critical")]
        assert [(rule["id"], node["html"], node["failureSummary"]) for rule in serious for node in rule["nodes"]] == []

    return check
