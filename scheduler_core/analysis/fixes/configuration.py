"""Edits of the scheduler's configuration, and of the release."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size, single
from scheduler_core.manifests.scenario import Settings
from scheduler_core.manifests.yaml.values import plain_value
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, dig, merge_patch
from scheduler_core.model.pods import DEFAULT_SCHEDULER
from scheduler_core.model.reasons import Reason
from scheduler_core.releases import DEFAULT_RELEASE, RELEASES, SWITCHES, resolve_release, version_of
from scheduler_core.releases.switch import Version, version_name

_EVICTING = ("preempt", "reclaim")
_COMES_BEFORE = {"enqueue": ("allocate", "backfill", *_EVICTING), "allocate": ("backfill", *_EVICTING)}
SHORT_OF_ROOM = (codes.QUEUE_OVERUSED, codes.QUEUE_SHARE_SPENT, codes.NO_NODE_FITS)
_FLAGS = {"preempt": "enablePreemptable", "reclaim": "enableReclaimable"}
# Operators set these on purpose to keep a workload safe, so no fix goes round them.
SAFEGUARDS = ("conformance", "pdb")
_CHECK = "`upgrade` lists what else that would change."
EVERY_JOB = "This changes how every job is scheduled."
_ALL_ENQUEUED = "Every job then makes its pods at once, however full its queue or the cluster, so more are Pending."


def configuration_edits(case: Case) -> Iterator[Proposal]:
    actions = case.allocations.configuration["actions"]
    if case.blocker.reason.by == DEFAULT_SCHEDULER:
        return
    for reason in case.reasons:
        if codes.NO_ENQUEUE_ACTION.matches(reason):
            yield _action("enqueue")
        elif codes.BAD_ARGUMENT.matches(reason):
            name, plugin = reason.facts["argument"][0], reason.facts["plugin"]
            title = f"Correct the argument {name} of the {plugin} plugin"
            yield single("argument", Size.CONFIGURATION, title, partial(_correct_argument, reason.facts), EVERY_JOB)
        elif codes.ACTION_MISSING.matches(reason):
            yield _action(reason.facts["action"])
        elif codes.CLUSTER_OVERCOMMITTED.matches(reason) and reason.facts["total"]:
            yield _factor(reason)
        elif codes.QUEUE_FULL.matches(reason) and reason.facts["need"] <= reason.facts["limit"]:
            yield _flag(reason.by, "enableJobEnqueued")
        elif codes.HELD_FOR_GANG.matches(reason) and (early := reason.facts.get("pipelinedBy")):
            yield _action(early, f"Move the action {early} after allocate")
        elif codes.is_one_of(reason, *SHORT_OF_ROOM):
            yield from (_action(action) for action in _worth_adding(case) if action not in actions)
        if codes.is_one_of(reason, codes.QUEUE_FULL, codes.CLUSTER_OVERCOMMITTED) and reason.facts["inqueue"]:
            yield _without_action("enqueue", _ALL_ENQUEUED)
    for eviction in case.evictions:
        if flag := _FLAGS.get(eviction.by):
            yield from (_flag(name, flag) for name in eviction.facts.get("allowedBy", ()) if name not in SAFEGUARDS)
            yield from (_flag(name, flag, on=True) for name in eviction.facts.get("turnedOff", ()))
        if eviction.by in actions:
            yield _without_action(eviction.by, f"No job then has a pod evicted by {eviction.by}, whatever its claim.")
    for action in {action: None for action, reason in case.protections if codes.WOULD_BREAK_GANG.matches(reason)}:
        title = f"Set allowWholeBundle: true on the {action} action"
        yield single("flag", Size.CONFIGURATION, title, partial(_allow_whole_gangs, action), EVERY_JOB)
    plugins = {plugin["name"] for tier in case.allocations.configuration["tiers"] for plugin in tier}
    for action, reason in case.protections:
        if reason.by in plugins - {*SAFEGUARDS, "priority"} and codes.protected_by(reason) and action in _FLAGS:
            yield _flag(reason.by, _FLAGS[action])


def release_edits(case: Case) -> Iterator[Proposal]:
    settings = case.scenario.settings
    if case.blocker.reason.by == DEFAULT_SCHEDULER:
        return
    release = resolve_release(settings.volcano, settings.behaviour)
    if names := _upgrades(version_of(release.name)):
        edits = [Edit(f"Upgrade Volcano to {name} or later", _baking(Settings(volcano=name)), _CHECK) for name in names]
        yield Proposal("release", "", Size.RELEASE, edits)
    for name, on in settings.behaviour.items():
        if on != resolve_release().has(name):
            title = f"Turn the switch {name} {'off' if on else 'on'} again, as {DEFAULT_RELEASE} has it"
            yield single("switch", Size.RELEASE, title, _baking(Settings(behaviour={name: not on})))
    if not release.has("releasing-failed") and case.allocations.reserved:
        switch = SWITCHES["releasing-failed"]
        note = f"{switch.summary} No release does this; it was proposed in {switch.reference}."
        title = "Turn on the proposed switch releasing-failed"
        yield single("switch", Size.UNRELEASED, title, _baking(Settings(behaviour={switch.name: True})), note)


def _upgrades(current: Version) -> list[str]:
    """The first release of each later minor, up to the default one. The search halves them, so it replays few."""
    newest = version_of(DEFAULT_RELEASE)
    versions = {newest, *((*version_of(name)[:2], 0) for name in RELEASES)}
    return [version_name(version) for version in sorted(versions) if current < version <= newest]


def _baking(settings: Settings) -> Callable[[Draft], None]:
    return lambda draft: draft.editor.write_settings(settings)


def _worth_adding(case: Case) -> list[str]:
    """preempt if its own queue holds anything, and reclaim if another does."""
    queues = {job.queue for job in case.allocations.jobs if job.queue}
    own = case.queue.name if case.queue else None
    return [action for action, some in (("preempt", own in queues), ("reclaim", bool(queues - {own}))) if some]


def _action(action: str, title: str = "") -> Proposal:
    def add(conf: Body) -> Body:
        actions = _other_actions(conf, action)
        later = _COMES_BEFORE.get(action, ())
        actions.insert(next((i for i, name in enumerate(actions) if name in later), len(actions)), action)
        return conf | {"actions": ", ".join(actions)}

    return single(
        "action",
        Size.CONFIGURATION,
        title or f"Add the action {action}",
        lambda draft: draft.configure(add),
        EVERY_JOB,
    )


def _without_action(action: str, note: str) -> Proposal:
    def drop(draft: Draft) -> None:
        draft.configure(lambda conf: conf | {"actions": ", ".join(_other_actions(conf, action))})

    return single("drop-action", Size.WHOLE_ACTION, f"Drop the action {action}", drop, note)


def _other_actions(conf: Body, action: str) -> list[str]:
    return [name.strip() for name in str(conf.get("actions") or "").split(",") if name.strip() not in ("", action)]


def _flag(plugin: str, flag: str, on: bool = False) -> Proposal:
    title = f"Set {flag}: {str(on).lower()} on the {plugin} plugin"
    return single("flag", Size.CONFIGURATION, title, partial(_set_on_plugin, plugin, {flag: on}), EVERY_JOB)


def _factor(reason: Reason[codes.ClusterOvercommitted]) -> Proposal:
    facts = reason.facts
    least = math.ceil((facts["used"] + facts["inqueue"] + facts["need"]) / facts["total"] * 10 + 1e-6) / 10
    edits = [
        Edit(
            f"Raise the overcommit-factor from {facts['factor']:g} to {factor:g}",
            partial(_set_on_plugin, reason.by, {"arguments": {"overcommit-factor": factor}}),
            EVERY_JOB,
        )
        for factor in (least, least * 2)
    ]
    return Proposal("overcommit", "", Size.CONFIGURATION, edits)


def _correct_argument(facts: codes.BadArgument, draft: Draft) -> None:
    """A number or a truth value in quotes loses them. Anything else is removed, which leaves its default."""

    def corrected(value: Any, path: list[str | int]) -> Any:
        if not path:
            typed = plain_value(value) if isinstance(value, str) else None
            return typed if isinstance(typed, int | float) and "unquoted" in facts["wanted"] else None
        if isinstance(value, list):
            return [corrected(item, path[1:]) if index == path[0] else item for index, item in enumerate(value)]
        inner = corrected(value[path[0]], path[1:])
        return {
            key: inner if key == path[0] else item for key, item in value.items() if key != path[0] or inner is not None
        }

    def change(conf: Body) -> Body:
        path = ["arguments", *facts["argument"]]
        tiers = [
            tier | {"plugins": [corrected(one, path) if is_at_fault(one) else one for one in tier.get("plugins") or []]}
            for tier in conf["tiers"]
        ]
        return conf | {"tiers": tiers}

    def is_at_fault(entry: Body) -> bool:
        return entry.get("name") == facts["plugin"] and dig(entry, "arguments", *facts["argument"]) is not None

    draft.configure(change)


def _allow_whole_gangs(action: str, draft: Draft) -> None:
    allowed = {"arguments": {"allowWholeBundle": True}}
    draft.configure(lambda conf: conf | {"configurations": _patched(conf["configurations"], action, allowed)})


def _patched(entries: list[Body], name: str, fields: Body) -> list[Body]:
    return [merge_patch(entry, fields) if entry.get("name") == name else entry for entry in entries]


def _set_on_plugin(name: str, fields: Body, draft: Draft) -> None:
    def change(conf: Body) -> Body:
        tiers = [tier | {"plugins": _patched(tier.get("plugins") or [], name, fields)} for tier in conf["tiers"]]
        return conf | {"tiers": tiers}

    draft.configure(change)
