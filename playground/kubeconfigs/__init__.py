"""The service's side of the Kubernetes API: kubeconfigs, who is admitted with them, and watches."""
