"""Kubernetes' placement rules over all nodes at once, for the predicates and nodeorder plugins."""
