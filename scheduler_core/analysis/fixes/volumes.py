"""Edits of claims, volumes and StorageClasses."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from scheduler_core.analysis.fixes.case import Case
from scheduler_core.analysis.fixes.drafts import Draft, Edit, Proposal, Size, set_all, setting, single
from scheduler_core.analysis.resubmit import named_by
from scheduler_core.history.records import Record
from scheduler_core.manifests.editing.editor import SCENARIO
from scheduler_core.manifests.kinds import new_manifest
from scheduler_core.manifests.missing.objects import assumed
from scheduler_core.manifests.missing.storage import volume_for
from scheduler_core.manifests.scenario import Path
from scheduler_core.model import codes
from scheduler_core.model.flags import SCHEDULER
from scheduler_core.model.reasons import Reason
from scheduler_core.model.volumes import CLAIM, STORAGE_CLASS, VOLUME, labels_within
from scheduler_core.wording.phrases import counted, plain_name

_MOST_VOLUMES = 64


def node_causes(case: Case) -> Iterator[Reason]:
    no_fits = (reason for reason in case.reasons if codes.NO_NODE_FITS.matches(reason))
    return (codes.cause_of(group) for reason in no_fits for group in reason.facts["groups"])


def labels_in_reach(case: Case) -> dict[str, str]:
    """Those that a new node needs, to reach the volumes that have refused others."""
    labels: dict[str, str] = {}
    for cause in node_causes(case):
        if codes.VOLUME_AFFINITY.matches(cause):
            labels |= labels_within(cause.facts["nodeAffinity"])
        elif codes.VOLUME_ZONE.matches(cause):
            labels[cause.facts["label"]] = cause.facts["zones"][0]
        elif codes.NO_VOLUME_TO_BIND.matches(cause):
            labels |= labels_within(cause.facts["allowedTopologies"])
    return labels


def volume_edits(case: Case) -> Iterator[Proposal]:
    for cause in node_causes(case):
        claim = case.state.find(str(cause.facts.get("claim")))
        if claim is None:
            continue
        if codes.is_one_of(cause, codes.VOLUME_AFFINITY, codes.VOLUME_ZONE, codes.CLAIM_LOST):
            yield from _wait_for_consumer(case, claim, cause.facts["volume"])
            yield from _new_claim(case, claim)
        elif codes.NO_ATTACHMENTS.matches(cause):
            yield _ignoring(case, cause.facts["provisioner"])
        elif codes.NO_VOLUME_TO_BIND.matches(cause) and cause.facts["allowedTopologies"]:
            ref = cause.facts["storageClass"]
            title, note = f"Remove allowedTopologies from StorageClass {plain_name(ref)}", "If it can provision there."
            yield single("volumes", Size.QUEUE, title, setting(ref, {("allowedTopologies",): None}), note)
        elif codes.NO_VOLUME_TO_BIND.matches(cause) or (
            codes.CLAIM_UNBOUND.matches(cause) and cause.facts["lacks"] != "match"
        ):
            yield _more_volumes(case, claim)


def _ignoring(case: Case, provisioner: str) -> Proposal:
    flags = case.scenario.flags
    line = replace(flags, ignored_provisioners=(*flags.ignored_provisioners, provisioner)).command_lines()[SCHEDULER]

    def apply(draft: Draft) -> None:
        draft.editor.patch(SCENARIO, {"spec": {"flags": {SCHEDULER: line}}})

    title = f"Start the scheduler with --ignored-provisioners={provisioner}"
    return single("volumes", Size.CONFIGURATION, title, apply, "In Helm's values it is custom.ignored_provisioners.")


def _wait_for_consumer(case: Case, claim: Record, volume: str) -> Iterator[Proposal]:
    """Only for a volume that the run has provisioned: no edit moves one that exists."""
    ref = f"{STORAGE_CLASS}/{case.state.claim(claim).class_name}"
    manifest, mode = case.manifest(ref), "WaitForFirstConsumer"
    if manifest and not (manifest.dumped or case.manifest(volume)) and manifest.body.get("volumeBindingMode") != mode:
        title = f"Set volumeBindingMode: {mode} on StorageClass {manifest.name}"
        note = "On a cluster the class must be made anew, and volumes that exist stay where they are."
        yield single("volumes", Size.JOB, title, setting(ref, {("volumeBindingMode",): mode}), note)


def _new_claim(case: Case, record: Record) -> Iterator[Proposal]:
    claim, name = case.state.claim(record), f"{record.short_name}-new"
    of_class = case.state.find(f"{STORAGE_CLASS}/{claim.class_name}")
    changes: dict[str, dict[Path, object]] = {}
    for source in case.sources:
        for kind, named, path in named_by(source):
            if (kind, named) == (CLAIM, claim.name):
                changes.setdefault(source.ref, {})[path] = name
    if changes and of_class and case.state.storage_class(of_class).waits_for_consumer:
        spec = {key: value for key, value in claim.spec.items() if key in ("accessModes", "resources", "volumeMode")}
        document = new_manifest(CLAIM, name, namespace=claim.namespace)
        document["spec"] = spec | {"storageClassName": claim.class_name}

        def apply(draft: Draft) -> None:
            draft.add(document)
            set_all(changes, draft)

        title = f"Use a new claim {name} in place of {claim.name}, bound where the pods can run"
        yield single("volumes", Size.NODES, title, apply, f"It starts empty: the data stays with {claim.name}.")


def _more_volumes(case: Case, record: Record) -> Proposal:
    claim = case.state.claim(record)
    taken = case.state.records[VOLUME]
    free = (f"extra-{number}" for number in range(len(taken) + _MOST_VOLUMES) if f"extra-{number}" not in taken)
    names = [claim.volume_name] if claim.volume_name else list(free)[: min(len(case.waiting_pods), _MOST_VOLUMES) or 1]

    def add(count: int, draft: Draft) -> None:
        for name in names[:count]:
            draft.add(assumed(volume_for(name, claim.spec | {"storageClassName": claim.class_name})))

    what = f"of {claim.request}" + (f" and StorageClass {claim.class_name}" if claim.class_name else "")
    edits = [
        Edit(f"Add {counted(count, 'PersistentVolume')} {what}", partial(add, count), "On nodes that have room.")
        for count in range(1, len(names) + 1)
    ]
    return Proposal("volumes", claim.class_name, Size.HARDWARE, edits)
