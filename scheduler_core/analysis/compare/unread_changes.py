"""What is not read on either side of a comparison can still differ between them. Such a change is never passed over."""

from dataclasses import replace

from scheduler_core.manifests.reading.not_read import warnings_of
from scheduler_core.manifests.scenario import NotRead, Scenario
from scheduler_core.model.problems import Origin, Problem
from scheduler_core.wording.phrases import listed

_CODE = "changed-not-read"


def changed_warning(message: str, origin: Origin | None) -> Problem:
    return Problem("warning", _CODE, message, origin)


def with_unread_changes(
    scenario: Scenario, base: Scenario, before: Scenario | None = None, after: Scenario | None = None
) -> Scenario:
    """`scenario` is `after` applied to `base`; without `after`, it is a whole scenario of its own."""
    inherited = {(item.subject, item.digest, item.origin.file) for item in base.not_read}
    own = [item for item in scenario.not_read if (item.subject, item.digest, item.origin.file) not in inherited]
    same = {(item.subject, item.digest) for item in (before or base).not_read if item.digest}
    # The gate tells by their digests which of the others differ from the base's.
    skipped_too = {item.subject for item in base.not_read}
    unknown = [item for item in own if not item.digest and item.subject in skipped_too]
    found = [_told(item, "may differ from the base's") for item in unknown]
    if earlier := before if after else base:
        staying = {item.subject for item in (after or scenario).not_read}
        gone = [item for item in earlier.not_read if item.subject not in staying and item.code != "snapshot-gap"]
        found += [_told(item, "is deleted") for item in gone]
    if before:
        scenario = _without(scenario, {item for item in own if (item.subject, item.digest) in same})
    return replace(scenario, problems=(*scenario.problems, *warnings_of(found)))


def _told(item: NotRead, what: str) -> NotRead:
    return replace(item, code=_CODE, message=f"{item.subject} {what}, and is not read")


def _without(scenario: Scenario, unchanged: set[NotRead]) -> Scenario:
    """They are no part of the change, and the base shows what they have done."""
    if not unchanged:
        return scenario
    staying = tuple(item for item in scenario.not_read if item not in unchanged)
    outdated = set(warnings_of(scenario.not_read))
    subjects = listed(sorted({item.subject for item in unchanged}))
    note = Problem("note", "unchanged-not-read", f"not read, and the same before and after: {subjects}")
    problems = (*(one for one in scenario.problems if one not in outdated), *warnings_of(staying), note)
    return replace(scenario, not_read=staying, problems=problems)
