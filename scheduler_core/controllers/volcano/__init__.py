"""Volcano's controllers."""
