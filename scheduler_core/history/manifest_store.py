"""Manifests by id. They are most of a checkpoint and few are ever read, so they travel in compressed blocks."""

from scheduler_core.history.packed import from_block, to_block
from scheduler_core.model.objects import Body

_BLOCK = 128


class ManifestStore:
    def __init__(self) -> None:
        self._opened: dict[int, dict[str, Body]] = {}
        self._packed: dict[int, str] = {}

    def add(self, manifest_id: str, body: Body) -> None:
        block = int(manifest_id) // _BLOCK
        self._open(block)[manifest_id] = body
        self._packed.pop(block, None)

    def __getitem__(self, manifest_id: str) -> Body:
        return self._open(int(manifest_id) // _BLOCK)[manifest_id]

    def to_json(self) -> dict[str, str]:
        for block in self._opened.keys() - self._packed.keys():
            self._packed[block] = to_block(self._opened[block])
        return {str(block): self._packed[block] for block in sorted(self._packed)}

    def restore(self, blocks: dict[str, str]) -> None:
        self._packed = {int(block): text for block, text in blocks.items()}

    def _open(self, block: int) -> dict[str, Body]:
        if block not in self._opened:
            packed = self._packed.get(block)
            self._opened[block] = from_block(packed) if packed else {}
        return self._opened[block]
