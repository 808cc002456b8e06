"""Packages with plugins and actions, installed for the length of a test."""

import re
import sys
from contextlib import contextmanager
from importlib import invalidate_caches

from hatchling.builders.wheel import WheelBuilder

from scheduler_core.scheduler import registry
from scheduler_core.scheduler.conf.reader import parse_config
from scheduler_core.simulation.engine import plugin_versions

HEADER = """\
from scheduler_core.scheduler.conf.lookup import find_action, find_plugin
from scheduler_core.scheduler.framework.action import Action
from scheduler_core.scheduler.plugin import *
"""
SMALL_FIRST = """
class Ours(find_plugin("priority")):
    def job_order(self, job):
        return job.minimum
"""


def write_examples(page, folder):
    """The files of a page of the docs: those blocks whose first line is a name."""
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", page.read_text(), re.DOTALL):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def wheel_of(folder):
    [wheel] = WheelBuilder(str(folder)).build(directory=str(folder), versions=["standard"])
    return wheel


class Site:
    def __init__(self, folder):
        self._folder, self._modules = folder, set()

    def install(self, package, code, plugins=(), actions=()):
        """Each entry point is a name, for the class Ours, or NAME:CLASS."""
        module = package.replace("-", "_")
        (about := self._folder / f"{module}-1.0.dist-info").mkdir(exist_ok=True)
        (about / "METADATA").write_text(f"Name: {package}\nVersion: 1.0\n")
        lines = []
        for group, entries in (registry.ENTRY_POINT_GROUP, plugins), (registry.ACTIONS_GROUP, actions):
            parts = (entry.partition(":") for entry in entries)
            lines += [f"[{group}]", *(f"{name} = {module}:{kind or 'Ours'}" for name, _, kind in parts)]
        (about / "entry_points.txt").write_text("\n".join(lines))
        (self._folder / f"{module}.py").write_text(HEADER + code)
        self._modules.add(module)
        self.restart()

    def restart(self):
        for module in self._modules:
            sys.modules.pop(module, None)
        invalidate_caches()
        for cached in registry.entry_points, plugin_versions, parse_config:
            cached.cache_clear()


@contextmanager
def site_in(folder):
    folder.mkdir()
    sys.path.insert(0, str(folder))
    try:
        yield (site := Site(folder))
    finally:
        sys.path.remove(str(folder))
        site.restart()
