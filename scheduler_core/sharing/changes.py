"""Applies the rule to the changes of a run that was made from a text before that was blanked."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise
from typing import cast

from scheduler_core.manifests.kinds import KINDS
from scheduler_core.model.changes import Change
from scheduler_core.model.objects import Body
from scheduler_core.model.payloads import Data
from scheduler_core.model.reasons import Reason
from scheduler_core.sharing.bodies import blank_manifest


def blank_changes(changes: Iterable[Change]) -> Iterator[Change]:
    """Their manifests, and what they quote of a dump. Numbers, times and states stay."""
    for change, following in pairwise(chain(changes, [None])):
        assert change
        data = change.data
        if data and change.kind == "manifest":
            # A pod template names no kind, but the first object to have a manifest comes right after it.
            kind = following.kind if following and following.kind in KINDS else None
            data = cast(Data, blank_manifest(cast(Body, data), kind))
        elif data and change.kind == "event" and "first" in data:  # a dump's
            event = {"apiVersion": "v1", "kind": "Event", "reason": data["reason"], "message": data["message"]}
            data = data | {"message": blank_manifest(event)["message"]}
        yield change._replace(data=data, reason=change.reason and _without_quotes(change.reason))


def _without_quotes(reason: Reason) -> Reason:
    quotes = reason.by == "kubelet" and reason.message
    facts = {**reason.facts, "message": ""} if quotes else reason.facts
    return replace(reason, facts=facts, causes=tuple(map(_without_quotes, reason.causes)))
