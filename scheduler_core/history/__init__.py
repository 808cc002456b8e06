"""Folds over a run's changes: the state at any moment, as records, as Kubernetes objects and as an overview."""
