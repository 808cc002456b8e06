import re

import pytest

import scheduler_core
from tests.surface.promises import pages

PAGES = pages("python.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.parent.name)
def test_the_example_runs(page, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("".join(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL)), {})
    assert "GPUs" in capsys.readouterr().out


def test_every_export_is_named():
    assert [name for name in scheduler_core.__all__ if name not in PAGES[0].read_text()] == []
