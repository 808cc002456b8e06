"""What actions are written with: the cycle, the tiers of plugins, statements, and the choice of a node."""
