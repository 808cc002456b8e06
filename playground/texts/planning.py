"""What a plan needs of a text, before its trials and after them."""

from typing import Any, TypedDict

import orjson
from msgspec import structs

from playground.environment import limit_variable
from playground.texts.edits import Edit, apply_edits
from playground.texts.forms import Packed
from playground.texts.reading import warnings_json
from scheduler_core.analysis.planning.answers import plan_of
from scheduler_core.analysis.planning.pools import pools_in
from scheduler_core.analysis.planning.queues import fields_read, queues_in
from scheduler_core.analysis.planning.request import PlanConfiguration, PlanRequest, QueueField, bad_request
from scheduler_core.analysis.planning.results import Plan, Point, Trial
from scheduler_core.analysis.planning.space import Space
from scheduler_core.analysis.planning.trials import files_of
from scheduler_core.analysis.planning.versions import versions_of
from scheduler_core.manifests.limits import Limits
from scheduler_core.manifests.scenario import Scenario, Settings, SourceFile
from scheduler_core.model.objects import Node, Queue
from scheduler_core.model.problems import InputError, Problem
from scheduler_core.model.resources import NaturalResources, Resources, add_resources, natural_resources
from scheduler_core.sharing.comments import without_comments
from scheduler_core.sharing.secrets import blank_secrets
from scheduler_core.simulation.loading import configured, load
from scheduler_core.traces.outcomes import has_real_waits
from scheduler_core.wording.phrases import capitalised, number

_MOST_POOLS = 200
_LEAST_ROUNDS = 2  # of all seeds: the cluster as it is, and an answer


class TooManyTrials(Exception):
    pass


class OfferedPool(TypedDict):
    pool: str
    size: int


class OfferedQueue(TypedDict):
    """As the input leaves it."""

    name: str
    weight: int
    deserved: NaturalResources
    guarantee: NaturalResources
    capability: NaturalResources


class Knobs(TypedDict):
    """What a plan could vary. `fields` are those of a queue that the configured plugins read."""

    pools: list[OfferedPool]
    queues: list[OfferedQueue]
    fields: list[QueueField]
    allocatable: NaturalResources
    hasRealWaits: bool


def knobs_json(text: Packed, settings: Settings, limits: Limits) -> bytes:
    scenario = load(text.files(), settings, limits)
    total: Resources = {}
    for name, node in versions_of(scenario, "node").items():
        add_resources(total, Node(name, node.last, 0).allocatable, not node.is_gone)
    for pool in scenario.pools:  # an autoscaled one may have no node yet
        add_resources(total, Node(pool.name, pool.body, 0).allocatable, 0)
    knobs: Knobs = {
        "pools": [OfferedPool(pool=pool, size=size) for pool, size in pools_in(scenario).items()][:_MOST_POOLS],
        "queues": _queues(scenario),
        "fields": fields_read(configured(scenario)),
        "allocatable": {name: amount for name, amount in natural_resources(total).items() if name != "pods"},
        "hasRealWaits": has_real_waits(scenario),
    }
    return orjson.dumps(knobs)


def _queues(scenario: Scenario) -> list[OfferedQueue]:
    bodies = {name: one.last for name, one in versions_of(scenario, "queue").items()}
    return [
        OfferedQueue(
            name=queue.name,
            weight=queue.weight,
            deserved=natural_resources(queue.deserved),
            guarantee=natural_resources(queue.guarantee),
            capability=natural_resources(queue.capability),
        )
        for queue in (Queue(name, bodies.get(name, {"metadata": {}}), 0, "") for name in queues_in(scenario))
    ]


def check_trials(request: PlanRequest, most: int) -> None:
    trials = max(request.trials or 0, _LEAST_ROUNDS * request.seeds) * max(len(set(request.growth)), 1)
    if trials > most:
        raise TooManyTrials(
            f"That takes {trials:,} trials or more; the limit is {most:,} ({limit_variable('plan_trials')}). "
            "Ask for fewer trials, seeds or growths."
        )


def read_request(
    text: Packed, settings: Settings, asked: PlanRequest, limits: Limits, most_trials: int
) -> tuple[PlanRequest, list[dict[str, Any]], Plan]:
    """The request as it is stored, the warnings that it adds, and its plan before any trial. Raises InputError."""
    scenario = load(text.files(), settings, limits)
    request, notes = blanked_request(asked, limits)
    try:
        space = Space(scenario, request)
    except InputError:
        Space(scenario, asked)  # a mistake may have been blanked, and the error would then speak of the blank
        raise
    request = structs.replace(request, trials=min(space.budget, most_trials // len(space.growths)))
    return request, warnings_json([*notes, *space.problems[len(scenario.problems) :]]), plan_of(space, [])


def blanked_request(asked: PlanRequest, limits: Limits) -> tuple[PlanRequest, list[Problem]]:
    configurations, notes = [], []
    for one in asked.configurations:
        files, blanked = blank_secrets([SourceFile(one.name, one.text)], limits)
        configurations.append(PlanConfiguration(one.name, without_comments(files)[0].text))
        for note in blanked:
            message = f"apply your own copy of {one.name}, not the plan's. These were {note.message}"
            notes.append(Problem("warning", note.code, message))
    return structs.replace(asked, configurations=configurations), notes


def point_text(
    text: Packed, settings: Settings, request: PlanRequest, point: Point, seed: int, limits: Limits
) -> Packed:
    """The input of that point's trial with that seed, named after it. Raises InputError."""
    space = Space(load(text.files(), settings, limits), request)
    if not space.has(point):
        raise bad_request("the plan has no such point")
    title = capitalised(space.label(point)) + f", with {number(point.growth)}% more jobs" * bool(point.growth)
    named = Edit("settings", value={"title": title})
    return Packed.of(apply_edits(files_of(space, Trial(point, seed)), [named], limits, settings.volcano))
