"""Edits of which plugins there are, and in which tier: who is asked about victims, and who goes first."""

from collections.abc import Iterator, Sequence
from functools import partial

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.configuration import EVERY_JOB, SAFEGUARDS, SHORT_OF_ROOM
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size, single
from scheduler_core.history.jobs import jobs_of
from scheduler_core.model import codes
from scheduler_core.model.durations import SECOND, format_duration, parse_duration
from scheduler_core.model.objects import Body, merge_patch
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.phrases import listed

_ORDERING_JOBS = ("priority", "drf", "sla", "tdm")
_WAITING_TIMES = [parse_duration(text) for text in ("1h", "30m", "10m", "5m", "2m", "1m", "30s", "10s", "1s")]
_SLA = (
    "Any job that has waited so long is then enqueued whatever the other plugins say, and keeps the room that comes "
    "free, which idles until its gang is whole. A job that can never fit keeps that room for good."
)


def tier_edits(case: Case) -> Iterator[Proposal]:
    if case.blocker.reason.by == DEFAULT_SCHEDULER:
        return
    configured = case.allocations.configuration["tiers"]
    tiers = {plugin["name"]: number for number, tier in enumerate(configured, 1) for plugin in tier}
    for eviction in case.evictions:
        yield from _asking_all(case, tiers, eviction)
    if case.unwanted and "gang" not in tiers:
        yield single("plugin", Size.CONFIGURATION, "Add the gang plugin", partial(_put_in_tier, ["gang"], 1), EVERY_JOB)
    if case.met(*SHORT_OF_ROOM, codes.QUEUE_FULL, codes.CLUSTER_OVERCOMMITTED) and _is_overtaken(case):
        yield _sla(case, "sla" in tiers)
        if next((name for name in tiers if name in _ORDERING_JOBS), None) != "priority":
            title = f"{'Move' if 'priority' in tiers else 'Add'} the priority plugin ahead of all others"
            yield single("tiers", Size.CONFIGURATION, title, _put_priority_first, EVERY_JOB)


def _asking_all(case: Case, tiers: dict[str, int], eviction: Reason[codes.Evicted]) -> Iterator[Proposal]:
    """The first tier that gives up a pod decides alone, so all who have a say must be in one."""
    facts = eviction.facts
    with_a_say = {*facts.get("overruled", ()), *facts.get("allowedBy", ()), *facts.get("neverAsked", ())}
    asked = [name for name in tiers if name in with_a_say]
    if not asked or tiers[asked[0]] == tiers[asked[-1]]:
        return
    others_evict = {*case.allocations.configuration["actions"]} & {*codes.EVICTING_ACTIONS} - {eviction.by}
    for way, tier in ("down", tiers[asked[-1]]), ("up", tiers[asked[0]]):
        moved, there = [name for name in asked if tiers[name] != tier], [name for name in asked if tiers[name] == tier]
        note = f"{eviction.by} then asks them together. {EVERY_JOB}"
        if way == "down" and (safeguards := [name for name in moved if name in SAFEGUARDS]):
            if others_evict:  # for which a plugin that stays above would decide without the safeguard
                continue
            note += f" Before you add another action that evicts, see that it too asks {listed(safeguards)}."
        title = f"Move {listed(moved, most=len(moved))} {way} to the tier of {listed(there)}"
        yield single("tiers", Size.CONFIGURATION, title, partial(_put_in_tier, moved, tier), note)


def _is_overtaken(case: Case) -> bool:
    """Whether another job has started since it began to wait."""
    others = (job for job in jobs_of(case.state) if set(job.groups).isdisjoint(case.subject.groups))
    return any(job.started is not None and job.started > case.since + SECOND for job in others)


def _sla(case: Case, is_there: bool) -> Proposal:
    """From a tenth of the wait down, since the room then still has to come free."""
    times = [time for time in _WAITING_TIMES if time <= (case.until - case.since) / 10] or _WAITING_TIMES[-1:]
    lead = "Give the sla plugin a first tier of its own" if is_there else "Add the sla plugin as the first tier"
    edits = [
        Edit(f"{lead}, with an sla-waiting-time of {text}", partial(_put_sla_first, text), _SLA)
        for text in map(format_duration, times)
    ]
    return Proposal("sla", "", Size.CONFIGURATION, edits)


def _put_sla_first(waiting_time: str, draft: Draft) -> None:
    """Beside gang, its vote to keep a part of a gang's room would lose."""

    def change(conf: Body) -> Body:
        # Its order of jobs, by deadline, would come before their priority.
        entry = _entries(conf).get("sla", {"name": "sla"}) | {"enableJobOrder": False}
        entry = merge_patch(entry, {"arguments": {"sla-waiting-time": waiting_time}})
        return _with_tiers(conf, [{"plugins": [entry]}, *_without(conf, ["sla"])])

    draft.configure(change)


def _put_priority_first(draft: Draft) -> None:
    def change(conf: Body) -> Body:
        first, *rest = _without(conf, ["priority"]) or [{"plugins": []}]
        entry = _entries(conf).get("priority", {"name": "priority"})
        return _with_tiers(conf, [first | {"plugins": [entry, *first["plugins"]]}, *rest])

    draft.configure(change)


def _put_in_tier(names: Sequence[str], number: int, draft: Draft) -> None:
    """Those from above go to its front and the others to its end, which keeps their order."""

    def change(conf: Body) -> Body:
        entries, tiers = _entries(conf), _without(conf, names)
        above = _entries({"tiers": conf.get("tiers", [])[: number - 1]})
        front = [entries[name] for name in names if name in above]
        end = [entries.get(name, {"name": name}) for name in names if name not in above]
        tier = tiers[number - 1] if tiers else {"plugins": []}
        tiers[number - 1 : number] = [tier | {"plugins": [*front, *tier["plugins"], *end]}]
        return _with_tiers(conf, tiers)

    draft.configure(change)


def _entries(conf: Body) -> dict[str, Body]:
    return {entry.get("name"): entry for tier in conf.get("tiers") or [] for entry in tier.get("plugins") or []}


def _without(conf: Body, names: Sequence[str]) -> list[Body]:
    return [
        tier | {"plugins": [entry for entry in tier.get("plugins") or [] if entry.get("name") not in names]}
        for tier in conf.get("tiers") or []
    ]


def _with_tiers(conf: Body, tiers: list[Body]) -> Body:
    return conf | {"tiers": [tier for tier in tiers if tier["plugins"]]}
