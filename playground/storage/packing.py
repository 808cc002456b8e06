"""Large JSON as it is stored: in gzip's framing, so that it can be served without being opened."""

import zlib
from collections.abc import Iterable
from typing import Any

import orjson

from scheduler_core.manifests.scenario import SourceFile

_GZIP = 31


def pack(value: Any) -> bytes:
    return zlib.compress(orjson.dumps(value), level=1, wbits=_GZIP)


def inflate(packed: bytes | memoryview) -> bytes:
    return zlib.decompress(packed, wbits=_GZIP)


def unpack(packed: bytes | memoryview) -> Any:
    return orjson.loads(inflate(packed))


def pack_files(files: Iterable[SourceFile]) -> bytes:
    return pack({"files": list(files)})


def unpack_files(packed: bytes | memoryview) -> list[SourceFile]:
    return [SourceFile(**file) for file in unpack(packed)["files"]]
