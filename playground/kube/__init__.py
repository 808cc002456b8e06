"""A run as a read-only Kubernetes API. It knows nothing of Django: the service and the command line both serve it."""
