"""Tests over real manifests and traces, which live beside the checkout and are not part of it."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    folder = Path(os.environ.get("PLAYGROUND_SHARED", Path(__file__).resolve().parents[3] / "shared"))
    assert folder.is_dir(), f"{folder} is missing; set PLAYGROUND_SHARED"
    return folder
