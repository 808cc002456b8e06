"""Everything on a cluster but the scheduler: the API server's writes, the controllers and the kubelets."""
