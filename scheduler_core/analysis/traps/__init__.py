"""Volcano's known traps: those that hold a waiting job, and those that a configuration and its queues are open to."""

from scheduler_core.analysis.traps.catalogue import TRAPS, diagnose
from scheduler_core.analysis.traps.cluster import ClusterView
from scheduler_core.analysis.traps.trap import Diagnosis, DiagnosisJson, Trap

__all__ = ["TRAPS", "ClusterView", "Diagnosis", "DiagnosisJson", "Trap", "diagnose"]
