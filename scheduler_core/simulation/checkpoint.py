"""A run kept at one moment. Another scenario that differs only later goes on from there, as it would from its start."""

import io
import pickle
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import Any, Generic, TypeVar

from scheduler_core.manifests.scenario import Manifest, Scenario
from scheduler_core.simulation.loading import configured
from scheduler_core.simulation.simulation import Simulation

T = TypeVar("T")

_AT = attrgetter("at")
_AS_APPLIED = attrgetter(*(one.name for one in fields(Manifest) if one.name not in ("locate", "written")))


@dataclass(frozen=True, eq=False)
class Checkpoint(Generic[T]):
    """Beside the simulation it keeps a `T`: what the caller has made of the changes so far."""

    scenario: Scenario
    at: int
    _pickled: bytes  # restoring these is several times as fast as `deepcopy`. They never leave the process.

    @staticmethod
    def of(simulation: Simulation, at: int, beside: T) -> "Checkpoint[T] | None":
        """Of one that has advanced to `at`, and explained no moment. None where no other could go on from it.

        A dump is read as a whole at the start, and so are the nodes where there are pools. Code from outside may keep
        what cannot be copied, and a warning's line may move with an edit.
        """
        scenario = simulation.scenario
        if simulation.outcome or scenario.pools or configured(scenario).outside or not _has_input_after(scenario, at):
            return None
        if any(one.dumped for one in scenario.manifests) or any(one.origin for one in simulation.cluster.problems):
            return None
        stream = io.BytesIO()
        try:
            _Pickler(stream, scenario).dump((simulation, beside, [one.body for one in _applied(scenario, at)]))
        except RecursionError:
            return None
        return Checkpoint(scenario, at, stream.getvalue())

    def resume(self, scenario: Scenario, explain_at: Sequence[int] = ()) -> tuple[Simulation, T] | None:
        """None unless that scenario's run would have been the same so far."""
        if any(scenario.flags.last_cycle(at) <= self.at for at in explain_at) or not self._begins_alike(scenario):
            return None
        simulation, beside, bodies = _Unpickler(io.BytesIO(self._pickled), self.scenario).load()
        # Copies that `playground/every` spreads over time share a body, by whose identity it is logged only once.
        known = {id(one.body): body for one, body in zip(_applied(scenario, self.at), bodies, strict=True)}
        later = scenario.manifests[len(bodies) :]
        manifests = (replace(one, body=known[id(one.body)]) if id(one.body) in known else one for one in later)
        simulation.follow(scenario, manifests, (step for step in scenario.steps if step.at > self.at), explain_at)
        return simulation, beside

    def _begins_alike(self, other: Scenario) -> bool:
        own, at = self.scenario, self.at
        return (
            _has_input_after(other, at)
            and not any(one.dumped for one in other.manifests)
            and _beginning(other, at) == _beginning(own, at)
            and configured(other) == configured(own)
            and list(Simulation(other).cluster.causes) == list(Simulation(own).cluster.causes)
        )


def _has_input_after(scenario: Scenario, at: int) -> bool:
    """Once its last input has come, a run may settle or be ended."""
    return any(inputs and inputs[-1].at > at for inputs in (scenario.manifests, scenario.steps))


def _applied(scenario: Scenario, at: int) -> Sequence[Manifest]:
    return scenario.manifests[: bisect_right(scenario.manifests, at, key=_AT)]


def _beginning(scenario: Scenario, at: int) -> object:
    """What a run has read by then. A field counts unless it is named here."""
    rest = replace(scenario, files=(), documents=(), manifests=(), steps=(), expectations=(), problems=(), pods=0)
    steps = [vars(step) | {"origin": None} for step in scenario.steps if step.at <= at]
    return replace(rest, name=""), list(map(_AS_APPLIED, _applied(scenario, at))), steps


def _inputs(scenario: Scenario) -> list[object]:
    """These are not copied, as they hold on to the text of the files."""
    return [scenario, *scenario.manifests]


class _Pickler(pickle.Pickler):
    def __init__(self, stream: io.BytesIO, scenario: Scenario) -> None:
        super().__init__(stream, pickle.HIGHEST_PROTOCOL)
        self._numbers = {id(one): number for number, one in enumerate(_inputs(scenario))}

    def persistent_id(self, value: Any) -> int | None:
        return self._numbers.get(id(value))


class _Unpickler(pickle.Unpickler):
    def __init__(self, stream: io.BytesIO, scenario: Scenario) -> None:
        super().__init__(stream)
        self._inputs = _inputs(scenario)

    def persistent_load(self, number: int) -> object:
        return self._inputs[number]
