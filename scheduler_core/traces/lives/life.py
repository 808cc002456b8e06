"""An object from its creation to its deletion, and all such objects as one dump."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from scheduler_core.history.calendar import Calendar
from scheduler_core.manifests.kinds import KINDS, kind_of
from scheduler_core.manifests.scenario import Manifest, Path
from scheduler_core.model.objects import Body, merge_patch
from scheduler_core.model.pods import GROUP_ANNOTATION
from scheduler_core.model.problems import Origin
from scheduler_core.traces.dumps.families import group_name
from scheduler_core.traces.dumps.times import created
from scheduler_core.traces.roles import kind_name

DATE = Calendar(datetime.fromtimestamp(0, UTC))


@dataclass(slots=True)
class Life:
    body: Body  # as it was last, before its deletion could fail it. It has a uid and a creationTimestamp
    deleted: int | None = None  # when that was asked for
    evicted: bool = False  # the source shows that it was

    @property
    def created(self) -> int:
        return created(self.body) or 0


def uid_of(body: Body) -> str:
    return str(body["metadata"]["uid"])


def as_dump(lives: Iterable[Life]) -> Iterator[Manifest]:
    """A name may be used again once its object has gone. Here it is `NAME~2`, also where other objects refer to it."""
    by_age = sorted(lives, key=lambda life: life.created)
    names = _Names()
    groups: defaultdict[tuple[str, str], list[tuple[int, str]]] = defaultdict(list)
    for life in by_age:
        metadata, kind = life.body["metadata"], kind_name(life.body)
        name = names.of(kind, metadata.get("namespace", ""), metadata)
        if kind == "podgroup":
            groups[metadata["namespace"], metadata["name"]].append((life.created, name))
    for life in by_age:
        metadata, kind = life.body["metadata"], kind_name(life.body)
        namespace = metadata.get("namespace", "") if KINDS[kind].namespaced else ""
        owners = [one | {"name": names.of(_kind(one), namespace, one)} for one in metadata.get("ownerReferences") or ()]
        body = life.body | {"metadata": metadata | {"ownerReferences": owners}}
        if kind == "pod" and len(alike := groups.get((namespace, group_name(body)), [])) > 1:
            group = next((name for made, name in reversed(alike) if made <= life.created), alike[0][1])
            body = merge_patch(body, {"metadata": {"annotations": {GROUP_ANNOTATION: group}}})
        yield Manifest(kind, namespace, names.of(kind, namespace, metadata), body, 0, _nowhere, dumped=True)


class _Names:
    def __init__(self) -> None:
        self._by_uid: dict[str, str] = {}
        self._uses: Counter[tuple[str, str, str]] = Counter()

    def of(self, kind: str, namespace: str, named: Body) -> str:
        name = str(named["name"])
        if (uid := named.get("uid")) is None:
            return name
        if uid not in self._by_uid:
            self._uses[kind, namespace, name] += 1
            use = self._uses[kind, namespace, name]
            self._by_uid[uid] = name if use == 1 else f"{name}~{use}"
        return self._by_uid[uid]


def _kind(owner: Body) -> str:
    kind = kind_of(owner["apiVersion"], owner["kind"])
    return kind.name if kind else str(owner["kind"])


def _nowhere(_: Path) -> Origin:
    return Origin("history", 1)
