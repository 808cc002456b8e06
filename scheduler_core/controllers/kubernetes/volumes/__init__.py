"""Kubernetes' volume controllers, and a stand-in for the provisioners."""
