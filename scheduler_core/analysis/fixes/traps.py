"""The edits that get a job out of one of Volcano's known traps."""

from collections.abc import Iterator
from functools import partial

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size, set_all, setting, single
from scheduler_core.analysis.traps import Diagnosis, diagnose
from scheduler_core.analysis.traps.enqueue import EnqueueBeforeReclaim
from scheduler_core.analysis.traps.error_cache import ARGUMENT, ErrorCache
from scheduler_core.analysis.traps.quota import QuotaCountsTwice
from scheduler_core.analysis.traps.rollout import StalledRollout
from scheduler_core.model import codes
from scheduler_core.model.objects import Body, merge_patch
from scheduler_core.releases import resolve_release
from scheduler_core.scheduler.framework.action import ERROR_CACHE
from scheduler_core.wording.phrases import listed, plain_name, short_ref

_ASKS_EVERY_NODE = "allocate then asks every node for every pod, which takes longer on a large cluster."
_BESIDE_THE_OLD = "The rollout then goes on. Each one needs room for that many new pods beside the old."
_OLD_PODS_FIRST = "The old pods stop before the new ones start, in this rollout and in every later one."
_PODS_REFUSED = (
    "A Volcano Job that does not fit in its quota is then enqueued, and Kubernetes refuses some of its pods."
)
_ALL_ENQUEUED = "Jobs are then enqueued however full the cluster is, so more pods are Pending."


def trap_edits(case: Case) -> Iterator[Proposal]:
    for found in diagnose(case.state, case.blocker.holder):
        match found.trap:
            case ErrorCache():
                if not resolve_release(case.scenario.settings.volcano).contents.lacks("argument", ARGUMENT):
                    title = f"Turn the predicate error cache off: set {ERROR_CACHE.name}: false on allocate"
                    yield single("error-cache", Size.CONFIGURATION, title, _turn_cache_off, _ASKS_EVERY_NODE)
            case StalledRollout():
                yield from _rollout_edits(found)
            case QuotaCountsTwice():
                yield _without_vote("resourcequota", _PODS_REFUSED)
            case EnqueueBeforeReclaim():
                if codes.CLUSTER_OVERCOMMITTED.matches(case.blocker.reason):  # a queue's limit has this edit anyway
                    yield _without_vote("overcommit", _ALL_ENQUEUED)
            case _ if found.changes:
                yield _queue_edit(found)


def _rollout_edits(found: Diagnosis) -> Iterator[Proposal]:
    [(ref, changes)] = found.changes.items()
    [surge] = changes.values()
    title = f"Raise the maxSurge of {short_ref(ref)} to {surge}"
    yield single("max-surge", Size.JOB, title, setting(ref, changes), _BESIDE_THE_OLD)
    recreate = setting(ref, {("spec", "strategy", "type"): "Recreate", ("spec", "strategy", "rollingUpdate"): None})
    yield single("recreate", Size.QUEUE, f"Set the strategy of {short_ref(ref)} to Recreate", recreate, _OLD_PODS_FIRST)


def _queue_edit(found: Diagnosis) -> Proposal:
    [field] = {path[1] for changes in found.changes.values() for path in changes}
    values = [
        f"queue {plain_name(ref)} to {', '.join(f'{path[-1]}: {value}' for path, value in changes.items())}"
        for ref, changes in found.changes.items()
    ]
    title = f"Set the {field} of {listed(values, most=4).replace(' and queue', ', and of queue')}"
    return Proposal(found.trap.name, "", Size.QUEUE, [Edit(title, partial(set_all, found.changes))])


def _turn_cache_off(draft: Draft) -> None:
    def change(conf: Body) -> Body:
        entries, off = conf.get("configurations") or [], {"arguments": {ERROR_CACHE.name: False}}
        if not any(entry.get("name") == "allocate" for entry in entries):
            entries = [*entries, {"name": "allocate"}]
        return conf | {"configurations": _patched(entries, "allocate", off)}

    draft.configure(change)


def _without_vote(plugin: str, note: str) -> Proposal:
    def change(conf: Body) -> Body:
        off = {"enableJobEnqueued": False}
        tiers = [tier | {"plugins": _patched(tier.get("plugins") or [], plugin, off)} for tier in conf["tiers"]]
        return conf | {"tiers": tiers}

    title = f"Set enableJobEnqueued: false on the {plugin} plugin"
    return single("flag", Size.CONFIGURATION, title, lambda draft: draft.configure(change), note)


def _patched(entries: list[Body], name: str, fields: Body) -> list[Body]:
    return [merge_patch(entry, fields) if entry.get("name") == name else entry for entry in entries]
