"""The jobs of which we cannot tell, as their outcome rests on something that was not read or is not simulated."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypedDict
from weakref import WeakKeyDictionary

from scheduler_core.history.competition import Competition
from scheduler_core.history.jobs import LAUNCHERS, Job, job_of, jobs_of, topmost
from scheduler_core.history.needs import Needs, NodeTable, needs_of, reasons_of
from scheduler_core.history.records import Record
from scheduler_core.history.state import State
from scheduler_core.model import codes
from scheduler_core.model.changes import CAUSE
from scheduler_core.model.pods import VOLCANO_SCHEDULER, PodTemplate
from scheduler_core.model.reach import Reach
from scheduler_core.model.reasons import Reason
from scheduler_core.wording.causes import cannot_tell, how_to_assume
from scheduler_core.wording.phrases import listed, short_ref

UNDETERMINED = "Undetermined"
_MOST_OF_A_CODE = 3
_OF_THE_NODES = ("cluster", "guarantees")  # limits on a queue that follow from what the nodes add up to


class CauseJson(TypedDict):
    code: str
    text: str


class Cause(NamedTuple):
    code: str  # what --assume takes
    text: str  # a clause, without a capital or a full stop

    def to_json(self) -> CauseJson:
        return {"code": self.code, "text": self.text}


Causes = Mapping[str, tuple[Cause, ...]]

_last: WeakKeyDictionary[State, tuple[int, Causes]] = WeakKeyDictionary()


def undetermined(state: State) -> Causes:
    """By the job's reference. A workload that would have made a job is there too."""
    if not state.records.get(CAUSE):
        return {}
    if state not in _last or _last[state][0] != state.seq:
        _last[state] = state.seq, _Finder(state).causes()
    return _last[state][1]


def causes_of(state: State, ref: str) -> tuple[Cause, ...]:
    """Of a job, or of the job that a pod, a PodGroup or any other part belongs to."""
    if not (found := undetermined(state)):
        return ()
    part = state.recall(ref)
    return found.get(ref) or found.get(job_of(state, part) if part else ref, ())


def by_causes(found: Causes) -> dict[tuple[Cause, ...], list[str]]:
    """Jobs that have the same causes are told of together."""
    alike: defaultdict[tuple[Cause, ...], list[str]] = defaultdict(list)
    for ref, causes in found.items():
        alike[causes].append(ref)
    return alike


def in_sentences(found: Causes) -> list[str]:
    return [
        f"{listed([short_ref(ref) for ref in refs])}: {cannot_tell(cause.text for cause in causes)} "
        + how_to_assume(cause.code for cause in causes)
        for causes, refs in by_causes(found).items()
    ]


def causes_json(found: Causes) -> dict[str, list[CauseJson]]:
    return {ref: [cause.to_json() for cause in causes] for ref, causes in found.items()}


def told_fate(fate: dict[str, Any], causes: tuple[Cause, ...]) -> dict[str, Any]:
    """A job's fate as JSON gives it. Of an undetermined job, it leaves out what the simulation had to guess."""
    unknown = {"state": UNDETERMINED, "started": None, "ended": None} if causes else {}
    return fate | unknown | {"undetermined": [cause.to_json() for cause in causes]}


class _Finder:
    def __init__(self, state: State) -> None:
        self._state, self._nodes = state, NodeTable(state)
        self._needs = {job.ref: needs_of(state, job, self._nodes) for job in jobs_of(state)}
        scheduler = state.records["scheduler"].get("volcano")
        self._volcano = (scheduler and scheduler.data.get("schedulerNames")) or [VOLCANO_SCHEDULER]
        self._launched: defaultdict[str, list[str]] = defaultdict(list)
        for ref, needs in self._needs.items():
            if needs.job.record and needs.job.record.owner:
                self._launched[needs.job.record.owner].append(ref)

    def causes(self) -> Causes:
        own: defaultdict[str, dict[Cause, None]] = defaultdict(dict)
        since: dict[tuple[str, str], int] = {}
        for record in self._state.records[CAUSE].values():
            cause = Cause(record.data["code"], record.data["text"])
            for ref in self._reached(Reach.from_json(record.data["reach"]), record.created):
                own[ref][cause] = None
                created = self._needs[ref].job.created if ref in self._needs else 0
                since.setdefault((ref, cause.code), max(record.created, created))
        if not own:
            return {}
        self._add_bound_pods(own)
        found = {}
        for ref, roots in Competition(self._state, self._nodes, self._needs, since).roots().items():
            direct = _first_few(own.get(ref, {}))
            own_codes = {cause.code for cause in direct}
            passed_on = (_passed_on(code, root, own[root]) for code, root in roots.items() if code not in own_codes)
            found[ref] = (*direct, *passed_on)
        return found

    def _add_bound_pods(self, reached: Mapping[str, object]) -> None:
        """A pod that came with its node is nobody's job, and may be in doubt all the same."""
        for pod in self._state.pods_of(None) if reached.keys() - self._needs.keys() else ():
            ref = job_of(self._state, pod)
            if ref in reached and pod.bound is not None and self._state.template(pod).node_name:
                pods = self._needs.setdefault(ref, Needs(Job(ref, self._state.recall(ref)))).job.pods
                pods += [] if pod in pods else [pod]

    def _reached(self, reach: Reach, since: int) -> Iterator[str]:
        if reach.jobs == "named":
            for ref in (topmost(self._state, part) for part in reach.objects):
                yield from filter(self._is_decided_here, (ref, *self._launched.get(ref, ())))
        elif len(self._nodes.records) > reach.above_nodes or not reach.above_nodes:
            yield from (ref for ref, needs in self._needs.items() if self._reaches(reach, since, needs))

    def _is_decided_here(self, ref: str) -> bool:
        """What a dump shows running or finished is a fact."""
        if needs := self._needs.get(ref):
            return bool(needs.by_time) or needs.job.created >= 0
        record = self._state.recall(ref)
        return record is not None and (record.created >= 0 or ref.startswith(LAUNCHERS))

    def _reaches(self, reach: Reach, since: int, needs: Needs) -> bool:
        job = needs.job
        if reach.jobs == "short":
            return any(map(_is_for_want_of_nodes, (one for top in reasons_of(job) for one in top.walk())))
        if reach.jobs == "all":
            return job.ended is None or job.ended > since
        if needs.templates:
            return any(at >= since and self._chooses(reach, template) for at, template in needs.templates)
        # It has no pod to look at. One that has yet to make any has not met a node's filters.
        is_narrow = reach.nodes or reach.resources or reach.pods
        if is_narrow and (job.started is None or not _asks_for(reach, job.groups)):
            return False
        is_over = job.ended is not None and job.ended <= since
        is_volcanos = reach.jobs == "unplaced" or bool(job.groups)
        return is_volcanos and not is_over and (bool(needs.by_time) or not (job.pods or job.started_earlier))

    def _chooses(self, reach: Reach, template: PodTemplate) -> bool:
        usable = self._nodes.masks[template.node_rules]
        return (
            (reach.jobs == "unplaced" or template.scheduler_name in self._volcano)
            and (not reach.resources or any(map(template.request.get, reach.resources)))
            and (not reach.nodes or any(usable[self._nodes.index[node]] for node in reach.nodes))
            and (reach.pods != "claims" or template.has_claims)
            and (reach.pods != "guaranteed" or template.qos_class == "Guaranteed")
        )


def _is_for_want_of_nodes(reason: Reason[Any]) -> bool:
    is_of_cluster = codes.CLUSTER_OVERCOMMITTED.matches(reason) or reason.facts.get("limitFrom") in _OF_THE_NODES
    return is_of_cluster or codes.category_of(reason) is codes.Category.NO_ROOM


def _asks_for(reach: Reach, groups: list[Record]) -> bool:
    return not reach.resources or any(group.data["minResources"].get(n) for group in groups for n in reach.resources)


def _first_few(causes: Mapping[Cause, None]) -> list[Cause]:
    """Each of a gang's pods may bring one, in nearly the same words."""
    by_code: defaultdict[str, list[Cause]] = defaultdict(list)
    for cause in causes:
        by_code[cause.code].append(cause)
    return [cause for alike in by_code.values() for cause in alike[:_MOST_OF_A_CODE]]


def _passed_on(code: str, root: str, causes: Mapping[Cause, None]) -> Cause:
    text = next(cause.text for cause in causes if cause.code == code)
    return Cause(code, f"it depends on {short_ref(root)}, which is undetermined: {text}")
