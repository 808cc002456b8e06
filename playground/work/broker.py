"""Kombu's filesystem transport, with messages that appear whole and go to one worker."""

import os
import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps, loads


class Channel(filesystem.Channel):
    def _put(self, queue: str, payload: Any, **_: Any) -> None:  # type: ignore[override]  # its bases disagree
        draft = Path(self.data_folder_out, f"{time.time_ns()}-{uuid.uuid4()}.draft")
        draft.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.write_text(dumps(payload))
        draft.rename(draft.with_suffix(f".{queue}"))

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for message in sorted(Path(self.data_folder_in).glob(f"*.{queue}")):
            try:
                taken = message.rename(message.with_suffix(f".taken-{os.getpid()}"))
            except FileNotFoundError:
                continue  # another worker was first
            payload = taken.read_text()
            taken.unlink()
            return loads(payload)
        raise Empty


class Transport(filesystem.Transport):
    Channel = Channel
