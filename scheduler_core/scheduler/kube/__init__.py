"""kube-scheduler with its default profile, which places the pods of `default-scheduler`."""
