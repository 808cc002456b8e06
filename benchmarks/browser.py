"""The built frontend in headless Chromium, which draws without a GPU."""

import statistics
from collections.abc import Iterator

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.harness import MEGABYTE, Bench, Row
from tests.support.browser import launch_chromium, submit_to
from tests.support.server import Server

_EDITS = 15
_DRAWN = ".result[aria-busy=false] [role=treeitem]"

# Resolves, with the page's clock, in the frame after the one that first shows something to match the selector.
_WHEN_DRAWN = """(selector) => new Promise((resolve) => {
  const look = () => requestAnimationFrame(document.querySelector(selector) ? () => resolve(performance.now()) : look);
  look();
})"""

# Sends one event in each frame for three seconds, there and back again, and counts the frames.
_FRAME_RATE = """async (gesture) => {
  const [canvas, ruler] = [".tracks canvas", ".scrubber"].map((selector) => document.querySelector(selector));
  const { x, y, width } = ruler.getBoundingClientRect();
  const start = performance.now();
  let frames = 0;
  for (let share = 0; share < 1; share = (performance.now() - start) / 3000, frames++) {
    const way = share < 0.5 ? 1 : -1;
    const at = { bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + 40 };
    if (gesture === "zoom") canvas.dispatchEvent(new WheelEvent("wheel", { ...at, ctrlKey: true, deltaY: -4 * way }));
    if (gesture === "pan") canvas.dispatchEvent(new WheelEvent("wheel", { ...at, deltaX: 8 * way }));
    if (gesture === "scrub") {
      ruler.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1, clientX: x + width * share }));
    }
    await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (performance.now() - start);
}"""


def rows(bench: Bench) -> Iterator[Row]:
    with Server(bench.scratch / "browser") as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield _edit(browser, submit_to(server.url, bench.classic.read_text())["url"])
        yield from _finished_day(browser, submit_to(server.url, bench.workload("day").read_text())["url"])


def _new_page(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 1440, "height": 900})


def _edit(browser: Browser, link: str) -> Row:
    page = _new_page(browser)
    page.goto(link)
    page.get_by_role("textbox", name="YAML of").press("ControlOrMeta+End")
    page.evaluate("addEventListener('keydown', (event) => (window.typedAt = event.timeStamp), true)")
    waits = []
    for key in "#" + "x" * _EDITS:
        shown = page.locator(".result[aria-busy=false]").get_attribute("data-run")
        page.keyboard.press(key)
        drawn = page.evaluate(_WHEN_DRAWN, f".result[aria-busy=false]:not([data-run='{shown}'])")
        waits.append(drawn - page.evaluate("typedAt"))
        page.wait_for_timeout(500)
    page.close()
    wait = statistics.median(waits)
    return Row("a key in the editor to a redrawn timeline, classic case", "300 ms", f"{wait:.0f} ms", wait <= 300)


def _finished_day(browser: Browser, link: str) -> Iterator[Row]:
    page = _new_page(browser)
    page.goto(link, wait_until="commit")
    first = page.evaluate(_WHEN_DRAWN, _DRAWN) / 1000
    yield Row("the link of a finished `day`: first picture, nothing cached", "2 s", f"{first:.2f} s", first <= 2)

    for grouping in "Queues", "Jobs", "Nodes":
        page.get_by_role("group", name="Rows").get_by_role("button", name=grouping).click()
        rates = {gesture: _frame_rate(page, gesture) for gesture in ("zoom", "pan", "scrub")}
        measured = ", ".join(f"{rate:.0f}" for rate in rates.values())
        work = f"zoom, pan and scrub in it, by {grouping.lower()}"
        yield Row(work, "50 frames a second", measured, min(rates.values()) >= 50)

    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tab = max(psutil.Process(each["id"]).memory_info().rss for each in processes if each["type"] == "renderer")
    yield Row("its tab after all that, resident", "500 MB", f"{tab / MEGABYTE:.0f} MB", tab <= 500 * MEGABYTE)


def _frame_rate(page: Page, gesture: str) -> float:
    ruler = page.get_by_role("slider", name="Playhead")
    ruler.press("f")
    if gesture == "pan":
        ruler.press_sequentially("wwww")
    page.locator(".result .spinner").first.wait_for(state="detached", timeout=120_000)
    ruler.hover()
    page.mouse.down()
    rate: float = page.evaluate(_FRAME_RATE, gesture)
    page.mouse.up()
    return rate
