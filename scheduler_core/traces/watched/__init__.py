"""The files that `watch` writes."""
