"""Kubernetes' own controllers, and the kubelet.

The messages of their events are Kubernetes' own (Apache-2.0; see NOTICE).
"""
