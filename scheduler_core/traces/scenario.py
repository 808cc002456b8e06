"""The one scenario that replays a history."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from scheduler_core.history.calendar import Calendar
from scheduler_core.manifests.kinds import make_ref, new_manifest
from scheduler_core.manifests.missing.node_pools import describe_pool
from scheduler_core.manifests.reading.not_read import not_read_document
from scheduler_core.manifests.schema.catalogue import scenario_document
from scheduler_core.manifests.yaml.writing import dump_scenario
from scheduler_core.model.durations import format_duration
from scheduler_core.model.objects import Body, dig
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.traces.caveats import description_of
from scheduler_core.traces.clock import Clock, timed
from scheduler_core.traces.history import History
from scheduler_core.traces.roles import kind_name, queue_of
from scheduler_core.traces.run_times import is_a_sample
from scheduler_core.traces.scenario_jobs import JobWriter
from scheduler_core.traces.submitted import as_submitted
from scheduler_core.wording.phrases import counted, listed

_DATE = Calendar(datetime.fromtimestamp(0, UTC))


@dataclass(frozen=True)
class Imported:
    text: str
    notes: Sequence[Problem]  # the history's, and what the scenario had to assume
    summary: str


def scenario_of(
    history: History, *, pace: float = 1.0, assume_run_for: int | None = None, add_queues: bool = True
) -> Imported:
    """Each job carries what really happened to it, unless `pace` has them arrive faster. Raises InputError."""
    jobs = [
        job for job in history.jobs if job.created >= history.began or job.ended is None or job.ended > history.began
    ]
    if not jobs:
        raise InputError([Problem("error", "empty", "there are no jobs in this history")])
    history = replace(history, jobs=sorted(jobs, key=lambda job: job.created))
    clock = Clock.of(history, pace)
    cluster, steps = _cluster(history, clock)
    writer = JobWriter(history, clock, assume_run_for)
    for pod in history.other_pods:
        if pod.ended is None or pod.ended > history.began:
            writer.add_other(pod)
    for job in history.jobs:
        writer.add(job)

    known = {one["metadata"]["name"] for one in cluster if one["kind"] == "Queue"}
    lacking = sorted({queue_of(one) for one in writer.documents} - known - {"", history.flags.default_queue})
    queues = [new_manifest("queue", name) | {"spec": {"weight": 1}} for name in lacking if add_queues]
    notes = [*history.notes, *_notes(history, writer, assume_run_for)]
    if queues:
        message = f"the history lacks the queues {listed(lacking, most=10)}; each is given weight 1 and no bounds"
        notes.append(Problem("warning", "missing", message))
    manifests = [(kind_name(body), body) for body in (*cluster, *queues)]
    description = description_of(notes, manifests, [(at, "delete", step["delete"]) for at, step in steps])
    head = _head(history, clock, description, sorted([*steps, *writer.steps], key=lambda step: step[0]))
    gaps = [not_read_document("Unlisted", resource) for resource in history.unlisted]
    gaps += [not_read_document("Imported", name) for name in history.not_read]
    text = dump_scenario([head, *gaps, *cluster, *queues, *writer.documents])
    return Imported(text, notes, _summary(history, cluster))


def _summary(history: History, cluster: Sequence[Body]) -> str:
    nodes = {one["metadata"]["name"]: one for one in cluster if one["kind"] == "Node"}
    count = sum(int(dig(node, "metadata", "annotations", "playground/count") or 1) for node in nodes.values())
    where = describe_pool(*nodes.values()) if len(nodes) == 1 else counted(count, "node")
    span = f", from {_DATE(history.began)} to {_DATE(history.ended)}" * history.dated
    return f"{counted(len(history.jobs), 'job')} on {where}{span}"


def _head(history: History, clock: Clock, description: str, steps: list[tuple[int, Body]]) -> Body:
    spec = {
        "title": history.title,
        "description": description,
        "volcano": history.release,
        "flags": history.flags.command_lines(),
        "now": history.dated and _DATE(clock.zero),
        "context": history.context,
        "steps": [{"at": format_duration(at), **step} for at, step in steps],
    }
    return scenario_document("workload", {key: value for key, value in spec.items() if value})


def _cluster(history: History, clock: Clock) -> tuple[list[Body], list[tuple[int, Body]]]:
    """Its manifests, and the steps that delete them. Of an object's versions in one instant, the last holds."""
    instants = {}
    for version in sorted(history.cluster, key=lambda version: version.at):
        metadata = version.manifest["metadata"]
        ref = make_ref(kind_name(version.manifest), metadata.get("namespace", ""), metadata["name"])
        own_time = None if "uid" in metadata else dig(metadata, "annotations", "playground/at")  # written by hand
        instants[clock.stage(version.at), ref, own_time] = version
    manifests, steps = [], []
    present: dict[str, Body] = {}
    for (at, ref, _), version in instants.items():
        if version.removed:
            steps += [(at, {"delete": ref})] if present.pop(ref, None) else []
        elif (body := as_submitted(version.manifest)) != present.get(ref):
            present[ref] = body
            manifests.append(timed(as_submitted(body), at) if at else body)
    return manifests, steps


def _notes(history: History, writer: JobWriter, assume_run_for: int | None) -> Iterator[Problem]:
    counts: Counter[str] = writer.counts
    if assume_run_for is not None:
        guess = f"each runs for {format_duration(assume_run_for)} more than it had"
    elif any(map(is_a_sample, history.jobs)):
        guess = (
            "each runs for the median time of the finished jobs that ran at least as long, or if there is none, "
            "as long again; --assume-run-for sets it"
        )
    else:
        guess = "each runs for ever, as no job has finished; --assume-run-for sets it"
    said = {
        "assumed-run-time": f"the history does not show how long {{}} would have run, so {guess}",
        "cancelled": "the history has {} cancelled while waiting; each is deleted at that same moment",
        "under-way": "the history begins with {} running; each is placed first, for the time that it had left",
    }
    yield from (
        Problem("note", code, text.format(counted(counts[code], "job"))) for code, text in said.items() if counts[code]
    )
    if gone := counts["node-gone"]:
        message = f"{counted(gone, 'job')} ran on nodes that have since gone, so the replay has less room than they had"
        yield Problem("warning", "missing", message)
    if writer.latency:
        message = f"jobs that met no queue took {format_duration(writer.latency)} longer to start than a simulation's"
        yield Problem("note", "start-latency", f"{message}, so each pod takes that much longer to start")
    if gaps := [gap for gap in history.gaps if gap.ended > history.began]:
        spans = listed([f"from {_DATE(gap.began)} to {_DATE(gap.ended)}" for gap in gaps])
        yield Problem("warning", "missing", f"nothing was recorded {spans}; jobs that came and went then are missing")
