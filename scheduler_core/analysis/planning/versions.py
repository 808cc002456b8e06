"""What the input does to its nodes and queues over time, by manifests and steps."""

from collections.abc import Iterable
from dataclasses import dataclass
from heapq import merge
from operator import attrgetter

from scheduler_core.manifests.scenario import Manifest, Scenario, Step
from scheduler_core.model.objects import Body, merge_patch


@dataclass
class Versions:
    first: Manifest
    bodies: list[Body]  # the first is how the run begins with it, or how it comes
    is_gone: bool = False  # by the end

    @property
    def last(self) -> Body:
        return self.bodies[-1]


def versions_of(scenario: Scenario, kind: str) -> dict[str, Versions]:
    """By name, up to the run's end."""
    found: dict[str, Versions] = {}
    manifests = (one for one in scenario.manifests if one.kind == kind and not one.flaws)
    steps = (step for step in scenario.steps if step.target.startswith(f"{kind}/"))
    until = scenario.settings.until
    events: Iterable[Manifest | Step] = merge(manifests, steps, key=attrgetter("at"))
    for event in events:
        if until is not None and event.at > until:
            break
        if isinstance(event, Manifest):
            known = found.setdefault(event.key, Versions(event, []))
            is_update = known.bodies and known.first.dumped and not known.is_gone
            body = merge_patch(merge_patch(known.last, event.body), event.removals) if is_update else event.body
        elif (target := found.get(event.target.partition("/")[2])) and event.verb in ("patch", "delete"):
            known, body = target, merge_patch(target.last, event.patch or {})
        else:
            continue
        known.bodies = [*known.bodies, body] if event.at else [body]
        known.is_gone = not isinstance(event, Manifest) and (known.is_gone or event.verb == "delete")
    return found
