"""Workloads that an operator turns into PodGroups and pods, one adapter to a kind."""
