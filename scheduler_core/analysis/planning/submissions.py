"""What only a job's manifest can tell."""

from collections import defaultdict
from collections.abc import Iterator

from scheduler_core.analysis.resubmit import named_by
from scheduler_core.manifests.kinds import WORKLOADS, make_ref
from scheduler_core.manifests.scenario import Manifest, Scenario
from scheduler_core.model.objects import dig
from scheduler_core.traces.outcomes import real_outcomes


def queue_named_by(manifest: Manifest) -> str | None:
    return next((name for kind, name, _ in named_by(manifest) if kind == "queue"), None)


def queues_under(scenario: Scenario, queue: str) -> set[str]:
    """Itself too."""
    parents = {one.name: dig(one.body, "spec", "parent") for one in scenario.manifests if one.kind == "queue"}
    found = {queue}
    while children := {name for name, parent in parents.items() if parent in found} - found:
        found |= children
    return found


def under_way(scenario: Scenario) -> set[str]:
    """The jobs that were running when an imported history began. It submits them at 0 s, to give them their nodes."""
    reals = real_outcomes(scenario)
    first = (one.ref for one in scenario.manifests if reals and one.at == 0 and one.kind in WORKLOADS)
    return {ref for ref in first if ref not in reals or "unknown-start" in reals[ref][1].marks}


def submissions(scenario: Scenario) -> Iterator[list[Manifest]]:
    """Oldest first. A PodGroup comes before what names it."""
    firsts = {one.ref: one for one in reversed(scenario.manifests) if one.kind in WORKLOADS and one.kind != "daemonset"}
    jobs: defaultdict[str, list[Manifest]] = defaultdict(list)
    for one in (one for one in scenario.manifests if firsts.get(one.ref) is one):
        group = next((name for kind, name, _ in named_by(one) if kind == "podgroup"), None)
        jobs[make_ref("podgroup", one.namespace, group) if group else one.ref].append(one)
    running = under_way(scenario)
    for ref, parts in jobs.items():
        parts.sort(key=lambda one: one.ref != ref)
        was_there = ref in running or any(one.dumped for one in parts)
        if parts[0].ref == ref and not was_there and not _is_background(parts[0], scenario):
            yield parts


def _is_background(one: Manifest, scenario: Scenario) -> bool:
    is_volcanos = dig(one.body, "spec", "schedulerName") in scenario.flags.scheduler_names
    return one.kind == "pod" and (not is_volcanos or bool(dig(one.body, "spec", "nodeName")))
