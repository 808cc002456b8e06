"""Manifests by id. They are most of a checkpoint and few are ever read, so they travel as text."""

import orjson

from scheduler_core.model.objects import Body


class ManifestStore:
    def __init__(self) -> None:
        self._bodies: dict[str, Body] = {}
        self._texts: dict[str, str] = {}

    def add(self, manifest_id: str, body: Body) -> None:
        self._bodies[manifest_id] = body

    def __getitem__(self, manifest_id: str) -> Body:
        if manifest_id not in self._bodies:
            self._bodies[manifest_id] = orjson.loads(self._texts[manifest_id])
        return self._bodies[manifest_id]

    def to_json(self) -> dict[str, str]:
        for manifest_id, body in self._bodies.items():
            if manifest_id not in self._texts:
                self._texts[manifest_id] = orjson.dumps(body).decode()
        return dict(self._texts)

    def restore(self, texts: dict[str, str]) -> None:
        self._texts = dict(texts)
