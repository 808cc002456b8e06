import json

import pytest
from playwright.sync_api import expect

from tests.support.result_page import clock, drawer
from tests.support.sandbox_page import SCENARIO, paste, press, row, seek
from tests.support.server import Server, lacking


@pytest.mark.parametrize("mode", ["embedded", "redis"])
def test_a_pasted_scenario_arrives_over_the_socket_and_its_link_outlives_the_server(mode, new_page, tmp_path):
    if lacking(mode):
        pytest.skip(f"needs {lacking(mode)}")
    with Server(tmp_path, mode) as server:
        page = new_page(base_url=server.url)
        frames = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(json.loads(text))))
        paste(page, SCENARIO)

        changes = [change for frame in frames for change in frame.get("changes", [])]
        assert [change["seq"] for change in changes] == list(range(1, len(changes) + 1))
        seen = {(change["kind"], change["state"]) for change in changes}
        assert seen >= {("podgroup", "Inqueue"), ("podgroup", "Running"), ("pod", "Bound"), ("pod", "Running")}

        seek(page, "3m")
        row(page, "train-worker-1, Running").get_by_text("train-worker-1").click()
        press(page, "Share")
        expect(page.get_by_role("dialog")).to_contain_text("Others cannot open this link")
        link = page.get_by_label("Link", exact=True).input_value()

        server.restart()
        visitor = new_page()
        visitor.goto(link)
        expect(row(visitor, "train, Running, 2/2")).to_be_visible()
        expect(clock(visitor)).to_have_value("3m")
        expect(drawer(visitor).get_by_role("heading", level=2)).to_have_text("train-worker-1")
        expect(drawer(visitor)).to_contain_text("gpu-")
