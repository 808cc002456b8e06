import re
from pathlib import Path

import scheduler_core

PAGE = (Path(__file__).parents[1] / "docs" / "python.md").read_text()


def test_the_example_runs(capsys):
    [example] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    exec(example, {})
    assert "GPUs" in capsys.readouterr().out


def test_every_export_is_named():
    assert [name for name in scheduler_core.__all__ if name not in PAGE] == []
