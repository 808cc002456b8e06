import sys

import pytest

from scheduler_core.scheduler import registry
from scheduler_core.simulation.engine import plugin_versions
from tests.support.objects import conf, job, node
from tests.support.outcome import as_file
from tests.support.texts import STUCK

TEXT = as_file([conf("allocate", ["gang", "ours"]), node("only"), job("a")]).text
PLUGIN = "from scheduler_core.scheduler.plugin import Plugin\n\n\nclass Ours(Plugin):\n    name = 'ours'\n"


def restart():
    registry.entry_points.cache_clear()
    plugin_versions.cache_clear()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Writes files of the package `our_plugins`, which is always at version 1.0."""

    def write(files):
        about = {
            "our_plugins-1.0.dist-info/METADATA": "Name: our-plugins\nVersion: 1.0\n",
            "our_plugins-1.0.dist-info/entry_points.txt": f"[{registry.ENTRY_POINT_GROUP}]\nours = our_plugins:Ours\n",
        }
        for name, text in (about | files).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        monkeypatch.syspath_prepend(tmp_path)
        restart()

    yield write
    sys.modules.pop("our_plugins", None)
    restart()


@pytest.mark.parametrize(
    ("module", "edited"), [("our_plugins.py", "our_plugins.py"), ("our_plugins/__init__.py", "our_plugins/prices.py")]
)
def test_an_edit_of_a_plugin_is_noticed_though_its_version_is_the_same(api, broker, install, module, edited):
    install({module: PLUGIN})
    run, unrelated = api.run(TEXT), api.run(STUCK)
    before = api.read(run)
    assert before["plugins"]["ours"].startswith("1.0+") and before["replayable"]
    broker.paused = True
    queued = api.json("POST", f"{run}trace/?wait=0s", {"at": "1s"}, 202)

    install({edited: f"{PLUGIN}LIMIT = 2\n"})
    broker.paused = False
    broker.deliver()
    api.json("GET", f"analyses/{queued['id']}/", status=409)
    assert f"ours {before['plugins']['ours']}" in api.json("POST", f"{run}trace/", {"at": "1s"}, 409)["detail"]
    assert (api.read(unrelated)["plugins"], api.read(unrelated)["replayable"]) == ({}, True)


def test_installing_a_plugin_that_a_run_lacked_is_noticed(api, install):
    run = api.run(TEXT.replace("gang", "drf"))
    assert (api.read(run)["plugins"], api.read(run)["replayable"]) == ({"ours": None}, True)
    install({"our_plugins.py": PLUGIN})
    assert not api.read(run)["replayable"]
