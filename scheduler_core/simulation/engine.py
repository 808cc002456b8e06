"""Which code makes a run: the engine's version, and the versions of the code from outside that the run names."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from typing import Any, NamedTuple, Self

import scheduler_core
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.model.objects import dig
from scheduler_core.scheduler import registry
from scheduler_core.simulation.loading import configurations, configured

_ACTION, _STAND_IN = "action/", "stand-in/"


class Engine(NamedTuple):
    version: str
    # By NAME, action/NAME or stand-in/PACKAGE/NAME. None for one that is named and not installed.
    plugins: Mapping[str, str | None]

    @classmethod
    def here(cls, plugins: Iterable[str] = ()) -> Self:
        """This process's, for a run that names these outside plugins."""
        return cls(scheduler_core.ENGINE_VERSION, {name: plugin_versions().get(name) for name in plugins})

    @classmethod
    def of(cls, scenario: Scenario) -> Self:
        named = {name for text, _ in configurations(scenario) for name in _outside_names(parse_value(text))}
        stand_ins = configured(scenario).stand_ins.items()
        return cls.here(sorted(named | {f"{_STAND_IN}{package}/{name}" for name, package in stand_ins}))

    @property
    def is_here(self) -> bool:
        return self == self.here(self.plugins)

    def __str__(self) -> str:
        plugins = [describe_code(key, version) for key, version in self.plugins.items()]
        return f"engine {self.version}" + (f" with {', '.join(plugins)}" if plugins else "")


def describe_code(key: str, version: str | None) -> str:
    """One of an engine's `plugins`."""
    name = key.replace(_ACTION, "action ", 1) if key.startswith(_ACTION) else key
    if key.startswith(_STAND_IN):
        package, _, built_in = key.removeprefix(_STAND_IN).partition("/")
        name = f"{built_in} from {package}"
    return f"{name} {version}" if version else f"no {name}"


@cache
def plugin_versions() -> dict[str, str]:
    """Such as 1.0+5f2c9e41b07a: the package's version and a digest of its code, which an edit changes too.

    A process keeps the code that it has imported, so it keeps these as well.
    """
    versions = {}
    installed = registry.installed_plugins() | {
        _ACTION + name: one for name, one in registry.installed_actions().items()
    }
    for package, stand_ins in registry.installed_stand_ins().items():
        installed |= {f"{_STAND_IN}{package}/{name}": one for name, one in stand_ins.items()}
    for name, entry_point in installed.items():
        digest = hashlib.sha256()
        for content in _code_of(entry_point):
            digest.update(hashlib.sha256(content).digest())
        versions[name] = f"{entry_point.dist.version}+{digest.hexdigest()[:12]}"
    return versions


def _outside_names(configuration: Any) -> Iterator[str]:
    for tier in _listed(dig(configuration, "tiers")):
        names = (dig(plugin, "name") for plugin in _listed(dig(tier, "plugins")))
        yield from (name for name in names if isinstance(name, str) and name not in registry.PLUGINS)
    if isinstance(actions := dig(configuration, "actions"), str):
        yield from (
            _ACTION + name for name in map(str.strip, actions.split(",")) if name not in ("", *registry.ACTIONS)
        )


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _code_of(entry_point: Any) -> Iterator[bytes]:
    """The modules that were installed with it, and its own package, which an editable install does not list."""
    installed = {path.parts[0].removesuffix(".py") for path in entry_point.dist.files or () if path.suffix == ".py"}
    installed = {name for name in installed if not name.lstrip("_").startswith("editable")}  # they hold local paths
    for name in sorted(filter(str.isidentifier, {entry_point.module.partition(".")[0], *installed})):
        spec: Any = find_spec(name)
        if spec and spec.submodule_search_locations:
            yield from _modules_in(files(name))
        elif spec:
            yield spec.loader.get_data(spec.origin)


def _modules_in(folder: Traversable) -> Iterator[bytes]:
    for child in sorted(folder.iterdir(), key=lambda child: child.name):
        if child.is_dir():
            yield from _modules_in(child)
        elif child.name.endswith((".py", ".so", ".pyd")):
            yield child.read_bytes()
