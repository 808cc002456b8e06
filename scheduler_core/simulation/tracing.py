"""The full trace of one cycle, by replay."""

from collections import deque
from dataclasses import replace

from scheduler_core.manifests.scenario import Scenario
from scheduler_core.scheduler.framework.trace import Trace
from scheduler_core.simulation.simulation import Simulation


def record_cycle(scenario: Scenario, at: int) -> Trace:
    """The last cycle at or before that time."""
    trace = Trace(scenario.flags.last_cycle(at))
    simulation = Simulation(replace(scenario, settings=replace(scenario.settings, until=trace.at)), explain_at=[at])
    simulation.traces[trace.at] = trace
    deque(simulation.advance(), maxlen=0)
    return trace
