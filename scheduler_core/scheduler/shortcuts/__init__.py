"""The work that a run skips. Nothing here changes a decision: without it, a run is only slower."""
