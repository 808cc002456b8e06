"""An upgrade's check as an outline, which a terminal and Markdown each set in their own way."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from scheduler_core.analysis.upgrade.results import Upgrade, UpgradeDetail, UpgradeEdit, UpgradeFinding, UpgradeSwitch
from scheduler_core.analysis.why.markdown import inert
from scheduler_core.wording.phrases import counted, listed, short_ref

_MOST_SWITCHES = 6  # that are told in full, unless all are asked for
_MOST_DETAILS = 15


class Line(NamedTuple):
    style: Literal["heading", "item", "prose", "code"]
    text: str


def outline(upgrade: Upgrade, in_full: bool) -> Iterator[Line]:
    yield Line("heading", upgrade.headline)
    yield from (Line("item", text) for text in upgrade.summary)
    for finding in upgrade.findings:
        yield from _finding(finding, in_full)
    if upgrade.luck:
        yield Line("heading", "With some seeds only")
        yield from _details(upgrade.luck, in_full)
    if upgrade.switches:
        yield Line("heading", "Changes that this cluster is open to")
        most = len(upgrade.switches) if in_full else max(_MOST_SWITCHES, sum(one.seen for one in upgrade.switches))
        yield from (Line("item", _switch(switch, in_full)) for switch in upgrade.switches[:most])
        if rest := [switch.name for switch in upgrade.switches[most:]]:
            yield Line("item", f"And {len(rest)} more: {', '.join(rest)}.")
    for heading, texts in (("Not checked", upgrade.unchecked), ("Assumed", upgrade.assumed)):
        if texts:
            yield Line("heading", heading)
            yield from (Line("item", text) for text in texts)


def _finding(finding: UpgradeFinding, in_full: bool) -> Iterator[Line]:
    yield Line("heading", finding.title)
    yield from _details(finding.details, in_full)
    if finding.switches:
        yield Line("prose", f"The cause is {listed(finding.switches, most=len(finding.switches))}, below.")
    for edit in finding.edits:
        yield from _edit(edit, in_full)
    if finding.advice:
        yield Line("prose", finding.advice)


def _details(details: list[UpgradeDetail], in_full: bool) -> Iterator[Line]:
    shown = details if in_full else details[:_MOST_DETAILS]
    for detail in shown:
        names = ", ".join(map(short_ref, detail.objects))
        yield Line("item", f"{names}: {detail.text}" if names else detail.text)
    if rest := details[len(shown) :]:
        yield Line("item", f"And {counted(sum(len(detail.objects) or 1 for detail in rest), 'other')}.")


def _edit(edit: UpgradeEdit, in_full: bool) -> Iterator[Line]:
    yield Line("prose", f"Edit {edit.number}: {edit.title}.")
    yield from _details(edit.fields, in_full)
    yield Line("prose", f"{edit.summary[0].upper()}{edit.summary[1:]}. {edit.note or ''}".strip())
    yield from (Line("prose", f"Destructive: {sentence}") for sentence in edit.destroys)
    if in_full:
        yield Line("code", edit.diff.removesuffix("\n"))
        if edit.kubectl:
            yield from (Line("prose", "On the cluster:"), Line("code", edit.kubectl))
        for manual in edit.by_hand:
            yield Line("prose", manual.text)
            yield from [Line("code", "\n".join(manual.lines))] if manual.lines else ()


def _switch(switch: UpgradeSwitch, in_full: bool) -> str:
    return " ".join(filter(None, [f"{switch.name}:", switch.summary, switch.advice, switch.reference * in_full]))


def to_markdown(upgrade: Upgrade) -> str:
    text, previous = "", None
    for style, words in outline(upgrade, in_full=True):
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", words)), default=0))
        set_as = {
            "heading": f"{'##' if previous else '#'} {inert(words)}",
            "item": f"- {inert(words)}",
            "prose": inert(words),
            "code": f"{fence}\n{words}\n{fence}",
        }
        text += ("" if previous is None or style == previous == "item" else "\n") + set_as[style] + "\n"
        previous = style
    return text
