"""What moving a cluster to a later release would refuse, read differently and schedule differently."""
