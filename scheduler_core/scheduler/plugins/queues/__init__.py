"""What the plugins that share the cluster among queues are built from."""
