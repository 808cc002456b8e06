"""Each kind of finding, with its edits."""

from collections.abc import Iterator, Sequence
from functools import partial

from scheduler_core.analysis.upgrade.configuration import Reading, differences, place
from scheduler_core.analysis.upgrade.edits import Edits
from scheduler_core.analysis.upgrade.fates import ChangedFate, by_change, causes
from scheduler_core.analysis.upgrade.gaps import NOT_IN_RELEASE
from scheduler_core.analysis.upgrade.queues import mend_amounts, move_to_capacity, resources_to_share
from scheduler_core.analysis.upgrade.refusals import Refusal, new_refusals, refusing_switches
from scheduler_core.analysis.upgrade.results import Kind, UpgradeDetail, UpgradeEdit, UpgradeFinding, grouped
from scheduler_core.analysis.upgrade.sides import Side
from scheduler_core.analysis.upgrade.switches import moved
from scheduler_core.manifests.kinds import KINDS
from scheduler_core.manifests.yaml.documents import parse_value
from scheduler_core.releases import SWITCHES
from scheduler_core.scheduler.conf.reader import Flaw
from scheduler_core.wording.phrases import counted, listed, resource_noun, short_ref

_MENDED_BY_STARTING = ("no-longer-starts", "evicted", "later")


def refused(old: Side | None, new: Side, edits: Edits) -> Iterator[UpgradeFinding]:
    by_kind: dict[str, list[Refusal]] = {}
    for refusal in new_refusals(old, new):
        by_kind.setdefault(refusal.ref.partition("/")[0], []).append(refusal)
    for kind, refusals in by_kind.items():
        refs = [refusal.ref for refusal in refusals]
        when = "if created anew" if all(refusal.anew for refusal in refusals) else "when next applied"
        title = f"{counted(len(refs), kind if kind in KINDS else 'object')} would be refused {when}"
        details = grouped([(one.ref, fault.message or one.reason.message) for one in refusals for fault in one.faults])
        one_of_each = {detail.objects[0] for detail in details}
        samples = [refusal for refusal in refusals if refusal.ref in one_of_each]
        switches = _unique(
            [name for one in samples for name in refusing_switches(new, one, moved(old, new))] if old else []
        )
        offered, mended = _queue_edit(new, refs, edits) if kind == "queue" else ([], [])
        advice = None
        if not offered:
            advice = _advice(new, switches) or "Change the field that the message names."
        elif rest := [short_ref(ref) for ref in refs if ref not in mended]:
            advice = f"That leaves {listed(rest, most=len(rest))} to you: change the field that the message names."
        yield UpgradeFinding("refused", title, details, switches, offered, advice)


def _queue_edit(new: Side, refs: list[str], edits: Edits) -> tuple[list[UpgradeEdit], list[str]]:
    """And the queues that it mends. One that no amounts can mend must not cost the others their edit."""
    lead = "Bring about guarantee <= deserved <= capability, with any parent covering its children"

    def offer(some: list[str]) -> list[UpgradeEdit]:
        return edits.offer(new, {lead: partial(mend_amounts, new, set(some))}, some) if some else []

    if offered := offer(refs):
        return offered, refs
    some = edits.admitted_with(new, partial(mend_amounts, new, set(refs)), refs)
    return offer(some), some


def configuration(old: Side | None, new: Side, edits: Edits) -> Iterator[UpgradeFinding]:
    before, after, name = Reading(old) if old else None, Reading(new), new.release.name
    if after.own_text is None:
        yield from _changed_default(before, after, edits) if before else ()
        return
    flaws = after.flaws_beyond(before)
    if errors := [flaw for flaw in flaws if flaw.severity == "error"]:
        offered = edits.offer(new, {"Take out what it rejects": partial(after.without, errors)})
        advice = None if offered else "Correct the configuration before you upgrade."
        yield _about_flaws("rejected", f"{name} would reject the configuration", after, errors, offered, advice)
    if ignored := [flaw for flaw in flaws if flaw.severity != "error"]:
        successors = list(after.successors(ignored).values())
        lead = f"Set {listed(successors, most=5)} instead, and take out" if successors else "Take out"
        offered = edits.offer(new, {f"{lead} what it ignores": partial(after.with_successors, ignored)})
        title = f"{name} would ignore {counted(len(ignored), 'setting')} of the configuration"
        yield _about_flaws("ignored", title, after, ignored, offered, None)
    if before:
        yield from _read_differently(before, after, edits, flaws)
        yield from _changed_default(before, after, edits)


def _read_differently(before: Reading, after: Reading, edits: Edits, told: Sequence[Flaw]) -> Iterator[UpgradeFinding]:
    """`told` are the new release's flaws, which are findings already."""
    old, new = before.side.release.name, after.side.release.name
    if honoured := [flaw for flaw in before.flaws_beyond(after) if all(flaw.path != other.path for other in told)]:
        offered = edits.offer(after.side, {f"Take out what {old} does not use": partial(before.without, honoured)})
        title = f"{new} would act on {counted(len(honoured), 'setting')} that {old} does not"
        yield _about_flaws("read-differently", title, before, honoured, offered, None)
    elif not told and (changes := list(differences(before.config, after.config))):
        details = [UpgradeDetail([], change) for change in changes]
        advice = "Write these settings as the new release expects them."
        yield UpgradeFinding(
            "read-differently", f"{new} would read the configuration differently", details, [], [], advice
        )


def _changed_default(before: Reading, after: Reading, edits: Edits) -> Iterator[UpgradeFinding]:
    """Where the input has no configuration, or has just the one that its release was installed with."""
    shipped, next_shipped = before.default, after.default
    details = [UpgradeDetail([], change) for change in differences(shipped, next_shipped)]
    if not details or any(differences(shipped, before.config)):
        return
    old, new = before.side.release.name, after.side.release.name
    if before.own_text is None:
        keep = parse_value(before.text)
        offered = edits.offer(after.side, {f"Keep the default of {old}": lambda draft: draft.configure(lambda _: keep)})
        yield UpgradeFinding("default-configuration", "The default configuration changes", details, [], offered, None)
    else:
        title = f"The configuration is the default of {old}, which installing {new} replaces"
        advice = (
            "To keep it, as these replays do, put it in Helm's custom.scheduler_config_override, "
            "or apply the ConfigMap again."
        )
        yield UpgradeFinding("default-configuration", title, details, [], [], advice)


def awakened(old: Side, new: Side) -> Iterator[UpgradeFinding]:
    """Fields and annotations that the manifests already have, and that do nothing yet."""
    still = {problem.message for problem in new.scenario.problems}
    details = [
        UpgradeDetail([], f"On {old.release.name}, {problem}")
        for problem in old.scenario.problems
        if problem.code.endswith(NOT_IN_RELEASE)
        and not problem.code.startswith("conf-")
        and problem.message not in still
    ]
    if details:
        title = f"{new.release.name} would act on {counted(len(details), 'field')} that {old.release.name} does not"
        yield UpgradeFinding("read-differently", title, details, [], [], "Take out any that you do not mean.")


def _about_flaws(
    kind: Kind, title: str, reading: Reading, flaws: Sequence[Flaw], offered: list[UpgradeEdit], advice: str | None
) -> UpgradeFinding:
    name = reading.side.release.name
    details = [UpgradeDetail([], f"{place(reading.text, flaw.path)}, on {name}: {flaw.message}") for flaw in flaws]
    return UpgradeFinding(kind, title, details, [], offered, advice)


def fates(old: Side, new: Side, changed: Sequence[ChangedFate], edits: Edits) -> Iterator[UpgradeFinding]:
    cause_of = causes(new, changed, moved(old, new))
    for title, alike in by_change(changed).items():
        change = alike[0].change
        texts, offered, unmended = [], list[UpgradeEdit](), []
        for job in dict.fromkeys(fate.job for fate in alike):
            own = [fate for fate in alike if fate.job == job]
            text = "; ".join(fate.describe(f"on {old.release.name}") for fate in own)
            if own[0].is_loss and (number := edits.mending(own[0])):
                text += f"; edit {number} mends that"
            elif own[0].is_loss:
                found = edits.for_job(new, own[0]) if change in _MENDED_BY_STARTING else []
                offered += found
                unmended += [] if found else own
            texts.append((job, text))
        switches = _unique([cause_of[fate] for fate in alike if fate in cause_of])
        advice = _advice(new, _unique([cause_of[fate] for fate in unmended if fate in cause_of]))
        if unmended and change in _MENDED_BY_STARTING:
            advice = f"{advice} `why` and `fix` say more of each job, given --volcano {new.release.name}.".strip()
        yield UpgradeFinding("fate", title, grouped(texts), switches, offered, advice or None)


def capacity(new: Side, edits: Edits) -> UpgradeFinding:
    lead = "Replace proportion with capacity, and let each queue deserve its share of"
    ways = {
        f"{lead} {listed([*map(resource_noun, names)], most=len(names))}": partial(move_to_capacity, new, names)
        for names in resources_to_share(new)
        if names
    }
    offered = edits.offer(new, ways)
    advice = (
        "The amounts are what proportion gives when every queue is busy. They no longer follow the cluster's size."
        if offered
        else "No such edit passed its replay: mend the other findings first."
    )
    return UpgradeFinding("capacity", "From proportion's weights to capacity's deserved", [], [], offered, advice)


def _advice(new: Side, switches: Sequence[str]) -> str:
    return " ".join(SWITCHES[name].advice_when(new.release.has(name)) for name in switches).strip()


def _unique(names: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(names))
