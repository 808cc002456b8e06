"""Bytes to text."""

import json

from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.model.problems import InputError, Origin, Problem


def decode(name: str, data: bytes) -> SourceFile:
    """Takes UTF-8, UTF-16 and UTF-32, with or without a byte-order mark."""
    try:
        return SourceFile(name, data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        origin = Origin(name, data.count(b"\n", 0, error.start) + 1)
        message = "this is not UTF-8 or UTF-16 text; save the file as UTF-8"
        raise InputError([Problem("error", "encoding", message, origin)]) from None
