"""Runs: started by saving a scenario, computed by workers, and stored as numbered changes."""
