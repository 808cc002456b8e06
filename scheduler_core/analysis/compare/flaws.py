"""What a run did not do as it was written, in a form that tells the change's own flaws from those of the base."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, TypedDict

from scheduler_core.analysis.run import Run
from scheduler_core.history.state import State
from scheduler_core.manifests.kinds import WORKLOADS
from scheduler_core.manifests.reading.not_read import warnings_of
from scheduler_core.manifests.scenario import BYPASS_WARNING, REFUSED_WARNING, Manifest, Scenario
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body, merge_patch
from scheduler_core.model.problems import NAMES_NOTHING, NOT_READ, Problem
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import short_ref

Kind = Literal[
    "names-nothing",  # a step or an expectation; it is never excused by the base's having it too
    "skipped",  # it was not read, not understood or refused
    "guessed",
    "unseen",  # it is not understood, and what it held is no longer known
    "unmet",  # an expectation
    "warning",
]

_ENDLESS = ("horizon", "eviction-loop", "autoscaler-loop")  # their messages differ with the moment of the end
# The run follows these as a cluster would, or leaves the jobs that they reach undetermined. Any other warning, also
# one that is added later, is taken to mean that something was skipped.
_FOLLOWED = (
    *("odd-quantity", "odd-resource", "empty-node", "scheduler-name", "restarts-always", "missing", BYPASS_WARNING),
    *("changed-release", "assumed-volumes", "dump-disagrees", *_ENDLESS),
)
_MORE_PLACES = re.compile(r" \(and in ([\d,]+) more places?\)$")


class Flaw(TypedDict):
    kind: Kind
    key: str  # the same in two runs that have the same flaw, wherever their files lie
    count: int
    text: str


def new_flaws(base: Iterable[Flaw], other: Sequence[Flaw]) -> list[Flaw]:
    surplus: Counter[str] = Counter()
    for flaws, sign in (other, 1), (base, -1):
        for flaw in flaws:
            surplus[flaw["key"]] += sign * flaw["count"]
    return [flaw for flaw in other if surplus[flaw["key"]] > 0 or flaw["kind"] == "names-nothing"]


def flaws_of(run: Run, state: State) -> list[Flaw]:
    scenario = run.scenario
    found = [
        _flaw("skipped", f"{item.origin}: {item.message}", item.code, item.subject, item.digest)
        for item in scenario.not_read
        if item.code not in scenario.settings.assume
    ]
    told = set(warnings_of(scenario.not_read))  # these only count what is alike
    found += flaws_in(problem for problem in run.problems if problem not in told)
    found += refusals(state, scenario)
    found += _too_late(scenario, run.outcome.at)
    for one in (verdict for verdict in run.expectations if verdict.failed):
        kind: Kind = "unmet" if one.matched else "names-nothing"
        claim = vars(one.expectation) | {"origin": None}
        found.append(_flaw(kind, f"an expectation fails: {short_ref(one.text)}", claim))
    return found


def flaws_in(problems: Iterable[Problem]) -> Iterator[Flaw]:
    for problem in problems:
        code, more = problem.code, _MORE_PLACES.search(problem.message)
        if code == "filled-in":
            yield _flaw("guessed", str(problem), code, problem.message)
        elif code == NAMES_NOTHING:
            yield _flaw("names-nothing", str(problem))
        elif problem.severity == "warning" and code != REFUSED_WARNING:
            is_followed = code not in NOT_READ and (code in _FOLLOWED or code.startswith("unsimulated-"))
            about = "" if code in _ENDLESS else _MORE_PLACES.sub("", problem.message)
            flaw = _flaw("warning" if is_followed else "skipped", str(problem), code, about)
            flaw["count"] += int(more[1].replace(",", "")) if more else 0
            yield flaw


def unseen(problems: Iterable[Problem], source: str) -> Iterator[Flaw]:
    """Once blanked, what is not understood is known to be the same only in two runs of one `source`."""
    for problem in problems:
        if problem.severity == "warning" and problem.code in NOT_READ - {"snapshot-gap"}:
            text = (
                f"{problem}. It is stored blanked, so it may differ from the base's. "
                f"Compare the files on the command line, or assume {problem.code}"
            )
            yield _flaw("unseen", text, source, problem.code, problem.message)


def refusals(state: State, scenario: Scenario | None = None) -> Iterator[Flaw]:
    """An object that the base's run refuses too is a flaw of the change all the same, if the change has edited it."""
    written: defaultdict[str, list[object]] = defaultdict(list)
    for manifest in scenario.manifests if scenario and state.refusals else ():
        if manifest.ref in state.refusals:
            written[manifest.ref].append([manifest.body, [flaw.message for flaw in manifest.flaws]])
    for ref, at, reason in state.refusals.values():
        existed = (record := state.recall(ref)) and record.created <= at
        what = f"the update of {short_ref(ref)}" if existed else short_ref(ref)
        why = sentence(reason)
        text = f"{what} was refused" + (why.removeprefix("Refused") if why.startswith("Refused by") else f". {why}")
        yield _flaw("skipped", text, ref, reason.message, written[ref])


def _too_late(scenario: Scenario, end: int) -> Iterator[Flaw]:
    due: list[tuple[str, int, object]] = [(one.ref, one.at, one.body) for one in scenario.manifests if one.at > end]
    due += [(step.target, step.at, [step.verb, step.patch]) for step in scenario.steps if step.at > end]
    for ref, at, body in due:
        text = f"what is due for {short_ref(ref)} at {format_duration(at)} was skipped, as the run ends before then"
        yield _flaw("skipped", text, ref, at, body)


def input_digest(scenario: Scenario) -> str:
    """The same for two scenarios of which neither changes anything in the other, such as a queue applied as it is."""
    dumped = {manifest.ref: manifest.body for manifest in scenario.manifests if manifest.dumped}
    seen: set[str] = set()

    def changes_something(one: Manifest) -> bool:
        if one.dumped or one.flaws or one.removed or one.ref not in dumped or one.ref in seen:
            return True
        if _as_text(merge_patch(dumped[one.ref], one.body)) == _as_text(dumped[one.ref]):
            return False
        seen.add(one.ref)
        return True

    effective = list(filter(changes_something, scenario.manifests))
    bodies = {key: _digest(body) for key, body in {id(one.body): one.body for one in effective}.items()}
    rows = [
        (one.kind in WORKLOADS, one.at, one.ref, bodies[id(one.body)], len(one.flaws), repr(one.removed))
        for one in effective
    ]
    in_order = [row for row in rows if row[0]] + sorted(row for row in rows if not row[0])
    steps = [vars(step) | {"origin": None} for step in scenario.steps]
    not_read = sorted((item.code, item.subject, item.digest) for item in scenario.not_read)
    pools = [pool.body for pool in scenario.pools]
    # A summary has these, resolved.
    settings = replace(scenario.settings, volcano=None, behaviour={}, seed=None, stand_ins=None)
    return _digest([in_order, steps, not_read, pools, scenario.flags, settings, scenario.now])


def _as_text(body: Body) -> object:
    """A quantity is the same with or without its quotes."""
    return json.loads(json.dumps(body), parse_int=str, parse_float=str)


def _flaw(kind: Kind, text: str, *identity: object) -> Flaw:
    return {"kind": kind, "key": _digest(identity), "count": 1, "text": text}


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=repr).encode()).hexdigest()[:32]
