"""Why something waits, or was evicted, told from a state alone."""

from scheduler_core.analysis.why.answers import Answer, Explanation
from scheduler_core.analysis.why.explaining import explain

__all__ = ["Answer", "Explanation", "explain"]
