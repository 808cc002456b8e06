"""What `upgrade` answers with."""

from typing import Any, Literal

import msgspec

from scheduler_core.analysis.fixes.results import ManualEdit
from scheduler_core.manifests.scenario import SourceFile

Verdict = Literal["clear", "findings", "cannot-tell"]
Kind = Literal["refused", "rejected", "ignored", "read-differently", "default-configuration", "fate", "capacity"]


class _Json(msgspec.Struct, rename="camel"):
    pass


class UpgradeDetail(_Json):
    """Something that is true of each of these objects, or of the scheduler's configuration."""

    objects: list[str]
    text: str


class UpgradeEdit(_Json):
    """`summary` is what its replay on the new release showed."""

    number: int
    title: str
    summary: str
    fields: list[UpgradeDetail]
    diff: str
    files: list[SourceFile]
    kubectl: str | None
    by_hand: list[ManualEdit]
    destroys: list[str]
    note: str | None


class UpgradeFinding(_Json):
    """`switches` are those that were seen to cause it."""

    kind: Kind
    title: str
    details: list[UpgradeDetail]
    switches: list[str]
    edits: list[UpgradeEdit]
    advice: str | None


class UpgradeSwitch(_Json):
    """A change on the way. `seen` is whether it causes a finding, and `example` is a scenario that shows it."""

    name: str
    on: bool
    topic: str
    summary: str
    advice: str
    reference: str
    seen: bool
    example: str | None


class Upgrade(_Json):
    """`current` is null where the input does not show it. What is `unchecked` rules out the verdict `clear`."""

    current: str | None
    to: str
    verdict: Verdict
    headline: str
    summary: list[str]
    findings: list[UpgradeFinding]
    luck: list[UpgradeDetail]
    switches: list[UpgradeSwitch]
    unchecked: list[str]
    assumed: list[str]

    @property
    def edits(self) -> list[UpgradeEdit]:
        return [edit for finding in self.findings for edit in finding.edits]

    def to_json(self) -> dict[str, Any]:
        return msgspec.json.decode(msgspec.json.encode(self), type=dict[str, Any])

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Upgrade":
        return msgspec.convert(data, cls)


def grouped(texts: list[tuple[str, str]]) -> list[UpgradeDetail]:
    """Takes objects with a text each, and says each text once."""
    objects: dict[str, list[str]] = {}
    for ref, text in dict.fromkeys(texts):
        objects.setdefault(text, []).append(ref)
    return [UpgradeDetail(refs, text) for text, refs in objects.items()]
