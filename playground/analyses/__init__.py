"""Questions about a run that take a replay: trace, fixes, compare, shrink and try."""
