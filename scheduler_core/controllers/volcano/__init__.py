"""Volcano's controllers.

The messages of their events are Volcano's own (Apache-2.0; see NOTICE).
"""
