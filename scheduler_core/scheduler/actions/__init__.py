"""One module to an action of volcano-scheduler.conf."""
