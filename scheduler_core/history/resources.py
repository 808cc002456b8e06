"""Each kind as an API server's discovery describes it, with its table."""

from dataclasses import dataclass

from scheduler_core.history.tables import COLUMNS
from scheduler_core.manifests.kinds import KINDS, Kind
from scheduler_core.model.objects import Body

_IN_ALL = (
    *("pod", "service", "deployment", "replicaset", "statefulset", "daemonset", "job", "cronjob"),
    *("raycluster", "rayjob"),
)
_VERSIONED_NAMES = {"queue": ("queue-v1beta1",), "podgroup": ("podgroup-v1beta1",)}


@dataclass(frozen=True)
class Resource:
    kind: Kind

    @property
    def version(self) -> str:
        return self.kind.api_version.rpartition("/")[2]

    @property
    def singular(self) -> str:
        return self.kind.api_kind.lower()

    @property
    def short_names(self) -> tuple[str, ...]:
        own = () if self.kind.name == self.singular else (self.kind.name,)
        return *own, *self.kind.aliases, *_VERSIONED_NAMES.get(self.kind.name, ())

    @property
    def categories(self) -> tuple[str, ...]:
        return ("all",) if self.kind.name in _IN_ALL else ()

    def column_definitions(self) -> list[Body]:
        return [column.definition() for column in COLUMNS[self.kind.name]]


RESOURCES = {name: Resource(kind) for name, kind in KINDS.items()}
