"""Kubernetes' filters and scorers, over all nodes at once. They need the cache, and nothing of Volcano's cycle."""
