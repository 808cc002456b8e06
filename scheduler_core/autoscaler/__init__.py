"""cluster-autoscaler 1.34, with the defaults of its flags."""
