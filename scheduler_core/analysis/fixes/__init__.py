"""Small edits that start a job or mend a finding: proposed from the reasons, and kept if a replay bears them out."""

from scheduler_core.analysis.fixes.results import Fix, FixReport
from scheduler_core.analysis.fixes.search import find_fixes

__all__ = ["Fix", "FixReport", "find_fixes"]
