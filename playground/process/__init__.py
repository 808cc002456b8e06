"""How a process of the service behaves: its limits, priority, collector, log and stop, and whom it serves next."""
