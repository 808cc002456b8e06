"""A run as a browser gets it: sent to a real server, and followed on its socket."""

import json
import time
from dataclasses import dataclass

from tests.support.clients import Remote


@dataclass(frozen=True)
class Followed:
    run: str
    upload: float  # seconds until the server had read the input
    first_changes: float  # from then
    total: float  # from the start of the upload to the socket's end
    changes: int


def follow(remote: Remote, text: bytes) -> Followed:
    start = time.perf_counter()
    run = remote.submit(text)
    read = time.perf_counter()
    first = None
    with remote.socket(f"runs/{run}/") as socket:
        for message in socket:
            # Parsing each page would measure this client, on the cores that the server needs.
            if first is None and message.startswith('{"type":"changes"'):
                first = time.perf_counter()
    end, last = time.perf_counter(), json.loads(message)["run"]
    if last["status"] != "done" or first is None:
        raise RuntimeError(f"the run is {last['status']}: {last['stopped']}")
    return Followed(run, read - start, first - read, end - start, last["progress"]["changes"])
