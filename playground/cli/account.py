"""What `run` says. It stays about a screen long, however many jobs there are."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from playground.cli.output import paragraph, table
from scheduler_core.analysis.findings import lines_of_refusal, see_lines, worst_few
from scheduler_core.analysis.mistakes import mistakes
from scheduler_core.analysis.run import Run, describe_ending, describe_settings
from scheduler_core.analysis.waits import Waits
from scheduler_core.analysis.why import explain
from scheduler_core.analysis.why.allocations import Allocations
from scheduler_core.history.jobs import Job, job_evicted, job_of
from scheduler_core.history.state import State
from scheduler_core.history.undetermined import UNDETERMINED, Causes, causes_of, in_sentences, told_fate
from scheduler_core.model import codes
from scheduler_core.model.durations import format_duration
from scheduler_core.model.problems import Problem
from scheduler_core.simulation.simulation import Outcome
from scheduler_core.wording import sentence
from scheduler_core.wording.phrases import counted, listed, short_ref

_MOST_ROWS = 30
_MOST_SENTENCES = 8
_ABOUT_THE_DUMP = ("disagrees", "not-scheduling")


def account_text(run: Run, in_full: bool = False) -> str:
    state = run.state()
    jobs = run.jobs
    blocks = [
        _section("The dump", _dump_findings(run), in_full),
        "\n".join(_heading(run, jobs)),
        *_tables(jobs, run.undetermined, run.outcome, in_full),
        _section("Cannot tell", in_sentences(run.undetermined), in_full),
        _section("Likely mistakes", [f"{one.title}. {one.text}" for one in mistakes(state)], in_full),
        _section("Findings", _outcomes(run, in_full), in_full),
        _section("Waiting", _waiting(state), in_full, "`why` explains each"),
        _section("Nodes", _troubled_nodes(state), in_full, "`why node/NAME` explains each"),
        _section("Evicted", _evicted(state), in_full, "`-o wide` lists them all"),
        _section("Refused", _refused(run), in_full, "`-o wide` lists them all"),
        _section("Expectations", _expectations(run), in_full=True),
    ]
    return "\n\n".join(filter(None, blocks))


def _section(title: str, sentences: Sequence[str], in_full: bool, rest: str = "`-o wide` has them all") -> str:
    shown = list(sentences if in_full else sentences[:_MOST_SENTENCES])
    if len(shown) < len(sentences):
        shown.append(f"And {len(sentences) - len(shown):,} more; {rest}.")
    return "\n".join([title, *map(paragraph, shown)]) if shown else ""


def _dump_findings(run: Run) -> list[str]:
    dumped = any(manifest.dumped for manifest in run.scenario.manifests)
    findings = run.findings.findings if dumped else ()
    return [" ".join([finding.text, *finding.details]) for finding in findings if finding.kind in _ABOUT_THE_DUMP]


def _outcomes(run: Run, in_full: bool) -> list[str]:
    """Where only some are shown, no one kind crowds out the others."""
    leading = {one.id for one in worst_few(run.outcome_findings)}
    return [
        " ".join([f"{one.title}.", one.text, *one.details, f"Cost: {one.cost}.", f"[{one.id}]"])
        for one in sorted(run.outcome_findings, key=lambda one: not in_full and one.id not in leading)
    ]


def _heading(run: Run, jobs: Sequence[Job]) -> Iterator[str]:
    settings = describe_settings(run.release.name, run.release.moved, run.scenario.settings.seed or 0)
    yield f"{run.scenario.title} ({settings})" if run.scenario.title else settings
    states = Counter((UNDETERMINED if job.ref in run.undetermined else job.state).lower() for job in jobs)
    tally = ", ".join(f"{count:,} {state}" for state, count in states.most_common())
    ending = describe_ending(run.outcome.ended, run.outcome.at).capitalize()
    yield f"{ending}. {counted(len(jobs), 'job')}: {tally}." if jobs else f"{ending}. No job was admitted."


def _tables(jobs: list[Job], unknown: Causes, outcome: Outcome, in_full: bool) -> Iterator[str]:
    if len(jobs) > _MOST_ROWS and not in_full:
        yield _by_queue(jobs, unknown, outcome)
        # Beside a dump, the few jobs that were added are what the user is asking about.
        jobs = [job for job in jobs if job.created >= 0]
    if jobs and (in_full or len(jobs) <= _MOST_ROWS):
        rows = (_undetermined_row(job) if job.ref in unknown else _row(job) for job in jobs)
        yield table([("JOB", "QUEUE", "STATE", "SUBMITTED", "STARTED", "ENDED", "PODS"), *rows])


def _undetermined_row(job: Job) -> tuple[str, ...]:
    started = "earlier" if job.started_earlier else "?"
    return short_ref(job.ref), job.queue or "-", UNDETERMINED, _time(job.created), started, "?", "?"


def _row(job: Job) -> tuple[str, ...]:
    started = "earlier" if job.started_earlier else _time(job.started)
    return short_ref(job.ref), job.queue or "-", job.state, _time(job.created), started, _time(job.ended), _pods(job)


def _time(at: float | None) -> str:
    return "-" if at is None else format_duration(round(at))


def _pods(job: Job) -> str:
    nodes = job.nodes
    parts = [
        nodes and f"{nodes.total():,} on {listed(sorted(nodes))}",
        job.waiting_pods and f"{job.waiting_pods:,} pending",
        job.evictions and f"{job.evictions:,} evicted",
    ]
    return "; ".join(str(part) for part in parts if part) or "none"


def _by_queue(jobs: Sequence[Job], unknown: Causes, outcome: Outcome) -> str:
    queues: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    for job in jobs:
        queues[job.queue or "-"].append(told_fate(job.fate(), unknown.get(job.ref, ())))
    rows: list[Sequence[object]] = [
        ("QUEUE", "JOBS", "ENDED", "RUNNING", "WAITING", "MEDIAN WAIT", "P95 WAIT", "EVICTED", "UNDETERMINED")
    ]
    for queue, fates in sorted(queues.items()):
        states = Counter(fate["state"] for fate in fates)
        waits = Waits(fates, outcome.ended, outcome.at)
        ended = sum(fate["ended"] is not None for fate in fates)
        times = (waits.percentile(share) or "-" for share in (0.5, 0.95))
        evicted = sum(fate["evictions"] for fate in fates)
        rows.append(
            (queue, len(fates), ended, states["Running"], states["Waiting"], *times, evicted, states[UNDETERMINED])
        )
    return table(rows if unknown else [row[:-1] for row in rows])


def _waiting(state: State) -> list[str]:
    """Jobs that wait for the same reason share a sentence, and each kind of blocker is shown before any repeats."""
    alike: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for answer in explain(state).answers:
        if causes_of(state, answer.object):
            continue
        if answer.waiting and (answer.object not in state.refusals or state.find(answer.object)):
            alike[answer.reason.code if answer.reason else "", answer.text].append(short_ref(answer.object))
    turns: Counter[str] = Counter()
    ranked = []
    for (blocker, text), objects in alike.items():
        turns[blocker] += 1
        ranked.append((turns[blocker], f"{listed(objects)}: {text}"))
    return [text for _, text in sorted(ranked, key=lambda entry: entry[0])]


def _troubled_nodes(state: State) -> list[str]:
    reasons = (node.reason for node in state.records["node"].values())
    return [sentence(one) for one in reasons if codes.is_one_of(one, codes.DRAIN_WAITS, codes.NODE_DOWN)]


def _evicted(state: State) -> list[str]:
    def job(group: str | None, otherwise: str) -> str:
        record = state.recall(f"podgroup/{group}")
        return short_ref(job_of(state, record) if record else otherwise)

    times: defaultdict[tuple[str, str, str], list[int]] = defaultdict(list)
    for eviction in (one for one in state.evictions if not causes_of(state, job_evicted(state, one))):
        served = eviction.reason.facts.get("for")
        purpose = f" for {job(served.removeprefix('podgroup/'), served)}" if served else ""
        times[job(eviction.group, job_evicted(state, eviction)), eviction.reason.by, purpose].append(eviction.at)
    return [
        f"{victim}: {counted(len(at), 'pod')} by {action}{purpose}, "
        + (f"at {_time(at[0])}." if at[0] == at[-1] else f"from {_time(at[0])} to {_time(at[-1])}.")
        for (victim, action, purpose), at in sorted(times.items(), key=lambda entry: -len(entry[1]))
    ]


def _refused(run: Run) -> list[str]:
    allocations = Allocations(run.state())
    said = []
    for ref, at, why in run.state().refusals.values():
        lines = see_lines(lines_of_refusal(ref, run.problems))
        said.append(" ".join([f"{short_ref(ref)} at {_time(at)}:", sentence(why, allocations), *lines]))
    return said


def told_in_account(run: Run) -> set[Problem]:
    """The warnings that it would be saying a second time."""
    return {line for ref in run.state().refusals for line in lines_of_refusal(ref, run.problems)}


def _expectations(run: Run) -> list[str]:
    met = [f"ok: {short_ref(verdict.text)}" for verdict in run.expectations if verdict.met]
    failed = [f"FAILED: {short_ref(v.text)} ({v.expectation.origin})" for v in run.expectations if v.failed]
    unknown = [f"CANNOT TELL: {short_ref(v.text)} ({v.expectation.origin})" for v in run.expectations if v.undetermined]
    return [*failed, *unknown, *(met if len(met) <= _MOST_SENTENCES else [f"ok: {len(met):,} expectations"])]
