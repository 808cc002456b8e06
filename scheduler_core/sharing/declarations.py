"""What plugins and actions say that they read, beyond the fields that are always kept."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import chain

from scheduler_core.scheduler import registry
from scheduler_core.scheduler.conf.lookup import all_named
from scheduler_core.scheduler.plugin import Configurable

FieldTree = dict[str, "FieldTree"]  # where a branch ends, all below it is read


@dataclass(frozen=True)
class Declarations:
    annotations: frozenset[str] = frozenset()
    fields: FieldTree = field(default_factory=dict)  # by kind

    @classmethod
    def of(cls, plugins: Collection[type[Configurable]]) -> "Declarations":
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
        stood_in_for = (name for names in registry.installed_stand_ins().values() for name in names)
        names = {*registry.installed_plugins(), *registry.installed_actions(), *stood_in_for}
        return cls.of([kind for name in names for kind in all_named(name)])


def reads_argument(name: str, argument: str) -> bool:
    """Whether the action or plugin of that name, or a stand-in for it, has this argument."""
    known = (one.name for kind in all_named(name) for one in kind.ARGUMENTS)
    names = chain(registry.UNSIMULATED_ARGUMENTS.get(name, ()), known)
    return any(argument == one or (one.endswith(".") and argument.startswith(one)) for one in names)
