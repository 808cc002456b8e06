"""Links that an earlier engine made. Their rows are rewritten here, to stand for what it would have stored."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.result_page import BUSY, open_run
from tests.support.sandbox_page import new_run, press


@pytest.fixture
def rewrite(server):
    def rewrite(run, assignments, *values):
        [path] = server.data_dir.glob("*.sqlite3")
        with closing(sqlite3.connect(path, timeout=30)) as database, database:
            query = f"UPDATE runs_run SET engine = 'earlier', {assignments} WHERE id = ?"
            database.execute(query, [*values, run["id"]])

    return rewrite


def test_a_link_and_its_fork_show_what_a_correction_changed(page, submit, rewrite, check_accessibility):
    # An engine that ignored the queue's capability.
    old = submit(BUSY.replace('{nvidia.com/gpu: "2"}', '{nvidia.com/gpu: "8"}'))
    rewrite(old, "source_id = (SELECT source_id FROM runs_run WHERE id = ?)", submit(BUSY)["id"])

    def expect_the_correction():
        expect(page.get_by_role("region", name="A · as stored")).to_be_visible()
        expect(page.get_by_role("region", name="B · today's engine")).to_be_visible()
        expect(page.get_by_role("table", name="fate").get_by_role("row", name="stuck")).to_contain_text("never starts")

    open_run(page, old)
    check_accessibility(page)
    press(page, "Compare with today's engine")
    expect_the_correction()

    open_run(page, old)
    with new_run(page):
        press(page, "Fork it on today's engine")
    press(page, "Compare with the stored run")
    expect_the_correction()


def test_a_run_that_a_later_engine_stopped_offers_a_fork(page, submit, rewrite):
    old = submit(BUSY)
    stopped = {"code": "engine-changed", "message": "The engine was changed while it ran."}
    rewrite(old, "status = 'failed', outcome = NULL, stopped = ?", json.dumps(stopped))
    open_run(page, old)
    expect(page.get_by_role("list", name="Findings")).to_contain_text(stopped["message"])
    with new_run(page):
        press(page, "Fork it on today's engine")
    expect(page.get_by_text("Settled at")).to_be_visible()
