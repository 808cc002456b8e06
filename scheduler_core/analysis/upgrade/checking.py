"""The check of an upgrade, put together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scheduler_core.analysis.progress import Progress, no_progress
from scheduler_core.analysis.targets import NothingToDo
from scheduler_core.analysis.upgrade import findings, gaps
from scheduler_core.analysis.upgrade.configuration import Reading
from scheduler_core.analysis.upgrade.edits import Edits
from scheduler_core.analysis.upgrade.fates import changed_fates
from scheduler_core.analysis.upgrade.results import Upgrade, UpgradeFinding, UpgradeSwitch, Verdict, grouped
from scheduler_core.analysis.upgrade.sides import Side
from scheduler_core.analysis.upgrade.switches import bears_on_eviction, open_to
from scheduler_core.manifests.scenario import Scenario
from scheduler_core.model.problems import InputError
from scheduler_core.model.reach import DUMP_DISAGREES, assumptions
from scheduler_core.releases import resolve_release, version_of
from scheduler_core.wording.phrases import counted, listed, plain_name

SEEDS, MOST_SEEDS = 5, 20
_UNKNOWN_RELEASE = (
    "What changes on the way, for jobs and the configuration: the input does not show which release the cluster runs. "
    "Name it (--volcano)."
)


def check_upgrade(
    scenario: Scenario, to: str, progress: Progress = no_progress, seeds: int = SEEDS, to_capacity: bool = False
) -> Upgrade:
    """From the scenario's release. Raises ValueError on an unknown release, and NothingToDo on an earlier one."""
    settings = replace(scenario.settings, seed=scenario.settings.seed or 0, resubmit=False)
    given = Side(replace(scenario, settings=settings), seeds, progress)
    old = given if settings.volcano else None
    new = _moved_to(given, resolve_release(to).name)
    if old and version_of(new.release.name) < version_of(old.release.name):
        raise NothingToDo(f"{new.release.name} is older than {old.release.name}; `compare` sets any two side by side")
    if to_capacity:
        _require_proportion(new)

    edits, sides = Edits(old), [old, new] if old else [new]
    found = [*findings.refused(old, new, edits), *findings.configuration(old, new, edits)]
    unchecked = [] if old else [_UNKNOWN_RELEASE]
    is_rejected = any(flaw.severity == "error" for flaw in Reading(new).flaws)
    if is_rejected:
        unchecked.append(f"How jobs fare: {new.release.name} would not run with this configuration.")
    fates = changed_fates(old, new) if old and not is_rejected else []
    if old:
        found += findings.awakened(old, new)
        found += findings.fates(old, new, [fate for fate in fates if fate.is_rule], edits)
    faults = len(found)
    if to_capacity:
        found.append(conversion := findings.capacity(new, edits))
        faults += not conversion.edits or conversion.edits[0].number in edits.changing

    lucky = [fate for fate in fates if not fate.is_rule]
    luck = grouped([(one.job, f"{one.describe('now')}, with {one.seeds} of {seeds} seeds") for one in lucky])
    if lucky:
        jobs = counted(len({fate.job for fate in lucky}), "job")
        unchecked.append(f"Whether the upgrade matters to {jobs} whose fate differs with some seeds only.")
    unchecked += dict.fromkeys(gaps.unchecked(sides))
    switches = open_to(old, new, {name for finding in found for name in finding.switches}) if old else []

    verdict: Verdict = "findings" if faults else "cannot-tell" if unchecked else "clear"
    current = old.release.name if old else None
    told = {"clear": "nothing found", "cannot-tell": "cannot tell", "findings": counted(faults, "finding")}
    headline = f"Volcano {current or '(release unknown)'} to {new.release.name}: {told[verdict]}"
    played = new if old and not is_rejected and not fates else None
    summary = list(_summary(found, played, switches, unchecked))
    assumed = list(dict.fromkeys(gaps.assumed(sides)))
    return Upgrade(current, new.release.name, verdict, headline, summary, found, luck, switches, unchecked, assumed)


def _moved_to(side: Side, release: str) -> Side:
    """A configuration that the release rejects is a finding, so it must not end the check as bad input."""
    scenario = side.scenario
    # Whether the dump is understood shows on its own release. On another, a job may rightly start.
    assume = assumptions([*scenario.settings.assume, *[DUMP_DISAGREES] * bool(scenario.settings.volcano)])
    moved = replace(
        side, scenario=replace(scenario, settings=replace(scenario.settings, volcano=release, assume=assume))
    )
    try:
        return moved.with_files(scenario.files)
    except InputError:
        if not any(flaw.severity == "error" for flaw in Reading(moved).flaws):
            raise
        return moved


def _require_proportion(new: Side) -> None:
    if new.release.contents.lacks("plugin", "capacity"):
        raise NothingToDo(f"{new.release.name} has no capacity plugin")
    if all(entry.kind.name != "proportion" for tier in Reading(new).config.tiers for entry in tier):
        raise NothingToDo("the configuration has no proportion plugin to replace")


def _summary(
    found: Sequence[UpgradeFinding], unchanged: Side | None, switches: Sequence[UpgradeSwitch], unchecked: Sequence[str]
) -> Iterator[str]:
    """A few lines for a ticket. `unchanged` is the new side, if every job was seen to fare as before."""
    # A cause is told once, by its summary's first sentence.
    untold = {switch.name: switch.summary.partition(". ")[0].removesuffix(".") for switch in switches}
    for finding in found:
        names = list(dict.fromkeys(plain_name(ref) for detail in finding.details for ref in detail.objects))
        if finding.kind == "capacity" and finding.edits:
            yield f"With capacity in place of proportion, {finding.edits[0].summary}."
        else:
            causes = "".join(f" {untold.pop(name)}." for name in finding.switches if name in untold)
            yield f"{finding.title}{f': {listed(names, most=10)}' if names else ''}.{causes and f' Cause:{causes}'}"
    if unchanged and (jobs := len(unchanged.summaries[False][0]["jobs"])):
        ways = "as they stand and resubmitted, " * (True in unchanged.summaries)
        yield f"No job's fate changes ({counted(jobs, 'job')}, {ways}with {counted(unchanged.seeds, 'seed')})."
    if switches:
        evicting = [switch.name for switch in switches if bears_on_eviction(switch)]
        rest = f" Who is evicted may change with {listed(evicting)}." if evicting else ""
        yield f"This cluster is open to {counted(len(switches), 'change')} in Volcano.{rest}"
    if unchecked:
        more = f" And {counted(len(unchecked) - 1, 'more thing')}." if unchecked[1:] else ""
        yield f"Not checked: {unchecked[0][0].lower()}{unchecked[0][1:]}{more}"
