"""Holds changes to their payloads' types, and reasons to the catalogue."""

import msgspec

from scheduler_core.model import codes
from scheduler_core.model.payloads import PAYLOADS, WorkloadData
from scheduler_core.scheduler.registry import PLUGINS
from scheduler_core.wording import sentence


def assert_is(value, shape):
    """No key is missing, of the wrong type or unknown: converting drops those that the type lacks."""
    stored = msgspec.json.decode(msgspec.json.encode(value))
    assert msgspec.convert(stored, shape) == stored


def assert_catalogued(reason):
    """It and all beneath it have just the facts that the catalogue lists, and a wording."""
    for one in reason.walk():
        facts = dict(one.facts)
        if codes.NO_NODE_FITS.matches(one):
            facts["groups"] = list(map(_without_its_cause, facts["groups"]))
        assert_is(facts, codes.CATALOGUE[one.code].facts)
        assert one.by in codes.BUILT_IN
        assert sentence(one).endswith(".")


def _without_its_cause(group):
    common = {key: value for key, value in group.items() if key in codes.NodeGroup.__annotations__}
    assert_is({key: group[key] for key in group.keys() - common}, codes.CATALOGUE[group["cause"]].facts)
    return common


def assert_keep_their_contracts(changes):
    for change in changes:
        if change.kind == "scheduler" and _has_outside_plugin(change.data):
            return
        if change.data:
            assert_is(change.data, PAYLOADS.get(change.kind, WorkloadData))
        if change.reason:
            assert_catalogued(change.reason)


def _has_outside_plugin(configuration):
    return any(plugin["name"] not in PLUGINS for tier in configuration.get("tiers", ()) for plugin in tier)
