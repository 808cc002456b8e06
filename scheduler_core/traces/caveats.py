"""What `import` said of a history, and checksums of the cluster that it wrote.

They are kept in the scenario's description, so that later answers can repeat the warnings and tell of edits.
"""

import re
import zlib
from collections.abc import Iterable, Sequence

import orjson

from scheduler_core.manifests.kinds import CONF_KEY
from scheduler_core.manifests.scenario import Scenario, SourceFile
from scheduler_core.manifests.yaml.documents import parse_documents
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import Problem
from scheduler_core.sharing.bodies import blank_manifest, without_unread
from scheduler_core.wording.phrases import capitalised, listed

NO_SUBMIT = "there is no column submit, so each job arrives when it really started, and its wait is erased"
_WARNING = "- Warning: "
_CHECKSUMS = "- Checksums, to tell later edits by: "
_PARTS = {"node": "nodes", "queue": "queues", "configmap": "configuration"}

Manifests = Sequence[tuple[str, Body]]  # each with its kind
Steps = Sequence[tuple[int, str, str]]  # the time, the verb and the target


def description_of(notes: Iterable[Problem], manifests: Manifests, steps: Steps) -> str:
    lines = [
        f"{_WARNING}{note.message}." if note.severity == "warning" else f"- {capitalised(note.message)}."
        for note in notes
        if not note.origin
    ]
    sums = ", ".join(f"{part} {checksum}" for part, checksum in _checksums(manifests, steps).items())
    return "\n".join([*lines, f"{_CHECKSUMS}{sums}."])


def warnings_in(scenario: Scenario) -> list[str]:
    return list(map(capitalised, _lines(scenario, _WARNING)))


def is_imported(scenario: Scenario) -> bool:
    return bool(_lines(scenario, _CHECKSUMS))


def edits_in(scenario: Scenario) -> str:
    """A sentence, if its cluster is not the one that was imported. `mask` drops the description, and so this too."""
    written = dict(re.findall(r"(\w+) ([0-9a-f]{8})", "".join(_lines(scenario, _CHECKSUMS))))
    if not written:
        return ""
    manifests = [(one.kind, one.body) for one in scenario.documents]
    found = _checksums(manifests, [(step.at, step.verb, step.target) for step in scenario.steps])
    if edited := [f"the {part}" for part, checksum in found.items() if written.get(part, checksum) != checksum]:
        return (
            f"This input differs from what `import` wrote in {listed(edited)}, while the real waits are those of the "
            "cluster as it was. That is the likely cause of any error, unless the edit mends the history."
        )
    return ""


def _lines(scenario: Scenario, prefix: str) -> list[str]:
    return [line.removeprefix(prefix) for line in scenario.description.splitlines() if line.startswith(prefix)]


def _checksums(manifests: Manifests, steps: Steps) -> dict[str, str]:
    found = {}
    for kind, part in _PARTS.items():
        items = [_as_read(kind, body) for its_kind, body in manifests if its_kind == kind]
        items += [step for step in steps if step[2].partition("/")[0] in (kind, f"{kind}s")]
        texts = sorted(orjson.dumps(item, option=orjson.OPT_SORT_KEYS | orjson.OPT_NON_STR_KEYS) for item in items)
        found[part] = f"{zlib.crc32(b''.join(texts)):08x}"
    return found


def _as_read(kind: str, body: Body) -> object:
    """Only what scheduling reads, so that blanking is no edit and a checksum tells nothing of a secret."""
    if kind != "configmap":
        return _plain(without_unread(body, kind))
    text = dig(blank_manifest(body, kind), "data", CONF_KEY) or ""
    documents, _ = parse_documents(SourceFile(CONF_KEY, text))  # a cluster may hold one that is not YAML
    return _plain([dig(body, "metadata", "annotations", "playground/at"), *(one.value for one in documents)])


def _plain(value: object) -> object:
    """Reading takes 8 as "8" where a quantity is meant, and drops what is null."""
    if isinstance(value, dict):
        return {key: plain for key, item in value.items() if item is not None and (plain := _plain(item))}
    return list(map(_plain, value)) if isinstance(value, list) else str(value)
