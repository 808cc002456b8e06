"""Plays scenarios on real Kubernetes and Volcano, as local processes on loopback, with a stand-in for the kubelets."""
