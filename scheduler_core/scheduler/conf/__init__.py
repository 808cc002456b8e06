"""volcano-scheduler.conf: reading it, and what it may name."""
