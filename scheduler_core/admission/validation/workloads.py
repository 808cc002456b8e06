"""Workloads that keep pods running, and the budgets that protect their pods."""

from scheduler_core.admission.validation.names import DNS_LABEL
from scheduler_core.admission.validation.places import Faults, Place
from scheduler_core.admission.validation.pods import template_faults
from scheduler_core.admission.validation.selectors import selector_faults
from scheduler_core.admission.validation.storage import claim_spec_faults
from scheduler_core.model.selectors import matches_labels

_NONE = (0, "0%")


def replica_set_faults(body: Place) -> Faults:
    spec = body["spec"]
    yield from spec["replicas"].at_least(0)
    yield from spec["minReadySeconds"].at_least(0)
    yield from selection_faults(spec)
    yield from template_faults(spec["template"])
    pod = spec["template"]["spec"]
    if pod["restartPolicy"].value in ("Never", "OnFailure"):
        yield from pod["restartPolicy"].one_of("Always")
    if pod["activeDeadlineSeconds"].is_set:
        yield pod["activeDeadlineSeconds"].forbidden("activeDeadlineSeconds is not supported in this kind's pods")


def deployment_faults(body: Place) -> Faults:
    yield from replica_set_faults(body)
    strategy = body["spec"]["strategy"]
    yield from _strategy_faults(strategy, "Recreate")
    surge, unavailable = strategy["rollingUpdate"]["maxSurge"], strategy["rollingUpdate"]["maxUnavailable"]
    yield from _share_faults(surge, is_capped=False)
    yield from _share_faults(unavailable)
    if surge.value in _NONE and unavailable.value in _NONE:
        yield unavailable.invalid("may not be 0 when `maxSurge` is 0")


def stateful_set_faults(body: Place) -> Faults:
    spec = body["spec"]
    yield from replica_set_faults(body)
    yield from spec["podManagementPolicy"].one_of("OrderedReady Parallel")
    yield from _strategy_faults(spec["updateStrategy"], "OnDelete")
    yield from spec["updateStrategy"]["rollingUpdate"]["partition"].at_least(0)
    yield from spec["ordinals"]["start"].at_least(0)
    for claim in spec["volumeClaimTemplates"]:
        yield from claim["metadata"]["name"].required()
        yield from DNS_LABEL.faults(claim["metadata"]["name"])
        yield from claim_spec_faults(claim["spec"])
    for moment in "whenDeleted", "whenScaled":
        yield from spec["persistentVolumeClaimRetentionPolicy"][moment].one_of("Delete Retain")


def daemon_set_faults(body: Place) -> Faults:
    strategy = body["spec"]["updateStrategy"]
    yield from replica_set_faults(body)
    yield from strategy["type"].one_of("OnDelete RollingUpdate")
    if strategy["type"].value == "OnDelete":
        return
    surge, unavailable = strategy["rollingUpdate"]["maxSurge"], strategy["rollingUpdate"]["maxUnavailable"]
    yield from _share_faults(surge)
    yield from _share_faults(unavailable)
    if (surge.value in (None, *_NONE)) == (unavailable.value in _NONE):
        yield unavailable.fault("exactly one of maxSurge and maxUnavailable, which is 1 if absent, must be 0")


def budget_faults(body: Place) -> Faults:
    spec = body["spec"]
    if spec["minAvailable"].is_set and spec["maxUnavailable"].is_set:
        yield spec["maxUnavailable"].forbidden("minAvailable and maxUnavailable cannot be both set", "Remove one.")
    yield from _share_faults(spec["minAvailable"])
    yield from _share_faults(spec["maxUnavailable"])
    yield from selector_faults(spec["selector"])


def selection_faults(spec: Place, may_be_empty: bool = False) -> Faults:
    selector, labels = spec["selector"], spec["template"]["metadata"]["labels"]
    if not selector.is_set or not (may_be_empty or selector["matchLabels"] or selector["matchExpressions"]):
        if labels:
            pairs = ", ".join(f"{key}: {value}" for key, value in labels.value.items())
            yield selector.missing("", f"Write selector: {{matchLabels: {{{pairs}}}}}.", {"matchLabels": labels.value})
        else:
            yield selector.missing("", "Give the template labels, and repeat them in selector.matchLabels.")
    elif faults := list(selector_faults(selector)):
        yield from faults
    elif not matches_labels(selector.value, labels.value or {}):
        yield Place(labels.value or {}, labels.path).invalid("`selector` does not match template `labels`")


def _strategy_faults(strategy: Place, other_type: str) -> Faults:
    yield from strategy["type"].one_of(f"{other_type} RollingUpdate")
    if strategy["type"].value == other_type and strategy["rollingUpdate"].is_set:
        yield strategy["rollingUpdate"].forbidden(f"may not be specified when strategy `type` is '{other_type}'")


def _share_faults(share: Place, is_capped: bool = True) -> Faults:
    """Of a count or a percentage."""
    if type(share.value) is not str:
        yield from share.at_least(0)
    elif is_capped and int(share.value[:-1]) > 100:
        yield share.invalid("must not be greater than 100%")
