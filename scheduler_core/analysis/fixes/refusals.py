"""Edits that correct what the API server refused, where the refusal says what was meant."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from scheduler_core.admission.flaws import path_of
from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Draft, Proposal, Size, single
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.scenario import Flaw, Manifest, Path
from scheduler_core.model import codes
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.phrases import listed, short_ref

_MOST_OBJECTS = 5


def refusal_edits(case: Case) -> Iterator[Proposal]:
    """For the job itself, and for what it may need, such as its queue or a node."""
    refusals = case.state.refusals
    needed = [ref for ref in refusals if ref.partition("/")[0] not in WORKLOADS - {"podgroup"}]
    refs = [ref for ref in dict.fromkeys([case.subject.ref, *needed]) if ref in refusals]
    written = {id(manifest.body): manifest for ref in reversed(refs) if (manifest := case.manifest(ref))}
    for manifest in islice(reversed(written.values()), _MOST_OBJECTS):
        if flaws := [flaw for flaw in _flaws(manifest, refusals[manifest.ref].reason) if flaw.meant is not None]:
            fields = listed(list(dict.fromkeys(str(flaw.path[-1]) for flaw in flaws)))
            title = f"Correct {fields} in {short_ref(manifest.ref)}"
            yield single("spelling", Size.SPELLING, title, partial(_correct, manifest.ref, flaws))


def _flaws(manifest: Manifest, refusal: Reason) -> Iterator[Flaw]:
    yield from manifest.flaws
    for fault in refusal.causes:
        if codes.ADMISSION_INVALID.matches(fault):
            yield Flaw(path_of(fault.facts["field"]), fault.message, meant=fault.facts.get("meant"))


def _correct(ref: str, flaws: list[Flaw], draft: Draft) -> None:
    changes: dict[Path, Any] = {}
    for flaw in flaws:
        if flaw.is_unknown:
            changes |= {(*flaw.path[:-1], flaw.meant): draft.editor.get(ref, flaw.path), flaw.path: None}
        else:
            changes[flaw.path] = flaw.meant
    draft.set(ref, changes)
