"""Imports are most of a small run's time, and one import line can bring in a whole package."""

import subprocess
import sys

from tests.support import objects as make

LIBRARIES = """
    asyncio celery concurrent django http logging msgspec multiprocessing numpy.ma numpy.random pebble psutil re2 ssl
    tqdm urllib.request
"""
FEATURES = """
    analysis.accuracy analysis.compare analysis.fixes analysis.planning analysis.reports analysis.upgrade autoscaler
    controllers.kubernetes.statefulsets controllers.operators history.objects history.statuses
    scheduler.actions.preempt scheduler.actions.reclaim scheduler.plugins.capacity sharing.mask traces
"""
SCRIPT = "import sys; from playground.cli import main; main(); print(*sys.modules, file=sys.stderr)"


def test_a_plain_run_imports_no_library_or_feature_that_it_does_not_use(save, tmp_path):
    save("x.yaml", make.node("n"), make.job("train"))
    words = [sys.executable, "-c", SCRIPT, "run", "-f", tmp_path / "x.yaml"]
    result = subprocess.run(words, capture_output=True, text=True, check=True)
    unused = {*LIBRARIES.split(), *(f"scheduler_core.{name}" for name in FEATURES.split())}
    assert "vcjob/train" in result.stdout
    assert unused.intersection(result.stderr.split()) == set()
