"""Talking to a real server."""

import json
import threading
import time

import httpx
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from tests.support.processes import eventually


class Remote(httpx.Client):
    def __init__(self, url, **options):
        super().__init__(base_url=f"{url}/api/v1/", trust_env=False, timeout=60, **options)
        self._sockets = url.replace("http", "ws", 1)

    def submit(self, text):
        """Returns the run's id."""
        return self.post("scenarios/", content=text).raise_for_status().json()["run"]["id"]

    def run(self, run, wait="0s"):
        return self.get(f"runs/{run}/", params={"wait": wait}).raise_for_status().json()

    def finished(self, run):
        def ended():
            response = self.get(f"runs/{run}/", params={"wait": "5s"})
            return response.is_success and response.json()["status"] not in ("queued", "running") and response.json()

        return eventually(ended, "the run to end")

    def changes(self, run):
        changes, page = [], {"last": 0, "more": True}
        while page["more"]:
            page = self.get(f"runs/{run}/changes/", params={"after": page["last"], "limit": 50_000}).json()
            changes += page["changes"]
        return changes

    def socket(self, path, **options):
        return connect(f"{self._sockets}/ws/{path}", proxy=None, max_size=None, **options)

    def conversation(self, path, **options):
        """Every message of a socket, and the code it closed with."""
        messages = []
        with self.socket(path, **options) as socket:
            try:
                while True:
                    messages.append(json.loads(socket.recv(60)))
            except ConnectionClosed:
                return messages, socket.close_code


class Viewer(threading.Thread):
    """Follows a run as the browser does: after a drop, it connects again with the last number it has."""

    def __init__(self, remote, run):
        super().__init__(daemon=True)
        self._remote, self._run = remote, run
        self.changes, self.status, self.connections = [], None, 0
        self.start()

    def run(self):
        deadline = time.monotonic() + 180
        while time.monotonic() < deadline:
            try:
                with self._remote.socket(f"runs/{self._run}/?after={len(self.changes)}") as socket:
                    self.connections += 1
                    for message in map(json.loads, socket):
                        self.changes += message.get("changes", [])
                        self.status = message["run"]["status"] if "run" in message else self.status
                    if socket.close_code == 1000:
                        return
            except (OSError, WebSocketException):
                time.sleep(0.2)
