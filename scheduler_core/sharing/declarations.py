"""What plugins and actions say that they read, beyond the fields that are always kept."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from scheduler_core.scheduler import registry
from scheduler_core.scheduler.conf.lookup import find_action, find_plugin
from scheduler_core.scheduler.plugin import Configurable

FieldTree = dict[str, "FieldTree"]  # where a branch ends, all below it is read


@dataclass(frozen=True)
class Declarations:
    annotations: frozenset[str] = frozenset()
    fields: FieldTree = field(default_factory=dict)  # by kind

    @classmethod
    def of(cls, plugin_names: Iterable[str]) -> "Declarations":
        plugins = [plugin for name in plugin_names if (plugin := find_plugin(name))]
        tree: FieldTree = {}
        # Deepest first, so that a whole field replaces the parts of it that others read.
        for path in sorted({path for plugin in plugins for path in plugin.FIELDS}, reverse=True):
            *parents, last = path.split(".")
            branch = tree
            for key in parents:
                branch = branch.setdefault(key, {})
            branch[last] = {}
        return cls(frozenset(key for plugin in plugins for key in plugin.ANNOTATIONS), tree)

    @classmethod
    def installed(cls) -> "Declarations":
        """A stored text keeps what any of them reads, since an edit may turn one on."""
        return cls.of(registry.installed_plugins())


def reads_argument(name: str, argument: str) -> bool:
    """Whether the action or plugin of that name has this argument."""
    known: type[Configurable] | None = find_action(name) or find_plugin(name)
    names = [one.name for one in known.ARGUMENTS] if known else registry.UNSIMULATED_ARGUMENTS.get(name, ())
    return any(argument == one or (one.endswith(".") and argument.startswith(one)) for one in names)
