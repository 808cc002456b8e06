"""Kubernetes' Job and CronJob. A CronJob's schedule is judged where it is read, in `cron_jobs`."""

import re
from itertools import pairwise

from scheduler_core.admission.validation.names import DNS_LABEL, LABEL_VALUE, key_faults
from scheduler_core.admission.validation.places import Faults, Place
from scheduler_core.admission.validation.pods import template_faults
from scheduler_core.admission.validation.workloads import selection_faults
from scheduler_core.model.pods import CONTAINER_LISTS

_GENERATED_LABELS = ("job-name", "controller-uid")
_COUNTS = (
    *("parallelism", "completions", "activeDeadlineSeconds", "backoffLimit", "ttlSecondsAfterFinished"),
    *("backoffLimitPerIndex", "maxFailedIndexes"),
)
_MOST_INDEXED = 100_000
_INDEXES = re.compile(r"\d{1,9}(-\d{1,9})?(,\d{1,9}(-\d{1,9})?)*")
_MANAGER = re.compile(r"[a-z0-9]([-a-z0-9.]*[a-z0-9])?/[\w/.~%!$&'()*+,;=:-]+")


def job_faults(body: Place) -> Faults:
    spec, name = body["spec"], body["metadata"]["name"]
    yield from _spec_faults(spec, has_defaults=True)
    if spec["manualSelector"]:
        yield from selection_faults(spec, may_be_empty=True)
        return
    last_host = f"{name.value}-{(spec['completions'].value or 1) - 1}"
    if len(name.value) > LABEL_VALUE.longest:
        yield name.invalid(f"must be no more than {LABEL_VALUE.longest} characters", "Shorten it: it becomes a label.")
    elif spec["completionMode"].value == "Indexed" and not DNS_LABEL.fits(last_host):
        yield name.invalid(f"will not able to create pod with invalid DNS label: {last_host}")
    selector = spec["selector"]
    keys = [*(selector["matchLabels"].value or ()), *(one["key"].value for one in selector["matchExpressions"])]
    if any(key.removeprefix("batch.kubernetes.io/") not in _GENERATED_LABELS for key in keys):
        yield selector.invalid("`selector` not auto-generated", "Remove it, or set manualSelector: true.")


def cron_job_faults(body: Place) -> Faults:
    yield from body["spec"]["concurrencyPolicy"].one_of("Allow Forbid Replace")
    job = body["spec"]["jobTemplate"]["spec"]
    yield from _spec_faults(job, has_defaults=False)
    if job["selector"].is_set:
        yield job["selector"].forbidden("`selector` will be auto-generated")
    if job["manualSelector"]:
        yield job["manualSelector"].forbidden("a CronJob's Jobs cannot have a selector of their own")


def _spec_faults(spec: Place, has_defaults: bool) -> Faults:
    for key in _COUNTS:
        yield from spec[key].at_least(0)
    yield from _index_faults(spec, 1 if has_defaults and not spec["parallelism"].is_set else None)
    yield from template_faults(spec["template"])
    policy, replacement = spec["template"]["spec"]["restartPolicy"], spec["podReplacementPolicy"]
    if not policy or policy.value == "Always":
        yield policy.missing('valid values: "OnFailure", "Never"', "Write restartPolicy: Never.", "Never")
    elif spec["podFailurePolicy"].is_set and policy.value == "OnFailure":
        yield policy.invalid('only "Never" is supported when podFailurePolicy is specified', "Write Never.", "Never")
    if replacement.is_set:
        yield from replacement.one_of(
            "Failed" if spec["podFailurePolicy"].is_set else "Failed TerminatingOrFailed", False
        )
    for rule in spec["podFailurePolicy"]["rules"]:
        yield from _failure_rule_faults(rule, spec)
    if (manager := spec["managedBy"]).is_set and (len(manager.value) > 63 or not _MANAGER.fullmatch(manager.value)):
        yield manager.invalid('must be a domain-prefixed path (such as "acme.io/foo") of at most 63 characters')


def _index_faults(spec: Place, default_completions: int | None) -> Faults:
    mode, most_failed = spec["completionMode"], spec["maxFailedIndexes"]
    yield from mode.one_of_if_set("NonIndexed Indexed")
    if most_failed.is_set and not spec["backoffLimitPerIndex"].is_set:
        yield spec["backoffLimitPerIndex"].missing("when maxFailedIndexes is specified")
    completions = spec["completions"].value if spec["completions"].is_set else default_completions
    if mode.value != "Indexed":
        for key in "backoffLimitPerIndex", "maxFailedIndexes", "successPolicy":
            if spec[key].is_set:
                yield spec[key].forbidden("requires indexed completion mode", "Write completionMode: Indexed.")
    elif completions is None:
        yield spec["completions"].missing("when completion mode is Indexed")
    else:
        yield from spec["parallelism"].between(0, _MOST_INDEXED)
        yield from most_failed.between(0, min(completions, _MOST_INDEXED))
        if spec["successPolicy"].is_set:
            yield from spec["successPolicy"]["rules"].required()
        for rule in spec["successPolicy"]["rules"]:
            yield from _success_rule_faults(rule, completions)


def _success_rule_faults(rule: Place, completions: int) -> Faults:
    indexes, count, eligible = rule["succeededIndexes"], rule["succeededCount"], completions
    if not indexes.is_set and not count.is_set:
        yield rule.missing("at least one of succeededCount or succeededIndexes must be specified")
    if indexes.is_set:
        listed = indexes.value.split(",") if _INDEXES.fullmatch(indexes.value) else []
        spans = [list(map(int, span.split("-"))) for span in listed]
        edges = [edge for span in spans for edge in span]
        if (indexes and not spans) or any(lower >= upper for lower, upper in pairwise([*edges, completions])):
            yield indexes.invalid("must list rising indexes below completions, such as 0,2-4")
        eligible = sum(span[-1] - span[0] + 1 for span in spans)
    yield from count.between(0, eligible)


def _failure_rule_faults(rule: Place, spec: Place) -> Faults:
    exits, conditions = rule["onExitCodes"], rule["onPodConditions"]
    yield from rule["action"].one_of("Count FailIndex FailJob Ignore", optional=False)
    if rule["action"].value == "FailIndex" and not spec["backoffLimitPerIndex"].is_set:
        yield rule["action"].invalid("requires the backoffLimitPerIndex to be set")
    if exits.is_set == bool(conditions):
        yield rule.fault("exactly one of onExitCodes and onPodConditions must be specified")
    for condition in conditions:
        yield from key_faults(condition["type"])
        yield from condition["status"].one_of("False True Unknown")
    if exits.is_set:
        yield from exits["operator"].one_of("In NotIn", optional=False)
        names = [one["name"].value for key in CONTAINER_LISTS for one in spec["template"]["spec"][key]]
        if exits["containerName"].is_set and exits["containerName"].value not in names:
            yield exits["containerName"].invalid("must be one of the container or initContainer names in the template")
        yield from exits["values"].required()
        values = exits["values"].value or []
        if 0 in values and exits["operator"].value == "In":
            yield exits["values"].invalid("must not be 0 for the In operator")
        if values != (ordered := sorted(set(values))):
            yield exits["values"].invalid("must be ordered, without duplicates", f"Write {ordered}.", ordered)
