"""Runs a scenario: the clock, and when a run ends."""
