from playwright.sync_api import expect

from scheduler_core.analysis.traps import TRAPS
from tests.support.result_page import drawer, open_run


def test_the_drawer_names_a_trap_with_its_thread_and_what_to_do(page, submit):
    trap = TRAPS["dead-nodes-in-shares"]
    open_run(page, submit(trap.example), "?select=vcjob/default/second&t=20s")
    expect(drawer(page)).to_contain_text("So queue one deserves 8, not 6")
    expect(drawer(page)).to_contain_text("lower the capability of queue one")
    expect(drawer(page).locator(f"a[href='{trap.thread}']")).to_be_visible()
