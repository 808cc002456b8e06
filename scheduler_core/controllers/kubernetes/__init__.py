"""Kubernetes' own controllers, and the kubelet."""
