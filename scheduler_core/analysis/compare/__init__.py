"""Runs side by side. Each run is boiled down to a JSON summary, so the runs can be made on different machines."""
