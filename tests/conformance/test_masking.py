import pytest

from conformance.corpus import DUMPS, SCENARIOS
from scheduler_core import Settings, SourceFile
from scheduler_core.analysis.masking import mask_checked


@pytest.mark.parametrize("folder", [DUMPS, SCENARIOS], ids=lambda folder: folder.name)
def test_masking_changes_no_fate(folder):
    files = [SourceFile(path.name, path.read_text()) for path in sorted(folder.iterdir())]
    changed = {file.name: mask_checked([file], Settings(until=40_000)).problems for file in files}
    assert changed
    assert {name: problems for name, problems in changed.items() if problems} == {}
