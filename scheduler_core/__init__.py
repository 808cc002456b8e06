"""A simulator of Volcano, the Kubernetes batch scheduler. docs/python.md shows how to use it."""

from importlib import import_module
from typing import Any

ENGINE_VERSION = "1"  # rises with every change that could alter a run's changes

# Imported on first use, so that a small command does not pay for the analyses.
_HOMES = {
    "Change": "model.changes",
    "InputError": "model.problems",
    "Limits": "manifests.limits",
    "Problem": "model.problems",
    "Reason": "model.reasons",
    "Run": "analysis.run",
    "Scenario": "manifests.scenario",
    "Settings": "manifests.scenario",
    "Simulation": "simulation.simulation",
    "SourceFile": "manifests.scenario",
    "State": "history.state",
    "load": "simulation.loading",
    "simulate": "analysis.run",
    "trace_cycle": "simulation.tracing",
}
__all__ = ["ENGINE_VERSION", *_HOMES]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
