"""Small clusters to plan for."""

from scheduler_core import Goal, PlanRequest, Settings, find_plan, load
from scheduler_core.analysis.planning.results import Point, Trial
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.trials import scenario_of
from tests.support.objects import job, node
from tests.support.outcome import as_file

GPU = "nvidia.com/gpu"


def pool(count, name="gpu", annotations=None, **shape):
    made = node(name, **{"gpu": 8} | shape)
    made["metadata"]["annotations"] = {"playground/count": str(count)} | (annotations or {})
    return made


def rush(count, queue=None, name="j", **shape):
    """Jobs of one node each, all at once. On N nodes they start N at a time, about every 100 s."""
    return [job(f"{name}{index}", queue=queue, **{"gpu": 8, "run_for": 100} | shape) for index in range(count)]


def wait(seconds, queue=None, percentile=100):
    return Goal("wait", seconds * 1000, queue, percentile)


def scenario(documents, **settings):
    return load([as_file(documents)], Settings(**settings))


def plan(documents, *goals, settings=None, **knobs):
    return find_plan(scenario(documents, **settings or {}), PlanRequest(list(goals), **{"seeds": 1} | knobs))


def answer(documents, *goals, **knobs):
    [found] = plan(documents, *goals, **knobs).answers
    return found


def space(documents, **knobs):
    return Space(scenario(documents), PlanRequest([wait(10)], **knobs))


def changed(documents, *values, percent=0, seed=0, **knobs):
    """The scenario of one point."""
    return scenario_of(space(documents, **knobs), Trial(Point(tuple(map(str, values)), percent), seed))
