"""The record of what an input holds, or stands for, and a run knows nothing of."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.reading.entries import Entry
from scheduler_core.manifests.scenario import NotRead, Path
from scheduler_core.manifests.schema.catalogue import SCENARIO_API
from scheduler_core.model.objects import Body
from scheduler_core.model.problems import NOT_READ, Problem
from scheduler_core.model.reach import of_unlisted

_MOST_WARNINGS = 100
_BY_RESOURCE = {kind.resource: kind.name for kind in KINDS.values()}
# What a NotRead document says, by its `reason`.
_SKIPPED = {
    "Subfolder": "the subfolder {} is not read; -R reads it",
    "Kustomization": "the subfolder {} has a kustomization, and is not read; name the folder itself to have it built",
    "Chart": "the Helm templates in {} are not read; render them with `helm template`",
    "Format": "{} may hold or make manifests, and is not read; give what it renders, as YAML or JSON",
    "NoManifest": "{} holds no manifest and none of Volcano's settings, and is not understood",
    "Hidden": "{} is hidden or a link, and is not read; name it to have it read",
}
_MASKED = "something in the input that this was masked from is not read"


def not_read_document(reason: str, name: str = "", **more: str) -> Body:
    """Stands in the input for what is not there, so that the gap goes wherever the text does."""
    spec = {key: value for key, value in {"reason": reason, "name": name, **more}.items() if value}
    return {"apiVersion": SCENARIO_API, "kind": "NotRead", "spec": spec}


def is_not_read_document(entry: Entry) -> bool:
    return entry.field("kind") == "NotRead" and entry.field("apiVersion") == SCENARIO_API


def recorded(entry: Entry) -> NotRead:
    """What a NotRead document records."""
    reason, name, code = (entry.field("spec", key)[:300] for key in ("reason", "name", "code"))
    origin = entry.locate()
    if reason == "Unlisted":
        return NotRead("snapshot-gap", could_not_list(name), origin, name, "unlisted", _BY_RESOURCE.get(name, ""))
    if reason == "Masked":
        return NotRead(code if code in NOT_READ else "not-read", _MASKED, origin, "what was masked")
    message = _SKIPPED.get(reason, "{} is not read").format(name)
    return NotRead("not-read", message, origin, name, entry.field("spec", "digest"))


def could_not_list(resource: str) -> str:
    return f"the snapshot could not list {resource}, so it does not show which there are"


def masked_documents(items: Iterable[NotRead]) -> list[Body]:
    """The same gaps, without their names."""
    gaps = dict.fromkeys((item.code, item.unlisted_kind) for item in items)
    return [
        not_read_document("Unlisted", KINDS[kind].resource) if kind else not_read_document("Masked", code=code)
        for code, kind in gaps
    ]


def of_object(code: str, message: str, entry: Entry, path: Path = (), content: Any = None) -> NotRead:
    """`content` is all that is not read, where that is more or less than the object."""
    name = "/".join(filter(None, (entry.field("metadata", "namespace"), entry.field("metadata", "name"))))
    subject = f"{entry.field('kind')[:60]} {name[:300]}".strip() or "a document without a kind"
    return NotRead(code, message, entry.locate(path), subject, digest_of(entry.body if content is None else content))


def digest_of(content: Any) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()


def warnings_of(items: Iterable[NotRead]) -> Iterator[Problem]:
    """Says each thing once, at the first place that it is true of."""
    first: dict[tuple[str, str], NotRead] = {}
    counts: Counter[tuple[str, str]] = Counter()
    for item in items:
        key = item.code, item.message
        if key not in first and len(first) >= _MOST_WARNINGS:
            key = item.code, "this is not read either"
        first.setdefault(key, item)
        counts[key] += 1
    for (code, message), item in first.items():
        reach = of_unlisted(item.unlisted_kind) if code == "snapshot-gap" else None
        yield Problem("warning", code, message + in_more_places(counts[code, message] - 1), item.origin, reach)


def in_more_places(others: int) -> str:
    return f" (and in {others:,} more {'place' if others == 1 else 'places'})" if others else ""
