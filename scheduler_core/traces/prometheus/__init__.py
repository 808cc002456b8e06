"""A history from the series of kube-state-metrics and of Volcano."""
