"""From a simulation to its dump, and from that to the scenario that replays it."""

import json

from scheduler_core.analysis.run import simulate
from scheduler_core.history.jobs import jobs_of
from scheduler_core.history.objects import ALL, Selection, kubernetes_list
from scheduler_core.manifests.scenario import SourceFile
from scheduler_core.simulation.loading import load
from scheduler_core.traces.dumps.reading import history_of, read_dump
from scheduler_core.traces.scenario import scenario_of

KINDS = (*ALL, "configmap", "priorityclass", "clustertrainingruntime", "hypernode")


def dump_of(run):
    """Its objects, as a list that may be edited."""
    return json.loads(json.dumps(kubernetes_list(run.state(), run.scenario.now, Selection(KINDS))["items"]))


def named(objects, kind, name):
    return next(one for one in objects if (one["kind"], one["metadata"]["name"]) == (kind, name))


def imported(objects, **options):
    file = SourceFile("dump.json", json.dumps({"apiVersion": "v1", "kind": "List", "items": objects}))
    return scenario_of(history_of(read_dump([file])), **options)


def loaded(result):
    return load([SourceFile("history.yaml", result.text)])


def replayed(result):
    run = simulate(loaded(result))
    assert [problem for problem in run.problems if problem.severity == "warning"] == []
    assert run.state().refusals == {}
    return run


def fates(run):
    """By name: the state, and the seconds from submission to the start and to the end."""

    def since(job, moment):
        return None if moment is None else (moment - job.created) / 1000

    return {
        job.ref.rpartition("/")[2]: (job.state, since(job, job.started), since(job, job.ended))
        for job in jobs_of(run.state())
    }
