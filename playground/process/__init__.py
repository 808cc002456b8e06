"""How a process of the service behaves: its priority, its collector, its log and its stop."""
